#include "core/model/stand_ins.h"

#include <algorithm>
#include <set>

namespace waza::model {
namespace {

std::vector<std::string> statesInTimeOrder(const Skill& skill) {
    std::vector<const StateKey*> keys;
    for (const Track& track : skill.tracks) {
        if (const auto* items = std::get_if<std::vector<StateKey>>(&track.items)) {
            for (const StateKey& key : *items) {
                keys.push_back(&key);
            }
        }
    }
    std::ranges::stable_sort(keys, {}, &StateKey::frame);
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const StateKey* key : keys) {
        if (!key->state.empty() && seen.insert(key->state).second) {
            names.push_back(key->state);
        }
    }
    if (names.empty()) {
        names.emplace_back("playing");
    }
    return names;
}

} // namespace

void deriveStandIns(Project& project) {
    if (!project.isBareTimeline || project.skills.empty()) {
        return;
    }
    const Skill& skill = *project.skills.front();
    project.characters.resize(1);
    project.scenarios.resize(1);

    Character& character = project.characters.front().edit();
    std::vector<State> states;
    for (const std::string& name : statesInTimeOrder(skill)) {
        const State* known = findState(character, name);
        State& state = states.emplace_back();
        state.id = known == nullptr ? 0 : known->id;
        state.name = name;
    }
    character.name = "character";
    character.states = std::move(states);
    character.entry = character.states.front().name;
    character.skills = {skill.name};

    Scenario& scenario = project.scenarios.front().edit();
    scenario.name = "main";
    scenario.ticks = skill.length + 1;
    scenario.units.resize(1);
    Unit& unit = scenario.units.front();
    unit.name = "unit";
    unit.character = character.name;
    unit.skill = skill.name;
    giveIds(project);
}

} // namespace waza::model
