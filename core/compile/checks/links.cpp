#include "core/compile/checks/links.h"

#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

namespace waza::compiled {
namespace {

/// `names` are a chain as far as the model follows it, and `next` is what its last one names.
/// Each fault is reported by one link only.
void checkChain(std::vector<std::string> names, const std::string& next, const Place& place,
                const Message& cycle, Findings& findings) {
    if (next == names.front() && next == std::ranges::min(names)) {
        names.push_back(next);
        findings.add(cycle.at(place, {describeCycle(names)}));
    } else if (std::ssize(names) > limits::bases) {
        findings.add(
            messages::tooManyBases.at(place, {place.field, std::to_string(limits::bases)}));
    }
}

void checkReplacements(const model::Project& project, const model::Character& character,
                       Findings& findings) {
    if (std::ranges::none_of(character.transitions, &model::Transition::replaces)) {
        return;
    }
    const std::set<std::string> inherited = inheritedTransitionKeys(project, character);
    for (const model::Transition& transition : character.transitions) {
        if (transition.replaces && !inherited.contains(model::mergeKeyOf(viewOf(transition)))) {
            findings.add(messages::replacesNothing.at(placeOf(transition.id, "replaces")));
        }
    }
}

void checkSpawn(const model::SpawnKey& key, const Project& project, const Catalog& catalog,
                Findings& findings) {
    const auto found = catalog.characters.find(key.character);
    if (found == catalog.characters.end()) {
        findings.unknown(catalog.unknown(messages::unknownCharacter), placeOf(key.id, "character"),
                         key.character, catalog.characters);
        return;
    }
    const Character& character = *project.characters[found->second];
    const auto check = [&](const auto& table, const Message& message, const std::string& name,
                           const std::string& field) {
        if (indexOf(table, name) != none) {
            return;
        }
        ByName<Index> known;
        for (const auto& row : table) {
            known.emplace(project.text(row.name), 0);
        }
        findings.unknown(message, placeOf(key.id, field), name, known, key.character);
    };
    if (!key.state.empty()) {
        check(character.states, messages::unknownState, key.state, "state");
    }
    for (const auto& [name, value] : key.variables) {
        check(character.variables, messages::unknownVariable, name,
              "variables/" + pointerStep(name));
    }
}

} // namespace

bool checkBases(const Catalog& catalog, Findings& findings) {
    bool allEnd = true;
    for (const auto& character : catalog.project.characters) {
        if (character->extends.empty()) {
            continue;
        }
        const Place place = placeOf(character->id, "extends");
        const std::vector<const model::Character*> lineage = lineageOf(catalog.project, *character);
        std::vector<std::string> names(lineage.size());
        std::ranges::transform(lineage, names.begin(), &model::Character::name);
        checkChain(names, lineage.back()->extends, place, messages::extendsCycle, findings);
        if (!catalog.characters.contains(character->extends)) {
            findings.unknown(messages::unknownCharacter, place, character->extends,
                             catalog.characters);
        }
        allEnd = allEnd && lineage.back()->extends.empty();
        if (allEnd) {
            checkReplacements(catalog.project, *character, findings);
        }
    }
    for (const model::HitPreset& preset : catalog.project.hitPresets) {
        std::vector<std::string> names{preset.name};
        std::string next = preset.hit.preset;
        for (const model::HitPreset* base : presetsOf(catalog.project, preset.hit)) {
            if (base != &preset) {
                names.push_back(base->name);
                next = base->hit.preset;
            }
        }
        checkChain(names, next, placeOf(preset.id, "preset"), messages::presetCycle, findings);
    }
    return allEnd;
}

void checkSpawns(const Project& project, const Catalog& catalog, Findings& findings) {
    for (const auto& skill : catalog.project.skills) {
        for (const auto* key : model::itemsOf<model::SpawnKey>(*skill)) {
            checkSpawn(*key, project, catalog, findings);
        }
    }
}

} // namespace waza::compiled
