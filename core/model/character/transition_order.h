#pragma once

#include "core/model/character/character.h"

namespace waza::model {

/// Indices of the transitions in the order in which they are tried: by falling priority, then in
/// file order, with those on `hit` last.
std::vector<std::size_t> orderTried(const Character& character);

} // namespace waza::model
