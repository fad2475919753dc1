#pragma once

#include <cstdlib>

namespace waza::debug {

/// The last of the whole numbers from `holding` toward `failing` for which `holds` is true.
template <class Holds> int lastThatHolds(int holding, int failing, const Holds& holds) {
    while (std::abs(failing - holding) > 1) {
        const int middle = holding + (failing - holding) / 2;
        (holds(middle) ? holding : failing) = middle;
    }
    return holding;
}

} // namespace waza::debug
