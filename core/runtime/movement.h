#pragma once

#include "core/runtime/actor.h"

// The Move phase.
namespace waza::runtime {

/// Motion clips, gravity, velocity, pushes, and the arena's floor, walls and platforms.
void move(const Actor& actor);

/// Puts a held unit at `place`, as far as walls and the floor allow.
void carryTo(const Actor& actor, Point place);

/// Whether the arena makes this unit's body push others, when it is alive and solid.
bool mayPushBodies(const Actor& actor);

/// Moves each of two overlapping bodies by half of the overlap, all from where they stood.
void separateBodies(Simulation& simulation);

} // namespace waza::runtime
