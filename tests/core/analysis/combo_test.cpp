#include "core/debug/explain/causes.h"
#include "core/debug/measure/frame_data.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

namespace waza::test {
namespace {

/// A jab that hits on frame 2 and may be cancelled from frame 6, and a kick. The script plays them
/// with real presses.
model::Project jabAndKick(const std::string& jab, int kickStart, int kickReach = 40) {
    const auto box = [](int start, int reach, const std::string& more) {
        return R"({"type": "HitBox", "clips": [{"start": )" + std::to_string(start) +
               R"(, "end": )" + std::to_string(start + 1) + R"(, "box": [0, -40, )" +
               std::to_string(reach) + R"(, 30], "damage": 1, )" + more + "}]}";
    };
    return projectOf(R"("skills": [{"name": "jab", "length": 20, "tracks": [)" + box(2, 40, jab) +
                     R"(]},
        {"name": "kick", "length": 60, "tracks": [)" +
                     box(kickStart, kickReach, R"("stun": 9)") + R"(]}],
      "characters": [{"name": "hero", "body": [-10, -40, 20, 40], "gravity": 1, "entry": "idle",
        "inputs": {"attack": {"buffer": 30}},
        "states": [{"name": "idle"}, {"name": "jab", "play": "jab"}, {"name": "kick", "play": "kick"}],
        "transitions": [{"from": "idle", "to": "jab", "on": "attack"},
                        {"from": "jab", "to": "kick", "on": "attack", "when": "frame >= 6"},
                        {"from": ["jab", "kick"], "to": "idle", "on": "end"}]}],
      "scenarios": [{"name": "main", "ticks": 90,
        "script": [{"tick": 0, "unit": "a", "send": "attack"}, {"tick": 1, "unit": "a", "send": "attack"}],
        "units": [{"name": "a", "character": "hero"},
                  {"name": "b", "character": "hero", "variables": {"x": 20, "facing": -1}}]}])");
}

std::optional<debug::ComboVerdict> verdictIn(const model::Project& project, int firstFrame = 6) {
    const Bundle bundle = bundleOf(project);
    const debug::FrameMeter meter(bundle.tables(), *bundle.tables().characters.front());
    return meter.tryCancel(*meter.skills().at(0), *meter.skills().at(1), {{firstFrame, 19}});
}

/// What the history says of the kick's hit.
std::string storyOfKick(const model::Project& project) {
    recording::Run run(bundleOf(project), *project.scenarios.front());
    run.extendTo(90);
    std::string story;
    for (const Event& event : run.history().events) {
        if (event.type == EventType::Hit && event.name == "kick") {
            story += say(fullCause(debug::EventFormatter(run), event));
        }
    }
    return story;
}

TEST(Combos, TheCancelTableAndTheHistoryAgreeWithRealPresses) {
    // The jab stuns for the ticks 3 to 14, and the kick's first frame is on tick 6.
    for (const std::string jab : {R"("stun": 12)", R"("stun": 12, "stop": 5)"}) {
        for (const auto& [start, spare, story] :
             {std::tuple(3, 5, "with `kick`; hit 2 of a combo"),
              {8, 0, "with `kick`; hit 2 of a combo"},
              {9, -1, "1 frame too late to combo; with `kick`"},
              {12, -4, "4 frames too late to combo; with `kick`"},
              {40, -32, "with `kick`"}}) {
            const model::Project project = jabAndKick(jab, start);
            EXPECT_EQ(verdictIn(project), (debug::ComboVerdict{6, spare})) << jab << start;
            EXPECT_EQ(storyOfKick(project), story) << jab << start;
        }
    }
}

TEST(Combos, ALaunchLastsUntilTheVictimLands) {
    const std::string launch = R"("stun": 1, "launch": {"up": 6})";
    const int spare = verdictIn(jabAndKick(launch, 1)).value().spare.value();
    ASSERT_GT(spare, 3);
    EXPECT_THAT(storyOfKick(jabAndKick(launch, 1 + spare)), testing::HasSubstr("hit 2"));
    EXPECT_THAT(storyOfKick(jabAndKick(launch, 2 + spare)), testing::HasSubstr("1 frame too late"));
}

TEST(Combos, AnAntiAirMeetsItsDummyInTheAir) {
    // Left to fall, the dummy would be on the floor by frame 12.
    model::Project project = jabAndKick(R"("stun": 30, "only": "airborne")", 3);
    auto& hit =
        std::get<std::vector<model::HitBoxClip>>(project.skills.front().edit().tracks.front().items)
            .front();
    hit.start = 12;
    hit.end = 13;
    const std::optional<debug::ComboVerdict> verdict = verdictIn(project);
    ASSERT_TRUE(verdict);
    EXPECT_EQ(verdict->frame, 13);
    EXPECT_GT(verdict->spare, 0);
}

TEST(Combos, AHitWithNoFlinchInsideAComboIsNotLate) {
    model::Project project = jabAndKick(R"("stun": 12)", 3);
    std::get<std::vector<model::HitBoxClip>>(project.skills.back().edit().tracks.front().items)
        .front()
        .hit.flinch = false;
    EXPECT_EQ(storyOfKick(project), "with `kick`");
}

TEST(Combos, ACancelWaitsForACooldownThatTheTwoSkillsShare) {
    model::Project project = jabAndKick(R"("stun": 12)", 3);
    project.skills.back().edit().base = "jab";
    project.skills.front().edit().cooldown = {"14"};
    EXPECT_EQ(verdictIn(project), (debug::ComboVerdict{14, -3}));
    EXPECT_EQ(storyOfKick(project), "3 frames too late to combo; with `kick`");
    project.skills.front().edit().cooldown = {"40"};
    EXPECT_EQ(verdictIn(project), std::nullopt);
}

TEST(Combos, ACancelWaitsForTheFirstHitAndMayMiss) {
    EXPECT_EQ(verdictIn(jabAndKick(R"("stun": 12)", 3), 0), (debug::ComboVerdict{3, 8}));
    EXPECT_EQ(verdictIn(jabAndKick(R"("stun": 12)", 3, 5)), (debug::ComboVerdict{6, std::nullopt}));
}

} // namespace
} // namespace waza::test
