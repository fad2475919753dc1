#pragma once

#include "core/base/progress_token.h"
#include "core/search/combos/loops.h"

#include <unordered_map>

namespace waza::search {

struct Budget {
    std::int64_t steps = 0;
    std::size_t bytes = 0;
    std::size_t threads = 1;
    const ProgressToken* progress = nullptr;
};

/// The situations in which a hit can leave a fight, and the inputs that lead from each to the next.
/// A situation is searched once, whichever combos pass through it and whatever they have dealt.
struct HitGraph {
    struct Edge {
        Inputs inputs; ///< Up to the tick of the hit.
        Index to = 0;
        Fixed damage; ///< As it was when the edge was found.
    };
    struct Opening {
        Start start;
        Edge edge;
        Name starter;
    };
    struct Situation {
        std::vector<Edge> edges;
        /// The most damage that its edges lead to, if no situation comes twice. It is an estimate.
        Fixed promise;
    };

    Resolution resolution;
    std::vector<Opening> openings;
    std::vector<Situation> situations;
    std::unordered_map<std::uint64_t, Index> byKey; ///< By StateKeys::Use::Moves.
    std::vector<Line> infinites;
    std::int64_t steps = 0;
    bool isComplete = true;
    bool hasKilled = false; ///< Some hit took all of the victim's `hp`.
};

HitGraph buildHitGraph(const Matchup& matchup, Resolution resolution, const Budget& budget);

} // namespace waza::search
