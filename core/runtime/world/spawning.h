#pragma once

#include "core/runtime/world/unit_ref.h"

// Units that the data makes and takes away. Rows must not move while a phase runs, so both wait for
// the end of the tick, and go in the order of keys.
namespace waza::runtime {

/// `item` is a Spawn keyframe of the running skill.
void askForUnit(const UnitRef& self, Index item);

/// At the end of a tick: counts down its lifetime, and lists it if it leaves or has asked for
/// units.
void ageLifetime(const UnitRef& self);
/// Then makes those units, and marks those that leave as Gone.
void settleSpawns(Simulation& simulation);
/// At the start of the next tick.
void removeLeavers(Simulation& simulation);

/// Takes the unit out of the world now.
void despawn(const UnitRef& self);

} // namespace waza::runtime
