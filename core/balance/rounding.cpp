#include "core/balance/rounding.h"

#include "core/base/arithmetic.h"

#include <algorithm>
#include <cstdlib>

namespace waza::balance {
namespace {

// The General format has room for 11 characters, and leaves out zeros at the end of the decimals.
constexpr int generalDigits = 10;
constexpr int generalScientificDigits = 6;
constexpr int fixedPointDecimals = 4;

int digitsOfRaw(Fixed value) {
    return static_cast<int>(std::to_string(std::abs(value.raw())).size());
}

/// Whether `shown` is `value` without the last `dropped` digits of its raw number.
bool isRoundedBy(Fixed shown, Fixed value, int dropped) {
    std::int64_t step = 1;
    for (int i = 0; i < dropped; ++i) {
        step *= 10;
    }
    // A half may go either way, since the spreadsheet holds it in binary.
    return shown.raw() % step == 0 && abs(shown - value).raw() <= step / 2;
}

} // namespace

ShownNumber::ShownNumber(std::string_view written) : number_(Fixed::parse(written).value_or(0)) {
    const std::string_view mantissa = written.substr(0, written.find_first_of("eE"));
    const std::string_view significant =
        mantissa.substr(std::min(mantissa.find_first_of("123456789"), mantissa.size()));
    const std::size_t point = mantissa.find('.');
    digits_ = static_cast<int>(std::ssize(significant) - std::ranges::count(significant, '.'));
    decimals_ = point == std::string_view::npos ? 0 : static_cast<int>(mantissa.size() - point - 1);
    isScientific_ = mantissa.size() < written.size();
    endsWithZero_ = mantissa.ends_with('0');
}

bool ShownNumber::isRounded(Fixed value, int digits) const {
    return isRoundedBy(number_, value, digitsOfRaw(value) - digits);
}

bool ShownNumber::isGeneralFormOf(Fixed value) const {
    return isRounded(value,
                     std::max(digits_, isScientific_ ? generalScientificDigits : generalDigits));
}

bool ShownNumber::isFormattedFormOf(Fixed value, bool hasFixedDecimals) const {
    // People type `1E+11` and `1.5E+11`, and mean just that.
    if (isScientific_) {
        return decimals_ >= 2 && isRounded(value, digits_);
    }
    return hasFixedDecimals && isRoundedBy(number_, value, fixedPointDecimals - decimals_);
}

bool ShownNumber::mayHaveLostDigits() const {
    return isScientific_ && digits_ >= generalScientificDigits &&
           digits_ < digitsOfRaw(number_) - fixedPointDecimals;
}

std::optional<int> ShownNumber::decimals() const {
    return isScientific_ ? std::nullopt : std::optional(decimals_);
}

} // namespace waza::balance
