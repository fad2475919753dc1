#include "core/compile/compile.h"

#include "core/base/random.h"
#include "core/compile/character_scope.h"
#include "core/compile/characters.h"
#include "core/compile/digest.h"
#include "core/compile/scenarios.h"

#include <algorithm>

namespace waza::compiled {
namespace {

template <class T> void mixNames(std::uint64_t& hash, const ByName<T>& names) {
    for (const auto& [name, value] : names) {
        hash = mix(mix(hash, Name(name).hash()), static_cast<std::uint64_t>(value));
    }
}

void digestCommonParts(Project& project, const Catalog& catalog) {
    const model::Project& source = project.source;
    digest(viewOf(source.statuses), project.fingerprint, project.texts);
    digest(viewOf(source.events), project.fingerprint, project.texts);
    digest(viewOf(source.comboScaling), project.fingerprint, project.texts);

    std::uint64_t& hash = project.surroundings = mix(project.fingerprint, source.id);
    for (const auto* names :
         {&catalog.skills, &catalog.sheets, &catalog.sounds, &catalog.effects}) {
        mixNames(hash, *names);
    }
    for (const auto* names : {&catalog.variables, &catalog.data, &catalog.states}) {
        mixNames(hash, *names);
    }
    for (const ByName<Index>& sprites : catalog.sprites) {
        mixNames(hash, sprites);
    }
    for (const model::Status& status : source.statuses) {
        hash = mix(hash, status.id);
    }

    std::uint64_t unused = 0;
    digest(viewOf(source.scenarios), unused, project.texts);
    // The names that the runtime's own events carry.
    for (const char* word : {"hit", "guard_hit", "attack_hit", "attack_guarded", "attack_kill",
                             "end", "loop", "damage", "combo", "stacks", "frames", "attached",
                             "volume", "shake", "flash", "id", "via", "state"}) {
        noteText(word, project.texts);
    }
}

std::shared_ptr<const Character> unchanged(const Shared<model::Character>& source,
                                           const Catalog& catalog, const Project& previous) {
    const auto isCurrent = [&](const Shared<model::Skill>& skill) {
        const auto found = catalog.skills.find(skill->name);
        return found != catalog.skills.end() &&
               catalog.project.skills[found->second].get() == skill.get();
    };
    for (const auto& character : previous.characters) {
        if (character->source.get() == source.get() &&
            std::ranges::all_of(character->sourceSkills, isCurrent)) {
            return character;
        }
    }
    return nullptr;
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
    auto project = std::make_shared<Project>();
    project->source = source;
    Findings findings;
    const Catalog catalog(project->source, findings);
    digestCommonParts(*project, catalog);
    for (const model::EventDeclaration& event : source.events) {
        EventDeclaration& declared = project->events.emplace_back();
        declared.name = event.name;
        for (const auto& [name, value] : event.fields) {
            declared.defaults.push_back(datumOf(name, value));
        }
    }
    const bool mayReuse = previous != nullptr && previous->surroundings == project->surroundings;
    for (const Shared<model::Character>& each : source.characters) {
        std::shared_ptr<const Character> character =
            mayReuse ? unchanged(each, catalog, *previous) : nullptr;
        if (!character) {
            character = compileCharacter(each, catalog);
        }
        for (const Diagnostic& diagnostic : character->diagnostics) {
            findings.add(diagnostic);
        }
        project->fingerprint = mix(project->fingerprint, character->fingerprint);
        project->characters.push_back(std::move(character));
    }
    checkUnowned(skillsOfNobody(*project), catalog, findings);
    checkEffects(catalog, findings);
    checkScenarios(*project, catalog, findings);

    Diagnostics diagnostics = findings.take();
    if (hasErrors(diagnostics)) {
        return {std::nullopt, std::move(diagnostics)};
    }
    return {std::move(project), std::move(diagnostics)};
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
