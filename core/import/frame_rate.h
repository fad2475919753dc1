#pragma once

#include "core/import/art.h"

#include <span>

namespace waza::imports {

/// Gives `frames` their ticks at `fps`, from their durations in units of which a second has
/// `unitsPerSecond`. The total is the nearest whole number, and at least 1.
///
/// A picture that is too short for a tick gets one from its neighbours, unless that would move any
/// picture by two ticks. Then the short ones get none.
void setTicks(std::span<Frame> frames, std::span<const double> durations, int unitsPerSecond,
              int fps);

} // namespace waza::imports
