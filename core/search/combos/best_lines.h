#pragma once

#include "core/search/combos/hit_graph.h"

namespace waza::search {

struct BestLines {
    std::vector<Line> lines;
    std::int64_t steps = 0;
    bool hasRunOut = false; ///< Of steps, or of hits in a line.
    bool isPruned = false;  ///< Some lines promised too little to be followed.
};

/// Plays the graph's edges one after another in real fights, from each place and each starter. It
/// gives the best line for each last skill, or else an infinite that it runs into.
///
/// Of the lines with equally many hits it follows the `width` that promise most.
BestLines findBestLines(const Matchup& matchup, const HitGraph& graph, std::size_t width,
                        const Budget& budget);

} // namespace waza::search
