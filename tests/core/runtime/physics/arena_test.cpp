#include "tests/core/runtime/bout.h"

namespace waza::test {
namespace {

Bout thrown(const std::string& variables, const std::string& arena) {
    return Bout({.units = fighter("b", variables), .arena = arena, .character = R"("gravity": 1)"});
}

TEST(Arena, WithNoFloorAUnitFallsOn) {
    EXPECT_EQ(thrown("", R"("floor": false)").get(3, "b", "y"), "10");
}

TEST(Arena, AWallStopsAUnitAtAnySpeedAndCanBeStoodOn) {
    Bout runner = thrown(R"("vx": 500)", R"("walls": [[100, -90, 1, 90]])");
    EXPECT_EQ(runner.get(0, "b", "x"), "90");
    EXPECT_EQ(runner.get(0, "b", "vx"), "0");
    Bout faller = thrown(R"("x": 100, "y": -200)", R"("walls": [[95, -90, 10, 90]])");
    EXPECT_EQ(faller.get(40, "b", "y"), "-90");
    EXPECT_EQ(faller.get(40, "b", "on_floor"), "1");
    EXPECT_EQ(thrown(R"("vy": -30)", R"("walls": [[-50, -70, 100, 10]])").get(0, "b", "y"), "-20");
}

TEST(Arena, APlatformIsPassedFromBelowAndLandedOnFromAbove) {
    Bout bout = thrown(R"("x": 50, "vy": -12, "vx": 1)", R"("platforms": [[40, -50, 40]])");
    EXPECT_EQ(bout.get(10, "b", "y"), "-66");
    EXPECT_EQ(bout.get(30, "b", "y"), "-50");
    EXPECT_EQ(bout.get(30, "b", "on_floor"), "1");
    EXPECT_EQ(bout.get(60, "b", "y"), "0");
}

TEST(Arena, FrictionSlowsWhatIsOnTheGround) {
    EXPECT_EQ(thrown(R"("vx": -5)", R"("friction": 2)").get(9, "b", "x"), "-9");
    EXPECT_EQ(thrown(R"("vx": -5, "y": -900)", R"("friction": 2)").get(9, "b", "vx"), "-5");
}

TEST(Arena, TopDownHasNoGravityOrFloor) {
    Bout bout = thrown(R"("vx": 3, "vy": 4)", R"("kind": "top_down", "friction": 2.5)");
    EXPECT_EQ(bout.get(9, "b", "x"), "4.5");
    EXPECT_EQ(bout.get(9, "b", "y"), "6");
    EXPECT_EQ(bout.get(9, "b", "on_floor"), "1");
}

TEST(Arena, BodiesPushEachOtherApartUnlessOnePassesThrough) {
    Bout bout = thrown(R"("x": 12)", R"("push_bodies": true)");
    EXPECT_EQ(bout.get(0, "a", "x"), "-4");
    EXPECT_EQ(bout.get(0, "b", "x"), "16");
    Bout ghost({.units = fighter("b", R"("x": 12)"),
                .script = R"({"tick": 0, "unit": "a", "add": "Ghost"})",
                .arena = R"("push_bodies": true)",
                .project = R"("statuses": [{"name": "Ghost", "flags": "pass_through"}])"});
    EXPECT_EQ(ghost.get(5, "b", "x"), "12");
}

TEST(Arena, TurnedOffTheHostMovesUnitsAndReportsContacts) {
    Bout bout(
        {.tracks = hitBox(
             R"("start": 0, "end": 9, "box": [0, -30, 90, 20], "damage": 5, "push": {"distance": 8, "frames": 2})"),
         .arena = R"("kind": "off", "find_hits": false)",
         .character = R"("gravity": 1)"});
    EXPECT_THAT(bout.hits(), testing::IsEmpty());
    World world = bout.after(-1);
    const UnitId victim = world.find("b");
    std::vector<LiveShape> shapes;
    for (int tick = 0; tick < 2; ++tick) {
        world.stepToHit();
        EXPECT_EQ(world.tick(), tick);
        EXPECT_EQ(std::ranges::count(world.events(), EventType::Displace, &Event::type), tick);
        world.listShapes(shapes);
        EXPECT_EQ(world.reportContact(
                      *std::ranges::find(shapes, LiveShape::Use::Hit, &LiveShape::use), victim),
                  Fault::None);
        world.step();
    }
    EXPECT_EQ(world.get(victim, "hp"), 95);
    EXPECT_EQ(world.get(victim, "x"), 40);
    EXPECT_EQ(world.get(victim, "vy"), 0);
}

} // namespace
} // namespace waza::test
