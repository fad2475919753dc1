#include "core/debug/premises.h"

#include "core/debug/rehearsal.h"
#include "core/edit/objects.h"
#include "core/expr/check.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::debug {
namespace {

struct Premises {
    int firstHit = std::numeric_limits<int>::max();
    int firstHold = firstHit;
    bool helps = false;
    bool harms = false;
    std::vector<Name> heldInputs; ///< Those that a Repeat clip asks about.
};

Premises premisesOf(const model::Project& project, const model::Skill& skill) {
    Premises found;
    for (const model::Track& track : skill.tracks) {
        model::forEachItem(track, [&]<class Item>(const Item& item) {
            if constexpr (std::is_same_v<Item, model::AttachClip>) {
                found.firstHold = std::min(found.firstHold, item.start);
            } else if constexpr (std::is_same_v<Item, model::RepeatClip>) {
                for (const expr::Node& node : expr::compileUnbound(item.condition.text).nodes) {
                    if (node.op == expr::Op::Held) {
                        found.heldInputs.push_back(expr::nameIn(node.value));
                    }
                }
            } else if constexpr (requires { item.hit; }) {
                if constexpr (requires { item.start; }) {
                    found.firstHit = std::min(found.firstHit, item.start);
                } else {
                    found.firstHit = std::min(found.firstHit, item.frame);
                }
                const std::vector<model::Side> sides = flattened(project, item.hit).affects;
                found.harms |= sides.empty() || std::ranges::count(sides, model::Side::Enemies) > 0;
                found.helps |= std::ranges::count(sides, model::Side::Allies) > 0;
            }
        });
    }
    return found;
}

} // namespace

void grantPremises(model::Project& rehearsal, const model::Skill& skill) {
    if (findNamed(rehearsal.scenarios.front()->units, dummyName) == nullptr) {
        return;
    }
    const Premises premises = premisesOf(rehearsal, skill);
    model::Scenario& scenario = rehearsal.scenarios.front().edit();
    if (premises.helps && !premises.harms) {
        for (model::Unit& unit : scenario.units) {
            unit.team = Scalar(std::string("allies"));
        }
    } else if (premises.firstHold < premises.firstHit) {
        model::StrikeKey grab;
        grab.range = {"10000"};
        grab.hit.flinch = false;
        grab.hit.unblockable = true;
        model::Track& track = edit::open<model::Skill>(rehearsal, skill.id)->tracks.emplace_back();
        track.items = std::vector{grab};
    }
    model::Step press{.unit = std::string(performerName)};
    for (const auto& [name, input] :
         findNamed(rehearsal.characters, scenario.units.front().character)->inputs) {
        if (std::ranges::count(premises.heldInputs, Name(name)) > 0) {
            press.press.push_back(name);
        }
    }
    if (!press.press.empty()) {
        scenario.script.push_back(std::move(press));
    }
}

} // namespace waza::debug
