#include "tests/core/runtime/bout.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const char* const wolf = R"j({"name": "wolf", "entry": "bite", "variables": {"fangs": 0},
    "states": [{"name": "bite", "enter": "target_nearest(500)", "play": "bite"}, {"name": "sulk", "update": "fangs = owner.hp"}, {"name": "gone", "enter": "despawn()"}],
    "transitions": [{"from": "*", "to": "gone", "when": "!has_owner"}]})j";
const char* const bite = R"({"name": "bite", "length": 4, "loop": true,
    "tracks": [{"type": "Strike", "keyframes": [{"frame": 0, "range": 500, "damage": "fangs"}]}]})";

TEST(Summons, OneFightsForItsOwnerUntilItsTimeRunsOut) {
    Bout bout(
        {.tracks = keyTrack(
             "Spawn",
             R"("frame": 2, "character": "wolf", "origin": [-15, 0], "lifetime": 6, "variables": {"fangs": "power * 7"})"),
         .skills = bite,
         .characters = wolf});
    EXPECT_THAT(bout.events(EventType::Spawn, {"x"}), ElementsAre("2 a/wolf#1 wolf a -15"));
    EXPECT_THAT(bout.hits(), ElementsAre("3 a/wolf#1 b hit 7", "7 a/wolf#1 b hit 7"));
    EXPECT_THAT(bout.events(EventType::Despawn), ElementsAre("8 a/wolf#1 expired"));
    EXPECT_THAT(bout.events(EventType::SkillEnd), Contains("8 a/wolf#1 bite interrupted"));
    World world = bout.after(8);
    const UnitId unit = world.find("a/wolf#1");
    EXPECT_EQ(world.owner(unit), world.find("a"));
    EXPECT_EQ(world.send(unit, "sit"), Fault::StaleUnit);
    world.step();
    EXPECT_FALSE(world.contains(unit));
}

TEST(Summons, OneReadsItsOwnerAndCanLeaveWithIt) {
    Bout bout({.tracks = keyTrack("Spawn", R"("frame": 0, "character": "wolf", "state": "sulk")"),
               .a = R"("variables": {"hp": 42})",
               .skills = bite,
               .characters = wolf});
    EXPECT_EQ(bout.get(3, "a/wolf#1", "fangs"), "42");
    World world = bout.after(3);
    world.despawn(world.find("a"));
    world.step();
    EXPECT_THAT(world.events(), Contains(testing::Field(&Event::type, EventType::Despawn)));
    world.step();
    EXPECT_EQ(world.units().size(), 1);
}

TEST(Summons, RunawaySpawningStopsAtTheLimitAndIsExplained) {
    Bout bout(
        {.tracks = keyTrack(
             "Spawn",
             R"("frame": 7, "character": "fighter", "state": "attack"}, {"frame": 8, "character": "fighter", "state": "attack"},
                   {"frame": 9, "character": "fighter", "state": "attack")")});
    const World& world = bout.after(99);
    EXPECT_EQ(world.units().size(), 2 + 1000 + 20);
    const Event problem{
        .type = EventType::Problem, .reason = Reason::TooManyUnits, .name = "fighter"};
    EXPECT_EQ(world.bundle().explain(problem, {}).code, "too-many-units");
    EXPECT_THAT(bout.events(EventType::Problem),
                Contains(testing::EndsWith("fighter too_many_units")));
}

/// R"(b)" guards. The grab on frame 2 holds it from there to frame 12, and swings it overhead.
Bout throwing(const std::string& grab, const std::string& script = {},
              const std::string& arena = {}) {
    return Bout(
        {.tracks = listOf(
             {hitBox(R"("start": 2, "end": 3, "box": [10, -40, 40, 30], "damage": 5)" + grab),
              clipTrack(
                  "Attach",
                  R"("start": 2, "end": 12, "offset": [20, 0], "keys": [{"at": 8, "offset": [-20, -40]}], "interpolate": true)")}),
         .script = step(0, "b", R"("add": "Guard")") + (script.empty() ? "" : ", " + script),
         .arena = arena,
         .character = R"("gravity": 1)",
         .states = R"({"name": "thrown"})",
         .transitions =
             R"({"from": "*", "to": "thrown", "on": "attached"}, {"from": "thrown", "to": "idle", "when": "!attached"}, {"from": "attack", "to": "idle", "on": "hit"})"});
}

const char* const unblockable = R"(, "unblockable": true)";

TEST(Holds, AThrowBeatsAGuardAndCarriesItsVictimAlongTheKeys) {
    EXPECT_THAT(throwing("").events(EventType::Attach), IsEmpty());
    Bout bout = throwing(unblockable);
    EXPECT_THAT(bout.hits(), ElementsAre("2 a b hit 5"));
    EXPECT_THAT(bout.events(EventType::Attach), ElementsAre("2 a b"));
    EXPECT_THAT(bout.events(EventType::Detach), ElementsAre("12 a b"));
    EXPECT_EQ(bout.get(2, "b", "x"), "20");
    EXPECT_EQ(bout.get(6, "b", "x") + ' ' + bout.get(6, "b", "y"), "0 -20");
    EXPECT_EQ(bout.state(3, "b"), "thrown");
    EXPECT_EQ(bout.get(12, "b", "y"), "-39");
    EXPECT_EQ(bout.state(13, "b"), "idle");
    EXPECT_EQ(throwing(unblockable, "", R"("walls": [[-99, -99, 84, 99]])").get(11, "b", "x"),
              "-5");
}

TEST(Holds, AnyExitLetsGo) {
    for (const char* exit : {R"("send": "stop")", R"("switch": "idle")", R"("hit": {})"}) {
        EXPECT_THAT(throwing(unblockable, step(5, "a", exit)).events(EventType::Detach),
                    ElementsAre("5 a b"))
            << exit;
    }
    World world = throwing(unblockable).after(5);
    EXPECT_EQ(world.holder(world.find("b")), world.find("a"));
    world.despawn(world.find("a"));
    EXPECT_FALSE(world.holder(world.find("b")));
}

TEST(Holds, OnlyASkillThatFollowsTheHitTakesItsVictimOver) {
    const auto holdsAfter = [](const std::string& script) {
        return Bout(
                   {.tracks = hitBox(R"("start": 2, "end": 3, "box": [10, -40, 40, 30])"),
                    .script = script,
                    .states = R"({"name": "lift", "play": "lift"})",
                    .transitions = R"({"from": "*", "to": "lift", "on": "lift"})",
                    .skills =
                        R"({"name": "lift", "tracks": [{"type": "Attach", "clips": [{"start": 0, "end": 5}]}]})"})
            .events(EventType::Attach);
    };
    EXPECT_THAT(holdsAfter(step(6, "a", R"("send": "lift")")), ElementsAre("6 a b"));
    EXPECT_THAT(
        holdsAfter(listOf({step(4, "a", R"("send": "stop")"), step(6, "a", R"("send": "lift")")})),
        IsEmpty());
}

TEST(Holds, TwoWhoseAttachClipsBeginTogetherOnEachOtherBothFail) {
    Bout bout(
        {.tracks = listOf({hitBox(R"("start": 2, "end": 3, "box": [10, -40, 40, 30])"),
                           clipTrack("Attach", R"("start": 6, "end": 9, "offset": [20, 0])")}),
         .units = fighter("B", R"("x": 40, "facing": -1)", R"("state": "attack")")});
    EXPECT_EQ(bout.hits().size(), 2U);
    EXPECT_THAT(bout.events(EventType::Attach), IsEmpty());
}

} // namespace
} // namespace waza::test
