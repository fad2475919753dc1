#include "core/compile/compile.h"

#include "core/base/random.h"
#include "core/compile/character_scope.h"
#include "core/compile/characters.h"
#include "core/compile/digest.h"
#include "core/compile/links.h"
#include "core/compile/scenarios.h"

#include <algorithm>

namespace waza::compiled {
namespace {

template <class T> void mixNames(std::uint64_t& hash, const ByName<T>& names) {
    for (const auto& [name, value] : names) {
        hash = mix(mix(hash, Name(name).hash()), static_cast<std::uint64_t>(value));
    }
}

/// Compiled parts name their sources by id.
void mixIds(std::uint64_t& hash, View value) {
    if (const Object* object = value.object()) {
        hash = mix(hash, object->id);
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        mixIds(hash, value[i]);
    }
}

void digestCommonParts(Project& project, const Catalog& catalog) {
    const model::Project& source = project.source;
    digest(viewOf(source.statuses), project.fingerprint, project.texts);
    digest(viewOf(source.events), project.fingerprint, project.texts);
    digest(viewOf(source.comboScaling), project.fingerprint, project.texts);
    digest(viewOf(source.constants), project.fingerprint, project.texts);
    digest(viewOf(source.hitPresets), project.fingerprint, project.texts);

    std::uint64_t& hash = project.surroundings = mix(project.fingerprint, source.id);
    for (const auto* names :
         {&catalog.skills, &catalog.sheets, &catalog.sounds, &catalog.effects, &catalog.tags}) {
        mixNames(hash, *names);
    }
    for (const auto* names : {&catalog.variables, &catalog.data, &catalog.states}) {
        mixNames(hash, *names);
    }
    for (const ByName<Index>& sprites : catalog.sprites) {
        mixNames(hash, sprites);
    }
    mixIds(hash, viewOf(source.statuses));
    mixIds(hash, viewOf(source.hitPresets));
    for (const auto& skill : source.skills) {
        hash = mix(hash, Name(skill->base).hash());
    }

    std::uint64_t unused = 0;
    digest(viewOf(source.scenarios), unused, project.texts);
    // The names that the runtime's own events carry.
    for (const char* word :
         {"hit",    "guard_hit", "attack_hit",  "attack_guarded", "attack_kill",
          "end",    "loop",      "damage",      "combo",          "stacks",
          "frames", "attached",  "volume",      "shake",          "flash",
          "id",     "via",       "state",       "incoming_hit",   "detached",
          "from",   "to",        "amount",      "held",           "button",
          "turn",   "guarded",   "unblockable", "from_front",     "projectile"}) {
        noteText(word, project.texts);
    }
}

std::shared_ptr<const Character> unchanged(const Shared<model::Character>& source,
                                           const Catalog& catalog, const Project& previous) {
    const auto isIn = [](const auto& list, const ByName<Index>& index) {
        return [&](const auto& part) {
            const auto found = index.find(part->name);
            return found != index.end() && list[found->second].get() == part.get();
        };
    };
    for (const auto& character : previous.characters) {
        if (character->lineage.front().get() == source.get() &&
            std::ranges::all_of(character->lineage,
                                isIn(catalog.project.characters, catalog.characters)) &&
            std::ranges::all_of(character->sourceSkills,
                                isIn(catalog.project.skills, catalog.skills))) {
            return character;
        }
    }
    return nullptr;
}

void gatherReads(const Character& character, Project& project) {
    for (const Name name : character.otherReads) {
        addOnce(project.otherReads, name);
    }
    for (const TargetRead& read : character.targetReads) {
        addOnce(project.targetReads, read.name);
    }
    project.retargetsVictims = project.retargetsVictims || character.retargetsVictims;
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
    std::set<ObjectId> played;
    for (const auto& character : project.characters) {
        for (const Skill& skill : character->skills) {
            played.insert(skill.source);
        }
    }
    std::vector<std::string> names;
    for (const auto& skill : project.source.skills) {
        if (!played.contains(skill->id)) {
            names.push_back(skill->name);
        }
    }
    return names;
}

} // namespace

Result<std::shared_ptr<const Project>> compileProject(const model::Project& source,
                                                      const Project* previous) {
    auto tables = std::make_shared<Project>();
    tables->source = source;
    Findings findings;
    const Catalog catalog(tables->source, findings);
    // Without its base, all that an heir names would be reported too.
    if (!checkBases(catalog, findings)) {
        return {std::nullopt, findings.take()};
    }
    digestCommonParts(*tables, catalog);
    for (const model::EventDeclaration& event : source.events) {
        EventDeclaration& declared = tables->events.emplace_back();
        declared.name = event.name;
        for (const auto& [name, value] : event.fields) {
            declared.defaults.push_back(datumOf(name, value));
        }
    }
    const bool mayReuse = previous != nullptr && previous->surroundings == tables->surroundings;
    for (const Shared<model::Character>& each : source.characters) {
        std::shared_ptr<const Character> character =
            mayReuse ? unchanged(each, catalog, *previous) : nullptr;
        if (!character) {
            character = compileCharacter(each, catalog);
        }
        for (const Diagnostic& diagnostic : character->diagnostics) {
            findings.add(diagnostic);
        }
        tables->fingerprint = mix(tables->fingerprint, character->fingerprint);
        gatherReads(*character, *tables);
        tables->characters.push_back(std::move(character));
    }
    checkUnowned(skillsOfNobody(*tables), catalog, findings);
    checkEffects(catalog, findings);
    checkSpawns(*tables, catalog, findings);
    checkScenarios(*tables, catalog, findings);

    Diagnostics diagnostics = findings.take();
    if (hasErrors(diagnostics)) {
        return {std::nullopt, std::move(diagnostics)};
    }
    return {std::move(tables), std::move(diagnostics)};
}

Result<Program> compileWatch(const Project& project, const Character& character,
                             const std::string& text, expr::ValueType wanted) {
    Findings findings;
    const Catalog catalog(project.source, findings);
    // A scope in Watch mode only reads the tables.
    CharacterScope scope(catalog, const_cast<Character&>(character), character.source->name,
                         findings);
    scope.mode = CharacterScope::Mode::Watch;
    Program program = scope.compile({text}, wanted, 0, {});
    return {program ? std::optional(std::move(program)) : std::nullopt, findings.take()};
}

} // namespace waza::compiled
