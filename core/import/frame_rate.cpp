#include "core/import/frame_rate.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>

namespace waza::imports {

void setTicks(std::span<Frame> frames, std::span<const double> durations, int unitsPerSecond,
              int fps) {
    if (frames.empty()) {
        return;
    }
    // The running total is rounded, so that nothing drifts.
    std::vector<double> exact;
    std::vector<double> rounded;
    double elapsed = 0;
    for (const double duration : durations) {
        elapsed += duration;
        exact.push_back(elapsed * fps / unitsPerSecond);
        rounded.push_back(std::round(exact.back()));
    }
    const double total = rounded.back() = std::max(rounded.back(), 1.0);
    const auto count = static_cast<double>(frames.size());
    std::vector<double> spread;
    bool showsAll = total >= count;
    for (std::size_t i = 0; i < frames.size() && showsAll; ++i) {
        const double earliest = i == 0 ? 1 : spread.back() + 1;
        const double latest = total - (count - 1 - static_cast<double>(i));
        spread.push_back(std::clamp(rounded[i], earliest, latest));
        showsAll = std::abs(spread.back() - exact[i]) < 2;
    }
    const std::vector<double>& ends = showsAll ? spread : rounded;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const double ticks = ends[i] - (i == 0 ? 0 : ends[i - 1]);
        frames[i].ticks = static_cast<int>(std::min(ticks, limits::skillFrames + 1.0));
    }
}

} // namespace waza::imports
