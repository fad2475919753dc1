#include "core/debug/breakpoints/breakpoint_finder.h"
#include "core/debug/explain/why_not.h"
#include "core/debug/history/history.h"
#include "core/debug/replay/comparison.h"
#include "tests/support/generated.h"
#include "tests/support/play.h"

#include <gtest/gtest.h>

#include <algorithm>

// The debugger against a world that plays a generated fight straight through, with nobody looking.
namespace waza::test {
namespace {

using debug::Outcome;

struct GeneratedFight : testing::TestWithParam<unsigned> {
    GeneratedFight() {
        World world = recording::setUp(run.bundle(), scenario);
        const recording::Script script(scenario.script);
        units = world.units();
        for (int tick = 0; tick < scenario.ticks; ++tick) {
            script.step(world);
            hashes.push_back(world.hash());
            events.emplace_back(world.events().begin(), world.events().end());
        }
        run.extendTo(scenario.ticks);
    }

    model::Project project = generatedProject(GetParam());
    const model::Scenario& scenario = *project.scenarios.front();
    recording::Run run{bundleOf(project), scenario};
    std::vector<UnitId> units;
    std::vector<std::uint64_t> hashes;
    std::vector<std::vector<Event>> events;
};

/// A transition, where it led, and whether it only refreshed.
using Taken = std::tuple<ObjectId, std::uint64_t, bool>;

std::vector<Taken> takenByRuntime(const std::vector<Event>& events, UnitId unit) {
    std::vector<Taken> taken;
    for (const Event& event : events) {
        const bool switches =
            event.type == EventType::Switch &&
            (event.reason == Reason::Transition || event.reason == Reason::Reaction);
        const bool refreshes = event.type == EventType::Refresh && event.source != 0;
        if (event.unit == unit && (switches || refreshes)) {
            taken.emplace_back(event.source, event.name.hash(), refreshes);
        }
    }
    return taken;
}

void checkPass(const debug::Pass& pass, std::vector<Taken>& taken) {
    const debug::Ruling* winner = nullptr;
    for (const debug::Ruling& ruling : pass.rulings) {
        ASSERT_FALSE(ruling.why.empty()) << debug::routeOf(*ruling.transition);
        if (ruling.outcome < Outcome::Lost) {
            EXPECT_EQ(std::exchange(winner, &ruling), nullptr);
        } else if (ruling.outcome == Outcome::Lost) {
            ASSERT_NE(winner, nullptr);
            EXPECT_GE(winner->transition->priority, ruling.transition->priority);
            EXPECT_EQ(ruling.why.front().arguments.at(0), debug::routeOf(*winner->transition));
        }
    }
    if (winner != nullptr && winner->outcome != Outcome::Stuck) {
        taken.emplace_back(winner->transition->id, winner->destination.hash(),
                           winner->outcome == Outcome::Refreshed);
    }
}

TEST_P(GeneratedFight, EveryVerdictAgreesWithWhatTheRuntimeDid) {
    std::size_t takenInAll = 0;
    for (int tick = 0; tick < scenario.ticks; ++tick) {
        for (const UnitId unit : units) {
            std::vector<Taken> taken;
            for (const debug::Pass& pass : debug::whyNot(run, tick, tick + 1, unit)) {
                checkPass(pass, taken);
            }
            ASSERT_EQ(taken, takenByRuntime(events[tick], unit)) << "tick " << tick;
            takenInAll += taken.size();
        }
    }
    EXPECT_GT(takenInAll, 0U);
}

TEST_P(GeneratedFight, EveryUnusedInputHasAReasonAndNoneClaimsItWasTaken) {
    const debug::EventFormatter formatter(run);
    debug::Causes causes;
    const auto rows = filterHistory(formatter, causes, {{debug::Topic::Unused}});
    EXPECT_FALSE(rows.empty());
    for (const debug::HistoryRow row : rows) {
        const Event& event = run.history().events[row];
        const debug::Phrases why = fullCause(formatter, event);
        EXPECT_FALSE(why.empty()) << "tick " << event.tick;
        EXPECT_EQ(std::ranges::find(why, "taken", &debug::Phrase::code), why.end()) << say(why);
    }
}

TEST_P(GeneratedFight, StoppingAndLookingChangeNoOutcome) {
    using enum debug::Breakpoint::Kind;
    recording::Run paused(run.bundle(), scenario);
    debug::BreakpointFinder finder(paused, {{Hit}, {Change, "", "state"}});
    debug::Watches watches;
    int stops = 0;
    for (auto stop = finder.next(0, scenario.ticks); stop;
         stop = finder.next(stop->tick + 1, scenario.ticks), ++stops) {
        const World& world = paused.worldAfter(stop->tick);
        const UnitId unit = world.find(stop->unit);
        ASSERT_TRUE(watches.evaluate(world, unit, "random + hp / move_x"));
        debug::whyNot(paused, stop->tick, stop->tick + 1, unit);
        ASSERT_EQ(world.hash(), hashes[stop->tick]);
    }
    EXPECT_GT(stops, 0);
    EXPECT_EQ(debug::firstDifference(run, paused, 0, scenario.ticks), std::nullopt);
    EXPECT_EQ(paused.worldAfter(scenario.ticks - 1).hash(), hashes.back());
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedFight, testing::Range(0U, 12U));

struct RewoundFight : GeneratedFight {};

TEST_P(RewoundFight, EveryTickHasTheHashThatTheFirstRunHad) {
    for (int tick = scenario.ticks - 1; tick >= 0; --tick) {
        ASSERT_EQ(run.worldAfter(tick).hash(), hashes[tick]) << "tick " << tick;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RewoundFight, testing::Range(0U, 6U));

} // namespace
} // namespace waza::test
