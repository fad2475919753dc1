#include "tests/core/runtime/bout.h"

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// A hit box that reaches far on both sides, and high.
std::string wide(int start, int end, const std::string& members) {
    return hitBox(R"("box": [-200, -300, 400, 300], "start": )" + std::to_string(start) +
                  R"(, "end": )" + std::to_string(end) + ", " + members);
}

TEST(Hits, AClipMayHitAgainEveryFewFramesNotCountingHitStop) {
    EXPECT_THAT(Bout({wide(2, 11, R"("damage": 1, "every": 4)")}).hits(),
                ElementsAre("2 a b hit 1", "6 a b hit 1", "10 a b hit 1"));
    EXPECT_THAT(Bout({wide(2, 7, R"("damage": 1, "every": 4, "stop": 10)")}).hits(),
                ElementsAre("2 a b hit 1", "16 a b hit 1"));
}

TEST(Hits, CanBeLimitedToGroundedOrAirborneVictims) {
    const std::string both = fighter("high", R"("y": -50)") + ',' + fighter("low", R"("x": 9)");
    EXPECT_THAT(Bout({wide(0, 1, R"("only": "airborne")"), both}).hits(),
                ElementsAre("0 a high hit 0"));
    EXPECT_THAT(Bout({wide(0, 1, R"("only": "grounded")"), both}).hits(),
                ElementsAre("0 a low hit 0"));
}

TEST(Hits, ALaunchRisesFallsAndLands) {
    Bout bout({.tracks = wide(0, 1, R"("launch": {"up": 4, "forward": 2})"),
               .arena = R"("friction": 9)",
               .character = R"("gravity": 1)"});
    EXPECT_EQ(bout.get(0, "b", "on_floor"), "0");
    EXPECT_EQ(bout.get(3, "b", "y"), "-6");
    EXPECT_EQ(bout.get(6, "b", "on_floor"), "0");
    EXPECT_EQ(bout.get(7, "b", "on_floor"), "1");
    EXPECT_EQ(bout.get(20, "b", "x"), "54");
}

TEST(Hits, APushIsEasedAndGoesAlongTheFacingOrAway) {
    const std::string behind = fighter("b", R"("x": -40)");
    Bout eased({wide(0, 1, R"("push": {"distance": 100, "frames": 10, "ease": "out"})"), behind});
    EXPECT_EQ(eased.get(5, "b", "x"), "35");
    EXPECT_EQ(eased.get(30, "b", "x"), "60");
    EXPECT_EQ(
        Bout({wide(0, 1, R"("push": {"distance": 10, "frames": 3, "direction": "away"})"), behind})
            .get(9, "b", "x"),
        "-50");
    Bout pull(
        {.tracks = wide(0, 1, R"("push": {"distance": -10, "frames": 3, "direction": "away"})"),
         .units = fighter("b", R"("x": 30, "y": -40)"),
         .arena = R"("kind": "top_down")"});
    EXPECT_EQ(pull.get(9, "b", "x"), "24");
    EXPECT_EQ(pull.get(9, "b", "y"), "-32");
}

TEST(Hits, AGuardWorksFromTheFrontWithChipAndGuardStun) {
    Bout bout(
        {wide(
             0, 1,
             R"("damage": 20, "stun": 30, "chip": 2, "guard_stun": 8, "guard_push": {"distance": 5}, "status": "Armor")"),
         fighter("back", R"("x": 40)") + ',' + fighter("front", R"("x": 40, "facing": -1)"),
         R"({"tick": 0, "unit": "back", "add": "Guard"}, {"tick": 0, "unit": "front", "add": "Guard"})"});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a back hit 20", "0 a front guard 2"));
    EXPECT_EQ(bout.get(0, "front", "stun"), "8");
    EXPECT_EQ(bout.get(5, "front", "x"), "45");
    EXPECT_EQ(bout.after(0).stacks(bout.after(0).find("front"), "Armor"), 0);
    EXPECT_THAT(bout.events(EventType::Send, {"damage"}),
                ElementsAre("0 a attack_hit 20", "0 a attack_guarded 2", "40 a end 0"));
}

TEST(Hits, TheJuggleBudgetSpansAComboAndIsWholeAgainAfterLanding) {
    Bout bout({.tracks = wide(0, 30, R"("launch": {"up": 5}, "every": 3)"),
               .character = R"("gravity": 1, "juggle_budget": 2)"});
    EXPECT_THAT(bout.events(EventType::Hit, {"combo"}),
                ElementsAre("0 a b hit 1", "3 a b hit 2", "15 a b hit 1", "18 a b hit 2"));
    EXPECT_THAT(bout.events(EventType::Miss), Contains("6 a b juggle_budget"));
}

TEST(Hits, ALaunchThatCausesNoFlinchSpendsTheBudgetToo) {
    Bout bout({.tracks = wide(0, 30, R"("launch": {"up": 5}, "every": 3, "flinch": false)"),
               .character = R"("gravity": 1, "juggle_budget": 2)"});
    EXPECT_THAT(bout.events(EventType::Hit),
                ElementsAre("0 a b hit", "3 a b hit", "15 a b hit", "18 a b hit"));
}

TEST(Hits, DamageScalesWithTheComboUntilTheVictimIsFree) {
    Bout bout({.tracks = wide(0, 9, R"("damage": 10, "stun": 6, "every": 4)") + ',' +
                         wide(30, 31, R"("damage": 10)"),
               .project = R"("combo_scaling": "1 - combo * 0.25")"});
    EXPECT_THAT(bout.hits(),
                ElementsAre("0 a b hit 10", "4 a b hit 7.5", "8 a b hit 5", "30 a b hit 10"));
}

TEST(Hits, TheAttackerHearsOfAKillAndTheDeadAreNotHit) {
    Bout bout({wide(0, 9, R"("damage": 60, "every": 2)")});
    EXPECT_THAT(bout.events(EventType::Send),
                ElementsAre("0 a attack_hit", "2 a attack_hit", "2 a attack_kill", "40 a end"));
    EXPECT_THAT(bout.events(EventType::Miss), Contains("4 a b dead"));
}

TEST(Hits, AScriptedHitFollowsTheSameRules) {
    Bout bout(
        {.script =
             R"({"tick": 1, "unit": "b", "hit": {"damage": 7, "stun": 3}}, {"tick": 2, "unit": "b", "add": "Invulnerable", "hit": {"by": "a", "damage": 7}})"});
    EXPECT_THAT(bout.hits(), ElementsAre("1 b hit 7"));
    EXPECT_THAT(bout.events(EventType::Miss), ElementsAre("2 a b invulnerable"));
}

std::string projectile(const std::string& members) {
    return R"({"type": "Projectile", "keyframes": [{"frame": 0, "origin": [0, -20], "circle": [0, 0, 4], "vx": 5, )" +
           members + "}]}";
}

TEST(Projectiles, KeepTheirFacingAndValuesAndOutliveTheSkill) {
    Bout bout({projectile(R"("damage": "power * 3", "stop": 5)"), fighter("b", R"("x": 100)"),
               R"({"tick": 1, "unit": "a", "set": {"power": 50, "facing": -1}, "send": "stop"})"});
    EXPECT_THAT(bout.hits(), ElementsAre("17 a b hit 3"));
    EXPECT_THAT(bout.events(EventType::ProjectileEnd, {"x"}), ElementsAre("17 a spent 90"));
    EXPECT_EQ(bout.after(17).freeze(bout.after(17).find("a")), 0);
}

TEST(Projectiles, PierceTheNearestFirstAndHitEachVictimOnce) {
    const std::string row = fighter("far", R"("x": 52)") + ',' + fighter("mid", R"("x": 51)") +
                            ',' + fighter("near", R"("x": 50)");
    EXPECT_THAT(Bout({projectile(R"("pierce": 1)"), row}).hits(),
                ElementsAre("7 a mid hit 0", "7 a near hit 0"));
    EXPECT_EQ(Bout({projectile(R"("pierce": 99)"), row}).hits().size(), 3);
}

TEST(Projectiles, HitOnceInATickHoweverManyHurtBoxesTheyTouch) {
    const std::string two =
        R"({"type": "HurtBox", "clips": [{"start": 0, "end": 40, "box": [-9, -40, 18, 40]}, {"start": 0, "end": 40, "box": [-9, -30, 18, 20]}]})";
    Bout bout({projectile(R"("pierce": 1, "every": 1)") + ',' + two,
               fighter("b", R"("x": 50)", R"("state": "attack")")});
    EXPECT_THAT(bout.hits(), ElementsAre("7 a b hit 0", "8 a b hit 0"));
}

TEST(Projectiles, OfOneGroupShareOneHit) {
    const std::string pellet = projectile(R"("group": "shot", "damage": 2)");
    EXPECT_THAT(Bout({pellet + ',' + pellet}).hits(), ElementsAre("5 a b hit 2"));
}

TEST(Projectiles, ShareAGroupWithAllOfTheirLapHoweverFarTheVictim) {
    const auto shot = [](int frame) {
        return keyTrack("Projectile", R"("frame": )" + std::to_string(frame) +
                                          R"(, "vx": 5, "box": [0, -30, 8, 8], "group": "g")");
    };
    for (const char* place : {R"("x": 40)", R"("x": 150)", R"("x": 280)"}) {
        SCOPED_TRACE(place);
        const std::string victim = fighter("b", place);
        EXPECT_EQ(Bout({listOf({shot(0), shot(10)}), victim}).hits().size(), 1U);
        EXPECT_EQ(Bout({.tracks = shot(0), .units = victim, .skill = R"("loop": true)"})
                      .events(EventType::ProjectileEnd)
                      .at(1)
                      .ends_with("spent"),
                  true);
    }
    for (const int start : {0, 5, 20}) {
        const std::string box = wide(start, start + 9, R"("group": "g")");
        EXPECT_EQ(Bout({listOf({shot(0), box})}).hits().size(), 1U) << start;
    }
}

TEST(Projectiles, EndWithTheirLifetimeOrAtAWallOrTheFloor) {
    EXPECT_THAT(Bout({projectile(R"("lifetime": 3)")}).events(EventType::ProjectileEnd, {"x"}),
                ElementsAre("2 a expired 15"));
    EXPECT_THAT(
        Bout({.tracks = projectile(R"("damage": 1)"), .arena = R"("walls": [[21, -50, 1, 50]])"})
            .hits(),
        IsEmpty());
    EXPECT_THAT(Bout({projectile(R"("gravity": 4)")}).events(EventType::ProjectileEnd),
                ElementsAre("2 a blocked"));
}

TEST(Hits, AGuardedHitNeedsNoJuggleBudget) {
    Bout bout({.tracks = wide(0, 1, R"("damage": 10, "chip": 2, "juggle": 4)"),
               .script = step(0, "b", R"("add": "Guard")")});
    EXPECT_THAT(bout.hits(), ElementsAre("0 a b guard 2"));
}

TEST(Hits, ACancelledHitDoesNotStopItsProjectile) {
    const auto endWith = [](const std::string& stop) {
        return Bout(
            {.tracks = keyTrack("Projectile", R"("frame": 0, "vx": 10, "lifetime": 10, "pierce": 5,
                                        "box": [-5, -25, 10, 10], "damage": 1, "stop": )" +
                                                  stop),
             .character = R"json("handlers": [{"on": "incoming_hit", "do": "cancel()"}])json"});
    };
    Bout stopping = endWith("10");
    ASSERT_EQ(stopping.events(EventType::HitCancelled).size(), 1U);
    EXPECT_EQ(stopping.events(EventType::ProjectileEnd),
              endWith("0").events(EventType::ProjectileEnd));
}

} // namespace
} // namespace waza::test
