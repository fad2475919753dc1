#pragma once

#include "core/runtime/actor.h"

// Units that the data makes and takes away. Rows must not move while a phase runs, so both wait for
// the end of the tick, and go in the order of keys.
namespace waza::runtime {

/// `item` is a Spawn keyframe of the running skill.
void askForUnit(const Actor& actor, Index item);

/// At the end of a tick: counts down its lifetime, and lists it if it leaves or has asked for
/// units.
void ageLife(const Actor& actor);
/// Then makes those units, and marks those that leave as Gone.
void settleLives(Simulation& simulation);
/// At the start of the next tick.
void removeLeavers(Simulation& simulation);

/// Takes the unit out of the world now.
void despawn(const Actor& actor);

} // namespace waza::runtime
