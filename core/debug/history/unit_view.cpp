#include "core/debug/history/unit_view.h"

#include "core/runtime/machine/transitions.h"
#include "core/runtime/physics/shapes.h"
#include "core/runtime/skills/aim.h"

#include <algorithm>

namespace waza::debug {
namespace {

runtime::UnitRef viewedUnit(const World* world, UnitId unit) {
    return refOf(world->internals(), unit).value();
}

} // namespace

const compiled::Character& UnitView::character() const {
    return viewedUnit(world_, unit_).character;
}

const compiled::State* UnitView::state() const {
    const runtime::UnitRef self = viewedUnit(world_, unit_);
    return self.hasStarted() ? &self.character.states[self.layer.state] : nullptr;
}

const compiled::Skill* UnitView::skill() const {
    const runtime::UnitRef self = viewedUnit(world_, unit_);
    return self.layer.isRunning ? &self.skill() : nullptr;
}

int UnitView::nextFrame() const {
    return viewedUnit(world_, unit_).atPlayhead().frame();
}

std::vector<UnitView::Transition> UnitView::availableTransitions() const {
    const runtime::UnitRef self = viewedUnit(world_, unit_).atPlayhead();
    const bool isPlayedOut = skill() != nullptr && nextFrame() >= skill()->length;
    std::vector<Transition> available;
    for (const compiled::Candidate candidate : state()->candidates) {
        const runtime::Judgement judgement = judgeAsIfSent(self, candidate);
        const Name event = judgement.transition->on;
        // Nobody can send these two: they come when the skill has played out.
        const bool isEarly = (event == Name("end") || event == Name("loop")) && !isPlayedOut;
        if (judgement.verdict == runtime::Verdict::Switches && !isEarly) {
            available.push_back({judgement.transition->source, self.stateName(judgement.leaf)});
        }
    }
    return available;
}

std::optional<UnitView::Transform> UnitView::transformOf(ObjectId item) const {
    const runtime::UnitRef self = viewedUnit(world_, unit_);
    if (skill() == nullptr) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(skill()->items, item, &compiled::Item::source);
    const auto ofClip = [&](const auto& does) -> std::optional<Transform> {
        if constexpr (requires { does.aiming; }) {
            const auto now = transformOfClip(quietContext(self), self.indexOf(*found), does.aiming,
                                             runtime::Sight::Now);
            return Transform{now.origin, now.facing, now.turn};
        }
        return std::nullopt;
    };
    return found == skill()->items.end() ? std::nullopt : std::visit(ofClip, found->does);
}

const Arena& arenaOf(const World& world) {
    return world.internals().world.arena;
}

LiveShape liveShapeOf(const model::Shape& shape) {
    LiveShape live;
    runtime::describeTo(live, shape);
    return live;
}

model::Shape shifted(const model::Shape& shape, Point step) {
    return runtime::placed(shape, step, 1);
}

} // namespace waza::debug
