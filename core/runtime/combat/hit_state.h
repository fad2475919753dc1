#pragma once

#include "core/runtime/world/pool.h"
#include "waza/world.h"

// What a world keeps of hits, as a part of its WorldState.
namespace waza::runtime {

struct PushData {
    bool isGiven = false;
    Fixed distance;
    int frames = 1;
    Ease ease = Ease::Linear;
    model::PushDirection direction = model::PushDirection::Facing;
    Point way; ///< To the aim point or the target, where the push follows one.
};

/// A hit's fields, with its expressions worked out.
struct HitData {
    Fixed damage, chip, priority, juggle, heal;
    std::optional<Fixed> stun, guardStun;
    std::optional<Point> launch; ///< The velocity, for an attacker that faces right.
    int stop = 0;
    int every = 0;
    int mostVictims = -1; ///< -1: all.
    PushData push, guardPush;
    model::Victims only = model::Victims::Any;
    Index status = none;
    Name reaction, effect, sound;
};

/// Who a hit is from, as they were when it was made.
struct Attacker {
    UnitId unit;
    std::uint64_t keyHash = 0;
    Name team;
    bool ignoresTeams = false;
    Point position;
    int facing = 1;
};

/// A contact or a hit from the host, kept for the Hit phase.
struct HostReport {
    UnitId attacker;
    UnitId victim;
    std::int64_t shape = 0; ///< 0 for a direct hit.
    HitData hitData;
};

/// What the action `damage` has asked for, until the next Hit phase.
struct PendingDamage {
    Fixed amount;
    UnitId source;
    Name cause; ///< The status, or else `damage`.
};

/// A victim that a clip, a group or a projectile has hit.
struct HitRecord {
    Index group = 0;
    UnitId victim;
    int framesToAgain = 0; ///< 0: never again.
};

struct Knockback {
    Point distance;
    int frames = 1;
    int framesDone = 0;
    Ease ease = Ease::Linear;
    UnitId attacker; ///< Who is carried back by a share of what a wall stops.
    Fixed cornerPush;
    bool hasMetWall = false;
};

/// The hits that a unit has taken since it last stood free.
struct Combo {
    int hits = 0;
    Fixed juggle;
    friend bool operator==(const Combo&, const Combo&) = default;
};

} // namespace waza::runtime
