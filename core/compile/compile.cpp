#include "core/compile/compile.h"

#include "core/base/random.h"
#include "core/base/underflow.h"
#include "core/compile/character_scope.h"
#include "core/compile/characters.h"
#include "core/compile/checks/links.h"
#include "core/compile/checks/scenarios.h"
#include "core/compile/event_names.h"
#include "core/compile/fingerprint.h"
#include "core/compile/sharing/table_pool.h"
#include "core/compile/skills/costs.h"
#include "core/model/built_in_events.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::compiled {
namespace {

/// Compiled parts name their sources by id.
void mixIds(std::uint64_t& hash, View value) {
    if (const Object* object = value.object()) {
        hash = mix(hash, object->id);
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        mixIds(hash, value[i]);
    }
}

/// Also those that no skill plays, since a game loads all of them.
void noteArtNames(Project& project) {
    for (const Shared<model::Sheet>& sheet : project.source.sheets) {
        noteText(sheet->name, project.texts);
        for (const model::Sprite& sprite : sheet->sprites) {
            noteText(sprite.name, project.texts);
        }
    }
    for (const model::Effect& effect : project.source.effects) {
        noteText(effect.name, project.texts);
    }
    for (const model::Sound& sound : project.source.sounds) {
        noteText(sound.name, project.texts);
    }
}

void digestCommonParts(Project& project, const Catalog& catalog) {
    const model::Project& source = project.source;
    digest(viewOf(source.statuses), project.fingerprint, project.texts);
    digest(viewOf(source.events), project.fingerprint, project.texts);
    digest(viewOf(source.comboScaling), project.fingerprint, project.texts);
    digest(viewOf(source.constants), project.fingerprint, project.texts);
    digest(viewOf(source.hitPresets), project.fingerprint, project.texts);
    digest(viewOf(source.trackTypes), project.fingerprint, project.texts);
    noteArtNames(project);

    std::uint64_t& hash = project.surroundings = mix(project.fingerprint, source.id);
    hash = mix(hash, catalog.bulk->hash);
    for (const auto* names : {&catalog.sheets, &catalog.sounds, &catalog.effects}) {
        mixNames(hash, *names);
    }
    mixNames(hash, catalog.variables);
    mixNames(hash, catalog.states);
    hash = mix(hash, catalog.hasLayers ? 1 : 0);
    for (const Shared<model::Model>& each : source.models) {
        // The project before keeps its own alive, so an equal address is an equal model.
        hash = mix(hash, reinterpret_cast<std::uintptr_t>(each.get()));
        noteText(each->name, project.texts);
        for (const model::ModelClip& clip : each->clips) {
            noteText(clip.name, project.texts);
        }
        for (const std::string& bone : each->bones) {
            noteText(bone, project.texts);
        }
    }
    mixIds(hash, viewOf(source.statuses));
    mixIds(hash, viewOf(source.hitPresets));

    for (const model::BuiltInEvent& event : model::builtInEvents) {
        noteText(std::string(event.name), project.texts);
    }
    // The fields and values that the runtime's own events carry, and a unit's `height`.
    for (const char* word :
         {"damage",      "combo",        "stacks",     "frames",   "volume",   "shake",
          "flash",       "id",           "via",        "state",    "from",     "to",
          "amount",      "held",         "button",     "indirect", "turn",     "guarded",
          "unblockable", "from_front",   "projectile", "layer",    "main",     "z",
          "bone",        "guard_height", "low",        "overhead", "strength", "on_add",
          "on_expire",   "on_remove",    "area",       "height"}) {
        noteText(word, project.texts);
    }
}

/// For each character, its tables in `previous` if they still hold, or else null. The two projects
/// have the same surroundings, and so the same skills in the same order.
std::vector<std::shared_ptr<const Character>> unchanged(const Catalog& catalog,
                                                        const Project& previous) {
    const model::Project& source = catalog.project;
    std::set<const model::Skill*> edited;
    for (std::size_t i = 0; i < previous.source.skills.size(); ++i) {
        if (i >= source.skills.size() ||
            source.skills[i].get() != previous.source.skills[i].get()) {
            edited.insert(previous.source.skills[i].get());
        }
    }
    const auto isEdited = [&](const auto& skill) { return edited.contains(skill.get()); };
    const auto isThere = [&](const Shared<model::Character>& part) {
        const auto found = catalog.characters.find(part->name);
        return found != catalog.characters.end() &&
               source.characters[found->second].get() == part.get();
    };
    std::vector<std::shared_ptr<const Character>> kept(source.characters.size());
    for (const auto& character : previous.characters) {
        // The project may hold it as it was written, or as withFlatCharacters() gives it.
        if ((isThere(character->source) || std::ranges::all_of(character->lineage, isThere)) &&
            std::ranges::none_of(character->sourceSkills, isEdited)) {
            kept[catalog.characters.at(character->source->name)] = character;
        }
    }
    return kept;
}

ProgressToken::Cost costOfSkills(const std::vector<std::string>& names, const Catalog& catalog) {
    ProgressToken::Cost cost = 0;
    for (const std::string& name : names) {
        if (const auto found = catalog.skills.find(name); found != catalog.skills.end()) {
            cost += costOf(*catalog.project.skills[found->second]);
        }
    }
    return cost;
}

/// Fills the gaps in the project's characters.
bool compileCharacters(Project& project, const Catalog& catalog, ProgressToken& progress) {
    const auto& written = project.source.characters;
    project.characters.resize(written.size());
    std::map<std::size_t, ProgressToken::Cost> missing;
    for (std::size_t i = 0; i < written.size(); ++i) {
        if (!project.characters[i]) {
            for (const model::Character* part : lineageOf(project.source, *written[i])) {
                missing[i] += costOf(*part) + costOfSkills(skillsOf(*part), catalog);
            }
            if (!progress.expect(missing[i])) {
                return false;
            }
        }
    }
    TablePool pool;
    for (const auto& [index, cost] : missing) {
        const std::shared_ptr<Character> character = compileCharacter(written[index], catalog);
        pool.share(*character);
        project.characters[index] = character;
        if (!progress.advance(cost)) {
            return false;
        }
    }
    return true;
}

/// Whether the derived character's base has the same fault in the same place, so that one fix mends
/// both.
bool isToldOfBase(const Diagnostic& diagnostic, const Character& derived, const Project& project) {
    const Index base =
        derived.lineage.size() < 2 ? none : project.characterIndex(derived.lineage[1]->name);
    return base != none && project.characters[base].get() != &derived &&
           std::ranges::any_of(project.characters[base]->diagnostics, [&](const Diagnostic& told) {
               return told.code == diagnostic.code && told.place == diagnostic.place;
           });
}

void gatherReads(const Character& character, Project& project) {
    for (const Name name : character.otherReads) {
        addOnce(project.otherReads, name);
    }
    for (const TargetRead& read : character.targetReads) {
        addOnce(project.targetReads, read.name);
    }
    project.retargetsVictims = project.retargetsVictims || character.retargetsVictims;
    project.hasClashes = project.hasClashes || character.clashes;
}

void checkTrackTypes(const model::Project& project, Findings& findings) {
    for (const model::TrackType& type : project.trackTypes) {
        if (std::ranges::count(typeOf<model::TrackItems>().alternatives, type.name,
                               &Alternative::tag) > 0 &&
            !type.name.empty()) {
            findings.add(messages::reservedName.at(placeOf(type.id, "name"), {type.name}));
        }
        // These stand beside them in a payload.
        for (const std::string field : {"id", "layer"}) {
            if (findEntry(type.fields, field) != nullptr) {
                findings.add(
                    messages::reservedName.at(placeOf(type.id, "fields/" + field), {field}));
            }
        }
    }
}

void checkEffects(const Catalog& catalog, Findings& findings) {
    for (const model::Effect& effect : catalog.project.effects) {
        catalog.checkSheet(effect.sheet, placeOf(effect.id, "sheet"), findings);
        for (std::size_t i = 0; i < effect.sprites.size(); ++i) {
            catalog.checkSprite(effect.sheet, effect.sprites[i],
                                placeOf(effect.id, "sprites/" + std::to_string(i)), findings);
        }
    }
}

std::vector<std::string> skillsOfNobody(const Project& project) {
    const auto& skills = project.source.skills;
    std::vector<bool> isPlayed(skills.size());
    for (const auto& character : project.characters) {
        for (const Skill& skill : character->skills) {
            // A stand-in has no source.
            if (skill.rank < skills.size() && skills[skill.rank]->id == skill.source) {
                isPlayed[skill.rank] = true;
            }
        }
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < skills.size(); ++i) {
        if (!isPlayed[i]) {
            names.push_back(skills[i]->name);
        }
    }
    return names;
}

/// It may give tables that errors make unfit to play.
Result<std::shared_ptr<const Project>>
buildTables(const model::Project& source, const Project* previous, ProgressToken& progress) {
    // A skill more or less has every name listed anew, and every character compiled. Otherwise
    // they are only walked, which counts from a hundred skills on.
    const bool keepsNames =
        previous != nullptr && previous->source.skills.size() == source.skills.size();
    const ProgressToken::Cost costOfNames =
        keepsNames ? std::ssize(source.skills) / 100 * 400 : 6 * std::ssize(source.skills);
    if (!progress.expect(costOfNames)) {
        return {};
    }
    auto tables = std::make_shared<Project>();
    tables->source = source;
    Findings findings;
    const Catalog catalog(tables->source, findings, previous);
    // Without its base, all that a derived character names would be reported too.
    if (!checkBases(catalog, findings)) {
        return {std::nullopt, findings.take()};
    }
    digestCommonParts(*tables, catalog);
    progress.advance(costOfNames);
    for (const model::EventDeclaration& event : source.events) {
        EventDeclaration& declared = tables->events.emplace_back();
        declared.name = event.name;
        for (const auto& [name, value] : event.fields) {
            declared.defaults.push_back(datumOf(name, value));
        }
    }
    tables->eventNames = commonEventNames(source);
    const bool mayReuse = previous != nullptr && previous->surroundings == tables->surroundings;
    if (mayReuse) {
        tables->characters = unchanged(catalog, *previous);
    }
    if (!compileCharacters(*tables, catalog, progress)) {
        return {};
    }
    tables->charactersByName = NameIndex(tables->characters.size(),
                                         [&](Index row) { return tables->characters[row]->name; });
    for (const std::shared_ptr<const Character>& character : tables->characters) {
        for (const Diagnostic& diagnostic : character->diagnostics) {
            if (!isToldOfBase(diagnostic, *character, *tables)) {
                findings.add(diagnostic);
            }
        }
        tables->fingerprint = mix(tables->fingerprint, character->fingerprint);
        gatherReads(*character, *tables);
    }
    const std::vector<std::string> unowned = skillsOfNobody(*tables);
    if (!progress.expect(costOfSkills(unowned, catalog))) {
        return {};
    }
    checkUnowned(unowned, catalog, findings);
    checkEffects(catalog, findings);
    checkTrackTypes(source, findings);
    checkSpawns(*tables, catalog, findings);
    const auto memo = std::make_shared<Memo>(Memo{catalog.bulk});
    tables->memo = memo;
    checkScenarios(*tables, *memo, mayReuse ? previous->memo.get() : nullptr, catalog, findings,
                   progress);
    if (progress.isStopped()) {
        return {};
    }
    return {std::move(tables), findings.take()};
}

Result<std::shared_ptr<const Project>>
refusingErrors(Result<std::shared_ptr<const Project>> built) {
    if (hasErrors(built.diagnostics)) {
        built.value.reset();
    }
    return built;
}

} // namespace

Result<std::shared_ptr<const Project>> compileProject(const model::Project& source,
                                                      const Project* previous) {
    ProgressToken unbounded;
    return compileProject(source, previous, unbounded);
}

Result<std::shared_ptr<const Project>>
compileProject(const model::Project& source, const Project* previous, ProgressToken& progress) {
    return refusingErrors(buildTables(source, previous, progress));
}

Result<std::shared_ptr<const Project>> compileShipped(const model::Project& source,
                                                      const Project* previous) {
    ProgressToken unbounded;
    auto built = buildTables(source, previous, unbounded);
    built.diagnostics = toleratingUnderflow(std::move(built.diagnostics));
    return refusingErrors(std::move(built));
}

model::Project withFlatCharacters(const Project& project) {
    model::Project flat = project.source;
    for (std::size_t i = 0; i < flat.characters.size(); ++i) {
        flat.characters[i] = project.characters[i]->source;
    }
    return flat;
}

Result<Program> compileWatch(const Project& project, const Character& character,
                             const std::string& text, expr::ValueType wanted) {
    Findings findings;
    WatchNames& names = *project.memo->forWatches;
    const std::scoped_lock lock(names.inUse);
    if (!names.catalog) {
        names.source = project.source;
        names.catalog.emplace(names.source, findings, &project);
    }
    // A scope in Watch mode only reads the tables.
    CharacterScope scope(*names.catalog, const_cast<Character&>(character), character.source->name,
                         findings);
    scope.mode = CharacterScope::Mode::Watch;
    Program program = scope.compile({text}, wanted, 0, {});
    Diagnostics diagnostics = findings.take();
    const bool isSound = program && !hasErrors(diagnostics);
    return {isSound ? std::optional(std::move(program)) : std::nullopt, std::move(diagnostics)};
}

} // namespace waza::compiled
