#include "tests/core/runtime/bout.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// On frame 2, it covers all who stand up to 200 px ahead.
std::string sweep(const std::string& members) {
    return hitBox(R"("start": 2, "end": 5, "box": [-5, -40, 200, 30], )" + members);
}

std::string threeVictims() {
    return listOf({fighter("b", R"("x": 40, "hp": 50)"), fighter("c", R"("x": 80, "hp": 60)"),
                   fighter("d", R"("x": 120, "hp": 70)")});
}

TEST(Handlers, OneRunsForEachVictimAndLeavesTheEventAndTheTransition) {
    Bout bout(
        {.tracks = sweep(R"("damage": 5)"),
         .units = threeVictims(),
         .character =
             R"("handlers": [{"on": "attack_hit", "do": ["seen += other.hp", "power += 1"]}])",
         .transitions = R"({"from": "attack", "to": "idle", "on": "attack_hit"})"});
    EXPECT_THAT(bout.events(EventType::Handler),
                ElementsAre("2 a attack_hit b", "2 a attack_hit c", "2 a attack_hit d"));
    EXPECT_EQ(bout.get(2, "a", "seen"), "180");
    EXPECT_EQ(bout.state(2, "a"), "attack");
    EXPECT_EQ(bout.state(3, "a"), "idle");
}

TEST(Handlers, APassiveOnEveryThirdHit) {
    Bout bout(
        {.tracks = hitBox(
             R"("start": 0, "end": 7, "box": [10, -40, 40, 30], "every": 1, "damage": "seen == 2 ? 10 : 1")"),
         .character = R"("handlers": [{"on": "attack_hit", "do": "seen = (seen + 1) % 3"}])"});
    EXPECT_THAT(bout.hits(),
                ElementsAre("0 a b hit 1", "1 a b hit 1", "2 a b hit 10", "3 a b hit 1",
                            "4 a b hit 1", "5 a b hit 10", "6 a b hit 1"));
}

TEST(Handlers, StatesHearFirstThenTheCharacterThenStatusesAndAFrozenUnitHearsToo) {
    Bout bout(
        {.script =
             listOf({step(1, "b", R"("add": "Marked", "switch": "inner", "hit": {"stop": 9})"),
                     step(3, "b", R"("send": "ping", "data": {"n": 4})"),
                     step(20, "a", R"("send": "ping")")}),
         .project =
             R"("statuses": [{"name": "Marked", "handlers": [{"on": "ping", "do": "seen = seen * 10 + event.n"}]}])",
         .character =
             R"("handlers": [{"on": "ping", "do": "seen = seen * 10 + 3"}, {"on": "ping", "when": "false", "do": "seen = 0"}])",
         .states =
             R"({"name": "outer", "entry": "inner", "handlers": [{"on": "ping", "do": "seen = seen * 10 + 2"}]},
                   {"name": "inner", "parent": "outer", "handlers": [{"on": "ping", "do": "seen = seen * 10 + 1"}]})"});
    EXPECT_EQ(bout.get(3, "b", "seen"), "1234");
    EXPECT_EQ(bout.get(99, "b", "seen"), "1234");
    EXPECT_EQ(bout.get(99, "a", "seen"), "3");
}

TEST(Handlers, ALoopIsStoppedAndExplained) {
    Bout bout(
        {.script = step(3, "a", R"("send": "ping")"),
         .character =
             R"j("handlers": [{"on": "ping", "do": ["seen += 1", "send(ping)", "send(ping)"]}])j"});
    EXPECT_THAT(bout.events(EventType::Problem), ElementsAre("3 a ping handler_loop"));
    EXPECT_EQ(bout.get(99, "a", "seen"), "257");
    const Event problem{
        .type = EventType::Problem, .reason = Reason::HandlerLoop, .tick = 3, .name = "ping"};
    EXPECT_THAT(bout.after(3).bundle().explain(problem, {}).message(),
                testing::HasSubstr("kept sending 'ping' on tick 3"));
}

TEST(Hits, AParryCancelsTheHitAndStaggersTheAttackerInTheSameTick) {
    const auto fight = [](const std::string& members) {
        return Bout(
            {.tracks = sweep(R"("damage": 9, "stop": 3)" + members),
             .units = fighter("b", R"("x": 40, "facing": -1)", R"("state": "parry")"),
             .states = R"j({"name": "staggered"}, {"name": "riposte"},
                         {"name": "parry", "handlers": [{"on": "incoming_hit", "when": "event.from_front && !event.unblockable", "do": "cancel(parried)"}]})j",
             .transitions =
                 R"({"from": "attack", "to": "staggered", "on": "parried"}, {"from": "parry", "to": "riposte", "on": "parried"})"});
    };
    Bout parried = fight("");
    EXPECT_THAT(parried.events(EventType::HitCancelled), ElementsAre("2 a move b"));
    EXPECT_THAT(parried.hits(), IsEmpty());
    EXPECT_EQ(parried.state(2, "a"), "staggered");
    EXPECT_EQ(parried.state(2, "b"), "riposte");
    EXPECT_EQ(parried.get(9, "b", "hp"), "100");
    EXPECT_THAT(fight(R"(, "unblockable": true)").hits(), ElementsAre("2 a b hit 9"));
}

TEST(Hits, DefencesChangeTheDamageByTagAndByTheAttackersValues) {
    Bout bout(
        {.tracks =
             listOf({sweep(R"("damage": 20, "tags": "fire")"),
                     hitBox(R"("start": 9, "end": 10, "box": [10, -40, 40, 30], "damage": 2)")}),
         .character =
             R"j("handlers": [{"on": "incoming_hit", "when": "tagged(fire)", "do": "event.damage = event.damage / 2"},
                   {"on": "incoming_hit", "do": "event.damage -= other.power"}])j",
         .a = R"("variables": {"power": 3})"});
    EXPECT_THAT(bout.events(EventType::HitChanged, {"from", "to"}),
                ElementsAre("2 a move b 20 10", "2 a move b 10 7", "9 a move b 2 0"));
    EXPECT_THAT(bout.hits(), ElementsAre("2 a b hit 7", "9 a b hit 0"));
}

TEST(Hits, AHealAndAShieldOnAnAlly) {
    Bout bout(
        {.tracks = sweep(
             R"("affects": "allies", "heal": 30, "status": "Shield", "victim_do": "shield = skill.ward + other.power")"),
         .units = listOf({fighter("b", R"("x": 40, "facing": -1, "hp": 90)", R"("team": 1)"),
                          fighter("c", R"("x": 80, "hp": 50)")}),
         .script = listOf(
             {step(0, "b", R"("add": "Invulnerable")"), step(9, "b", R"("remove": "Invulnerable")"),
              step(10, "b", R"("hit": {"damage": 10})"), step(11, "b", R"("hit": {"damage": 10})"),
              step(12, "b", R"("hit": {"damage": 10})")}),
         .project =
             R"j("statuses": [{"name": "Shield", "handlers": [{"on": "incoming_hit", "do": ["seen = min(shield, event.damage)", "shield -= seen", "event.damage -= seen"]},
                   {"on": "incoming_hit", "when": "shield == 0", "do": "remove(Shield)"}]}])j",
         .skill = R"("data": {"ward": 14})",
         .a = R"("team": 1)",
         .variables = R"("shield": 0, "max_hp": 110)",
         .states = R"({"name": "hurt"})",
         .transitions = R"({"from": "*", "to": "hurt", "on": "hit"})"});
    EXPECT_THAT(bout.hits(),
                ElementsAre("2 a b help 0", "10 b hit 0", "11 b hit 5", "12 b hit 10"));
    EXPECT_THAT(bout.events(EventType::Heal, {"amount"}), ElementsAre("2 b a 20"));
    EXPECT_THAT(bout.events(EventType::Miss), Contains("2 a c not_affected"));
    EXPECT_THAT(bout.events(EventType::StatusRemoved), Contains("11 b Shield removed"));
    EXPECT_EQ(bout.state(9, "b"), "idle");
    EXPECT_EQ(bout.get(12, "b", "hp"), "95");
}

TEST(Hits, AStrikeThatAffectsTheSelfFallsOnItWithNoAllyTargeted) {
    Bout bout(
        {.tracks = keyTrack(
             "Strike", R"("frame": 1, "range": 99, "affects": ["allies", "self"], "heal": 500)"),
         .a = R"("target": "b", "variables": {"hp": 10})"});
    EXPECT_THAT(bout.hits(), ElementsAre("1 a a help 0"));
    EXPECT_EQ(bout.get(1, "a", "hp"), "100");
}

TEST(Hits, AConditionPicksVictimsAndActionsRunOnBothSides) {
    Bout bout(
        {.tracks = sweep(
             R"j("when": "other.hp < 70", "damage": "other.hp / 10", "flinch": false, "stun": 7,
                   "attacker_do": ["heal(event.damage)", "cooldown(move) += 10"], "victim_do": "set_target(other)")j"),
         .units = threeVictims(),
         .a = R"("variables": {"hp": 50})",
         .states = R"({"name": "hurt"})",
         .transitions = R"({"from": "*", "to": "hurt", "on": "hit"})"});
    EXPECT_THAT(bout.hits(), ElementsAre("2 a b hit 5", "2 a c hit 6"));
    EXPECT_THAT(bout.events(EventType::Miss), Contains("2 a d condition_false"));
    EXPECT_THAT(bout.events(EventType::Target), ElementsAre("2 b a", "2 c a"));
    EXPECT_EQ(bout.get(2, "a", "hp"), "61");
    EXPECT_EQ(bout.get(2, "b", "stun"), "7");
    EXPECT_EQ(bout.state(9, "b"), "idle");
    const World& world = bout.after(2);
    EXPECT_EQ(world.cooldown(world.find("a"), "move"), 20);
    EXPECT_EQ(world.combo(world.find("b")), 0);
}

TEST(Hits, AProjectileCarriesTheValuesThatItsOwnerHadWhenItWasFired) {
    Bout bout(
        {.tracks = keyTrack(
             "Projectile",
             R"("frame": 0, "vx": 2, "circle": [0, -20, 2], "when": "other.hp > 0", "victim_do": "seen = other.power * skill.n")"),
         .script = step(2, "a", R"("set": {"power": 9}, "send": "stop")"),
         .skill = R"("data": {"n": 5})"});
    EXPECT_EQ(bout.get(30, "b", "seen"), "5");
}

TEST(Hits, ADownSlashBounces) {
    Bout bout(
        {.tracks = hitBox(
             R"("start": 0, "end": 40, "box": [-10, 0, 20, 20], "damage": 1, "attacker_do": "vy = -8")"),
         .units = fighter("b", R"("x": 0)"),
         .character = R"("gravity": 1)",
         .a = R"("variables": {"y": -70})"});
    EXPECT_THAT(bout.hits(), ElementsAre("4 a b hit 1"));
    EXPECT_EQ(bout.get(4, "a", "y"), "-55");
    EXPECT_EQ(bout.get(11, "a", "y"), "-83");
}

} // namespace
} // namespace waza::test
