#include "core/compile/tables.h"
#include "tests/samples/fight.h"

#include <gtest/gtest.h>

#include <set>

namespace waza::test {
namespace {

using namespace testing;

constexpr int attackFrames = 18;

Fight playerAlone() {
    return {"katana", "attacks", Fight::Inputs::ByHand};
}

TEST(Katana, ThePlayerHasSevenStatesAndEntersIdle) {
    const auto* player = findNamed(sampleNamed("katana").tables().source.characters, "player");
    EXPECT_THAT(namesOf(player->states),
                ElementsAre("idle", "run", "jump", "fall", "roll", "attack", "dead"));
    EXPECT_EQ(playerAlone().state("player"), "idle");
}

TEST(Katana, ThePlayerJumpsOntoAPlatformAndRunsOffIt) {
    Fight fight("katana", "run_and_jump");
    EXPECT_EQ(fight.run(80).get("player", "y"), -64);
    EXPECT_EQ(fight.runToEnd().get("player", "y"), 0);
    EXPECT_THAT(fight.names(EventType::Enter),
                ElementsAre("idle", "run", "jump", "fall", "idle", "run", "fall", "run", "idle"));
}

TEST(Katana, TheRollIsInvulnerableOnEveryFrameAndNoLonger) {
    Fight fight = playerAlone();
    fight.world().send(fight.id("player"), "roll");
    for (int frame = 0; frame < 22; ++frame) {
        EXPECT_EQ(fight.strike("player", 10).state("player"), "roll");
    }
    EXPECT_EQ(fight.get("player", "hp"), 100);
    EXPECT_EQ(fight.strike("player", 10).get("player", "hp"), 90);
}

TEST(Katana, TheAttackLastsThreeTenthsOfASecond) {
    Fight fight = playerAlone();
    const int start = fight.press("player", "attack").world().tick();
    const int ticks = fight.runUntil("player", "idle").world().tick() - start;
    EXPECT_EQ(ticks * 10, 3 * fight.world().bundle().fps());
}

TEST(Katana, TheHitBoxFollowsThePlayer) {
    Fight fight = playerAlone();
    fight.set("player", "move_x", 1).press("player", "jump").press("player", "attack").run(4);
    const auto position = [&] { return Point{fight.get("player", "x"), fight.get("player", "y")}; };
    const Point before = position();
    const Box first = fight.hitShapes("player").at(0).box;
    const Box later = fight.run(3).hitShapes("player").at(0).box;
    EXPECT_GT(later.x, first.x);
    EXPECT_LT(later.y, first.y);
    EXPECT_EQ(later.x - first.x, position().x - before.x);
    EXPECT_EQ(later.y - first.y, position().y - before.y);
}

TEST(Katana, TheHitBoxIsOffOnAnyExit) {
    for (const char* exit : {"idle", "run", "jump", "fall", "roll", "dead"}) {
        Fight fight = playerAlone();
        ASSERT_THAT(fight.press("player", "attack").run(5).hitShapes("player"), SizeIs(1));
        fight.world().switchTo(fight.id("player"), exit);
        EXPECT_THAT(fight.hitShapes("player"), IsEmpty()) << exit;
    }
    Fight fight = playerAlone();
    EXPECT_THAT(fight.press("player", "attack").run(5).strike("player", 1).hitShapes("player"),
                IsEmpty());
}

TEST(Katana, EachAttackShowsASlashAndPlaysOneOfThreeSounds) {
    constexpr int attacks = 20;
    Fight fight = playerAlone();
    for (int i = 0; i < attacks; ++i) {
        fight.press("player", "attack").run(30);
    }
    EXPECT_THAT(fight.names(EventType::Effect), AllOf(SizeIs(attacks), Each("slash")));
    const std::vector<std::string> sounds = fight.names(EventType::Sound);
    EXPECT_THAT(sounds, SizeIs(attacks));
    EXPECT_THAT(std::set(sounds.begin(), sounds.end()),
                ElementsAre("player_attack_1", "player_attack_2", "player_attack_3"));
}

TEST(Katana, AnEarlyPressWaitsForTheAttacksCooldown) {
    Fight fight = playerAlone();
    const int start = fight.press("player", "attack").world().tick();
    EXPECT_EQ(fight.runUntil("player", "idle").press("player", "attack").state("player"), "idle");
    EXPECT_EQ(fight.runUntil("player", "attack").world().tick() - start, 24);
}

TEST(Katana, DeathBeatsEverything) {
    for (const char* state : {"idle", "run", "jump", "fall", "roll", "attack"}) {
        Fight fight = playerAlone();
        fight.world().switchTo(fight.id("player"), state);
        fight.world().send(fight.id("player"), "jump");
        fight.set("player", "move_x", 1).set("player", "hp", 0).press("player", "attack");
        EXPECT_EQ(fight.state("player"), "dead") << state;
    }
    for (int frame = 0; frame < attackFrames; ++frame) {
        Fight fight = playerAlone();
        fight.press("player", "attack").run(frame).strike("player", 100);
        EXPECT_EQ(fight.state("player"), "dead") << frame;
        EXPECT_EQ(fight.press("player", "roll").run(60).state("player"), "dead");
    }
}

TEST(Katana, AnAttackThatEndsFallingLeadsToFall) {
    for (const int axis : {0, 1}) {
        Fight fight = playerAlone();
        fight.set("player", "move_x", axis).press("player", "jump").run(8);
        EXPECT_EQ(fight.press("player", "attack").run(attackFrames).state("player"), "fall");
    }
}

TEST(Katana, AnAttackThatEndsWithNoMoveInputLeadsToIdle) {
    EXPECT_EQ(playerAlone().press("player", "attack").run(attackFrames).state("player"), "idle");
}

TEST(Katana, AnAttackThatEndsMovingOnTheFloorLeadsToRun) {
    Fight fight = playerAlone();
    fight.press("player", "attack").set("player", "move_x", -1);
    EXPECT_EQ(fight.run(attackFrames - 1).state("player"), "attack");
    EXPECT_EQ(fight.run(1).state("player"), "run");
}

TEST(Katana, AnAttackThatEndsRisingReturnsToTheAirWithNoSecondJump) {
    for (const int axis : {0, 1}) {
        Fight attacking = playerAlone();
        Fight plain = playerAlone();
        attacking.set("player", "move_x", axis);
        attacking.press("player", "jump").press("player", "attack").run(attackFrames);
        plain.press("player", "jump").run(1 + attackFrames);
        EXPECT_EQ(attacking.state("player"), "jump");
        EXPECT_LT(attacking.get("player", "vy"), 0);
        EXPECT_EQ(attacking.press("player", "jump").run(10).get("player", "y"),
                  plain.run(11).get("player", "y"));
    }
}

TEST(Katana, TheBossFightsBackWithThreeAttacks) {
    EXPECT_THAT(Fight("katana", "boss_attacks").runToEnd().names(EventType::Hit, "boss"),
                UnorderedElementsAre("boss_sweep", "boss_slam", "boss_thrust"));
}

TEST(Katana, TheBossWindsUpForHalfASecondOrMore) {
    for (const char* attack : {"sweep", "slam", "thrust"}) {
        Fight fight("katana", "free_play");
        fight.world().switchTo(fight.id("boss"), attack);
        for (int frame = 0; frame < 30; ++frame) {
            EXPECT_THAT(fight.run(1).hitShapes("boss"), IsEmpty()) << attack;
        }
    }
}

TEST(Katana, ARollPassesThroughTheThrust) {
    Fight fight("katana", "roll_through_a_thrust");
    EXPECT_EQ(fight.runToEnd().get("player", "hp"), 100);
    EXPECT_THAT(fight.all(EventType::Miss, "boss"),
                Contains(testing::Field(&Happening::reason, Reason::Invulnerable)));
}

TEST(Katana, TheBossRagesAtHalfHealthAndCanBeBeaten) {
    Fight fight("katana", "showcase");
    EXPECT_GT(fight.runUntil("boss", "roar").run(30).get("boss", "speed"), 1);
    EXPECT_EQ(fight.runToEnd().state("boss"), "dead");
    EXPECT_GT(fight.get("player", "hp"), 0);
}

TEST(Katana, BothSidesGoOnAfterDeath) {
    Fight fight("katana", "death_and_revival");
    EXPECT_EQ(fight.runUntil("player", "dead").runUntil("player", "idle").get("player", "hp"), 100);
    fight.strike("boss", 240).runUntil("boss", "dead").runUntil("boss", "idle");
    EXPECT_EQ(fight.get("boss", "hp"), 240);
}

} // namespace
} // namespace waza::test
