#pragma once

#include "core/model/character.h"

namespace waza::model {

/// Indices of the transitions in the order in which they are tried: the highest priority, then any
/// other before one on `hit`, then the first in the file.
std::vector<std::size_t> orderTried(const Character& character);

} // namespace waza::model
