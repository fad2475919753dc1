#include "tests/samples/fight.h"

#include <gtest/gtest.h>

namespace waza::test {
namespace {

using namespace testing;

Fight toeToToe() {
    return {"duel", "three_hit_combo", Fight::Inputs::ByHand};
}

Fixed tenths(int count) {
    return Fixed(count) / 10;
}

TEST(Duel, ThreeHitsCancelIntoOneComboOfFallingDamage) {
    Fight fight("duel", "three_hit_combo");
    EXPECT_EQ(fight.run(50).world().combo(fight.id("frost")), 3);
    EXPECT_THAT(fight.names(EventType::SkillStart, "ember"),
                ElementsAre("idle", "jab", "cross", "kick"));
    EXPECT_THAT(fight.all(EventType::SkillEnd, "ember"),
                Each(testing::Field(&Happening::reason, Reason::Interrupted)));
    EXPECT_THAT(fight.damageBy("ember"), ElementsAre(4, tenths(54), 8));
}

TEST(Duel, EitherFighterGetsTheComboAtAnyBriskPace) {
    for (const char* fighter : {"ember", "frost"}) {
        for (int gap = 6; gap <= 18; ++gap) {
            Fight fight = toeToToe();
            for (int press = 0; press < 3; ++press) {
                fight.press(fighter, "attack").run(gap - 1);
            }
            EXPECT_THAT(fight.run(60).names(EventType::Hit), ElementsAre("jab", "cross", "kick"))
                << fighter << ", every " << gap;
        }
    }
}

TEST(Duel, AJabThatMissesOrIsGuardedDoesNotCancel) {
    Fight missing("duel", "three_hit_combo");
    missing.set("frost", "x", 150);
    Fight guarded("duel", "three_hit_combo");
    guarded.set("frost", "move_y", 1);
    for (Fight* fight : {&missing, &guarded}) {
        EXPECT_THAT(fight->runToEnd().names(EventType::SkillStart, "ember"),
                    AllOf(Contains("jab"), Not(Contains("cross"))));
    }
}

TEST(Duel, ALauncherSetsUpAnAirFollowUp) {
    Fight fight("duel", "launcher_and_air_kick");
    EXPECT_THAT(fight.run(46).names(EventType::Hit), ElementsAre("launcher", "air_kick"));
    EXPECT_LT(fight.get("ember", "y"), -40);
    EXPECT_LT(fight.get("frost", "y"), -40);
    EXPECT_EQ(fight.world().combo(fight.id("frost")), 2);
    fight.runUntil("frost", "knockdown").runUntil("frost", "get_up").runUntil("frost", "idle");
}

TEST(Duel, TheComboCanBranchIntoTheLauncherAndTheAirKick) {
    Fight fight = toeToToe();
    fight.press("ember", "attack").run(9).press("ember", "attack").run(13);
    fight.press("ember", "launcher").run(15).set("ember", "move_x", 1).press("ember", "jump");
    fight.runUntil("ember", "jump").run(10).press("ember", "attack").run(10);
    EXPECT_THAT(fight.names(EventType::Hit), ElementsAre("jab", "cross", "launcher", "air_kick"));
    EXPECT_EQ(fight.world().combo(fight.id("frost")), 4);
}

TEST(Duel, TheJuggleBudgetEndsALauncherLoop) {
    Fight fight("duel", "juggle_budget");
    EXPECT_THAT(fight.runToEnd().names(EventType::Hit), AllOf(SizeIs(3), Each("launcher")));
    EXPECT_THAT(fight.all(EventType::Miss),
                Contains(testing::Field(&Happening::reason, Reason::JuggleBudget)));
}

TEST(Duel, AFireballBurnsAndAnIceBallSlowsFromAfar) {
    Fight fight("duel", "fireballs");
    const Fixed speed = fight.get("ember", "speed");
    EXPECT_TRUE(fight.runUntil("frost", "hurt").has("frost", "Burning"));
    EXPECT_GT(fight.get("frost", "x") - fight.get("ember", "x"), 100);
    EXPECT_LT(fight.runUntil("ember", "hurt").get("ember", "speed"), speed);
    // The three ticks of burning are hits of no skill.
    EXPECT_THAT(fight.names(EventType::Hit), ElementsAre("fireball", "", "", "", "ice_ball"));
    EXPECT_EQ(fight.runToEnd().get("frost", "hp"), 100 - 7 - 3);
}

TEST(Duel, AGuardTakesOnlyChipDamage) {
    Fight fight("duel", "guard");
    EXPECT_THAT(fight.runToEnd().damageBy("ember"), ElementsAre(0, 4, 2));
    EXPECT_THAT(fight.names(EventType::SkillStart, "frost"), Each(AnyOf("guard", "guard_hit")));
    EXPECT_EQ(fight.get("frost", "hp"), 94);
}

TEST(Duel, TheHeavyHitIsArmoured) {
    const std::vector<Happening> hits =
        Fight("duel", "armoured_heavy").runToEnd().all(EventType::Hit);
    ASSERT_THAT(model::namesOf(hits), ElementsAre("jab", "heavy"));
    EXPECT_EQ(hits[0].reason, Reason::Armor);
    EXPECT_EQ(hits[0].damage, 4);
    EXPECT_EQ(hits[1].reason, Reason::Hit);
}

TEST(Duel, AKnockedOutFighterCanGetUpAgain) {
    Fight fight("duel", "showcase");
    EXPECT_EQ(fight.runToEnd().state("frost"), "dead");
    EXPECT_EQ(fight.press("frost", "revive").runUntil("frost", "idle").get("frost", "hp"), 100);
}

} // namespace
} // namespace waza::test
