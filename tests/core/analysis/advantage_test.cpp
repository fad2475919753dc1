#include "core/debug/measure/frame_data.h"
#include "core/recording/script.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

#include <random>

namespace waza::test {
namespace {

/// Pieces of JSON. Each but `tracks` is empty, or ends with a comma.
struct Kit {
    std::string tracks; ///< Of `move`, which is 20 frames long.
    std::string skill;
    std::string transitions; ///< Tried before the usual ones.
};

/// Twins who stand side by side. `a` plays `move` from tick 0, and both have a `poke`.
Bundle twinsWith(const Kit& kit) {
    return bundleOf(projectOf(R"j(
"statuses": [{"name": "frozen", "frames": 40}, {"name": "silenced", "frames": 33}],
"skills": [{"name": "move", "length": 20, )j" +
                              kit.skill + R"j("tracks": [)j" + kit.tracks + R"j(]},
  {"name": "poke", "length": 5, "tracks": [{"type": "Strike", "keyframes": [{"frame": 4, "range": 1}]}]},
  {"name": "shiver", "length": 4, "loop": true}, {"name": "sheathe", "length": 7}],
"characters": [{"name": "hero", "body": [-10, -40, 20, 40], "gravity": 1, "entry": "idle",
  "variables": {"laps": 0},
  "states": [{"name": "idle"}, {"name": "attack", "play": "move"}, {"name": "poke", "play": "poke"},
             {"name": "hurt"}, {"name": "ice", "play": "shiver"}, {"name": "dazed"},
             {"name": "sheathe", "play": "sheathe"}, {"name": "asleep"}],
  "transitions": [)j" + kit.transitions +
                              R"j(
    {"from": "*", "to": "ice", "when": "has(frozen)"},
    {"from": "*", "to": "dazed", "on": "daze"}, {"from": "*", "to": "asleep", "on": "sleep"},
    {"from": "*", "to": "hurt", "on": "hit", "restart": true},
    {"from": "idle", "to": "attack", "on": "attack", "when": "!has(silenced)"},
    {"from": "idle", "to": "poke", "on": "poke", "when": "!has(silenced)"},
    {"from": ["attack", "poke", "sheathe"], "to": "idle", "on": "end"},
    {"from": "ice", "to": "idle", "when": "!has(frozen)"},
    {"from": "dazed", "to": "idle", "when": "state_ticks >= 25"},
    {"from": "hurt", "to": "idle", "when": "stun == 0"}]}],
"scenarios": [{"name": "main", "script": [{"tick": 0, "unit": "a", "send": "attack"}],
  "units": [{"name": "a", "character": "hero", "target": "b"},
            {"name": "b", "character": "hero", "variables": {"x": 20, "facing": -1}}]}])j"));
}

debug::FrameData figuresOf(const Kit& kit) {
    return debug::measureFrames(twinsWith(kit).tables()).front();
}

std::string swing(const std::string& hit, int start = 4) {
    return R"({"type": "HitBox", "clips": [{"start": )" + std::to_string(start) + R"(, "end": )" +
           std::to_string(start + 1) + R"(, "box": [10, -40, 40, 30], "damage": 5, )" + hit + "}]}";
}

std::string zone(const std::string& members) {
    return R"({"type": "Projectile", "keyframes": [{"frame": 4, "origin": [20, -20], "vx": 0,
        "circle": [0, 0, 30], "damage": 2, "pierce": 9999, "every": 30, )" +
           members + "}]}";
}

/// In the scenario, the first tick from `from` on which a player who presses on every tick pokes.
int firstPoke(const Kit& kit, const char* unit, int from) {
    const Bundle bundle = twinsWith(kit);
    const model::Scenario& scenario = *bundle.tables().source.scenarios.front();
    World world = recording::setUp(bundle, scenario);
    const recording::Script script(scenario.script);
    while (world.state(world.find(unit)) != "poke" && world.tick() < 400) {
        if (world.tick() >= from) {
            world.send(world.find(unit), "poke");
        }
        script.step(world);
    }
    return world.tick() - 1;
}

int leadInARealFight(const Kit& kit, int hitTick = 4) {
    return firstPoke(kit, "b", hitTick + 1) - firstPoke(kit, "a", 1);
}

TEST(Advantage, ASkillThatOnlyHelpsIsNoAttackThoughItStartsInAStun) {
    model::Project project = twinsWith({swing(R"("stun": 25)")}).tables().source;
    const auto onHit = [&] {
        model::giveIds(project);
        return debug::measureFrames(bundleOf(project).tables()).front().onHit;
    };
    const auto before = onHit();
    ASSERT_TRUE(before);
    model::StrikeKey help;
    help.range = {"1"};
    help.hit.affects = {model::Side::Self};
    project.skills.back().edit().tracks.emplace_back().items = std::vector{help};
    project.characters.front().edit().transitions.push_back(
        {.from = {"hurt"}, .to = "sheathe", .on = "cleanse"});
    EXPECT_EQ(onHit(), before);
}

TEST(Advantage, ASkillThatStopsNobodyHasNone) {
    for (const Kit& kit : std::vector<Kit>{
             {zone(R"("lifetime": 220, "flinch": false)")},
             {zone(R"("lifetime": 220)")},
             {swing(R"("stun": 0)")},
             {swing(R"("stun": 30, "flinch": false)")},
             {swing(R"("heal": 9, "flinch": false)")},
             {.tracks = swing(R"("stun": 30)"),
              .transitions = R"j({"from": "idle", "to": "idle", "on": "hit", "priority": 5},)j"}}) {
        const debug::FrameData data = figuresOf(kit);
        EXPECT_GT(data.hits, 0) << kit.tracks;
        EXPECT_EQ(data.onHit, std::nullopt) << kit.tracks;
        EXPECT_EQ(data.onGuard, std::nullopt) << kit.tracks;
        EXPECT_LE(firstPoke(kit, "b", 5), 6) << kit.tracks;
    }
}

TEST(Advantage, AnArmouredDummyTakesTheDamageAndIsNotStopped) {
    const debug::FrameData data = figuresOf(
        {.tracks = swing(R"("stun": 30)"),
         .transitions =
             R"j({"from": "*", "to": "idle", "when": "!has(Armor) && x > 0", "restart": true, "do": "add(Armor)"},)j"});
    EXPECT_EQ(data.damage, 5);
    EXPECT_EQ(data.dummy, "hero");
    EXPECT_EQ(data.onHit, std::nullopt);
}

TEST(Advantage, IsTheLeadThatTwoPlayersGet) {
    for (const Kit& kit : std::vector<Kit>{
             {swing(R"("status": "frozen", "flinch": false)")},
             {swing(R"("reaction": "daze", "flinch": false)")},
             {zone(R"("lifetime": 220, "stun": 18)")},
             {zone(R"("lifetime": 220, "stun": 35)")},
             {.tracks = swing(R"("stun": 30)"),
              .transitions = R"({"from": "attack", "to": "sheathe", "on": "end"},)"},
             {.tracks = swing(R"("stun": 30)"),
              .transitions = R"({"from": "attack", "to": "dazed", "on": "end"},)"},
             {.tracks = swing(R"("stun": 30)"),
              .transitions = R"({"from": "attack", "to": "sheathe", "on": "attack_hit"},)"},
             {.tracks = swing(R"("stun": 30)"),
              .transitions = R"({"from": "attack", "to": "idle", "when": "frame >= 12"},)"},
             {.tracks = swing(R"("stun": 30)"),
              .skill = R"("loop": true,)",
              .transitions = R"({"from": "attack", "to": "idle", "on": "loop"},)"}}) {
        EXPECT_EQ(figuresOf(kit).onHit, leadInARealFight(kit)) << kit.tracks << kit.transitions;
    }
}

TEST(Advantage, IsThatLeadForAnyTiming) {
    std::mt19937 random(17);
    const auto upTo = [&](unsigned most) { return static_cast<int>(1 + random() % most); };
    for (int round = 0; round < 30; ++round) {
        const int start = upTo(19);
        const int stun = upTo(40);
        const Kit kit{swing(R"("stun": )" + std::to_string(stun) + R"(, "stop": )" +
                                std::to_string(upTo(8) - 1),
                            start)};
        EXPECT_EQ(figuresOf(kit).onHit, leadInARealFight(kit, start)) << kit.tracks;
    }
}

TEST(Advantage, AStatusThatBarsEveryAttackStopsTheDummy) {
    const Kit kit{swing(R"("status": "silenced", "flinch": false)")};
    // The attacker's own poke comes a tick after it is idle again.
    EXPECT_EQ(figuresOf(kit).onHit, firstPoke(kit, "b", 5) - 20);
}

TEST(Advantage, ALateHitGivesOnlyTheTimeForWhichItStopsTheDummy) {
    EXPECT_EQ(figuresOf({R"({"type": "Projectile", "keyframes": [{"frame": 4, "origin": [20, -20],
        "circle": [0, 0, 30], "lifetime": 200, "stun": 12, "when": "state_ticks > 90"}]})"})
                  .onHit,
              12);
}

TEST(Advantage, ThereIsNoneWhereEitherSideNeverGetsToAct) {
    for (const Kit& kit :
         std::vector<Kit>{{swing(R"("reaction": "sleep", "flinch": false)")},
                          {.tracks = swing(R"("stun": 9)"), .skill = R"("loop": true,)"},
                          {.tracks = swing(R"("stun": 9)"),
                           .transitions = R"({"from": "attack", "to": "poke", "on": "end"},)"}}) {
        const debug::FrameData data = figuresOf(kit);
        EXPECT_EQ(data.damage, 5) << kit.tracks;
        EXPECT_EQ(data.onHit, std::nullopt) << kit.tracks << kit.skill << kit.transitions;
    }
}

TEST(MeasuredFigures, RepeatedFramesCountAndAnEndlessSkillHasNoTotal) {
    const auto repeating = [](const std::string& condition) {
        return figuresOf({swing(R"("stun": 30)", 14) + R"(,
            {"type": "Event", "keyframes": [{"frame": 12, "event": "lap", "do": "laps += 1"}]},
            {"type": "Repeat", "clips": [{"start": 10, "end": 20, "while": ")" +
                          condition + "\"}]}"});
    };
    const debug::FrameData many = repeating("laps < 25");
    EXPECT_EQ(many.total, 260);
    EXPECT_EQ(many.active, 241);
    EXPECT_EQ(many.hits, 25);
    EXPECT_EQ(many.onHit, 25);
    const debug::FrameData endless = repeating("true");
    EXPECT_EQ(endless.startup, 14);
    EXPECT_FALSE(endless.total || endless.active || endless.damage || endless.onHit);
}

TEST(MeasuredFigures, AZoneCountsEveryHitUnlessItOutlastsTheMeasuring) {
    // Its condition is read on its owner, long after the skill.
    EXPECT_EQ(figuresOf({zone(R"("lifetime": 220, "when": "hp > 0")")}).hits, 8);
    EXPECT_EQ(figuresOf({zone(R"("lifetime": 9000)")}).hits, std::nullopt);
}

TEST(MeasuredFigures, HitsOnTheAttackerItselfAreNotCounted) {
    const debug::FrameData data = figuresOf({R"({"type": "HitBox", "clips": [{"start": 4, "end": 5,
        "box": [-40, -40, 90, 30], "heal": 3, "affects": "self"}]},)" +
                                             swing(R"("stun": 16)", 5)});
    EXPECT_EQ(data.hits, 1);
    EXPECT_EQ(data.onHit, 2);
}

TEST(MeasuredFigures, AnAimedSkillReachesAsFarAsItCanBeAimed) {
    for (const std::string anchor : {R"("anchor": "aim")", R"("anchor": "target")"}) {
        EXPECT_EQ(figuresOf({swing(anchor + R"(, "reach": 300)")}).reach, 350) << anchor;
        EXPECT_EQ(figuresOf({swing(anchor)}).reach, std::nullopt) << anchor;
    }
}

} // namespace
} // namespace waza::test
