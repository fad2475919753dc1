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
        scenario.script.push_back(
            {.tick = tick, .unit = "u0", .hit = model::ScriptedHit{.damage = 1}});
        edited.addStep(scenario.script.back());
        recording::Run fresh(edited.bundle(), scenario);
        EXPECT_EQ(edited.worldAfter(260).hash(), fresh.worldAfter(260).hash());
        EXPECT_EQ(edited.history().events.size(), fresh.history().events.size());
        EXPECT_EQ(edited.history().data, fresh.history().data);
    }
    EXPECT_NE(edited.worldAfter(260).hash(), untouched);
}

} // namespace
} // namespace waza::test
