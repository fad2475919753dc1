#pragma once

#include "waza/fixed.h"

namespace waza::balance {

/// A number as a spreadsheet shows it. That is also how it saves it, with digits rounded away.
class ShownNumber {
public:
    /// `written` is a text that Fixed::parse() reads.
    explicit ShownNumber(std::string_view written);

    /// Whether the General format, which a cell has until someone chooses another, shows `value`
    /// so.
    bool isGeneralFormOf(Fixed value) const;
    /// Whether the Scientific format does, or that of a column with fixed decimals.
    bool isFormattedFormOf(Fixed value, bool hasFixedDecimals) const;
    /// It is as long as the General format lets it be, and yet stops short of the ones.
    bool mayHaveLostDigits() const;
    /// Nothing for a number in scientific notation.
    std::optional<int> decimals() const;
    /// Its decimals end with a zero, which the General format would leave out.
    bool isPadded() const { return decimals_ > 0 && endsWithZero_; }

private:
    bool isRounded(Fixed value, int digits) const;

    Fixed number_;
    int digits_ = 0; ///< From the first that is not zero.
    int decimals_ = 0;
    bool isScientific_ = false;
    bool endsWithZero_ = false;
};

} // namespace waza::balance
