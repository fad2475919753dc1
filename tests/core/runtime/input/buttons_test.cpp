#include "tests/core/runtime/bout.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const char* const jumpButton = R"("gravity": 1, "inputs": {"jump": {"release": "jump_up"}})";

TEST(Buttons, AJumpIsLowerWhenItsButtonIsLetGoEarly) {
    const auto peak = [](int release) {
        Bout bout(
            {.script = listOf(
                 {step(1, "b", R"("press": "jump")"), step(release, "b", R"("release": "jump")")}),
             .character = jumpButton,
             .states = R"j({"name": "jump", "enter": "vy = -10", "update": "seen = min(seen, y)",
                       "handlers": [{"on": "jump_up", "when": "vy < 0", "do": ["vy = 0", "power = event.held"]}]})j",
             .transitions = R"({"from": "idle", "to": "jump", "on": "jump"})"});
        return bout.get(40, "b", "seen") + ' ' + bout.get(40, "b", "power");
    };
    EXPECT_EQ(peak(30), "-45 1");
    EXPECT_EQ(peak(4), "-24 3");
}

TEST(Buttons, CoyoteTimeAllowsAJumpJustPastALedge) {
    const auto stateAfterPressOn = [](int tick) {
        return Bout({.units = fighter("b", R"("vx": 5, "y": -500)"),
                     .script = step(tick, "b", R"("press": "jump")"),
                     .arena = R"("platforms": [[-50, -500, 60]])",
                     .character = jumpButton,
                     .states = R"({"name": "jump"}, {"name": "fall"})",
                     .transitions = R"({"from": "idle", "to": "fall", "when": "!on_floor"},
                         {"from": "fall", "to": "jump", "on": "jump", "when": "last == idle && state_ticks < 5"})"})
            .state(tick, "b");
    };
    EXPECT_EQ(stateAfterPressOn(8), "jump");
    EXPECT_EQ(stateAfterPressOn(9), "fall");
}

TEST(Buttons, AChargeRepeatsWhileHeldAndHitsHarder) {
    Bout bout(
        {.tracks = listOf(
             {clipTrack("Repeat", R"j("start": 2, "end": 4, "while": "held(attack)")j"),
              keyTrack("Event",
                       R"j("frame": 2, "event": "glow", "do": "power = held_for(attack)")j"),
              clipTrack("Status", R"("start": 0, "end": 4, "status": "Armor")"),
              hitBox(R"("start": 5, "end": 6, "box": [10, -40, 40, 30], "damage": "power")")}),
         .script =
             listOf({step(0, "a", R"("press": "attack")"), step(3, "a", R"("press": "attack")"),
                     step(7, "a", R"("release": "attack")")}),
         .character = R"("inputs": {"attack": {}})"});
    EXPECT_THAT(bout.events(EventType::Repeat), ElementsAre("4 a move", "6 a move"));
    EXPECT_THAT(bout.hits(), ElementsAre("9 a b hit 6"));
    EXPECT_THAT(bout.events(EventType::ClipEnd), Contains("8 a Status"));
    EXPECT_EQ(bout.events(EventType::ClipBegin).size(), bout.events(EventType::ClipEnd).size());
}

TEST(Buttons, AChannelHitsOnEachLapUntilAStunBreaksIt) {
    Bout bout({.tracks = listOf(
                   {clipTrack("Repeat", R"("start": 1, "end": 4, "while": "state_ticks < 60")"),
                    hitBox(R"("start": 1, "end": 4, "circle": [0, -20, 60], "damage": 3)")}),
               .script = listOf({step(5, "a", R"("hit": {"damage": 1})"),
                                 step(8, "a", R"("hit": {"stun": 9})")}),
               .states = R"({"name": "stunned"})",
               .transitions = R"({"from": "*", "to": "stunned", "when": "stun > 0"})"});
    EXPECT_THAT(bout.hits(),
                ElementsAre("1 a b hit 3", "4 a b hit 3", "5 a hit 1", "7 a b hit 3", "8 a hit 0"));
    EXPECT_THAT(bout.events(EventType::SkillEnd), ElementsAre("8 a move interrupted"));
}

TEST(Speed, NoKeyframeHitBoxWindowOrDistanceIsLostAtAnySpeed) {
    for (const auto& [speed, lastTick] :
         {std::pair{"0.5", 80}, {"1", 40}, {"1.7", 24}, {"4", 10}, {"100", 5}}) {
        SCOPED_TRACE(speed);
        Bout bout(
            {.tracks = listOf(
                 {hitBox(R"("start": 5, "end": 6, "box": [10, -40, 40, 30], "damage": 1)"),
                  keyTrack("Event", R"("frame": 6, "event": "cue"}, {"frame": 7, "event": "cue")"),
                  clipTrack("Window", R"("start": 9, "end": 10, "name": "w")"),
                  clipTrack(
                      "Motion",
                      R"("start": 11, "end": 22, "mode": "displacement", "x": -33, "ease": "out")"),
                  keyTrack("State", R"("frame": 31, "state": "late")")}),
             .script = step(0, "a", R"("send": "poke")"),
             .character =
                 R"("inputs": {"poke": {"buffer": 99}}, "handlers": [{"on": "cue", "do": "seen += 1"}])",
             .skill = R"("speed": "power")",
             .a = R"("variables": {"power": )" + std::string(speed) + '}',
             .states = R"({"name": "late"})",
             .transitions =
                 R"j({"from": "attack", "to": "attack", "on": "poke", "when": "window(w)", "do": "seen += 10"})j"});
        EXPECT_EQ(bout.get(99, "b", "hp"), "99");
        EXPECT_EQ(bout.get(99, "a", "seen"), "12");
        EXPECT_EQ(bout.get(99, "a", "x"), "-33");
        EXPECT_EQ(bout.state(99, "a"), "late");
        EXPECT_THAT(bout.events(EventType::SkillEnd),
                    ElementsAre(std::to_string(lastTick) + " a move finished"));
    }
}

/// R"(b)" faces left. It is given down, down and left, left, and then punch, from tick 2 on.
Bout quarterCircle(int ticksApart, int way, const std::string& before = {}) {
    const std::string across = std::to_string(way);
    return Bout(
        {.script =
             before +
             listOf({step(2, "b", R"("set": {"move_y": 1})"),
                     step(2 + ticksApart, "b", R"("set": {"move_x": )" + across + '}'),
                     step(2 + 2 * ticksApart, "b", R"("press": "punch", "set": {"move_y": 0.2})")}),
         .character = R"("inputs": {"punch": {"buffer": 4}}, "axes": {"x": "move_x", "y": "move_y"},
                     "commands": [{"send": "fireball", "sequence": ["down", "down_forward", "forward", "punch"], "within": 10}])",
         .variables = R"("move_x": 0, "move_y": 0)",
         .states = R"({"name": "fireball"}, {"name": "jab"})",
         .transitions =
             R"({"from": "idle", "to": "fireball", "on": "fireball"}, {"from": "*", "to": "jab", "on": "punch"})"});
}

TEST(Commands, AQuarterCircleIsRelativeToFacingMustBeQuickAndUsesUpItsButton) {
    Bout quick = quarterCircle(2, -1);
    EXPECT_THAT(quick.events(EventType::Command), ElementsAre("6 b fireball"));
    EXPECT_EQ(quick.state(6, "b"), "fireball");
    EXPECT_EQ(quick.state(20, "b"), "fireball");
    EXPECT_EQ(quarterCircle(2, 1).state(20, "b"), "jab");
    EXPECT_EQ(quarterCircle(9, -1).state(30, "b"), "fireball");
    EXPECT_EQ(quarterCircle(10, -1).state(30, "b"), "jab");
}

TEST(Commands, OneEnteredDuringHitStopComesOutAfterIt) {
    Bout bout = quarterCircle(2, -1, step(1, "b", R"("hit": {"stop": 20})") + ", ");
    EXPECT_THAT(bout.events(EventType::Command), ElementsAre("6 b fireball"));
    EXPECT_EQ(bout.state(21, "b"), "idle");
    EXPECT_EQ(bout.state(22, "b"), "fireball");
    EXPECT_EQ(bout.state(30, "b"), "fireball");
}

TEST(Commands, TheHostReadsTheHistoryWhichKeepsTheLatest) {
    World world = quarterCircle(2, -1).after(9);
    const UnitId unit = world.find("b");
    std::vector<PastInput> history;
    world.listInputs(unit, history);
    std::vector<std::tuple<int, int, int, bool>> rows;
    rows.reserve(history.size());
    for (const PastInput& input : history) {
        rows.emplace_back(input.tick, input.x, input.y, input.button == Name("punch"));
    }
    EXPECT_THAT(rows, ElementsAre(std::tuple(2, 0, 1, false), std::tuple(4, -1, 1, false),
                                  std::tuple(6, -1, 0, true)));
    EXPECT_TRUE(world.isButtonDown(unit, "punch"));
    EXPECT_EQ(world.setButton(unit, "kick", true), Fault::UnknownInput);
    for (int i = 0; i < 500; ++i) {
        world.setButton(unit, "punch", i % 2 == 0);
    }
    world.step();
    world.listInputs(unit, history);
    EXPECT_EQ(history.size(), 64);
    EXPECT_FALSE(history.back().isDown);
}

} // namespace
} // namespace waza::test
