#pragma once

#include "core/runtime/physics/solids/hull.h"
#include "waza/world.h"

// How near a hit comes to a unit. The world must stand before its Hit phase.
namespace waza::debug {

/// A shape at even moments through one tick, from its start to its end.
using ShapeSweep = std::vector<runtime::Hull>;

/// A hit box, a projectile, an area or a Strike, on one tick.
struct HitShape {
    ObjectId source = 0;
    std::int64_t projectile = 0; ///< Its id, if it is one.
    const compiled::Hit* rules = nullptr;
    bool followsUnit = false;
    bool isNew = false; ///< Where its victim was before this tick does not count.
    ShapeSweep sweep;   ///< Empty for a Strike.
    UnitId target;      ///< Of a Strike.
    Fixed shortfall;    ///< By how much that target is out of its range.
};

struct HurtShapes {
    UnitId unit;
    std::vector<ShapeSweep> sweeps;
};

std::vector<HitShape> hitShapesOf(const World& world, UnitId unit, Name skill);
HurtShapes hurtShapesOf(const World& world, UnitId unit);

/// The pixels between them, rounded, and at least 1; 0 where they overlap. None beyond `most`.
std::optional<int> gapOf(const HitShape& hit, const HurtShapes& victim, int most);

} // namespace waza::debug
