#include "core/base/arithmetic.h"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace waza {
namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

/// Long division. The quotient fits, since `dividend.high < divisor`.
constexpr std::uint64_t longQuotient(Wide dividend, std::uint64_t divisor) {
    std::uint64_t remainder = dividend.high;
    std::uint64_t quotient = 0;
    for (unsigned bit = 64; bit-- > 0;) {
        const bool carried = (remainder >> 63U) != 0;
        remainder = (remainder << 1U) | ((dividend.low >> bit) & 1U);
        quotient <<= 1U;
        if (carried || remainder >= divisor) {
            remainder -= divisor;
            quotient |= 1U;
        }
    }
    return quotient;
}

static_assert(longQuotient({7, 11}, 0x1'0000'0003) == 30'064'771'051);
static_assert(longQuotient({~0ULL - 1, 1}, ~0ULL) == ~0ULL);

std::uint64_t wideQuotient(Wide dividend, std::uint64_t divisor) {
#ifdef __SIZEOF_INT128__
    return static_cast<std::uint64_t>((__uint128_t{dividend.high} << 64U | dividend.low) / divisor);
#else
    return longQuotient(dividend, divisor);
#endif
}

/// For 0 to 90 degrees, by Taylor's series in billionths.
constexpr Fixed quadrantSine(Fixed degrees) {
    constexpr std::int64_t one = 1'000'000'000;
    constexpr std::int64_t pi = 3'141'592'654;
    const std::int64_t radians = degrees.raw() * pi / (180 * Fixed::scale);
    std::int64_t term = radians;
    std::int64_t sum = radians;
    // Written out, so that each divisor is a constant.
    const auto add = [&](std::int64_t power) {
        term = -(term * radians / one * radians / one / (power * (power - 1)));
        sum += term;
    };
    [&]<std::int64_t... powers>(std::integer_sequence<std::int64_t, powers...>) {
        (add(powers), ...);
    }(std::integer_sequence<std::int64_t, 3, 5, 7, 9, 11, 13>());
    constexpr std::int64_t step = one / Fixed::scale;
    return Fixed::fromRaw((sum + step / 2) / step);
}

constexpr std::int64_t halfDegree = Fixed::scale / 2;

/// The angles that designers write.
constexpr auto halfDegreeSines = [] {
    std::array<std::int16_t, 181> sines{};
    for (std::int64_t step = 0; std::int16_t& each : sines) {
        each = static_cast<std::int16_t>(quadrantSine(Fixed::fromRaw(step++ * halfDegree)).raw());
    }
    return sines;
}();

[[gnu::flatten]] Fixed sine(Fixed degrees) {
    constexpr std::int64_t halfTurn = 180 * Fixed::scale;
    const std::int64_t turn = abs(degrees).raw() % (2 * halfTurn);
    const std::int64_t half = turn >= halfTurn ? turn - halfTurn : turn;
    const std::int64_t acute = std::min(half, halfTurn - half);
    const Fixed size = acute % halfDegree == 0 ? Fixed::fromRaw(halfDegreeSines[acute / halfDegree])
                                               : quadrantSine(Fixed::fromRaw(acute));
    return (turn >= halfTurn) != (degrees < 0) ? -size : size;
}

} // namespace

std::int64_t wideMulDiv(std::int64_t a, std::int64_t b, std::int64_t divisor) {
    if (divisor == 0) {
        return 0;
    }
    const Wide product = wideProduct(magnitude(a), magnitude(b));
    const std::uint64_t by = magnitude(divisor);
    std::uint64_t quotient = largest;
    if (product.high == 0) {
        quotient = product.low / by;
    } else if (product.high < by) {
        quotient = wideQuotient(product, by);
    }
    const auto size = static_cast<std::int64_t>(std::min<std::uint64_t>(quotient, largest));
    return ((a < 0) != (b < 0)) != (divisor < 0) ? -size : size;
}

Fixed Fixed::wideMultiply(Fixed a, Fixed b) {
    return fromRaw(wideMulDiv(a.raw_, b.raw_, scale));
}

Fixed Fixed::wideDivide(Fixed a, Fixed b) {
    return fromRaw(mulDiv(a.raw_, scale, b.raw_));
}

Fixed length(Point offset) {
    if (offset.x == 0 || offset.y == 0) {
        return abs(offset.x) + abs(offset.y);
    }
    const Wide square = squaredLength(offset);
    std::uint64_t root = 0;
    if (square.high == 0 && square.low >> 62U == 0) {
        // The float is only a first guess, so its rounding cannot show.
        root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square.low)));
        while (root * root > square.low) {
            --root;
        }
        while ((root + 1) * (root + 1) <= square.low) {
            ++root;
        }
        return Fixed::fromRaw(static_cast<std::int64_t>(root));
    }
    for (unsigned bit = 63; bit-- > 0;) {
        const std::uint64_t tried = root | (std::uint64_t{1} << bit);
        if (wideProduct(tried, tried) <= square) {
            root = tried;
        }
    }
    return Fixed::fromRaw(static_cast<std::int64_t>(root));
}

Point direction(Fixed degrees) {
    return {sine(90 - abs(degrees) % 360), sine(degrees)};
}

Fixed degreesOf(Point offset) {
    // CORDIC: atan(2^-i), in 10^-8 degrees.
    static constexpr auto steps = std::to_array<std::int64_t>(
        {4500000000, 2656505118, 1403624347, 712501635, 357633437, 178991061, 89517371,
         44761417,   22381050,   11190568,   5595289,   2797645,   1398823,   699411,
         349706,     174853,     87426,      43713,     21857,     10928,     5464,
         2732,       1366,       683,        342,       171});
    const std::int64_t longer = std::max(abs(offset.x), abs(offset.y)).raw();
    if (longer == 0) {
        return 0;
    }
    constexpr std::int64_t unit = std::int64_t{1} << 40U;
    std::int64_t x = mulDiv(abs(offset.x).raw(), unit, longer);
    std::int64_t y = mulDiv(abs(offset.y).raw(), unit, longer);
    std::int64_t angle = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const std::int64_t sign = y < 0 ? -1 : 1;
        // `x` and `sign * y` are never negative, so a shift rounds toward zero.
        const std::int64_t nextX = x + ((sign * y) >> i);
        y -= sign * (x >> i);
        x = nextX;
        angle += sign * steps[i];
    }
    const Fixed acute = Fixed::fromRaw((angle + 5000) / 10000);
    const Fixed degrees = offset.x < 0 ? 180 - acute : acute;
    return offset.y < 0 ? -degrees : degrees;
}

Point turnedToward(Point offset, Point way) {
    return {offset.x * way.x - offset.y * way.y, offset.x * way.y + offset.y * way.x};
}

Point resized(Point offset, Fixed wanted) {
    const std::int64_t given = length(offset).raw();
    return {share(wanted, offset.x.raw(), given), share(wanted, offset.y.raw(), given)};
}

} // namespace waza
