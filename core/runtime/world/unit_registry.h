#pragma once

#include "core/runtime/world/world_state.h"

// Gives out unit ids and rows, and finds units by id and by key.
namespace waza::runtime {

inline const UnitSlot* unitSlotOf(const WorldState& world, UnitId unit) {
    if (unit.index >= world.unitSlots.size()) {
        return nullptr;
    }
    const UnitSlot& slot = world.unitSlots[unit.index];
    return slot.generation == unit.generation && slot.row != none ? &slot : nullptr;
}

/// Empty for a stale unit.
Key keyOf(const WorldState& world, UnitId unit);
std::uint64_t hashOf(Key key);
UnitId findKey(const WorldState& world, Key key);

/// Adds a row with the character's defaults. The key must be free, and its text not the world's
/// own.
UnitId addUnit(WorldState& world, Index table, const compiled::Character& character, Key key);
/// The last row moves into the gap. The unit's lists must be empty.
void removeUnit(WorldState& world, UnitId unit);
/// Files every unit under its key again.
void rebuildKeyBuckets(WorldState& world);

} // namespace waza::runtime
