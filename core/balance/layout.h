#pragma once

#include "core/balance/balance.h"
#include "core/balance/csv.h"

#include <map>

// Which cells of a file are which skill's values.
namespace waza::balance {

/// The cells of one level of a skill, by column. An empty one is here only where the skill has a
/// value.
using LevelCells = std::map<Column, Cell>;

struct Layout {
    /// By the skill's place in the project, then by level.
    std::map<std::size_t, std::map<int, LevelCells>> skills;
    /// The skills and columns that the project has. The right encoding finds most.
    std::size_t namesFound = 0;
    std::size_t namesMissed = 0;
    Diagnostics diagnostics;
};

/// Finds the separator and the row of headings in UTF-8 text, and sorts the cells below it.
Layout layOut(std::string_view text, const model::Project& project);

} // namespace waza::balance
