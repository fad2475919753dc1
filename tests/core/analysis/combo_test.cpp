#include "core/debug/explain/causes.h"
#include "tests/core/analysis/follow_ups.h"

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

debug::FollowUpVerdict verdictIn(const model::Project& project) {
    return FollowUps(project)("jab", "kick");
}

model::Project withCancelWhen(model::Project project, const std::string& condition) {
    project.characters.front().edit().transitions.at(1).when = {condition};
    return project;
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
        for (const auto& [start, verdict, story] :
             {std::tuple(3, "combos 5", "with `kick`; hit 2 of a combo"),
              {8, "combos 0", "with `kick`; hit 2 of a combo"},
              {9, "late 1", "1 frame too late to combo; with `kick`"},
              {12, "late 4", "4 frames too late to combo; with `kick`"},
              {40, "late 32", "with `kick`"}}) {
            const model::Project project = jabAndKick(jab, start);
            EXPECT_EQ(brief(verdictIn(project)), verdict + std::string(" on 6 at 20-49")) << jab;
            EXPECT_EQ(storyOfKick(project), story) << jab << start;
        }
    }
}

TEST(Combos, ALaunchLastsUntilTheVictimLands) {
    const std::string launch = R"("stun": 1, "launch": {"up": 6})";
    const int spare = verdictIn(jabAndKick(launch, 1)).frames;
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
    const debug::FollowUpVerdict verdict = verdictIn(project);
    EXPECT_EQ(brief(verdict), "combos 26 on 13 at 20-49");
    EXPECT_EQ(say(verdict.why),
              "cancelled on frame 13; the opponent is held 4 px above the ground until it is hit");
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
    EXPECT_EQ(brief(verdictIn(project)), "late 3 on 14 at 20-49");
    EXPECT_THAT(
        say(verdictIn(project).why),
        testing::HasSubstr("it cannot start sooner: `kick` is on the last tick of its cooldown"));
    EXPECT_EQ(storyOfKick(project), "3 frames too late to combo; with `kick`");
    project.skills.front().edit().cooldown = {"40"};
    EXPECT_EQ(say(verdictIn(project).why),
              "the cancel is refused: `kick` is cooling down for 33 more");
}

TEST(Combos, ACancelWaitsForTheFirstHitAndMayMiss) {
    const model::Project project = jabAndKick(R"("stun": 12)", 3);
    EXPECT_EQ(brief(verdictIn(withCancelWhen(project, ""))), "combos 8 on 3 at 20-49");
    EXPECT_EQ(say(verdictIn(withCancelWhen(project, "frame < 2")).why),
              "cancelled on frame 1; it works only before `jab` has hit");
    const debug::FollowUpVerdict tooShort = verdictIn(jabAndKick(R"("stun": 12)", 3, 5));
    EXPECT_EQ(brief(tooShort), "misses on 6 at 20-49");
    EXPECT_EQ(say(tooShort.why), "cancelled on frame 6; `kick` misses by 5 px");
}

TEST(Combos, APushShortensTheRange) {
    const debug::FollowUpVerdict verdict =
        verdictIn(jabAndKick(R"("stun": 12, "push": {"distance": 12, "frames": 4})", 3));
    EXPECT_EQ(brief(verdict), "combos 5 on 6 at 20-37");
    EXPECT_FALSE(verdict.holdsInFullReach);
    EXPECT_THAT(
        say(verdict.why),
        testing::EndsWith("from farther than 37 px, `jab` hits, but `kick` misses by 1 px"));
}

TEST(Combos, ConditionsAndCostsCount) {
    model::Project project = jabAndKick(R"("stun": 12)", 3);
    project.characters.front().edit().variables = {{"mp", Fixed(4)}, {"lean", Fixed(0)}};
    EXPECT_EQ(say(verdictIn(withCancelWhen(project, "frame >= 6 && mp > 9")).why),
              "the cancel is refused: needs `mp > 9`, `mp` is 4");
    EXPECT_EQ(brief(verdictIn(withCancelWhen(project, "frame >= 6 && distance <= 30"))),
              "combos 5 on 6 at 20-30");

    const std::string leans = "frame >= 6 && lean > 0";
    EXPECT_EQ(brief(verdictIn(withCancelWhen(project, leans))), "refused at 20-49");
    project.controls.push_back({.key = "S", .variable = "lean"});
    EXPECT_EQ(brief(verdictIn(withCancelWhen(project, leans))), "combos 5 on 6 at 20-49")
        << "a player can hold that key";

    project.skills.back().edit().cost = {{"mp", {"3"}}};
    EXPECT_EQ(brief(verdictIn(project)), "combos 5 on 6 at 20-49");
    project.skills.front().edit().cost = {{"mp", {"3"}}};
    EXPECT_EQ(say(verdictIn(project).why), "the cancel is refused: needs mp 3, has 1");
}

TEST(Combos, ATransitionThatComesFirstTakesThePress) {
    model::Project project = jabAndKick(R"("stun": 12)", 3);
    project.characters.front().edit().transitions.push_back(
        {.from = {"jab"}, .to = "idle", .on = "attack", .priority = 1});
    giveIds(project);
    EXPECT_EQ(say(verdictIn(project).why), "the cancel is refused: lost to `jab → idle`");
}

TEST(Combos, AnEventThatOnlyTheDataRaisesIsNoInput) {
    model::Project project = jabAndKick(R"("stun": 12)", 3);
    project.characters.front().edit().transitions.at(1).on = "parried";
    EXPECT_EQ(brief(verdictIn(project)), "combos 5 on 6 at 20-49") << "a game can send it";
    std::get<std::vector<model::HitBoxClip>>(project.skills.back().edit().tracks.front().items)
        .front()
        .hit.reaction = "parried";
    EXPECT_EQ(say(verdictIn(project).why), "the cancel is refused: waits for `parried`");
}

} // namespace
} // namespace waza::test
