#include "core/base/ease.h"
#include "tests/support/printers.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

namespace waza {
namespace {

Fixed decimal(const char* text) {
    return Fixed::parse(text).value();
}

TEST(Fixed, ReadsAndWritesDecimalsExactly) {
    for (const char* text : {"0", "12", "-0.0001", "2.75", "922337203685477.5807"}) {
        EXPECT_EQ(decimal(text).toString(), text);
        EXPECT_TRUE(isExactDecimal(text));
    }
    EXPECT_EQ(decimal("1.5e2"), 150);
    EXPECT_EQ(decimal("0.30000000000000004").raw(), 3000);
    EXPECT_EQ(decimal("-0.00005").raw(), -1);
    EXPECT_EQ(decimal("1e999999999999"), Fixed::max());
    EXPECT_EQ(decimal("1e-999999999999"), 0);
    EXPECT_FALSE(isExactDecimal("0.12345"));
    EXPECT_FALSE(isExactDecimal("1e30"));
}

TEST(Fixed, RefusesWhatIsNoDecimal) {
    for (const char* text : {"", "-", ".", "1,5", "1e", "0x10", " 1", "nan"}) {
        EXPECT_FALSE(Fixed::parse(text)) << text;
    }
}

TEST(Fixed, RoundsTowardZeroAndSaturates) {
    EXPECT_EQ(Fixed(2) / 3 * 3, decimal("1.9998"));
    EXPECT_EQ(Fixed(-1) / 3, decimal("-0.3333"));
    EXPECT_EQ(Fixed(-7) % 3, -1);
    EXPECT_EQ(Fixed(1) / 0, 0);
    EXPECT_EQ(Fixed::max() + 1, Fixed::max());
    EXPECT_EQ(-Fixed::max() - 1, -Fixed::max());
    EXPECT_EQ(Fixed::max() * -2, -Fixed::max());
    EXPECT_EQ(Fixed::fromDouble(1e300), Fixed::max());
    EXPECT_EQ(Fixed::fromDouble(NAN), 0);
}

#ifdef __SIZEOF_INT128__
TEST(Fixed, MulDivAgreesWithTheCompilersWideIntegers) {
    __extension__ using Exact = __int128;
    std::mt19937_64 random(1);
    const auto draw = [&] { return static_cast<std::int64_t>(random()) >> (random() % 63); };
    for (int i = 0; i < 20000; ++i) {
        const std::int64_t a = draw();
        const std::int64_t b = draw();
        const std::int64_t divisor = draw() | 1;
        const Exact limit = Fixed::max().raw();
        const Exact exact = std::clamp(Exact(a) * b / divisor, -limit, limit);
        ASSERT_EQ(mulDiv(a, b, divisor), static_cast<std::int64_t>(exact));
    }
}
#endif

TEST(Fixed, SecondsLandOnTheNearestFrameHalvesUp) {
    EXPECT_EQ(nearestFrame("2.5", 60), 150);
    EXPECT_EQ(nearestFrame("0.025", 60), 2);
    EXPECT_EQ(nearestFrame("0.02499999999999999999", 60), 1);
    EXPECT_EQ(nearestFrame("0.016666666666666666", 60), 1);
    EXPECT_EQ(nearestFrame("0", 60), 0);
}

TEST(Geometry, LengthsAndDirectionsAreRightToTheLastStep) {
    EXPECT_EQ(length({3, -4}), 5);
    EXPECT_EQ(length({3'000'000'000, 4'000'000'000}), 5'000'000'000);
    EXPECT_EQ(length({1, 1}), decimal("1.4142"));
    for (int degrees = -720; degrees <= 720; ++degrees) {
        const double radians = degrees * std::numbers::pi / 180;
        ASSERT_EQ(direction(degrees).x, Fixed::fromDouble(std::cos(radians))) << degrees;
        ASSERT_EQ(direction(degrees).y, Fixed::fromDouble(std::sin(radians))) << degrees;
    }
}

TEST(Ease, EveryCurveRisesFromNothingToAll) {
    for (const Ease ease : {Ease::Linear, Ease::In, Ease::Out, Ease::InOut}) {
        EXPECT_EQ(eased(ease, 100, 0, 7), 0);
        EXPECT_EQ(eased(ease, 100, 7, 7), 100);
        for (int step = 0; step < 7; ++step) {
            EXPECT_LT(eased(ease, 100, step, 7), eased(ease, 100, step + 1, 7));
        }
    }
    EXPECT_EQ(eased(Ease::In, 100, 1, 2), 25);
    EXPECT_EQ(eased(Ease::Out, 100, 1, 2), 75);
}

} // namespace
} // namespace waza
