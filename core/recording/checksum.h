#pragma once

#include "waza/world.h"

namespace waza::recording {

/// What a game notes after each tick, so that a replay can tell whether it is still the same fight.
///
/// It covers what a player or the debugger sees: each unit's state, skill, frame, hit-stop,
/// variables, statuses and cooldowns, and the projectiles. World::hash() would not do. It is far
/// slower, and it changes with the layout of a snapshot. Recordings hold these, so the formula is
/// part of their format.
using Checksum = std::uint32_t;

/// Between two ticks.
Checksum checksumOf(runtime::Simulation& simulation);

} // namespace waza::recording
