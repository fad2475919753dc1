#include "core/compile/checks/launches.h"

#include "core/base/message.h"
#include "core/expr/syntax.h"
#include "core/model/character/state_graph.h"
#include "core/model/inheritance.h"
#include "core/model/skill_items.h"

#include <algorithm>
#include <set>

namespace waza::compiled {
namespace {

constexpr Message launchedForGood{
    Severity::Warning, "no-gravity",
    "'{0}' has no gravity, so it never comes down after '{1}' launches it; give it a \"gravity\""};

bool launchesEnemies(const model::Project& project, const model::Skill& skill) {
    bool launches = false;
    for (const model::Track& track : skill.tracks) {
        forEachItem(track, [&](const auto& item) {
            if constexpr (requires { item.hit.launch; }) {
                if (!item.hit.launch && item.hit.preset.empty()) {
                    return;
                }
                const model::Hit hit = flattened(project, item.hit);
                launches =
                    launches || (hit.launch && !hit.launch->up.empty() &&
                                 Fixed::parse(hit.launch->up.text).value_or(1) > 0 &&
                                 (hit.affects.empty() ||
                                  std::ranges::count(hit.affects, model::Side::Enemies) > 0));
            }
        });
    }
    return launches;
}

bool namesVerticalSpeed(View value) {
    if (value.kind() == Kind::Expression) {
        return std::ranges::any_of(expr::mentions(value.as<Expression>().text),
                                   [](const expr::Mention& each) {
                                       return each.space == expr::Space::Variable &&
                                              (each.name == "vy" || each.name == "y");
                                   });
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        if (namesVerticalSpeed(value[i])) {
            return true;
        }
    }
    return false;
}

/// The states that it is forced into, such as `hurt`, do not count: they only stop a flight.
bool steersHeight(model::Character character) {
    std::set<std::string> forced;
    for (const model::Transition& way : character.transitions) {
        if (std::ranges::count(way.from, model::anyState) > 0 &&
            (way.on.empty() || way.on == "hit")) {
            forced.insert(way.to);
        }
    }
    const auto isForced = [&](const std::string& state) { return forced.contains(state); };
    std::erase_if(character.states,
                  [&](const model::State& state) { return isForced(state.name); });
    std::erase_if(character.transitions, [&](const model::Transition& way) {
        return std::ranges::all_of(way.from, isForced);
    });
    return namesVerticalSpeed(viewOf(character));
}

/// What the check needs to know of one character.
struct LaunchTraits {
    const model::Character* character = nullptr;
    const model::Skill* launcher = nullptr;
    bool isWeightless =
        false; ///< It has no gravity, and does not steer its height as a flyer does.
};

LaunchTraits launchTraitsOf(const model::Project& project, const model::SkillsByName& skills,
                            const model::Character& character) {
    LaunchTraits traits{&character};
    traits.isWeightless =
        (character.gravity.empty() || Fixed::parse(character.gravity.text) == Fixed()) &&
        !steersHeight(character);
    for (const std::string& name : skillsOf(character)) {
        const auto skill = skills.find(name);
        if (skill == skills.end()) {
            continue;
        }
        if (traits.launcher == nullptr && launchesEnemies(project, *skill->second)) {
            traits.launcher = skill->second;
        }
        traits.isWeightless = traits.isWeightless &&
                              std::ranges::all_of(model::itemsOf<model::MotionClip>(*skill->second),
                                                  [](const auto* clip) { return clip->y.empty(); });
    }
    return traits;
}

} // namespace

void findWeightlessVictims(const model::Project& project, Diagnostics& found) {
    const model::SkillsByName skills = skillsByName(project);
    if (std::ranges::none_of(project.skills,
                             [&](const auto& skill) { return launchesEnemies(project, *skill); })) {
        return;
    }
    std::map<std::string_view, LaunchTraits> traits;
    for (const auto& character : project.characters) {
        traits.try_emplace(character->name, launchTraitsOf(project, skills, *character));
    }
    for (const auto& scenario : project.scenarios) {
        // In the other arenas, a launch does not lift a unit that has no gravity.
        if (scenario->arena.kind != ArenaKind::Side) {
            continue;
        }
        std::vector<const model::Unit*> attackers;
        for (const model::Unit& unit : scenario->units) {
            if (traits[unit.character].launcher != nullptr) {
                attackers.push_back(&unit);
            }
        }
        for (const model::Unit& unit : scenario->units) {
            LaunchTraits& victim = traits[unit.character];
            if (!victim.isWeightless) {
                continue;
            }
            const auto enemy = std::ranges::find_if(attackers, [&](const model::Unit* each) {
                return each != &unit && (!unit.team || each->team != unit.team);
            });
            if (enemy != attackers.end()) {
                found.push_back(launchedForGood.at(
                    placeOf(victim.character->id, "gravity"),
                    {unit.character, traits[(*enemy)->character].launcher->name}));
                victim.isWeightless = false; // Once is enough.
            }
        }
    }
}

} // namespace waza::compiled
