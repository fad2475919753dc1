#include "core/compile/tables.h"
#include "tests/samples/fight.h"

#include <gtest/gtest.h>

namespace waza::test {
namespace {

using namespace testing;

/// The strategist, and a captain who stands still.
Fight strategistAndDummy() {
    return {"moba", "skill_1", Fight::Inputs::ByHand};
}

TEST(Moba, TheStrategistHasTheNamedStates) {
    const auto* hero = findNamed(sampleNamed("moba").tables().source.characters, "strategist");
    EXPECT_THAT(namesOf(hero->states),
                IsSupersetOf({"STATE_STANDBY", "STATE_MOVE", "STATE_TRANSITION_MOVE",
                              "STATE_SKILL_1", "STATE_SKILL_2", "STATE_HITTED", "STATE_DEAD"}));
    EXPECT_EQ(strategistAndDummy().state("zhuge"), "STATE_STANDBY");
}

TEST(Moba, ItIsSeenFromAbove) {
    Fight fight = strategistAndDummy();
    EXPECT_EQ(fight.set("zhuge", "move_y", 1).run(10).get("zhuge", "y"), 20);
    EXPECT_EQ(fight.set("zhuge", "move_y", -1).run(20).get("zhuge", "y"), -20);
    EXPECT_EQ(fight.set("zhuge", "move_y", 0).run(20).get("zhuge", "y"), -20);
}

TEST(Moba, TheLastStateChoosesTheBridgeIntoMove) {
    Fight fight = strategistAndDummy();
    EXPECT_EQ(fight.set("zhuge", "move_x", 1).run(1).state("zhuge"), "STATE_TRANSITION_MOVE");
    EXPECT_EQ(fight.run(6).state("zhuge"), "STATE_MOVE");
    fight.press("zhuge", "skill_3").world().switchTo(fight.id("zhuge"), "STATE_MOVE");
    EXPECT_EQ(fight.state("zhuge"), "STATE_MOVE");
}

TEST(Moba, Skill1ReturnsToStandbyOnItsEndAfterTwoAndAHalfSeconds) {
    for (const bool isEmpowered : {false, true}) {
        Fight fight = strategistAndDummy();
        if (isEmpowered) {
            fight.world().addStatus(fight.id("zhuge"), "EastWind");
        }
        // With nobody to hit there is no hit-stop to lengthen it.
        fight.world().despawn(fight.id("captain"));
        EXPECT_EQ(fight.press("zhuge", "skill_1").run(149).state("zhuge"), "STATE_SKILL_1");
        EXPECT_EQ(fight.run(1).state("zhuge"), "STATE_STANDBY");
        EXPECT_EQ(fight.all(EventType::SkillEnd, "zhuge").back().reason, Reason::Finished);
    }
}

TEST(Moba, Skill1DealsItsDamageWithAFrameEventAtFrame100) {
    Fight fight = strategistAndDummy();
    EXPECT_EQ(fight.press("zhuge", "skill_1").run(99).get("captain", "hp"), 120);
    EXPECT_THAT(fight.names(EventType::FrameEvent), IsEmpty());
    EXPECT_EQ(fight.run(1).get("captain", "hp"), 60);
    EXPECT_EQ(fight.world().frame(fight.id("zhuge")), 100);
    EXPECT_THAT(fight.names(EventType::FrameEvent), ElementsAre("damage"));
}

TEST(Moba, Skill1GrowsWithItsLevel) {
    Fight fight = strategistAndDummy();
    fight.world().setLevel(fight.id("zhuge"), "skill_1", 2);
    EXPECT_THAT(fight.press("zhuge", "skill_1").runToEnd().damageBy("zhuge"), ElementsAre(90));
}

TEST(Moba, Skill1HoldsIgnoreRtsRelationUntilItsEnd) {
    Fight fight = strategistAndDummy();
    EXPECT_FALSE(fight.has("zhuge", "IgnoreRTSRelation"));
    ASSERT_EQ(fight.press("zhuge", "skill_1").state("zhuge"), "STATE_SKILL_1");
    for (int tick = 0; tick < 170; ++tick, fight.run(1)) {
        EXPECT_EQ(fight.has("zhuge", "IgnoreRTSRelation"), fight.state("zhuge") == "STATE_SKILL_1");
    }
    EXPECT_EQ(fight.state("zhuge"), "STATE_STANDBY");
}

TEST(Moba, AHitADeathOrADashEndsIgnoreRtsRelation) {
    Fight casting = strategistAndDummy();
    ASSERT_TRUE(casting.press("zhuge", "skill_1").run(40).has("zhuge", "IgnoreRTSRelation"));
    const auto expectLeftFor = [](const Fight& fight, const char* state) {
        EXPECT_EQ(fight.state("zhuge"), state);
        EXPECT_FALSE(fight.has("zhuge", "IgnoreRTSRelation")) << state;
    };
    expectLeftFor(Fight(casting).strike("zhuge", 1), "STATE_HITTED");
    expectLeftFor(Fight(casting).strike("zhuge", 999), "STATE_DEAD");
    expectLeftFor(Fight(casting).press("zhuge", "skill_4"), "STATE_SKILL_4");
}

TEST(Moba, Skill1PicksItsPresentationByTheEastWind) {
    EXPECT_EQ(strategistAndDummy().press("zhuge", "skill_1").skill("zhuge"), "skill_1");
    Fight fight("moba", "skill_1_empowered");
    EXPECT_EQ(fight.runUntil("zhuge", "STATE_SKILL_1").skill("zhuge"), "skill_1_empowered");
    EXPECT_GT(fight.world().cooldown(fight.id("zhuge"), "skill_1"), 0);
}

TEST(Moba, TheEmpoweredStormStrikesAlliesToo) {
    EXPECT_THAT(Fight("moba", "skill_1_empowered").runToEnd().all(EventType::Hit, "zhuge"),
                UnorderedElementsAre(testing::Field(&Happening::other, "ally"),
                                     testing::Field(&Happening::other, "captain")));
}

TEST(Moba, ZhugeChuifengCarriesItsVictimsAway) {
    Fight fight("moba", "zhuge_chuifeng");
    const Fight before = fight;
    EXPECT_THAT(fight.runToEnd().names(EventType::Hit), Each("zhuge_chuifeng"));
    for (const char* victim : {"captain", "spearman"}) {
        EXPECT_GE(fight.get(victim, "x") - before.get(victim, "x"), 140);
        EXPECT_EQ(fight.get(victim, "speed") * 2, before.get(victim, "speed"));
        EXPECT_THAT(fight.names(EventType::SkillStart, victim), Contains("blown"));
    }
}

TEST(Moba, BoltsStackABurn) {
    Fight fight("moba", "bolt_and_burn");
    EXPECT_EQ(fight.run(80).world().stacks(fight.id("captain"), "Burning"), 2);
    const Fixed hp = fight.get("captain", "hp");
    EXPECT_EQ(fight.run(30).get("captain", "hp"), hp - 4);
    EXPECT_FALSE(fight.runToEnd().has("captain", "Burning"));
}

TEST(Moba, AGhostDiesWithGhostDead) {
    for (const char* unit : {"zhuge", "captain"}) {
        Fight fight = strategistAndDummy();
        fight.world().addStatus(fight.id(unit), "Ghost");
        EXPECT_EQ(fight.strike(unit, 999).state(unit), "STATE_DEAD");
        EXPECT_EQ(fight.skill(unit), "ghost_dead");
        EXPECT_THAT(fight.run(120).names(EventType::Effect), IsEmpty());
        EXPECT_THAT(fight.names(EventType::Sound), ElementsAre("ghost"));
    }
}

TEST(Moba, AnyOtherDiesWithEnterDeadAndItsEffect) {
    for (const char* unit : {"zhuge", "captain"}) {
        Fight fight = strategistAndDummy();
        EXPECT_EQ(fight.strike(unit, 999).state(unit), "STATE_DEAD");
        EXPECT_EQ(fight.skill(unit), "enter_dead");
        EXPECT_THAT(fight.run(120).names(EventType::Effect), ElementsAre("enter_dead_effect"));
    }
}

TEST(Moba, SoldiersHuntTheirTargetWhoCanRevive) {
    Fight fight("moba", "free_play");
    fight.runUntil("zhuge", "STATE_DEAD");
    for (const char* soldier : {"captain", "spearman", "recruit"}) {
        EXPECT_THAT(fight.names(EventType::Hit, soldier), Contains("spear"));
    }
    EXPECT_EQ(fight.run(60).press("zhuge", "revive").get("zhuge", "hp"), 200);
}

} // namespace
} // namespace waza::test
