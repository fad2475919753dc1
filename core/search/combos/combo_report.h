#pragma once

#include "core/search/combos.h"
#include "core/search/combos/loops.h"

namespace waza::search {

/// Infinites keep their order.
void sortBestFirst(std::vector<Combo>& combos);

/// The lines worth listing, as combos: each is played again, measured and written as a scenario.
std::vector<Combo> describeBest(const Matchup& matchup, std::vector<Line> lines,
                                std::size_t threads);

} // namespace waza::search
