#pragma once

#include "core/balance/balance.h"

namespace waza::balance {

/// The decimal mark that a cell gives away, as `1,5` and `1.234.567` do and `1.234` does not.
DecimalMark markShownBy(std::string_view cell);

/// A cell as the text of an expression; empty for an empty one. Its diagnostics have no place.
///
/// `present` is what the project has there. A cell that can mean just that is never ambiguous: a
/// spreadsheet gives back what it was given.
Result<std::string> readCell(std::string_view cell, DecimalMark mark, std::string_view present);

/// The reverse of readCell(), with the quotes that it needs.
std::string writeCell(std::string_view value, DecimalMark mark);

} // namespace waza::balance
