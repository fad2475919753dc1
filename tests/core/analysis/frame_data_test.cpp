#include "core/debug/measure/frame_table.h"
#include "core/io/json/json.h"
#include "core/recording/run.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

using debug::FrameData;
using testing::ElementsAre;

/// One skill of 20 frames, for a hero who is 20 wide and takes 8 frames to get up after a fall.
Bundle heroWith(const std::string& tracks, const std::string& skillMembers = "") {
    return bundleOf(projectOf(R"(
"skills": [{"name": "move", "length": 20, )" +
                              skillMembers + R"("tracks": [)" + tracks + R"(]},
           {"name": "get_up", "length": 8}],
"characters": [{"name": "hero", "body": [-10, -40, 20, 40], "gravity": 1, "entry": "idle",
  "variables": {"mp": 50},
  "states": [{"name": "idle"}, {"name": "attack", "play": "move"}, {"name": "flying"},
             {"name": "hurt", "redirect": {"when": "!on_floor", "to": "flying"}},
             {"name": "down", "play": "get_up"}, {"name": "dead", "sealed": true}],
  "transitions": [{"from": "*", "to": "dead", "when": "hp <= 0", "priority": 9},
                  {"from": "*", "to": "hurt", "on": "hit", "restart": true},
                  {"from": "idle", "to": "attack", "on": "attack"},
                  {"from": ["attack", "down"], "to": "idle", "on": "end"},
                  {"from": "flying", "to": "down", "when": "on_floor"},
                  {"from": "hurt", "to": "idle", "when": "stun == 0"}]}],
"scenarios": [{"name": "main", "script": [{"tick": 0, "unit": "a", "send": "attack"}],
  "units": [{"name": "a", "character": "hero", "target": "b"},
            {"name": "b", "character": "hero", "variables": {"x": 20, "facing": -1}}]}])"));
}

std::string boxes(const std::string& clips) {
    return R"({"type": "HitBox", "clips": [)" + clips + "]}";
}

FrameData measured(const Bundle& bundle) {
    return debug::measureFrames(bundle.tables()).front();
}

/// startup, active, recovery, on hit, on guard, damage, hits and reach.
std::string figuresOf(const std::string& tracks) {
    const Value row = debug::frameRow(measured(heroWith(tracks)));
    std::string figures;
    for (const char* key :
         {"startup", "active", "recovery", "on_hit", "on_guard", "damage", "hits", "reach"}) {
        figures += (figures.empty() ? "" : " ") + io::formatJsonLine(*row.find(key));
    }
    return figures;
}

TEST(FrameData, HitStopChangesNoFigure) {
    for (const std::string stop : {"0", "7"}) {
        EXPECT_EQ(figuresOf(boxes(R"({"start": 4, "end": 7, "box": [10, -40, 40, 30], "damage": 5,
                                      "stun": 18, "guard_stun": 9, "stop": )" +
                                  stop + "}")),
                  "4 3 13 3 -6 5 1 50");
    }
}

TEST(FrameData, AMultiHitMoveAddsUpAndItsLastHitDecidesTheAdvantage) {
    const std::string twice = boxes(R"(
        {"start": 2, "end": 4, "box": [10, -40, 20, 30], "damage": 3, "stun": 30, "stop": 2},
        {"start": 9, "end": 12, "box": [10, -40, 45, 30], "damage": 4, "stun": 12,
         "guard_stun": 4})");
    EXPECT_EQ(figuresOf(twice), "2 10 8 2 -6 7 2 55");
    EXPECT_THAT(measured(heroWith(twice)).rhythm, ElementsAre(2, 5, 3));
}

TEST(FrameData, ASpeedStretchesEveryFigure) {
    const auto timingAt = [](const std::string& speed) {
        const FrameData data =
            measured(heroWith(boxes(R"({"start": 6, "end": 10, "box": [10, -40, 30, 30]})"),
                              R"("speed": )" + speed + ", "));
        return std::vector{*data.startup, *data.active, *data.recovery, *data.total};
    };
    EXPECT_THAT(timingAt("1"), ElementsAre(6, 4, 10, 20));
    EXPECT_THAT(timingAt("2"), ElementsAre(3, 2, 5, 10));
    EXPECT_THAT(timingAt("0.5"), ElementsAre(12, 8, 20, 40));
}

TEST(FrameData, ASweetSpotIsFound) {
    EXPECT_EQ(figuresOf(boxes(R"(
        {"start": 4, "end": 5, "box": [10, -40, 50, 30], "damage": 3, "group": "g", "priority": 1},
        {"start": 4, "end": 5, "box": [60, -40, 15, 30], "damage": 9, "group": "g", "stun": 15})")),
              "4 1 15 0 null 9 1 75");
}

TEST(FrameData, AProjectileIsActiveAsItLeavesAndReachesAsFarAsItFlies) {
    // Its hit-stop holds the victim alone, so it adds to the advantage.
    EXPECT_EQ(figuresOf(R"({"type": "Projectile", "keyframes": [{"frame": 5, "origin": [10, -20],
        "vx": 4, "lifetime": 50, "circle": [0, 0, 5], "damage": 6, "stun": 10, "stop": 3}]})"),
              "5 1 14 -1 -11 6 1 215");
}

TEST(FrameData, AStrikeReachesItsRangeHoweverShort) {
    const auto strike = [](const std::string& range) {
        return figuresOf(R"({"type": "Strike", "keyframes": [{"frame": 12, "damage": 8, "stun": 9,
                             "range": )" +
                         range + "}]}");
    };
    EXPECT_EQ(strike("300"), "12 1 7 2 null 8 1 300");
    EXPECT_EQ(strike("5"), "12 1 7 2 null 8 1 5");
}

TEST(FrameData, ALaunchersAdvantageLastsUntilTheVictimIsUpAsInARealFight) {
    const Bundle bundle = heroWith(boxes(R"({"start": 4, "end": 7, "box": [10, -40, 40, 30],
                                             "stun": 5, "stop": 3, "launch": {"up": 10}})"));
    recording::Run run(bundle, *bundle.tables().source.scenarios.front());
    run.extendTo(100);
    std::map<UnitId, int> idleAgain;
    for (const Event& event : run.events(1, 100)) {
        if (event.type == EventType::Switch && event.name == "idle") {
            idleAgain[event.unit] = event.tick;
        }
    }
    const World& world = run.worldAfter(0);
    const int lead = idleAgain.at(world.find("b")) - idleAgain.at(world.find("a"));
    EXPECT_GT(lead, 8);
    EXPECT_EQ(measured(bundle).onHit, lead);
}

TEST(FrameData, HitsOverheadBehindOrOnlyForTheAirborneStillLand) {
    for (const std::string where : {R"("box": [10, -200, 40, 30])", R"("box": [-90, -40, 40, 30])",
                                    R"("box": [10, -40, 40, 40], "only": "airborne")"}) {
        EXPECT_EQ(
            measured(heroWith(boxes(R"({"start": 9, "end": 11, "damage": 5, )" + where + "}")))
                .damage,
            5)
            << where;
    }
}

TEST(FrameData, ALethalHitCountsInFull) {
    EXPECT_EQ(figuresOf(boxes(R"(
        {"start": 2, "end": 3, "box": [10, -40, 40, 30], "damage": 500},
        {"start": 9, "end": 10, "box": [10, -40, 40, 30], "damage": 500, "stun": 11})")),
              "2 8 10 1 null 1000 2 50");
}

TEST(FrameData, ReachIncludesTheStepForwardAndOnlyTheSectorsOwnArc) {
    EXPECT_THAT(figuresOf(boxes(R"({"start": 8, "end": 9, "box": [10, -40, 40, 30]})") + R"(,
        {"type": "Motion", "clips": [{"start": 0, "end": 5, "mode": "displacement", "x": 30}]})"),
                testing::EndsWith(" 80"));
    EXPECT_THAT(figuresOf(boxes(R"({"start": 8, "end": 9, "sector": [0, -20, 100, -90, 60]})")),
                testing::EndsWith(" 50"));
}

TEST(FrameData, ASkillWithNoHitHasNoFigures) {
    EXPECT_EQ(figuresOf(""), "null null null null null null null null");
    EXPECT_EQ(figuresOf(R"({"type": "HitBox", "when": "mp > 99",
                            "clips": [{"start": 2, "end": 3, "box": [10, -40, 40, 30]}]})"),
              "null null null null null null null null");
}

TEST(FrameData, ALoopIsMeasuredForOneLap) {
    const FrameData data =
        measured(heroWith(boxes(R"({"start": 0, "end": 2, "box": [10, -40, 40, 30], "damage": 5})"),
                          R"("loop": true,)"));
    EXPECT_EQ(data.total, 20);
    EXPECT_EQ(data.hits, 1);
}

TEST(FrameData, LevelsChangeDamageCostAndCooldown) {
    const Bundle bundle =
        heroWith(boxes(R"({"start": 2, "end": 3, "box": [10, -40, 40, 30], "damage": [5, 8, 12]})"),
                 R"("cost": {"mp": [10, 15]}, "cooldown": [10, 40],)");
    const debug::FrameMeter meter(bundle.tables(), *bundle.tables().characters.front());
    const model::Skill& skill = *meter.skills().front();
    EXPECT_EQ(debug::levelCount(bundle.tables().source, skill), 3);
    EXPECT_EQ(meter.measure(skill, 1).damagePerSecond(60), 15);
    EXPECT_EQ(meter.measure(skill, 3).damagePerSecond(60), 18);
    EXPECT_EQ(meter.measure(skill, 3).costText(), "mp 15");
}

TEST(FrameData, EachCharacterThatPlaysASkillHasItsOwnRowAlsoWithNoBody) {
    const Bundle bundle = bundleOf(projectOf(R"(
"skills": [{"name": "=poke", "length": 9, "tracks": [{"type": "HitBox",
  "clips": [{"start": 2, "end": 3, "box": [10, -40, 40, 30], "damage": "power * 2"}]}]}],
"characters": [
  {"name": "weak", "variables": {"power": 1}, "entry": "a", "states": [{"name": "a", "play": "=poke"}]},
  {"name": "007", "variables": {"power": 4.25}, "entry": "a", "states": [{"name": "a"}], "skills": ["=poke"]}])"));
    EXPECT_EQ(debug::framesCsv(debug::measureFrames(bundle.tables())),
              "\xEF\xBB\xBF"
              "character,skill,startup,active,recovery,total,on_hit,on_guard,damage,hits,reach,"
              "cooldown,cost,guard_height,charges,interval\r\n"
              "\"weak\",\"'=poke\",2,1,6,9,,,2,1,50,0,,\"high\",,9\r\n"
              "\"'007\",\"'=poke\",2,1,6,9,,,8.5,1,50,0,,\"high\",,9\r\n");
}

TEST(FrameData, TheSamplesHeavyHitHasTheAdvantageThatItsScenarioShows) {
    const Bundle bundle = bundleOf(loadProject("samples/duel"));
    const debug::FrameMeter meter(bundle.tables(), *bundle.tables().characters.front());
    const FrameData heavy = meter.measure(*findNamed(bundle.tables().source.skills, "heavy"));
    // In `armoured_heavy`, ember is idle again on tick 76, and frost on 115.
    EXPECT_EQ(heavy.onHit, 115 - 76);
    EXPECT_EQ(heavy.dummy, "frost");
}

TEST(FrameData, TheSamplesThrowBeginsWithTheDummyGrabbed) {
    const Bundle bundle = bundleOf(loadProject("samples/duel"));
    const debug::FrameMeter meter(bundle.tables(), *bundle.tables().characters.front());
    const FrameData thrown = meter.measure(*findNamed(bundle.tables().source.skills, "throw"));
    // In `throw`, ember is idle again on tick 110, and frost is up on 153.
    EXPECT_EQ(thrown.onHit, 153 - 110);
    EXPECT_EQ(thrown.startup, 24);
    EXPECT_EQ(thrown.hits, 1);
    // The grab goes on into the throw, so there is no moment at which either could act.
    EXPECT_EQ(meter.measure(*findNamed(bundle.tables().source.skills, "grab")).onHit, std::nullopt);
}

} // namespace
} // namespace waza::test
