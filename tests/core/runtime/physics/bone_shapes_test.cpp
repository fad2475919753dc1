#include "tests/core/runtime/bout_3d.h"

#include <cmath>
#include <numbers>

namespace waza::test {
namespace {

using namespace testing;

/// The outer half of the arm, 2 px thick.
std::string blade(int start, int end, const std::string& members = R"("damage": 1)") {
    return hitBox(R"("bone": "arm", "capsule": [50, 0, 0, 100, 0, 0, 1], "start": )" +
                  std::to_string(start) + R"(, "end": )" + std::to_string(end) + ", " + members);
}

std::string postToward(const std::string& name, double degrees, double distance) {
    const double angle = degrees * std::numbers::pi / 180;
    return postAt(name, distance * std::cos(angle), distance * std::sin(angle));
}

/// Posts half a pixel inside and outside each edge of the ring that the blade sweeps.
void expectSweepsItsArc(BoutData data, int swings = 1) {
    data.characters = postCharacter;
    data.units = postToward("behind", 130, 80);
    for (int degrees = -85; degrees < 90; degrees += 17) {
        const std::string at = std::to_string(degrees);
        data.units = listOf({data.units, postToward("hit_far" + at, degrees, 101.5),
                             postToward("hit_near" + at, degrees, 48.5),
                             postToward("far" + at, degrees, 102.5),
                             postToward("near" + at, degrees, 47.5)});
    }
    Bout bout(withModel(data));
    const std::vector<std::string> hits = bout.hits();
    EXPECT_THAT(hits, Each(HasSubstr(" hit_")));
    EXPECT_EQ(hits.size(), 22U * swings);
}

TEST(BoneShapes, SweepTheRealArcAtAnyFrameRate) {
    for (const int frames : {1, 2, 4, 30}) {
        SCOPED_TRACE(frames);
        expectSweepsItsArc(
            {.tracks = listOf({animation("swing", 3, 3 + frames), blade(3, 3 + frames)}),
             .project = frames <= 2 ? R"("fps": 30)" : R"("fps": 60)"});
    }
}

TEST(BoneShapes, SweepTheRealArcAtAnySpeed) {
    for (const std::string speed : {"0.3", "0.7", "1.5", "7", "100"}) {
        SCOPED_TRACE(speed);
        expectSweepsItsArc(
            {.tracks = listOf({animation("swing", 2, 5, R"("to": 0.4)"),
                               animation("swing", 5, 9, R"("from": 0.4)"), blade(2, 9)}),
             .skill = R"("speed": )" + speed});
    }
}

TEST(BoneShapes, SweepOnceInEachLapAndNeverBackToTheStart) {
    const std::string swing = listOf({animation("swing", 0, 3), blade(0, 3)});
    expectSweepsItsArc({.tracks = swing, .skill = R"("loop": true)"}, 3);
    expectSweepsItsArc({.tracks = listOf({swing, clipTrack("Repeat", R"("start": 0, "end": 3,
                                                         "while": "state_ticks < 10")")})},
                       4);
}

TEST(BoneShapes, StandStillInHitStopAndThenSweepOn) {
    expectSweepsItsArc(
        {.tracks = listOf({animation("swing", 0, 4), blade(0, 4, R"("damage": 1, "stop": 6)")})});
}

TEST(BoneShapes, AreNotMovedByACrossFade) {
    expectSweepsItsArc(
        {.tracks = listOf({animation("walk", 0, 3, R"("root_motion": false)"),
                           animation("swing", 3, 6, R"("blend": 20)"), blade(3, 6)})});
}

TEST(BoneShapes, SweepOnlyTheFramesOfTheirClip) {
    Bout bout(withModel({.tracks = listOf({animation("swing", 0, 4), blade(1, 2)}),
                         .units = listOf({postToward("early", -48, 90), postToward("in", -43, 90),
                                          postToward("late", 3, 90)}),
                         .characters = postCharacter}));
    EXPECT_THAT(bout.hits(), ElementsAre("1 a in hit 1"));
}

TEST(BoneShapes, AStaffThatTurnsAboutItsMiddleMissesWhatIsBesideIt) {
    Bout bout(
        withModel({.tracks = listOf({animation("swing", 0, 1, R"("from": 0.5, "to": 0.56)"),
                                     hitBox(R"("start": 0, "end": 1, "bone": "arm", "damage": 1,
                                     "capsule": [-100, 0, 0, 100, 0, 0, 1])")}),
                   .units = listOf({postAt("beside", 0, 3), postAt("crossed", -90, -10)}),
                   .characters = postCharacter}));
    EXPECT_THAT(bout.hits(), ElementsAre("0 a crossed hit 1"));
}

TEST(BoneShapes, LieBetweenTwoBones) {
    const auto solidOf = [](const std::string& shape) {
        Bout bout(
            withModel({.tracks = listOf({animation("swing", 0, 4), hitBox(R"("start": 0, "end": 9,
                                 "bone": "arm", "end_bone": "hand", )" + shape)})}));
        return solidsOf(bout.after(3), LiveShape::Use::Hit).at(0);
    };
    const LiveSolid capsule = solidOf(R"("capsule": [10, 0, 0, 5, 0, 0, 2])");
    EXPECT_EQ(capsule.from, (Vector3{0, 10, 30}));
    EXPECT_EQ(capsule.to, (Vector3{0, 105, 30}));
    EXPECT_EQ(solidOf(R"("sphere": [0, 0, 4, 2])").from, (Vector3{0, 50, 34}));
    const LiveSolid box = solidOf(R"("cuboid": [0, 0, 0, 20, 6, 4, 0, 0, 0])");
    EXPECT_EQ(box.from, (Vector3{0, 50, 30}));
    EXPECT_THAT(box.halfAxes, ElementsAre(Vector3{0, 60, 0}, Vector3{-3, 0, 0}, Vector3{0, 0, 2}));
}

TEST(BoneShapes, AHurtShapeIsSweptIntoAHitThatStandsStill) {
    const auto hitsWithTrapAt = [](const std::string& x) {
        return Bout(withModel({.tracks = listOf({animation("swing", 0, 1),
                                                 clipTrack("HurtBox", R"("start": 0, "end": 9,
                                                     "bone": "hand", "sphere": [0, 0, 0, 3])")}),
                               .units = fighter("b", R"("x": )" + x, R"("state": "trap")"),
                               .states = R"({"name": "trap", "play": "trap"})",
                               .skills = R"({"name": "trap", "tracks": [)" +
                                         hitBox(R"("start": 0, "end": 9, "sphere": [0, 0, 30, 3],
                                                   "damage": 2)") +
                                         "]}"}))
            .hits();
    };
    EXPECT_THAT(hitsWithTrapAt("105"), ElementsAre("0 b a hit 2"));
    EXPECT_THAT(hitsWithTrapAt("107"), IsEmpty());
    EXPECT_THAT(hitsWithTrapAt("5"), IsEmpty());
}

TEST(BoneShapes, AreSeenFromTheSideOrFromAboveAndMirrored) {
    for (const int facing : {1, -1}) {
        const auto tipIn = [&](const std::string& kind) {
            Bout bout(withModel(
                {.tracks = listOf({animation("walk", 0, 2), animation("swing", 2, 6), blade(2, 6)}),
                 .units = fighter("b", R"("x": )" + std::to_string(facing * 505) +
                                           (kind == "side" ? "" : R"(, "y": 20)")),
                 .arena = R"("kind": ")" + kind + '"',
                 .a = R"("variables": {"facing": )" + std::to_string(facing) + '}'}));
            EXPECT_THAT(bout.hits(), ElementsAre("3 a b hit 1"));
            const Vector3 tip = solidsOf(bout.after(4), LiveShape::Use::Hit).at(0).to;
            return std::tuple(tip.x.toInt() * facing, tip.y.toInt(), tip.z.toInt());
        };
        EXPECT_EQ(tipIn("side"), std::tuple(470, -30, 0));
        EXPECT_EQ(tipIn("top_down"), std::tuple(470, 70, 0));
    }
}

TEST(BoneShapes, AnEffectAndAShotStartAtTheBoneWhereverTheyAim) {
    Bout bout(withModel(
        {.tracks =
             listOf({clipTrack("Effect", R"("start": 0, "end": 5, "effect": "e", "bone": "hand",
                                                  "toward": "target")"),
                     keyTrack("Projectile", R"("frame": 0, "bone": "hand", "toward": "target",
                                                     "vx": 5, "sphere": [0, 0, 0, 1])")}),
         .units = fighter("b", R"("x": -300)"),
         .project = R"("effects": [{"name": "e"}])",
         .a = R"("target": "b", "variables": {"heading": 90})"}));
    EXPECT_THAT(bout.events(EventType::Effect, {"x", "y", "z"}), ElementsAre("0 a e 0 100 30"));
    EXPECT_THAT(bout.events(EventType::ProjectileStart, {"x", "y", "z"}),
                ElementsAre("0 a 0 100 30"));
}

} // namespace
} // namespace waza::test
