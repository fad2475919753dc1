#pragma once

#include "core/base/arithmetic.h"

namespace waza {

enum class Ease : std::uint8_t { Linear, In, Out, InOut };

/// How much of `total` lies behind after `step` of `steps`. Exact at both ends; the curves are
/// quadratic.
inline Fixed eased(Ease ease, Fixed total, std::int64_t step, std::int64_t steps) {
    const std::int64_t left = steps - step;
    switch (ease) {
    case Ease::In:
        return share(total, step * step, steps * steps);
    case Ease::Out:
        return share(total, steps * steps - left * left, steps * steps);
    case Ease::InOut:
        return share(total, step < left ? 2 * step * step : steps * steps - 2 * left * left,
                     steps * steps);
    case Ease::Linear:
        break;
    }
    return share(total, step, steps);
}

} // namespace waza
