#include "tests/core/runtime/bout.h"

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string bullet(const std::string& members) {
    return keyTrack("Projectile",
                    R"("frame": 0, "origin": [0, -20], "box": [-2, -2, 4, 4], "damage": 5, )" +
                        members);
}

std::string dash(const std::string& members) {
    return clipTrack("Motion", R"("start": 0, "end": 1, "mode": "displacement", )" + members);
}

std::string standingAt(const std::string& name, int x, int y = 0) {
    return fighter(name,
                   R"("facing": -1, "x": )" + std::to_string(x) + R"(, "y": )" + std::to_string(y));
}

TEST(Sweep, AShotSpendsItsPierceInOrderAlongItsPathAndEndsOnItsLastVictim) {
    Bout bout(
        {.tracks = bullet(R"("vx": 500, "pierce": 1)"),
         .units = listOf({standingAt("b", 300), standingAt("c", 200), standingAt("d", 100)})});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a c hit 5", "0 a d hit 5"));
    const std::vector<std::string> ends = bout.events(EventType::ProjectileEnd, {"x"});
    EXPECT_THAT(ends, ElementsAre(testing::StartsWith("0 a spent 188.")));
}

TEST(Sweep, AShotMeetsALargeBodyBeforeASmallOneWhoseMiddleIsNearer) {
    Bout bout(
        {.tracks = bullet(R"("vx": 100)"),
         .units = listOf({standingAt("b", 100),
                          R"({"name": "c", "character": "giant", "variables": {"x": 120}})"}),
         .characters =
             R"({"name": "giant", "body": [-50, -90, 100, 90], "entry": "idle", "states": [{"name": "idle"}]})"});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a c hit 5"));
}

TEST(Sweep, EveryKindOfShapeHitsWhatItCrossesAndMissesWhatItOnlyGrazes) {
    const auto hitsFrom = [](const std::string& shape, int height) {
        return Bout({.tracks = keyTrack("Projectile",
                                        R"("frame": 0, "vx": 300, "damage": 5, "origin": [0, )" +
                                            std::to_string(-height) + "], " + shape),
                     .units = standingAt("b", 150)})
            .hits()
            .size();
    };
    for (const char* shape : {R"("box": [-5, -5, 10, 10])", R"("circle": [0, 0, 5])",
                              R"("sector": [0, 0, 5, 0, 200])"}) {
        EXPECT_EQ(hitsFrom(shape, 44), 1U) << shape;
        EXPECT_EQ(hitsFrom(shape, 45), 0U) << shape;
    }
}

TEST(Sweep, AShotAtAnAngleHitsARoundHurtBoxAndPassesBesideAWall) {
    Bout bout({.tracks = bullet(R"("vx": 400, "toward": "target")"),
               .units = fighter("b", R"("x": 150, "y": -150)", R"("state": "ball")"),
               .arena = R"("kind": "top_down", "walls": [[100, -60, 40, 40]])",
               .a = R"("target": "b")",
               .states = R"({"name": "ball", "play": "ball"})",
               .skills = R"({"name": "ball", "tracks": [)" +
                         clipTrack("HurtBox", R"("start": 0, "end": 9, "circle": [0, -20, 3])") +
                         "]}"});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a b hit 5"));
}

TEST(Sweep, AShotHitsOneWhoStandsInItsMuzzle) {
    EXPECT_THAT(Bout({.tracks = bullet(R"("vx": 90)"), .units = standingAt("b", 5)}).hits(),
                ElementsAre("0 a b hit 5"));
}

TEST(Sweep, AShotWhoseOwnerIsGoneStillJudgesAConditionOnItsVictim) {
    const auto hpAfter = [](const std::string& condition) {
        return Bout({.tracks = listOf(
                         {bullet(R"("vx": 5, "when": ")" + condition + '"'),
                          keyTrack("Event", R"j("frame": 1, "event": "e", "do": "despawn()")j")})})
            .get(20, "b", "hp");
    };
    EXPECT_EQ(hpAfter("other.hp > 50"), "95");
    EXPECT_EQ(hpAfter("other.hp < 50"), "100");
    EXPECT_EQ(hpAfter("hp > 50"), "100");
}

TEST(Sweep, AUnitThatDashesThroughAHitBoxIsHitButOneThatTeleportsIsNot) {
    const auto hitsAfter = [](const std::string& members) {
        return Bout({.tracks =
                         hitBox(R"("start": 0, "end": 9, "box": [50, -40, 10, 30], "damage": 5)"),
                     .units = standingAt("b", 100),
                     .script = step(2, "b", members)})
            .hits();
    };
    EXPECT_THAT(hitsAfter(R"("set": {"vx": -80})"), ElementsAre("2 a b hit 5"));
    EXPECT_THAT(hitsAfter(R"("set": {"x": 20})"), IsEmpty());
}

TEST(Sweep, ANewHitBoxHitsWhatItIsCarriedOverButNotWhatItBacksAwayFrom) {
    const auto hitsWith = [](const std::string& distance) {
        return Bout({.tracks = listOf(
                         {dash(R"("x": )" + distance),
                          hitBox(
                              R"("start": 0, "end": 1, "box": [10, -40, 25, 30], "damage": 5)")})})
            .hits();
    };
    EXPECT_THAT(hitsWith("100"), ElementsAre("0 a b hit 5"));
    EXPECT_THAT(hitsWith("-10"), IsEmpty());
}

TEST(Sweep, ADashAttackAtAnySkillSpeedHitsWhatItsActiveFramesCross) {
    for (const char* speed : {"0.5", "1", "4", "40"}) {
        Bout bout(
            {.tracks = listOf(
                 {clipTrack("Motion", R"("start": 0, "end": 8, "mode": "displacement", "x": 400)"),
                  hitBox(R"("start": 0, "end": 4, "box": [0, -40, 10, 30], "damage": 5)")}),
             .units = listOf({standingAt("b", 170), standingAt("c", 300)}),
             .skill = std::string(R"("speed": )") + speed});
        EXPECT_EQ(bout.get(99, "b", "hp"), "95") << speed;
        EXPECT_EQ(bout.get(99, "c", "hp"), "100") << speed;
    }
}

TEST(Sweep, ADashThatEndsBehindAGuardWasGuardedAndPushesForward) {
    Bout bout(
        {.tracks = listOf({dash(R"("x": 105)"),
                           hitBox(R"("start": 0, "end": 1, "box": [-10, -40, 20, 30], "damage": 5,
                                    "guard_push": {"distance": 7, "direction": "away"})")}),
         .units = standingAt("b", 100),
         .script = step(0, "b", R"("add": "Guard")")});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a b guard 0"));
    EXPECT_EQ(bout.get(9, "b", "x"), "107");
}

TEST(Sweep, AShotStopsOnTheFaceOfAWallAndSlipsThroughNoSeam) {
    const auto endOf = [](const std::string& keyframe, const std::string& arena) {
        return Bout({.tracks =
                         keyTrack("Projectile",
                                  R"("frame": 0, "circle": [0, 0, 1], "lifetime": 9, )" + keyframe),
                     .units = "",
                     .arena = arena})
            .events(EventType::ProjectileEnd, {"x", "y"});
    };
    EXPECT_THAT(endOf(R"("vx": 30)", R"("walls": [[70, -50, 1, 50]])"),
                ElementsAre("2 a blocked 70 0"));
    EXPECT_THAT(endOf(R"("vy": -30)",
                      R"("kind": "top_down", "walls": [[-32, -132, 32, 32], [0, -132, 32, 32]])"),
                ElementsAre("3 a blocked 0 -100"));
    EXPECT_THAT(endOf(R"("origin": [0, -50], "vx": 30)", R"("walls": [[70, -50, 10, 50]])"),
                ElementsAre("8 a expired 270 -50"));
}

TEST(Sweep, AUnitShootsOverALowWall) {
    EXPECT_THAT(
        Bout({.tracks = keyTrack(
                  "Projectile",
                  R"("frame": 0, "origin": [25, -35], "vx": 5, "circle": [0, 0, 1], "damage": 5)"),
              .units = standingAt("b", 60),
              .arena = R"("walls": [[10, -30, 8, 30]])"})
            .hits(),
        ElementsAre("4 a b hit 5"));
}

TEST(Walls, ASummonAppearsOnItsOwnersSideWithItsWholeBodyClear) {
    const auto placeOf = [](const std::string& members) {
        return Bout(
                   {.tracks = keyTrack("Spawn", R"("frame": 0, "character": "giant", )" + members),
                    .units = "",
                    .arena = R"("walls": [[60, -200, 4, 200]])",
                    .a = R"("aim": [300, 0])",
                    .characters =
                        R"({"name": "giant", "body": [-30, -90, 60, 90], "entry": "idle", "states": [{"name": "idle"}]})"})
            .events(EventType::Spawn, {"x", "y"});
    };
    for (const char* members :
         {R"("origin": [40, 0])", R"("origin": [200, 0])", R"("anchor": "aim")"}) {
        EXPECT_THAT(placeOf(members), ElementsAre("0 a/giant#1 giant a 30 0")) << members;
    }
    EXPECT_THAT(placeOf(R"("origin": [-200, 0])"), ElementsAre("0 a/giant#1 giant a -200 0"));
}

TEST(Walls, ASummonThatFitsNowhereIsAProblem) {
    Bout bout(
        {.tracks = keyTrack("Spawn", R"("frame": 0, "character": "giant", "origin": [9, 0])"),
         .units = "",
         .arena = R"("walls": [[20, -200, 4, 200], [-24, -200, 4, 200]])",
         .characters =
             R"({"name": "giant", "body": [-30, -90, 60, 90], "entry": "idle", "states": [{"name": "idle"}]})"});
    EXPECT_THAT(bout.events(EventType::Spawn), IsEmpty());
    EXPECT_THAT(bout.events(EventType::Problem), ElementsAre("0 a giant no_room"));
}

TEST(Walls, ADiagonalMoveLandsOnAPlatformThatItCrossesAndPassesAWallThatItDoesNot) {
    Bout dive({.tracks = dash(R"("x": 200, "y": 200)"),
               .units = "",
               .script = step(0, "a", R"("set": {"y": -300})"),
               .arena = R"("platforms": [[80, -200, 40]])"});
    EXPECT_EQ(dive.get(0, "a", "y"), "-200");

    Bout pass({.tracks = dash(R"("x": 200, "y": 200)"),
               .units = "",
               .arena = R"("kind": "top_down", "walls": [[150, -40, 20, 40]])"});
    EXPECT_EQ(pass.get(0, "a", "x"), "200");
    EXPECT_EQ(pass.get(0, "a", "y"), "200");
}

TEST(Bodies, KeepTheirSidesAgainstAWallInARowAndFromAbove) {
    const auto place = [](Bout& bout, int tick, const char* unit, Name axis) {
        return *Fixed::parse(bout.get(tick, unit, axis));
    };
    for (const int speed : {15, 24, 70, 900}) {
        const auto runAlong = [speed](const std::string& axis) {
            return clipTrack("Motion", R"("start": 0, "end": 20, "mode": "displacement", ")" +
                                           axis + R"(": )" + std::to_string(speed * 20));
        };
        Bout row({.tracks = runAlong("x"),
                  .units = listOf({standingAt("b", 40), standingAt("c", 70)}),
                  .arena = R"("push_bodies": true, "walls": [[100, -200, 20, 200]])"});
        Bout above({.tracks = runAlong("y"),
                    .units = standingAt("b", 0, 60),
                    .arena = R"("push_bodies": true, "kind": "top_down")"});
        for (int tick = 0; tick < 30; ++tick) {
            ASSERT_LT(place(row, tick, "a", "x"), place(row, tick, "b", "x"))
                << speed << ' ' << tick;
            ASSERT_LT(place(row, tick, "b", "x"), place(row, tick, "c", "x"))
                << speed << ' ' << tick;
        }
        // Seen from above, a slow one is deflected round the other, and only a skip is undone.
        EXPECT_TRUE(place(above, 0, "a", "y") < place(above, 0, "b", "y")) << speed;
    }
}

TEST(Bodies, ChangeSidesByAJumpATeleportOrPassThrough) {
    const auto endsPast = [](const std::string& tracks, const std::string& script) {
        Bout bout({.tracks = tracks,
                   .script = script,
                   .arena = R"("push_bodies": true)",
                   .project = R"("statuses": [{"name": "Ghost", "flags": "pass_through"}])"});
        return bout.get(9, "a", "x") == "100" && bout.get(9, "b", "x") == "40";
    };
    EXPECT_FALSE(endsPast(dash(R"("x": 100)"), ""));
    EXPECT_TRUE(endsPast(dash(R"("x": 100)"), step(0, "a", R"("set": {"y": -40})")));
    EXPECT_TRUE(endsPast(dash(R"("x": 100)"), step(0, "b", R"("add": "Ghost")")));
    EXPECT_TRUE(endsPast("", step(1, "a", R"("set": {"x": 100})")));
}

TEST(Sweep, ASnapshotFromBetweenMoveAndHitKeepsWhatWasCrossed) {
    Bout bout(
        {.tracks = listOf({bullet(R"("vx": 500)"), dash(R"("x": 200)"),
                           hitBox(R"("start": 0, "end": 1, "box": [0, -40, 5, 30], "damage": 1)")}),
         .units = standingAt("b", 100),
         .arena = R"("walls": [[300, -200, 20, 200]])"});
    World world = bout.start();
    world.stepToHit();
    World restored(world.bundle());
    ASSERT_EQ(restored.restore(world.snapshot()), Fault::None);
    restored.step();
    EXPECT_EQ(restored.get(restored.find("b"), "hp"), 94);
    EXPECT_EQ(restored.hash(), bout.after(0).hash());
}

} // namespace
} // namespace waza::test
