#include "core/base/arithmetic.h"

#include <cmath>
#include <limits>

namespace waza {
namespace {

/// `digits * 10^exponent`, with no zeros at either end of the digits.
struct Decimal {
    bool negative = false;
    std::string digits;
    std::int64_t exponent = 0;
};

bool takeSign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    return negative;
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<Decimal> readDecimal(std::string_view text) {
    Decimal decimal;
    decimal.negative = takeSign(text);
    decimal.digits = takeDigits(text);
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        const std::string_view fraction = takeDigits(text);
        decimal.digits += fraction;
        decimal.exponent = -std::ssize(fraction);
    }
    if (text.starts_with('e') || text.starts_with('E')) {
        text.remove_prefix(1);
        const bool negative = takeSign(text);
        const std::string_view digits = takeDigits(text);
        if (digits.empty()) {
            return std::nullopt;
        }
        std::int64_t power = 0;
        for (const char digit : digits) {
            power = std::min<std::int64_t>(power * 10 + (digit - '0'), 1'000'000'000);
        }
        decimal.exponent += negative ? -power : power;
    }
    if (decimal.digits.empty() || !text.empty()) {
        return std::nullopt;
    }
    const std::size_t kept = decimal.digits.find_last_not_of('0') + 1;
    decimal.exponent += static_cast<std::int64_t>(decimal.digits.size() - kept);
    decimal.digits.resize(kept);
    decimal.digits.erase(0, decimal.digits.find_first_not_of('0'));
    return decimal;
}

/// The whole number nearest to `decimal * factor`, halves away from zero, saturating.
std::int64_t roundedProduct(const Decimal& decimal, std::int64_t factor) {
    constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
    if (decimal.digits.empty()) {
        return 0;
    }
    std::string digits = decimal.digits;
    std::int64_t carry = 0;
    for (std::size_t i = digits.size(); i-- > 0;) {
        carry += (digits[i] - '0') * factor;
        digits[i] = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    digits.insert(0, std::to_string(carry));
    const std::int64_t wholeDigits = std::ssize(digits) + decimal.exponent;
    const auto digitAt = [&](std::int64_t i) {
        return i >= 0 && i < std::ssize(digits) ? digits[static_cast<std::size_t>(i)] - '0' : 0;
    };
    std::int64_t size = 0;
    for (std::int64_t i = 0; i < wholeDigits && size < largest; ++i) {
        size = size > (largest - digitAt(i)) / 10 ? largest : size * 10 + digitAt(i);
    }
    if (size < largest && digitAt(wholeDigits) >= 5) {
        ++size;
    }
    return decimal.negative ? -size : size;
}

/// The usual number, `-12.5` say, which is exact and far from any limit. Nothing for the others.
std::optional<Fixed> shortDecimal(std::string_view text) {
    constexpr std::size_t mostCharacters = 9;
    const bool negative = takeSign(text);
    if (text.empty() || text.size() > mostCharacters || text == ".") {
        return std::nullopt;
    }
    std::int64_t digits = 0;
    std::int64_t unit = Fixed::scale;
    bool isFraction = false;
    for (const char c : text) {
        if (c == '.' && !isFraction) {
            isFraction = true;
        } else if (c >= '0' && c <= '9' && (!isFraction || unit % 10 == 0)) {
            digits = digits * 10 + (c - '0');
            unit /= isFraction ? 10 : 1;
        } else {
            return std::nullopt;
        }
    }
    return Fixed::fromRaw(negative ? -digits * unit : digits * unit);
}

} // namespace

std::optional<Fixed> Fixed::parse(std::string_view text) {
    if (const std::optional<Fixed> usual = shortDecimal(text)) {
        return usual;
    }
    const std::optional<Decimal> decimal = readDecimal(text);
    return decimal ? std::optional(fromRaw(roundedProduct(*decimal, scale))) : std::nullopt;
}

Fixed Fixed::fromDouble(double value) {
    const double steps = std::round(value * scale);
    if (std::isnan(steps)) {
        return {};
    }
    if (std::abs(steps) >= static_cast<double>(rawMax)) {
        return steps > 0 ? max() : -max();
    }
    return fromRaw(static_cast<std::int64_t>(steps));
}

std::string Fixed::toString() const {
    const std::int64_t size = abs(*this).raw_;
    std::string text = (raw_ < 0 ? "-" : "") + std::to_string(size / scale);
    if (size % scale != 0) {
        text += '.' + std::to_string(scale + size % scale).substr(1);
        text.resize(text.find_last_not_of('0') + 1);
    }
    return text;
}

bool isExactDecimal(std::string_view text) {
    if (shortDecimal(text)) {
        return true;
    }
    const std::optional<Decimal> written = readDecimal(text);
    if (!written) {
        return false;
    }
    const std::optional<Decimal> kept =
        readDecimal(Fixed::fromRaw(roundedProduct(*written, Fixed::scale)).toString());
    return kept && kept->digits == written->digits &&
           (kept->digits.empty() || kept->exponent == written->exponent);
}

std::optional<std::int64_t> nearestFrame(std::string_view seconds, int fps) {
    const std::optional<Decimal> decimal = readDecimal(seconds);
    return decimal ? std::optional(roundedProduct(*decimal, fps)) : std::nullopt;
}

} // namespace waza
