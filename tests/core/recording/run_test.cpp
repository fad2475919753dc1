#include "core/recording/run.h"

#include "tests/support/generated.h"
#include "tests/support/play.h"

#include <gtest/gtest.h>

namespace waza::test {
namespace {

TEST(Run, SeekingAnywhereGivesTheHashThatTheFirstRunHad) {
    const model::Project project = generatedProject(5);
    recording::Run run(bundleOf(project), *project.scenarios.front());
    std::vector<std::uint64_t> hashes;
    hashes.reserve(300);
    for (int tick = 0; tick < 300; ++tick) {
        hashes.push_back(run.worldAfter(tick).hash());
    }
    for (const int tick : {0, 299, 119, 120, 121, 118, 240, 3}) {
        EXPECT_EQ(run.worldAfter(tick).hash(), hashes[tick]) << tick;
    }
}

TEST(Run, AnInputInThePastGivesTheRunThatHadItFromTheStart) {
    const model::Project project = generatedProject(5);
    model::Scenario scenario = *project.scenarios.front();
    recording::Run edited(bundleOf(project), scenario);
    const std::uint64_t untouched = edited.worldAfter(260).hash();
    for (const int tick : {130, 120, 40}) {
        // A hit alone would leave no trace on a unit that has died by then.
        scenario.script.push_back({.tick = tick,
                                   .unit = "u0",
                                   .set = {{"hp", Fixed(tick)}},
                                   .hit = model::ScriptedHit{.damage = 1}});
        edited.addStep(scenario.script.back());
        recording::Run fresh(edited.bundle(), scenario);
        EXPECT_EQ(edited.worldAfter(260).hash(), fresh.worldAfter(260).hash());
        EXPECT_EQ(edited.history().events.size(), fresh.history().events.size());
        EXPECT_EQ(edited.history().data, fresh.history().data);
    }
    EXPECT_NE(edited.worldAfter(260).hash(), untouched);
}

TEST(Run, JoiningWhatAnotherWorkedOutGivesTheSameRun) {
    const model::Project project = generatedProject(5);
    recording::Run whole(bundleOf(project), *project.scenarios.front());
    recording::Run joined = whole.afresh();
    whole.extendTo(500);
    joined.extendTo(70);
    recording::Run onward = joined.onward();
    onward.extendTo(500);
    joined.extendTo(130);
    joined.join(std::move(onward));
    ASSERT_EQ(joined.length(), 500);
    EXPECT_EQ(joined.history().events.size(), whole.history().events.size());
    EXPECT_EQ(joined.history().data, whole.history().data);
    EXPECT_EQ(joined.units().all(), whole.units().all());
    for (const int tick : {499, 69, 70, 129, 130, 190, 400, 600}) {
        EXPECT_EQ(joined.worldAfter(tick).hash(), whole.worldAfter(tick).hash()) << tick;
    }
}

TEST(Run, ASeekInACrowdReplaysFewerTicks) {
    const model::Project project = projectOf(R"(
        "characters": [{"name": "c", "entry": "idle", "states": [{"name": "idle"}]}])");
    model::Scenario crowd;
    for (int i = 0; i < 1000; ++i) {
        crowd.units.push_back({.name = std::to_string(i), .character = "c"});
    }
    recording::Run run(bundleOf(project), crowd);
    run.extendTo(120);
    EXPECT_EQ(run.worldAfter(110).tick(), 111);
    EXPECT_LE(run.ticksRun(), 120 + 16);
}

TEST(Run, ALongCrowdKeepsItsEarlyCheckpointsOnlyForTheLatestTicks) {
    const model::Project project = projectOf(R"(
        "characters": [{"name": "c", "entry": "idle", "states": [{"name": "idle"}]}])");
    model::Scenario crowd;
    for (int i = 0; i < 2000; ++i) {
        crowd.units.push_back({.name = std::to_string(i), .character = "c"});
    }
    recording::Run run(bundleOf(project), crowd);
    const std::size_t snapshot = run.start().snapshot().size();
    const int dense = static_cast<int>((std::size_t{64} << 20U) / snapshot) * 8;
    run.extendTo(dense + 120);
    const std::size_t before = run.bytes();
    run.extendTo(dense + 120 + 480);
    EXPECT_LT(run.bytes() - before, 12 * snapshot);
    for (const auto& [tick, most] : {std::pair(110, 120), {run.length() - 20, 8}}) {
        const std::int64_t ran = run.ticksRun();
        EXPECT_EQ(run.worldAfter(tick).tick(), tick + 1);
        EXPECT_LE(run.ticksRun() - ran, most);
    }
}

} // namespace
} // namespace waza::test
