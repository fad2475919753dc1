#pragma once

#include "waza/world.h"

#include <initializer_list>

namespace waza::test {

/// Each replaces the first piece of text by the second.
using Rewrites = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// `tests/cases/hit-once-per-swing.json`, in which `slash` hits for 12 on its frame 6 of 18.
/// It throws for a piece that is not there.
std::string swordsmanText(Rewrites rewrites = {});
Bundle swordsman(Rewrites rewrites = {});

/// The heroes `a`, and `b` in its reach.
World twoSwordsmen(const Bundle& bundle = swordsman());

} // namespace waza::test
