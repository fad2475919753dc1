#include "waza/director.h"

#include <algorithm>
#include <cmath>

namespace waza {

int Pacer::ticksFor(double seconds) {
    // 144 parts of a second must add up to a whole one, whichever way each was rounded.
    constexpr double slack = 1e-6;
    owed_ += std::isfinite(seconds) && seconds > 0 ? seconds * fps_ : 0;
    const double due = std::clamp(std::floor(owed_ + slack), 0.0, static_cast<double>(mostTicks_));
    owed_ -= due;
    return static_cast<int>(due);
}

} // namespace waza
