#pragma once

#include "waza/diagnostic.h"

#include <string_view>

namespace waza::balance {

/// A limit on the cells that the rows of one table keep, which bounds the memory that they take.
inline constexpr std::size_t mostCells = 10'000'000;

struct Cell {
    std::string text;
    int line = 0;
    int column = 0; ///< In characters, as in every Place.
    int across = 0; ///< As a spreadsheet counts, from 0. A cell may span lines.
    int down = 0;
};
/// The cells that are not empty, and the last one. Most of a wide table is empty.
using Row = std::vector<Cell>;

/// How many cells the row has, with the empty ones.
inline int widthOf(const Row& row) {
    return row.back().across + 1;
}

/// An empty cell where the row has none there, also past its end.
Cell cellAt(const Row& row, int across);

/// Splits UTF-8 text as RFC 4180 does, with any line ends. The rows before a fault come with it.
Result<std::vector<Row>> parseCsv(std::string_view text, char separator);

/// Without the spaces around it, no-break and full-width ones included.
std::string_view withoutSpaces(std::string_view text);

/// Its `field` is the cell's name in a spreadsheet, such as `C5`.
Place placeOf(const Cell& cell);

} // namespace waza::balance
