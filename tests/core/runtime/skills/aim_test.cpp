#include "tests/core/runtime/bout.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const char* const fromAbove = R"("kind": "top_down")";

/// Four units, 100 px to the right of R"(a)", below it, to its left and above it.
std::string ringOfUnits() {
    return listOf({fighter("e", R"("x": 100, "y": 20)"), fighter("s", R"("y": 120)"),
                   fighter("w", R"("x": -100, "y": 20)"), fighter("n", R"("y": -80)")});
}

TEST(Aim, ASkillShotFliesThroughTheAimPointAndStraightAheadWithNone) {
    const auto shotWith = [](const std::string& aim) {
        return Bout(
                   {.tracks = keyTrack(
                        "Projectile",
                        R"("frame": 0, "toward": "aim", "vx": 10, "circle": [0, 0, 3], "damage": 4)"),
                    .units = ringOfUnits(),
                    .arena = fromAbove,
                    .a = aim})
            .hits();
    };
    EXPECT_THAT(shotWith(""), ElementsAre("8 a e hit 4"));
    EXPECT_THAT(shotWith(R"("aim": [0, 7])"), ElementsAre("7 a s hit 4"));
    EXPECT_THAT(shotWith(R"("aim": [-300, 10])"), ElementsAre("8 a w hit 4"));
    EXPECT_THAT(shotWith(R"("aim": [50, -50])"), IsEmpty());
}

TEST(Aim, EveryShapeTurnsWithTheAimUnlessItIsFixedOrTheAimIsLocked) {
    for (const char* shape : {R"("box": [0, -5, 150, 10])", R"("circle": [100, 0, 9])",
                              R"("sector": [0, 0, 150, 0, 20])"}) {
        const auto beam = [&](const std::string& clip, const std::string& skill) {
            return Bout({.tracks =
                             hitBox(R"("start": 1, "end": 9, "toward": "aim", )" + (shape + clip)),
                         .units = ringOfUnits(),
                         .script = listOf({step(1, "a", R"("aim": [0, -50])"),
                                           step(3, "a", R"("aim": [70, 70])"),
                                           step(5, "a", R"("aim_ahead": true)")}),
                         .arena = fromAbove,
                         .skill = skill,
                         .a = R"("aim": [0, 50])"})
                .hits();
        };
        EXPECT_THAT(beam("", ""), ElementsAre("1 a n hit 0", "5 a e hit 0")) << shape;
        EXPECT_THAT(beam(R"(, "fixed": true)", ""), ElementsAre("1 a n hit 0")) << shape;
        EXPECT_THAT(beam("", R"("lock_aim": true)"), ElementsAre("1 a s hit 0")) << shape;
    }
}

TEST(Aim, ATurnedBoxIsReportedAboutItsMiddleAndHitsOnlyWhatItCovers) {
    Bout bout(
        {.tracks = hitBox(R"("start": 0, "end": 9, "toward": "target", "box": [0, -5, 200, 10])"),
         .units = listOf(
             {fighter("b", R"("x": -100, "y": 100)"), fighter("c", R"("x": -100, "y": 40)")}),
         .arena = fromAbove,
         .a = R"("target": "b")"});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a b hit 0"));
    std::vector<LiveShape> shapes;
    bout.after(1).listShapes(shapes);
    const LiveShape& beam = *std::ranges::find(shapes, LiveShape::Use::Hit, &LiveShape::use);
    EXPECT_EQ(beam.direction, -45);
    EXPECT_NEAR((beam.box.x + 100).toDouble(), -70.71, 0.02);
    EXPECT_NEAR((beam.box.y + 5).toDouble(), 70.71, 0.02);
}

TEST(Aim, AnAreaStandsAtTheAimPointWithinReachAndPullsToItsMiddle) {
    Bout bout({.tracks = hitBox(
                   R"("start": 0, "end": 1, "anchor": "aim", "reach": 100, "circle": [0, 0, 40],
                   "push": {"distance": -30, "frames": 3, "direction": "away"})"),
               .units = listOf({fighter("b", R"("x": 30, "y": 100)"), fighter("c", R"("y": 500)")}),
               .arena = fromAbove,
               .a = R"("aim": [0, 500])"});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a b hit 0"));
    EXPECT_EQ(bout.get(9, "b", "x"), "0");
    EXPECT_EQ(bout.get(9, "b", "y"), "100");
}

TEST(Aim, ADashAndAPushGoTheWayOfTheAim) {
    Bout bout(
        {.tracks = listOf(
             {hitBox(
                  R"("start": 0, "end": 1, "circle": [0, 0, 50], "push": {"distance": 10, "direction": "aim"})"),
              clipTrack(
                  "Motion",
                  R"("start": 1, "end": 9, "mode": "displacement", "x": 100, "toward": "aim", "fixed": true)")}),
         .arena = fromAbove,
         .a = R"("aim": [-3, 4])"});
    EXPECT_EQ(bout.get(20, "a", "x") + ' ' + bout.get(20, "a", "y"), "-60 80");
    EXPECT_EQ(bout.get(20, "b", "x") + ' ' + bout.get(20, "b", "y"), "34 8");
}

TEST(Aim, AHomingProjectileTurnsRoundToATargetThatMoves) {
    const auto hitsWith = [](const std::string& homing) {
        return Bout({.tracks = keyTrack(
                         "Projectile",
                         R"("frame": 0, "vx": 8, "lifetime": 90, "circle": [0, 0, 3], "homing": )" +
                             homing),
                     .units = fighter("b", R"("x": -100, "vy": 1)"),
                     .arena = fromAbove,
                     .a = R"("target": "b")"})
            .hits()
            .size();
    };
    EXPECT_EQ(hitsWith("15"), 1);
    EXPECT_EQ(hitsWith("1"), 0);
}

TEST(Aim, AnArcComesDownOnItsPointAndPassesOverWhatIsBetween) {
    for (const char* arena : {fromAbove, ""}) {
        Bout bout(
            {.tracks = keyTrack(
                 "Projectile",
                 R"("frame": 0, "toward": "aim", "arc": 300, "lifetime": 20, "circle": [0, 0, 3])"),
             .units = listOf({fighter("b", R"("x": 100)"), fighter("c", R"("x": 200)")}),
             .arena = arena,
             .a = R"("aim": [200, -2])"});
        EXPECT_THAT(bout.hits(), ElementsAre("19 a c hit 0"));
        EXPECT_THAT(bout.events(EventType::ProjectileEnd, {"x", "y"}),
                    ElementsAre("19 a spent 200 -2"));
        std::vector<LiveProjectile> flying;
        bout.after(9).listProjectiles(flying);
        EXPECT_EQ(flying.at(0).height - flying.at(0).position.y, 301);
    }
}

TEST(Aim, ALaunchKnocksUpInATopDownArena) {
    Bout bout(
        {.tracks = listOf(
             {hitBox(R"("start": 0, "end": 1, "circle": [0, 0, 50], "launch": {"up": 5})"),
              hitBox(
                  R"("start": 3, "end": 20, "circle": [0, 0, 50], "only": "grounded", "damage": 1)")}),
         .arena = fromAbove,
         .character = R"("gravity": 1)"});
    const World& world = bout.after(4);
    EXPECT_EQ(world.height(world.find("b")), 10);
    EXPECT_EQ(bout.get(4, "b", "y"), "0");
    EXPECT_THAT(bout.hits(), ElementsAre("0 a b hit 0", "9 a b hit 1"));
}

TEST(Aim, AnActionAimsAtTheNearestEnemyInTheSameBreathAsItPicksIt) {
    Bout bout(
        {.tracks = keyTrack(
             "Event",
             R"j("frame": 1, "event": "look", "do": ["target_nearest(90)", "aim_at(target.x, target.y)", "seen = aim_x"]},
                   {"frame": 3, "event": "look", "do": "target_nearest(59)")j"),
         .units = listOf({fighter("ally", R"("x": 5)", R"("team": 1)"),
                          fighter("dead", R"("x": 9, "hp": 0)"), fighter("z", R"("x": 60)"),
                          fighter("y", R"("x": -60)")}),
         .a = R"("team": 1)"});
    // Of two as near, the one in front.
    EXPECT_THAT(bout.events(EventType::Target), ElementsAre("1 a z", "3 a"));
    EXPECT_EQ(bout.get(1, "a", "seen"), "60");
    const World& world = bout.after(1);
    EXPECT_EQ(world.aim(world.find("a")), (Point{60, 0}));
}

} // namespace
} // namespace waza::test
