#include "core/debug/measure/stun_solver.h"

#include "core/debug/measure/frame_data.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

/// A jab of 20 frames with these clips. One that hits on frame 4 has 15 frames left.
model::Project jabWithHits(const std::string& clips, const std::string& hurt = "stun == 0") {
    return projectOf(R"("hit_presets": [{"name": "light", "stun": 12}],
      "skills": [{"name": "jab", "length": 20, "data": {"stun": 14},
        "tracks": [{"type": "HitBox", "clips": [)" +
                     clips + R"(]}]}],
      "characters": [{"name": "hero", "body": [-10, -40, 20, 40], "entry": "idle",
        "states": [{"name": "idle"}, {"name": "jab", "play": "jab"}, {"name": "hurt"}],
        "transitions": [{"from": "*", "to": "hurt", "on": "hit", "restart": true},
          {"from": "hurt", "to": "idle", "when": ")" +
                     hurt + R"("},
          {"from": "idle", "to": "jab", "on": "attack"}, {"from": "jab", "to": "idle", "on": "end"}]}])");
}

std::string hitOnFrame(int frame, const std::string& members) {
    return R"({"start": )" + std::to_string(frame) + R"(, "end": )" + std::to_string(frame + 1) +
           R"(, "box": [0, -40, 40, 30], "damage": 1)" + members + '}';
}

/// The new stun, which is checked to give that advantage, or else the refusal.
std::string stunFor(model::Project project, const debug::AdvantageGoal& goal) {
    ProgressToken progress;
    const debug::StunChange change = findStun(project, goal, progress);
    if (change.refusal) {
        return say(*change.refusal);
    }
    applyStun(project, goal, change);
    const debug::FrameData data =
        debug::measureSkill(bundleOf(project).tables(), goal.character, goal.skill).value();
    EXPECT_EQ(goal.isOnGuard ? data.onGuard : data.onHit, goal.frames);
    return change.stun.text;
}

TEST(StunForAdvantage, ReplacesANumberAndKeepsAFormula) {
    for (const auto& [members, stun] :
         {std::pair(R"(, "stun": 30)", "17"),
          {"", "17"},
          {R"(, "preset": "light")", "17"},
          {R"(, "stun": "skill.stun")", "skill.stun + 3"},
          {R"(, "stun": "skill.stun - 4")", "skill.stun + 3"},
          {R"j(, "stun": "(skill.stun + 3) + 9")j", "(skill.stun + 3)"},
          {R"(, "stun": "skill.stun * 2")", "skill.stun * 2 - 11"},
          {R"(, "stun": "hp > 0 ? 10 : 20")", "(hp > 0 ? 10 : 20) + 7"},
          {R"(, "stun": [10, 12, 14])", "[17, 19, 21]"},
          {R"(, "stun": 17)", ""}}) {
        EXPECT_EQ(stunFor(jabWithHits(hitOnFrame(4, members)), {"hero", "jab", false, 2}), stun)
            << members;
    }
    EXPECT_EQ(stunFor(jabWithHits(hitOnFrame(4, "")), {"hero", "jab", true, -3}), "12");
}

TEST(StunForAdvantage, ChangesTheHitThatDecides) {
    const model::Project project =
        jabWithHits(hitOnFrame(4, R"(, "stun": 9)") + ',' + hitOnFrame(8, R"(, "stun": 9)") + ',' +
                    hitOnFrame(10, ""));
    EXPECT_EQ(stunFor(project, {"hero", "jab", false, 2}), "13");
    const auto& clips =
        std::get<std::vector<model::HitBoxClip>>(project.skills[0]->tracks[0].items);
    EXPECT_EQ(stunFor(project, {"hero", "jab", false, 2, clips[2].id}), "11");
    EXPECT_EQ(stunFor(project, {"hero", "jab", false, 2, clips[0].id}),
              "no stun gives +2: the maximum is -2, even with 10 seconds of stun");
}

TEST(StunForAdvantage, SaysWhyNoneGivesIt) {
    const std::string hit = hitOnFrame(4, R"(, "stun": 9, "unblockable": true)");
    EXPECT_THAT(
        stunFor(jabWithHits(hit, "stun == 0 && state_ticks >= 25"), {"hero", "jab", false, 2}),
        testing::StartsWith("no stun gives +2: the minimum is +10,"));
    EXPECT_EQ(
        stunFor(jabWithHits(hit, "stun == 0 && state_ticks % 5 == 0"), {"hero", "jab", false, 2}),
        "no stun gives +2: the advantage goes from 0 straight to +5");
    EXPECT_EQ(stunFor(jabWithHits(hit), {"hero", "jab", true, 2}),
              "the opponent cannot guard `jab`");
    EXPECT_THAT(stunFor(jabWithHits(hit, "hp > 999"), {"hero", "jab", false, 2}),
                testing::HasSubstr("one of the two never recovers"));
    EXPECT_THAT(stunFor(jabWithHits(hit), {"nobody", "jab", false, 2}),
                testing::HasSubstr("cannot be measured"));
}

TEST(StunForAdvantage, WorksOnTheSamples) {
    const model::Project duel = loadProject("samples/duel");
    EXPECT_EQ(stunFor(duel, {"ember", "jab", false, 2}), "13");
    EXPECT_EQ(stunFor(duel, {"ember", "jab", true, 2}), "13");
    EXPECT_THAT(stunFor(duel, {"ember", "launcher", false, 2}),
                testing::HasSubstr("the minimum is"));
    EXPECT_THAT(stunFor(loadProject("samples/arena3d"), {"hero", "slash_1", false, 7}),
                testing::MatchesRegex("[0-9]+"));
}

} // namespace
} // namespace waza::test
