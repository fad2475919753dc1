#pragma once

#include "waza/world.h"

namespace waza::recording {

/// What a game notes after each tick, so that a replay can tell whether it is still the same fight.
///
/// It covers what a player or the debugger sees: each unit's state, skill, frame, hit-stop,
/// variables, statuses and cooldowns, and the projectiles. World::hash() would not do. It is far
/// slower, it sees level of detail, which a replay does without, and it changes with the layout of
/// a snapshot. Recordings hold these, so the formula is part of their format.
struct Checksum {
    std::uint32_t value = 0;
    /// Some units lagged, so it covers only the third that level of detail was due to visit.
    bool isPartial = false;
};

/// Between two ticks.
Checksum checksumOf(runtime::Simulation& simulation);
/// Whether a world with no level of detail gives the same.
bool matches(const World& world, Checksum noted);

} // namespace waza::recording
