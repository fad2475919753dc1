#include "tests/core/runtime/bout.h"
#include "tests/support/files.h"

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `a` and `c` give `b` the status `S` whenever they are sent `attack`, and `a` does on tick 0.
Bout casters(const std::string& status, const std::string& script,
             const std::string& handlers = {}) {
    return Bout(
        {.tracks =
             keyTrack("Strike", R"("frame": 0, "range": 999, "status": "S", "flinch": false)"),
         .units = listOf({fighter("b", R"("x": 40, "facing": -1)"),
                          fighter("c", R"("x": 9)", R"("target": "b")")}),
         .script = script,
         .project = R"j("combo_scaling": "combo > 0 ? 0.5 : 1", "statuses": [{"name": "S", )j" +
                    status + "}]",
         .character = R"("handlers": [)" + handlers + "]",
         .a = R"("target": "b")",
         .variables = R"("speed": 10, "time": 20)",
         .states = R"({"name": "dead", "sealed": true})",
         .transitions = R"({"from": "*", "to": "dead", "when": "hp <= 0"})"});
}

std::string cast(int tick, const char* unit, const std::string& values) {
    return step(tick, unit, R"("send": "attack", "set": {)" + values + "}");
}

constexpr auto slow =
    R"("frames": "source.time", "modifiers": [{"variable": "speed", "add": "-source.power"}])";

TEST(Statuses, AWeakerSourceTakesOverWhenTheStrongerRunsOut) {
    for (const char* weaker : {"a", "c"}) {
        Bout bout = casters(slow, listOf({cast(0, "a", R"("power": 6)"),
                                          cast(5, weaker, R"("power": 2, "time": 50)")}));
        EXPECT_EQ(bout.get(19, "b", "speed"), "4") << weaker;
        EXPECT_EQ(bout.get(20, "b", "speed"), "8") << weaker;
        EXPECT_THAT(bout.events(EventType::StatusRemoved), ElementsAre("55 b S expired")) << weaker;
    }
}

TEST(Statuses, AStrongerButShorterSourceLeavesTheWeakerItsTime) {
    for (const char* stronger : {"a", "c"}) {
        Bout bout = casters(slow, listOf({cast(0, "a", R"("time": 60)"),
                                          cast(5, stronger, R"("power": 6, "time": 10)")}));
        EXPECT_EQ(bout.get(14, "b", "speed"), "4") << stronger;
        EXPECT_EQ(bout.get(15, "b", "speed"), "9") << stronger;
        EXPECT_EQ(bout.get(60, "b", "speed"), "10") << stronger;
    }
}

TEST(Statuses, AddingAgainNeverShortens) {
    Bout bout =
        casters(slow, listOf({cast(0, "a", R"("time": 60)"), cast(5, "a", R"("time": 1)")}));
    EXPECT_THAT(bout.events(EventType::StatusRemoved), ElementsAre("60 b S expired"));
}

TEST(Statuses, TheStrongestStacksFillTheLimitAndEachSourceCountsItsOwn) {
    Bout bout = casters(
        R"j("frames": 12, "max_stacks": 3, "period": 10, "each": "damage(source.power * stacks(S))")j",
        listOf({cast(1, "a", ""), cast(2, "a", ""), cast(3, "c", R"("power": 10)"),
                cast(4, "c", "")}));
    EXPECT_EQ(bout.after(5).stacks(bout.after(5).find("b"), "S"), 3);
    // The stronger source took two places, and with them the beat.
    EXPECT_THAT(bout.events(EventType::Hit, {"damage"}),
                testing::IsSupersetOf({"10 a b hit 1", "10 c b hit 20"}));
    EXPECT_EQ(bout.get(99, "b", "hp"), "79");
}

TEST(Statuses, HandlersRunOnceWithTheStrongestSource) {
    Bout bout = casters(
        R"("max_stacks": 2, "handlers": [{"on": "incoming_hit", "do": "event.damage = event.damage * source.power"}])",
        listOf({cast(1, "c", R"("power": 3)"), step(5, "b", R"("hit": {"damage": 10})")}));
    EXPECT_EQ(bout.get(5, "b", "hp"), "70");
}

TEST(Statuses, APeriodBelowOneRunsSeveralTimesATick) {
    EXPECT_EQ(
        casters(R"("frames": 10, "period": 0.4, "each": "seen += 1")", "").get(99, "b", "seen"),
        "25");
}

TEST(Statuses, AClipInALoopKeepsItsBeatAndReadsItsOwnSkill) {
    Bout bout(
        {.tracks = clipTrack("Status", R"("start": 0, "end": 40, "status": "S")"),
         .script = step(95, "a", R"("send": "stop")"),
         .project = R"("statuses": [{"name": "S", "period": 45, "each": "seen += source.gain"}])",
         .skill = R"("loop": true, "data": {"gain": 3})"});
    EXPECT_EQ(bout.get(43, "a", "seen"), "0");
    EXPECT_EQ(bout.get(44, "a", "seen"), "3");
    EXPECT_EQ(bout.get(99, "a", "seen"), "6");
}

constexpr auto poison = R"j("frames": 30, "period": 10, "each": "damage(40)")j";

TEST(Damage, PassesAGuardAndComboScalingAndMakesNobodyFlinch) {
    Bout bout = casters(
        poison, listOf({step(1, "b", R"("hit": {"stun": 50})"), step(2, "b", R"("add": "Guard")")}),
        R"({"on": "hit", "do": "seen += 1"}, {"on": "guard_hit", "do": "seen += 1"})");
    EXPECT_EQ(bout.get(10, "b", "hp"), "60");
    EXPECT_EQ(bout.get(20, "b", "seen"), "1");
    EXPECT_EQ(bout.after(20).combo(bout.after(20).find("b")), 1);
}

TEST(Damage, KillsOnItsOwnTickAndItsSourceIsToldThatItWasIndirect) {
    Bout bout =
        casters(poison, "", R"({"on": "attack_hit", "when": "event.indirect", "do": "seen += 1"},
                                       {"on": "attack_kill", "do": "seen += 10"})");
    EXPECT_EQ(bout.state(30, "b"), "dead");
    EXPECT_EQ(bout.get(99, "a", "seen"), "13");
}

TEST(Damage, OutsideAStatusIsFromNobodyAndAskedForAfterAHitLandsOnTheNextTick) {
    Bout bout(
        {.script = step(3, "b", R"("hit": {"by": "a", "damage": 1})"),
         .character =
             R"j("handlers": [{"on": "hit", "do": "damage(200)"}, {"on": "attack_kill", "do": "seen = 1"}])j"});
    EXPECT_THAT(bout.hits(), ElementsAre("3 a b hit 1", "4 b hit 200"));
    EXPECT_EQ(bout.get(99, "a", "seen"), "0");
}

TEST(Damage, AUnitThatBurnsItselfToDeathGetsNoKill) {
    Bout bout({.tracks = clipTrack("Status", R"("start": 0, "end": 40, "status": "S")"),
               .project = R"j("statuses": [{"name": "S", "period": 5, "each": "damage(60)"}])j",
               .character = R"("handlers": [{"on": "attack_kill", "do": "seen = 1"}])"});
    EXPECT_EQ(bout.get(99, "a", "hp"), "-20");
    EXPECT_EQ(bout.get(99, "a", "seen"), "0");
}

TEST(Health, FallsWithItsMaximumByAnyRouteButAnOverhealStaysUntilThen) {
    const auto hpAfter = [](const std::string& members) {
        return Bout(
                   {.units = fighter("b", R"("hp": 120)"),
                    .script = step(5, "b", members),
                    .project =
                        R"("statuses": [{"name": "Frail", "modifiers": [{"variable": "max_hp", "scale": 0.5}]}])",
                    .character = R"("handlers": [{"on": "curse", "do": "max_hp -= 30"}])",
                    .variables = R"("max_hp": 100)"})
            .get(5, "b", "hp");
    };
    EXPECT_EQ(hpAfter(R"("set": {"max_hp": 110})"), "120");
    EXPECT_EQ(hpAfter(R"("send": "curse")"), "70");
    EXPECT_EQ(hpAfter(R"("add": "Frail")"), "50");
    EXPECT_EQ(hpAfter(R"("set": {"max_hp": 60}, "hit": {"damage": 10})"), "50");
}

TEST(Health, WithNoVariableHealingStopsAtTheLargerStart) {
    Bout bout({.units = listOf({fighter("b", R"("hp": 500)"), fighter("c", R"("hp": 30)")}),
               .script = listOf({step(1, "b", R"("hit": {"damage": 200})"),
                                 step(2, "b", R"("hit": {"damage": -999})"),
                                 step(2, "c", R"("hit": {"damage": -999})")})});
    EXPECT_EQ(bout.get(2, "b", "hp"), "500");
    EXPECT_EQ(bout.get(2, "c", "hp"), "100");
}

TEST(Reads, AVariableReadsAsStoredInItsOwnAssignmentOnlyAndOnAVictimToo) {
    Bout bout(
        {.tracks = listOf(
             {keyTrack(
                  "Event",
                  R"("frame": 1, "event": "e", "do": ["seen = power", "power += skill.more"])"),
              keyTrack("Strike", R"("frame": 1, "range": 99, "victim_do": "power = power + 1")")}),
         .script = listOf({step(0, "a", R"("add": "Rage")"), step(0, "b", R"("add": "Rage")")}),
         .project =
             R"("statuses": [{"name": "Rage", "frames": 9, "modifiers": [{"variable": "power", "scale": 10}]}])",
         .skill = R"("data": {"more": "power * 2"})",
         .a = R"("target": "b")"});
    EXPECT_EQ(bout.get(99, "a", "seen"), "10");
    EXPECT_EQ(bout.get(99, "a", "power"), "3");
    EXPECT_EQ(bout.get(99, "b", "power"), "2");
}

TEST(Reads, TheSkillBeingLeftIsReadOnEndAndInADoThatStartsNoOther) {
    const auto seenAfter = [](const std::string& transition) {
        return Bout({.script = step(5, "a", R"("send": "cut")"),
                     .skill = R"("data": {"n": 7})",
                     .states = R"({"name": "next", "play": "next"})",
                     .transitions =
                         R"({"from": "attack", "do": "seen = skill.n", )" + transition + "}",
                     .skills = R"({"name": "next", "length": 9, "data": {"n": 2}})"})
            .get(99, "a", "seen");
    };
    EXPECT_EQ(seenAfter(R"("to": "idle", "on": "cut")"), "7");
    EXPECT_EQ(seenAfter(R"("to": "idle", "on": "end", "when": "skill.n == 7")"), "7");
    EXPECT_EQ(seenAfter(R"("to": "attack", "on": "end")"), "7");
    EXPECT_EQ(seenAfter(R"("to": "next", "on": "end")"), "2");
}

TEST(Time, ASkillsSpareTimeGoesOnlyToOneThatFollowsAtOnce) {
    const auto swings = [](const std::string& transitions) {
        return Bout({.tracks = keyTrack("Event", R"("frame": 0, "event": "e", "do": "seen += 1")"),
                     .skill = R"("speed": 15)",
                     .transitions = transitions})
            .get(79, "a", "seen");
    };
    EXPECT_EQ(swings(R"({"from": "attack", "to": "attack", "on": "end", "restart": true})"), "30");
    EXPECT_EQ(
        swings(
            R"({"from": "attack", "to": "idle", "on": "end"}, {"from": "idle", "to": "attack"})"),
        "20");
}

TEST(Snapshots, OneOfVersion1KeepsItsStatusesShotsAndInputs) {
    const std::filesystem::path folder = sourcePath("tests/core/runtime/version-1");
    World world(bundleOf(loadProject("tests/core/runtime/version-1/fight.json")));
    const std::string bytes = readFile(folder / "mid_tick.snapshot");
    ASSERT_EQ(world.restore(std::as_bytes(std::span(bytes))), Fault::None);
    const UnitId archer = world.find("a");
    const UnitId boss = world.find("b");
    EXPECT_EQ(world.stacks(boss, "Poison"), 2);
    EXPECT_EQ(world.maxHp(boss), 496);
    world.step();
    world.setButton(archer, "fire", true);
    while (world.tick() < 60) {
        world.step();
    }
    // The release went on to the same 470: three more ticks of poison, and both shots.
    EXPECT_EQ(world.get(boss, "hp"), 470);
    EXPECT_EQ(world.get(archer, "hp"), 100);
}

} // namespace
} // namespace waza::test
