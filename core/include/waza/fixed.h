#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

// In a large file, GCC's budget for inlining runs out before it reaches all of the arithmetic.
#ifdef __GNUC__
#define WAZA_INLINE [[gnu::always_inline]]
#else
#define WAZA_INLINE
#endif

namespace waza {

/// The runtime's only number: a 64-bit multiple of 0.0001.
///
/// Every operation rounds toward zero and saturates at +-max(), so negating the inputs negates the
/// result exactly. Dividing by zero gives zero.
class Fixed {
public:
    /// Raw steps in 1.
    static constexpr std::int64_t scale = 10000;

    /// Zero.
    constexpr Fixed() = default;

    /// Whole numbers convert implicitly. A float does not: use fromDouble() or parse().
    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    constexpr Fixed(Whole whole) : raw_(scaled(static_cast<std::int64_t>(whole))) {}

    /// The number that is `raw` steps of 0.0001.
    static constexpr Fixed fromRaw(std::int64_t raw) {
        return ofSteps(raw < -rawMax ? -rawMax : raw);
    }
    /// The nearest step, halves away from zero. NaN gives 0.
    static Fixed fromDouble(double value);
    /// Reads a decimal such as `-1.25` or `2e3` to the nearest step, in any locale.
    static std::optional<Fixed> parse(std::string_view text);
    /// The largest number. The smallest is its negation. The brackets fend off windows.h's macro.
    static constexpr Fixed(max)() { return fromRaw(rawMax); }

    /// The count of 0.0001 steps.
    constexpr std::int64_t raw() const { return raw_; }
    /// The whole part.
    constexpr std::int64_t toInt() const { return raw_ / scale; }
    /// For drawing. Feeding a double back into a world risks differences between machines.
    constexpr double toDouble() const { return static_cast<double>(raw_) / scale; }
    /// The shortest exact decimal.
    std::string toString() const;

    /// Comparison and arithmetic are as for any number, with the rounding and limits above.
    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    constexpr Fixed operator-() const { return ofSteps(-raw_); }

    WAZA_INLINE friend constexpr Fixed operator+(Fixed a, Fixed b) {
        std::int64_t sum = 0;
#if defined(__GNUC__) && !defined(__wasm__)
        // The processor's flags tell. The second test is for the one count below -rawMax.
        std::int64_t below = 0;
        const bool isOver =
            __builtin_add_overflow(a.raw_, b.raw_, &sum) || __builtin_sub_overflow(sum, 1, &below);
#else
        // Nothing has wrapped round while the sum and one term lie in half of the range.
        constexpr std::uint64_t half = std::uint64_t{1} << 62U;
        const auto term = static_cast<std::uint64_t>(b.raw_);
        const std::uint64_t wrapped = static_cast<std::uint64_t>(a.raw_) + term;
        const bool isOver = ((wrapped + half) | (term + half)) >> 63U != 0 &&
                            (b.raw_ > 0 ? a.raw_ > rawMax - b.raw_ : a.raw_ < -rawMax - b.raw_);
        sum = static_cast<std::int64_t>(wrapped);
#endif
        if (isOver) [[unlikely]] {
            return ofSteps(b.raw_ > 0 ? rawMax : -rawMax);
        }
        return ofSteps(sum);
    }
    WAZA_INLINE friend constexpr Fixed operator-(Fixed a, Fixed b) { return a + -b; }
    WAZA_INLINE friend Fixed operator*(Fixed a, Fixed b) {
        std::int64_t product = 0;
        return mayOverflow(a.raw_, b.raw_, product) ? wideMultiply(a, b) : ofSteps(product / scale);
    }
    friend Fixed operator/(Fixed a, Fixed b) {
        // A whole divisor needs no product, and a constant one then takes no division.
        return b.raw_ != 0 && b.raw_ % scale == 0 ? ofSteps(a.raw_ / (b.raw_ / scale))
                                                  : wideDivide(a, b);
    }
    /// The remainder has the sign of `a`, as in C.
    friend constexpr Fixed operator%(Fixed a, Fixed b) {
        return b.raw_ == 0 ? Fixed() : fromRaw(a.raw_ % b.raw_);
    }
    WAZA_INLINE constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    WAZA_INLINE constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

private:
    static constexpr std::int64_t rawMax = INT64_MAX;

    static constexpr std::int64_t scaled(std::int64_t whole) {
        if (whole > rawMax / scale) {
            return rawMax;
        }
        return whole < -rawMax / scale ? -rawMax : whole * scale;
    }

    /// For a count that is known to be in range.
    static constexpr Fixed ofSteps(std::int64_t raw) {
        Fixed number;
        number.raw_ = raw;
        return number;
    }

    /// It gives the product where it returns false.
    static bool mayOverflow(std::int64_t a, std::int64_t b, std::int64_t& product) {
#if defined(__GNUC__) && !defined(__wasm__) // There the built-in is a call of 128 bits.
        return __builtin_expect(__builtin_mul_overflow(a, b, &product), 0) != 0;
#else
        const bool isLarge = a != static_cast<std::int32_t>(a) || b != static_cast<std::int32_t>(b);
        product = isLarge ? 0 : a * b;
        return isLarge;
#endif
    }
    static Fixed wideMultiply(Fixed a, Fixed b);
    static Fixed wideDivide(Fixed a, Fixed b);

    std::int64_t raw_ = 0;
};

/// A place or an offset in pixels. y grows downward.
struct Point {
    Fixed x; ///< Rightward.
    Fixed y; ///< Downward.
    friend constexpr bool operator==(Point, Point) = default;
};

/// A place or an offset in a 3D arena, in centimetres. x and y lie on the ground, as those of a
/// Point do when it is seen from above. On a unit, x is forward and y is to its right.
struct Vector3 {
    Fixed x; ///< As Point::x.
    Fixed y; ///< As Point::y.
    Fixed z; ///< Upward.
    friend constexpr bool operator==(Vector3, Vector3) = default;
};

/// An upright rectangle in pixels, from its top left corner.
struct Box {
    Fixed x;      ///< Its left side.
    Fixed y;      ///< Its top.
    Fixed width;  ///< Rightward from `x`.
    Fixed height; ///< Downward from `y`.
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

} // namespace waza

#undef WAZA_INLINE
