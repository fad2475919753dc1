#include "core/runtime/physics/shapes.h"

#include "core/runtime/physics/broad_phase.h"
#include "tests/core/runtime/bout.h"

#include <cmath>
#include <numbers>
#include <random>

namespace waza::test {
namespace {

using model::Circle;
using model::Sector;
using model::Shape;
using runtime::overlap;

TEST(Shapes, TouchingIsNotOverlapping) {
    const Shape box{Box{10, 0, 10, 10}};
    EXPECT_FALSE(overlap({.circle = Circle{0, 5, 10}}, 0, box));
    EXPECT_TRUE(overlap({.circle = Circle{1, 5, 10}}, 0, box));
    EXPECT_FALSE(overlap({.circle = Circle{0, 0, 2}}, 0, {.circle = Circle{3, 4, 3}}));
    EXPECT_FALSE(overlap({Box{15, 5, 0, 0}}, 0, box));
    EXPECT_FALSE(overlap({.sector = Sector{0, 0, 50, -45, 90}}, 0, box));
    EXPECT_TRUE(overlap({.sector = Sector{0, 0, 50, 45, 90}}, 0, box));
}

/// Whether a grid of points finds one that lies `margin` deep in both.
bool sharePoint(const Sector& sector, const Shape& hurt, double margin) {
    const Box bounds = runtime::boundsOf(hurt);
    for (int i = 0; i <= 40 * 41 + 40; ++i) {
        const int row = i / 41;
        const double across = (i % 41) / 40.0;
        const double down = row / 40.0;
        const double x = bounds.x.toDouble() + bounds.width.toDouble() * across;
        const double y = bounds.y.toDouble() + bounds.height.toDouble() * down;
        const double reach = std::hypot(x, y);
        const double off = std::abs(std::remainder(
            std::atan2(y, x) * 180 / std::numbers::pi - sector.direction.toDouble(), 360));
        const bool inHurt = hurt.box || std::hypot(across - 0.5, down - 0.5) <= 0.5;
        if (inHurt && reach < sector.radius.toDouble() - margin &&
            (sector.spread.toDouble() / 2 - off) * std::numbers::pi / 180 * reach > margin) {
            return true;
        }
    }
    return false;
}

TEST(Shapes, ASectorAgreesWithSampling) {
    std::mt19937 random(3);
    const auto draw = [&](int least, int most) {
        return Fixed(least + static_cast<int>(random() % static_cast<unsigned>(most - least)));
    };
    int overlapping = 0;
    for (int round = 0; round < 600; ++round) {
        const Sector sector{0, 0, draw(10, 60), draw(-360, 360), draw(5, 360)};
        const Shape hurt = round % 2 == 0
                               ? Shape{Box{draw(-50, 40), draw(-50, 40), draw(2, 30), draw(2, 30)}}
                               : Shape{.circle = Circle{draw(-50, 50), draw(-50, 50), draw(2, 15)}};
        const bool found = overlap({.sector = sector}, 0, hurt);
        overlapping += found ? 1 : 0;
        ASSERT_EQ(sharePoint(sector, hurt, found ? -1 : 0.02), found) << round;
    }
    EXPECT_THAT(overlapping, testing::AllOf(testing::Gt(100), testing::Lt(500)));
}

TEST(Shapes, AKeyedBoxIsHeldOrInterpolated) {
    const std::string clip =
        R"("start": 0, "end": 11, "box": [0, -30, 10, 10], "keys": [{"at": 10, "box": [50, -30, 10, 10]}], "damage": 1)";
    const std::string farther = fighter("b", R"("x": 45)");
    EXPECT_THAT(Bout({hitBox(clip), farther}).hits(), testing::ElementsAre("10 a b hit 1"));
    EXPECT_THAT(Bout({hitBox(clip + R"(, "interpolate": true)"), farther}).hits(),
                testing::ElementsAre("6 a b hit 1"));
}

TEST(Shapes, HurtBoxesReplaceTheBody) {
    const std::string ducks =
        R"({"type": "HurtBox", "clips": [{"start": 0, "end": 8, "circle": [0, -5, 5]}]})";
    Bout bout({hitBox(R"("start": 5, "end": 20, "sector": [0, -30, 50, 0, 40], "damage": 1)") +
                   ',' + ducks,
               fighter("b", R"("x": 40)", R"("state": "attack")")});
    EXPECT_THAT(bout.hits(), testing::ElementsAre("8 a b hit 1"));
}

TEST(BroadPhase, FindsWhatComparingEveryPairFinds) {
    std::mt19937 random(4);
    const auto box = [&] {
        const unsigned most = random() % 10 == 0 ? 3000 : 150;
        return Box{static_cast<int>(random() % 4000) - 2000,
                   static_cast<int>(random() % 2000) - 1000, random() % most, random() % most};
    };
    std::vector<Box> boxes(200);
    runtime::BroadPhase grid;
    for (Box& each : boxes) {
        grid.add(each = box());
    }
    grid.index();
    for (int round = 0; round < 200; ++round) {
        const Box query = box();
        std::vector<runtime::Index> expected;
        for (runtime::Index i = 0; i < boxes.size(); ++i) {
            if (overlap(query, boxes[i])) {
                expected.push_back(i);
            }
        }
        const auto found = grid.overlapping(query);
        ASSERT_THAT(std::vector(found.begin(), found.end()),
                    testing::UnorderedElementsAreArray(expected));
    }
}

} // namespace
} // namespace waza::test
