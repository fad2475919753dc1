#include "core/runtime/lagging_units.h"

#include "core/runtime/pending.h"
#include "core/runtime/statuses.h"
#include "core/runtime/tick.h"

namespace waza::runtime {
namespace {

void giveLate(const Actor& actor, const LateInput& input) {
    if (input.kind == LateInput::Kind::Set) {
        actor[input.index] = input.value;
    } else if (input.kind == LateInput::Kind::Send) {
        post(actor, input.event, Sender::Host, input.payload);
    } else if (input.kind == LateInput::Kind::AddStatus) {
        addStatus(actor, input.index, {}, {});
    } else {
        removeStatus(actor, input.index);
    }
}

} // namespace

void catchUp(Simulation& simulation, const Lag& lag) {
    WorldState& world = simulation.world;
    const Actor actor = *actorOf(simulation, lag.unit);
    const int now = world.tick;
    auto input = lag.inputs.begin();
    for (int tick = std::max(now - lag.ticks, 0); tick <= now; ++tick) {
        world.tick = tick;
        for (; input != lag.inputs.end() && input->tick <= tick; ++input) {
            giveLate(actor, *input);
        }
        if (tick < now || (lag.skipsThisTick && world.pause != Pause::BeforeTick)) {
            runAlone(actor, tick < now ? Pause::BeforeTick : world.pause);
        }
    }
    world.travels.clear();
}

} // namespace waza::runtime
