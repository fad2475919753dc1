#pragma once

#include "core/balance/balance.h"

#include <set>

namespace waza::balance {

/// The decimal mark that a cell gives away, as `1,5` and `1.234.567` do and `1.234` does not.
DecimalMark markShownBy(std::string_view cell);

/// How many decimals the cell's format has, where a zero at its end gives that away, as in `7.50`.
std::optional<int> fixedDecimalsOf(std::string_view cell, DecimalMark mark);

/// How the numbers of a column are written.
struct NumberFormat {
    DecimalMark mark = DecimalMark::Unknown;
    std::set<int> fixedDecimals; ///< Those that any of its cells gives away.
};

/// A cell as the text of an expression; empty for an empty one. Its diagnostics have no place.
///
/// `present` is what the project has there. A cell that can mean just that is never ambiguous: a
/// spreadsheet gives back what it was given, or rounds it for display.
Result<std::string> readCell(std::string_view cell, const NumberFormat& format,
                             std::string_view present);

/// The reverse of readCell(), with the quotes that it needs.
std::string writeCell(std::string_view value, DecimalMark mark);

} // namespace waza::balance
