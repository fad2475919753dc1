#pragma once

#include "core/model/scenario.h"
#include "waza/world.h"

// One play of a skill against a dummy, and what was seen in it.
namespace waza::debug {

struct Sparring {
    enum class Stance : std::uint8_t { Open, Guarding, Untouchable };

    Arena arena;
    model::Unit performer;
    int level = 1;
    std::string dummy; ///< Its character.
    Point place;       ///< Off the floor, it is held there until it is hit.
    Stance stance = Stance::Open;
    bool isImmortal = false;
};

struct SparringReport {
    int frames = 0;                ///< Of the skill's first lap, as far as it was played.
    std::vector<int> activeFrames; ///< Rising.
    std::optional<Fixed> reach;    ///< None for a projectile that outlasts the measuring.
    std::vector<LiveShape> shapes; ///< Every hit shape of every tick.
    Map<Fixed> cost;
    int cooldown = 0;

    int hits = 0;
    int firstHitTick = 0;
    Fixed damage;
    bool isTakenAsMeant = true; ///< The first blow was guarded, or else landed in full.
    bool hasKilled = false;
    /// The ticks by which the performer can act before the dummy. None if that never recovers.
    std::optional<int> advantage;
};

/// The world of a sparring, before its first tick.
struct Ring {
    Ring(const Bundle& bundle, const Sparring& sparring);

    /// Call it before each tick until the dummy is hit.
    void holdDummyAloft();

    World world;
    UnitId performer;
    UnitId dummy;
    Fixed dummyY; ///< 0 on the floor.
};

SparringReport spar(const Bundle& bundle, const Sparring& sparring);

} // namespace waza::debug
