#pragma once

#include "core/runtime/actor.h"

// Level of detail: a far unit that can touch nobody skips up to two ticks, and then runs them
// alone.
namespace waza::runtime {

/// Whether it is brought up to date on that tick, however far it is. Recordings depend on this.
inline bool isDueForVisit(const Unit& unit, int tick) {
    constexpr unsigned period = 3;
    return (unit.keyHash % period + static_cast<unsigned>(tick)) % period == 0;
}

/// At the start of a tick: lets each unit sleep through it, or brings it up to date.
void chooseDetail(Simulation& simulation);

/// After a spawn. A unit that can target the nearest enemy must find them all up to date.
void wakeForSeekers(Simulation& simulation);

/// Runs what the unit has missed, up to where the world stands.
void catchUp(const Actor& actor);

/// Applies the input now, or keeps it for its own tick if the unit is behind and can stay so.
/// It takes over the input's payload.
void deliver(const Actor& actor, const LateInput& input);

/// All that a sleeping unit's hurt shapes can have reached by now. None if it has none.
std::optional<Box> whereItMayBeHit(const Actor& actor);

} // namespace waza::runtime
