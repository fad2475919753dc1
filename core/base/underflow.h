#pragma once

#include "core/base/arithmetic.h"
#include "core/base/message.h"

// A constant that is not zero, but too small for a number to hold.
namespace waza {

inline constexpr Message constantUnderflows{
    Severity::Error, "rounds-to-zero",
    "{0} rounds to 0, since numbers are multiples of 0.0001; use a larger unit, or divide last"};

/// Whether `text` is such a decimal.
inline bool underflows(std::string_view text) {
    return Fixed::parse(text) == Fixed() && !isExactDecimal(text);
}

/// Makes those errors warnings. With them, the data is still whole, and plays with a 0 there.
inline Diagnostics toleratingUnderflow(Diagnostics diagnostics) {
    for (Diagnostic& each : diagnostics) {
        if (each.code == constantUnderflows.code) {
            each.severity = Severity::Warning;
        }
    }
    return diagnostics;
}

} // namespace waza
