#pragma once

#include "waza/world.h"

#include <random>

namespace waza::bench {

/// The MOBA sample's cast, in groups of eight that fight each other. Groups stand on a square grid,
/// so any number of units is as dense as any other.
class Fight {
public:
    explicit Fight(int units);
    /// Heroes cast their skills at random, and are revived.
    void step();

    World world;
    std::int64_t hits = 0;
    std::int64_t projectiles = 0;

private:
    std::vector<UnitId> heroes_;
    std::mt19937 random_{1};
};

} // namespace waza::bench
