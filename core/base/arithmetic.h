#pragma once

#include "waza/fixed.h"

#include <algorithm>
#include <cstdint>

namespace waza {

/// An unsigned 128-bit number, for products that must not round. MSVC has no such type.
struct Wide {
    std::uint64_t high = 0;
    std::uint64_t low = 0;
    friend constexpr auto operator<=>(Wide, Wide) = default;
};

inline Wide wideProduct(std::uint64_t a, std::uint64_t b) {
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) // There it would be a call.
    const __uint128_t product = __uint128_t{a} * b;
    return {static_cast<std::uint64_t>(product >> 64U), static_cast<std::uint64_t>(product)};
#else
    constexpr std::uint64_t half = 0xffffffffU;
    const std::uint64_t low = (a & half) * (b & half);
    const std::uint64_t middleA = (a >> 32U) * (b & half) + (low >> 32U);
    const std::uint64_t middleB = (a & half) * (b >> 32U) + (middleA & half);
    return {(a >> 32U) * (b >> 32U) + (middleA >> 32U) + (middleB >> 32U), a * b};
#endif
}

constexpr std::uint64_t magnitude(std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    return value < 0 ? 0 - bits : bits;
}

/// mulDiv(), for any numbers.
std::int64_t wideMulDiv(std::int64_t a, std::int64_t b, std::int64_t divisor);

/// `a * b / divisor` with no rounding before the end; toward zero, saturating. 0 if `divisor` is.
[[gnu::always_inline]] inline std::int64_t mulDiv(std::int64_t a, std::int64_t b,
                                                  std::int64_t divisor) {
    // Inlined, a division by a constant is a multiplication or a shift.
    const Wide product = wideProduct(magnitude(a), magnitude(b));
    return (product.high | product.low >> 63U) == 0 && divisor != 0 ? a * b / divisor
                                                                    : wideMulDiv(a, b, divisor);
}

/// `value * part / whole`, exact at both ends.
inline Fixed share(Fixed value, std::int64_t part, std::int64_t whole) {
    return Fixed::fromRaw(mulDiv(value.raw(), part, whole));
}

[[gnu::always_inline]] constexpr Fixed abs(Fixed value) {
    return value < 0 ? -value : value;
}

[[gnu::always_inline]] constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

[[gnu::always_inline]] constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

/// The square of an offset's length, in raw steps: compare these, and nothing rounds.
[[gnu::always_inline]] inline Wide squaredLength(Point offset) {
    const Wide x = wideProduct(magnitude(offset.x.raw()), magnitude(offset.x.raw()));
    const Wide y = wideProduct(magnitude(offset.y.raw()), magnitude(offset.y.raw()));
    const std::uint64_t low = x.low + y.low;
    return {x.high + y.high + (low < x.low ? 1U : 0U), low};
}

/// Rounds toward zero.
Fixed length(Point offset);

/// The offset of length 1 that points `degrees` clockwise from the +x axis (y grows downward).
Point direction(Fixed degrees);
/// The reverse, from -180 to 180. 0 for no offset.
Fixed degreesOf(Point offset);
/// `offset`, turned as far as `way`, of length 1, is from the +x axis.
Point turnedToward(Point offset, Point way);
/// `offset`, turned clockwise about the origin.
inline Point turned(Point offset, Fixed degrees) {
    return degrees == 0 ? offset : turnedToward(offset, direction(degrees));
}
/// The offset of this length that points the same way. None for no offset.
Point resized(Point offset, Fixed wanted);

/// A count of frames from an amount: its whole part, within what a timer can hold.
constexpr int toFrames(Fixed amount) {
    return static_cast<int>(std::clamp<std::int64_t>(amount.toInt(), 0, 1'000'000'000));
}

/// Whether Fixed::parse keeps every digit of `text`.
bool isExactDecimal(std::string_view text);

/// The frame nearest to the decimal `seconds`, halves up, from its exact digits.
std::optional<std::int64_t> nearestFrame(std::string_view seconds, int fps);

} // namespace waza
