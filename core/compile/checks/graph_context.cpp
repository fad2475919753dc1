#include "core/compile/checks/graph_context.h"

namespace waza::compiled {

Threats::Threats(const model::Project& project) {
    for (const auto& skill : project.skills) {
        hasShapes |= hasItems<model::HitBoxClip>(*skill) || hasItems<model::ProjectileKey>(*skill);
        hasStrikes |= hasItems<model::StrikeKey>(*skill);
        for (const model::Track& track : skill->tracks) {
            forEachItem(track, [&](const auto& item) {
                if constexpr (requires { item.hit.reaction; }) {
                    reactions.insert(item.hit.reaction);
                }
            });
        }
    }
    reactions.erase("");
}

std::map<std::string_view, SkillUse> skillUsesIn(const model::Project& project) {
    std::map<std::string_view, SkillUse> skillUses;
    for (const auto& scenario : project.scenarios) {
        std::map<std::string_view, SkillUse*> byUnit;
        for (const model::Unit& unit : scenario->units) {
            byUnit.emplace(unit.name, &skillUses[unit.character]);
            skillUses[unit.character].startingStates.insert(unit.state);
        }
        for (const model::Unit& unit : scenario->units) {
            if (const auto target = byUnit.find(unit.target); target != byUnit.end()) {
                target->second->isTargeted = true;
            }
        }
        for (const model::Step& step : scenario->script) {
            if (const auto unit = byUnit.find(step.unit); unit != byUnit.end()) {
                unit->second->startingStates.insert(step.switchTo);
                unit->second->steps.push_back(&step);
            }
        }
    }
    return skillUses;
}

} // namespace waza::compiled
