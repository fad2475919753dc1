#include "editor/timeline/snapping.h"

#include <algorithm>
#include <cmath>

namespace waza::editor {

Snapping::Snapping(std::vector<int> edges, std::vector<int> targets)
    : edges_(std::move(edges)), targets_(std::move(targets)) {
    std::ranges::sort(targets_);
}

Snapping::Step Snapping::step(const TimelineGeometry& geometry, double travel, bool snaps) const {
    constexpr double reachInPixels = 6;
    travel = std::clamp<double>(travel, -limits::skillFrames, limits::skillFrames);
    if (!snaps) {
        return {static_cast<int>(std::lround(travel))};
    }
    // Where frames are too thin to aim at, the lines of the grid stand in for them.
    const int grid = geometry.pixelsPerFrame < 2 ? geometry.gridStep() : 1;
    const int onGrid = static_cast<int>(std::lround((edges_.front() + travel) / grid)) * grid;
    Step best{onGrid - edges_.front()};
    double nearest = std::max(reachInPixels / geometry.pixelsPerFrame, 0.5);
    for (const int edge : edges_) {
        const double at = edge + travel;
        for (auto target = std::ranges::lower_bound(targets_, at - nearest);
             target != targets_.end() && *target < at + nearest; ++target) {
            // Where it started must not hold it back from the frames next to that.
            const double distance = std::abs(*target - at);
            if (distance < nearest && (*target != edge || distance < 0.5)) {
                nearest = distance;
                best = {*target - edge, *target};
            }
        }
    }
    return best;
}

} // namespace waza::editor
