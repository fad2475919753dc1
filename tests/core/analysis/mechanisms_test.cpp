#include "core/debug/cancels/cancels.h"
#include "core/debug/measure/frame_data.h"
#include "tests/core/analysis/follow_ups.h"

#include <gmock/gmock.h>

// The frame data and the cancels of layers, timers, projectiles, heights and 3D.
namespace waza::test {
namespace {

debug::FrameData figuresIn(const model::Project& project, const std::string& skill) {
    for (const debug::FrameData& row : debug::measureFrames(bundleOf(project).tables())) {
        if (row.skill == skill) {
            return row;
        }
    }
    throw std::out_of_range(skill);
}

/// Arms that jab and kick, over legs that roll and flinch. `flinch` is more of the state `hurt`.
model::Project layeredHero(const std::string& hit, const std::string& flinch,
                           const std::string& skill = "") {
    return projectOf(R"json(
"statuses": [{"name": "Silence", "frames": 25, "blocks_skills": "attack"}],
"skills": [{"name": "jab", "length": 20, "tags": "attack", )json" +
                     skill + R"json( "tracks": [
    {"type": "Window", "clips": [{"start": 8, "end": 12, "name": "cancel"}]},
    {"type": "HitBox", "clips": [{"start": 4, "end": 6, "box": [10, -30, 30, 10], "damage": 6, )json" +
                     hit + R"json(}]}]},
  {"name": "kick", "length": 9, "tags": "attack", "tracks": [
    {"type": "HitBox", "clips": [{"start": 3, "end": 4, "box": [10, -30, 30, 10], "damage": 1}]}]},
  {"name": "stand", "length": 7, "loop": true}],
"characters": [{"name": "hero", "body": [-10, -40, 20, 40], "entry": "stand",
  "layers": [{"name": "arms", "entry": "ready"}],
  "states": [{"name": "stand", "play": "stand"}, {"name": "hurt")json" +
                     flinch + R"json(},
    {"name": "kick", "play": "kick", "interrupts": "arms"},
    {"name": "ready", "layer": "arms"}, {"name": "jab", "layer": "arms", "play": "jab"}],
  "transitions": [{"from": "*", "to": "hurt", "on": "hit", "when": "stun > 0"},
    {"from": "hurt", "to": "stand", "when": "stun == 0"},
    {"from": "stand", "to": "kick", "on": "kick", "when": "window(cancel)"},
    {"from": "kick", "to": "stand", "on": "end"},
    {"from": "ready", "to": "jab", "on": "attack"}, {"from": "jab", "to": "ready", "on": "end"}]}])json");
}

const std::string blocksAll = R"(, "blocks": "*")";

TEST(MeasuredLayers, ASkillOfALaterLayerHasItsFiguresAndABlockItsAdvantage) {
    const debug::FrameData jab = figuresIn(layeredHero(R"("stun": 18)", blocksAll), "jab");
    EXPECT_EQ(jab.startup, 4);
    EXPECT_EQ(jab.active, 2);
    EXPECT_EQ(jab.total, 20);
    EXPECT_EQ(jab.damage, 6);
    EXPECT_EQ(jab.reach, 40);
    // 15 frames are left after the hit.
    EXPECT_EQ(jab.onHit, 3);
    EXPECT_EQ(figuresIn(layeredHero(R"("stun": 18)", ""), "jab").onHit, std::nullopt)
        << "the dummy's arms are free";
}

TEST(MeasuredLayers, ASilenceStopsTheDummy) {
    EXPECT_EQ(figuresIn(layeredHero(R"("status": "Silence")", ""), "jab").onHit, 10);
}

TEST(MeasuredLayers, AStateThatInterruptsALayerCancelsItsSkill) {
    const model::Project project = layeredHero(R"("stun": 18)", blocksAll);
    const debug::CancelTable table = debug::cancelTableOf(project, *project.characters[0]);
    const auto place = [&](const char* name) {
        return static_cast<int>(std::ranges::find(table.skills, name, &model::Skill::name) -
                                table.skills.begin());
    };
    const debug::Cancel& cancel = table.cells.at({place("jab"), place("kick")}).front();
    EXPECT_THAT(cancel.frames, testing::ElementsAre(std::pair(8, 11)));
    EXPECT_EQ(table.cells.at({place("stand"), place("kick")}).front().condition, "window(cancel)");

    // The stun lasts through tick 22, and the kick hits on tick 11.
    EXPECT_EQ(brief(FollowUps(project)("jab", "kick", "arms")), "combos 11 on 8 at 20-49");
}

TEST(MeasuredTimers, TheIntervalFollowsChargesAndLateCooldowns) {
    for (const auto& [members, interval] :
         {std::pair(R"("cooldown": 30,)", 30),
          {R"("cooldown": 30, "cooldown_starts": "end",)", 50},
          {R"("cooldown": 30, "cooldown_starts": "action",)", 50},
          {R"("cooldown": 5, "charges": 3, "recharge": 90,)", 90}}) {
        const debug::FrameData jab = figuresIn(layeredHero(R"("stun": 1)", "", members), "jab");
        EXPECT_EQ(jab.interval, interval) << members;
        EXPECT_EQ(jab.damagePerSecond(60), Fixed(360) / interval) << members;
    }
    EXPECT_EQ(figuresIn(layeredHero(R"("stun": 1)", "", R"("charges": 3, "recharge": 90,)"), "jab")
                  .charges,
              3);
}

TEST(MeasuredHeights, TheDummyGuardsAtTheHeightOfTheHit) {
    for (const std::string height : {"high", "low", "overhead"}) {
        const debug::FrameData jab = figuresIn(
            layeredHero(R"("stun": 18, "guard_stun": 10, "guard_height": ")" + height + '"',
                        blocksAll),
            "jab");
        EXPECT_EQ(jab.heightText(), height);
        EXPECT_EQ(jab.onGuard, -5) << height;
    }
}

TEST(MeasuredProjectiles, ExplosionsPeriodsAndSpreadsCount) {
    const model::Project project = loadProject("tests/fights/shot-chains.json");
    EXPECT_EQ(figuresIn(project, "rocket").damage, 11);
    EXPECT_EQ(figuresIn(project, "rocket").active, 1);
    EXPECT_EQ(figuresIn(project, "zone").damage, 6);
    EXPECT_EQ(figuresIn(project, "zone").hits, 3);
    EXPECT_EQ(figuresIn(project, "zone").reach, 160);
    EXPECT_EQ(figuresIn(project, "chain").damage, 16);
    EXPECT_EQ(figuresIn(project, "fan").damage, 3);
}

TEST(Measured3d, ReachIsThatOfTheSweepWithRootMotionAndWarp) {
    model::Project project = loadProject("tests/fights/solid-sword.json");
    // Three frames, so that the blade points straight ahead only between two of them.
    model::Skill& swing = project.skills[0].edit();
    swing.length = 3;
    std::get<std::vector<model::AnimationClip>>(swing.tracks[0].items)[0].end = 3;
    std::get<std::vector<model::HitBoxClip>>(swing.tracks[1].items)[0].end = 3;
    model::HitBoxClip tip;
    tip.start = 9;
    tip.end = 10;
    tip.shape.solid.sphere = {50, 0, 100, 10};
    tip.hit.damage = {"7"};
    for (const int lunge : {1, 2}) {
        project.skills[lunge].edit().tracks.emplace_back().items = std::vector{tip};
    }
    model::giveIds(project);
    EXPECT_EQ(figuresIn(project, "swing").damage, 10);
    EXPECT_EQ(figuresIn(project, "swing").reach, 152);
    EXPECT_EQ(figuresIn(project, "lunge").reach, 260);
    EXPECT_EQ(figuresIn(project, "lunge").damage, 7);
    EXPECT_EQ(figuresIn(project, "leap").reach, 510);
    EXPECT_EQ(figuresIn(project, "bolt").damage, 3);
    EXPECT_EQ(figuresIn(project, "slab").damage, 6);
}

} // namespace
} // namespace waza::test
