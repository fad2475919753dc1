#include "core/runtime/snapshot/lagging_units.h"

#include "core/runtime/machine/pending_events.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/world/tick.h"

namespace waza::runtime {
namespace {

void giveLate(const UnitRef& self, const LateInput& input) {
    if (input.kind == LateInput::Kind::Set) {
        self[input.index] = input.value;
    } else if (input.kind == LateInput::Kind::Send) {
        post(self, input.event, Sender::Host, input.payload);
    } else if (input.kind == LateInput::Kind::AddStatus) {
        addStatus(self, input.index, {}, {});
    } else {
        removeStatus(self, input.index);
    }
}

} // namespace

void catchUp(Simulation& simulation, const Lag& lag) {
    WorldState& world = simulation.world;
    const UnitRef self = *refOf(simulation, lag.unit);
    const int now = world.tick;
    auto input = lag.inputs.begin();
    for (int tick = std::max(now - lag.ticks, 0); tick <= now; ++tick) {
        world.tick = tick;
        for (; input != lag.inputs.end() && input->tick <= tick; ++input) {
            giveLate(self, *input);
        }
        if (tick < now || (lag.skipsThisTick && world.pause != Pause::BeforeTick)) {
            runAlone(self, tick < now ? Pause::BeforeTick : world.pause);
        }
    }
    world.travels.clear();
}

} // namespace waza::runtime
