#pragma once

#include "core/search/combos.h"
#include "core/search/combos/loops.h"

namespace waza::search {

/// Moves each press after the first hit earlier and later, tick by tick, for as long as the next
/// hit still combos. So an input buffer counts, as it does for a player. None with no such press.
std::optional<Combo::Link> findTightestLink(Referee& referee, const Line& line);

} // namespace waza::search
