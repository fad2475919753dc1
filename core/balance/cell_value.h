#pragma once

#include "core/balance/balance.h"

#include <set>

namespace waza::balance {

/// The decimal mark that a cell gives away, as `1,5` and `1.234.567` do and `1.234` does not.
DecimalMark markShownBy(std::string_view cell);

/// How the numbers of a column are written.
class NumberFormat {
public:
    explicit NumberFormat(DecimalMark mark = DecimalMark::Unknown) : mark_(mark) {}

    /// Learns from one cell of the column.
    void notice(std::string_view cell);

    DecimalMark mark() const { return mark_; }
    /// All its numbers have as many decimals, and one is padded to that, as `7.50` is.
    bool hasFixedDecimals() const { return decimals_.size() == 1 && isPadded_; }

private:
    DecimalMark mark_;
    std::set<int> decimals_;
    bool isPadded_ = false;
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
