#include "core/debug/preview/preview_setup.h"

#include "core/debug/preview/skill_preview.h"
#include "core/edit/objects.h"
#include "core/edit/timeline/timeline_items.h"
#include "core/expr/check.h"
#include "core/model/inheritance.h"

#include <algorithm>

namespace waza::debug {
namespace {

struct PreviewSetup {
    int firstHit = std::numeric_limits<int>::max();
    int firstHold = firstHit;
    bool helps = false;
    bool harms = false;
    std::vector<Name> heldInputs; ///< Those that a Repeat clip asks about.
};

PreviewSetup previewSetupOf(const model::Project& project, const model::Skill& skill) {
    PreviewSetup found;
    edit::forEachItemIn(skill, [&]<class Item>(const Item& item) {
        if constexpr (std::is_same_v<Item, model::AttachClip>) {
            found.firstHold = std::min(found.firstHold, item.start);
        } else if constexpr (std::is_same_v<Item, model::RepeatClip>) {
            const expr::Program condition = expr::compileUnbound(item.condition.text);
            for (const expr::Node& node : condition.nodes()) {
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
    return found;
}

} // namespace

bool harmsEnemies(const model::Project& project, const model::Skill& skill) {
    return previewSetupOf(project, skill).harms;
}

void applyPreviewSetup(model::Project& preview, const model::Skill& skill) {
    if (findNamed(preview.scenarios.front()->units, dummyName) == nullptr) {
        return;
    }
    const PreviewSetup setup = previewSetupOf(preview, skill);
    model::Scenario& scenario = preview.scenarios.front().edit();
    if (setup.helps && !setup.harms) {
        for (model::Unit& unit : scenario.units) {
            unit.team = Scalar(std::string("allies"));
        }
    } else if (setup.firstHold < setup.firstHit) {
        model::StrikeKey grab;
        grab.range = {"10000"};
        grab.hit.flinch = false;
        grab.hit.unblockable = true;
        model::Track& track = edit::open<model::Skill>(preview, skill.id)->tracks.emplace_back();
        track.items = std::vector{grab};
    }
    model::Step press{.unit = std::string(performerName)};
    for (const auto& [name, input] :
         findNamed(preview.characters, scenario.units.front().character)->inputs) {
        if (std::ranges::count(setup.heldInputs, Name(name)) > 0) {
            press.press.push_back(name);
        }
    }
    if (!press.press.empty()) {
        scenario.script.push_back(std::move(press));
    }
}

} // namespace waza::debug
