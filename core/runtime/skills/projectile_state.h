#pragma once

#include "core/runtime/combat/hit_state.h"

namespace waza::runtime {

/// A projectile or an area, as a part of a WorldState.
struct Projectile {
    std::int64_t id = 0;
    Attacker from; ///< Its position is the projectile's own.
    Index character = 0;
    Index skill = 0;
    Index item = 0;
    std::uint32_t play = 0;
    std::uint16_t lap = 0;
    Point velocity;
    Fixed gravity;
    int age = 0;
    int lifetime = 0;
    int hitsLeft = 1;
    int freeze = 0;
    HitData hitData;
    ListHandle hitRecords;
    ListHandle makerValues;
    ListHandle ownerValues; ///< What `other.NAME` reads on its victims.
    Fixed turn;             ///< As in Transform.
    UnitId quarry;
    Fixed homing;
    Fixed arc;
    Vector3 destination; ///< Of an arc; or an area's place from the unit that it follows.
    Index layer = 0;
    Fixed elevation; ///< In a 3D arena.
    Fixed rise;      ///< Its speed upward there.
    int bounces = 0;
    int flight = 0; ///< The lifetime that each bounce gives it anew.
    Fixed bounceRange, bounceDamage;
    std::optional<Fixed> strength;
    int period = 0;          ///< Of an area.
    ListHandle insideValues; ///< As `makerValues`, for the status that an area holds.
    /// Those that it will start, worked out with it. Their velocity is still as it was written.
    ListHandle children;
    int count = 1; ///< Until it is in flight.
    Fixed spread;
    // Between Move and the end of the tick.
    Point travel;
    Fixed climb;
    bool isBlocked = false; ///< It has stopped at a wall, and ends once it has hit what it passed.
};

} // namespace waza::runtime
