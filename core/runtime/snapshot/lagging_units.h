#pragma once

#include "core/runtime/world/unit_ref.h"

// In a snapshot of version 1, a far unit can be up to two ticks behind its world.
namespace waza::runtime {

/// An input that waited for its own tick.
struct LateInput {
    enum class Kind : std::uint8_t { Set, Send, AddStatus, RemoveStatus };

    Kind kind = Kind::Set;
    int tick = 0;
    Index index = 0; ///< The variable or the status.
    Name event;
    Fixed value;
    ListHandle payload;
};

struct Lag {
    UnitId unit;
    int ticks = 0;
    bool skipsThisTick = false; ///< It has also missed the part of the tick that is under way.
    std::vector<LateInput> inputs;
};

/// Runs the ticks that the unit has missed. It could touch no other unit in them.
void catchUp(Simulation& simulation, const Lag& lag);

} // namespace waza::runtime
