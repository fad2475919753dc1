#include "core/debug/explain/causes.h"
#include "core/debug/measure/series.h"
#include "core/debug/measure/totals.h"
#include "core/debug/replay/expectations.h"
#include "core/edit/symbols/references.h"
#include "tests/support/play.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace waza::test {
namespace {

class SlashRun : public testing::Test {
protected:
    /// `a` attacks on tick 2, and hits `b` for 12 on tick 8.
    model::Project project = loadProject("tests/cases/hit-once-per-swing.json");
    recording::Run run{bundleOf(project), *project.scenarios.front()};
};

TEST(Series, ExtentAgreesWithAPlainScanThroughRewrites) {
    std::mt19937 random(6);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    debug::Series series;
    std::vector<Fixed> plain;
    for (int round = 0; round < 20; ++round) {
        const int from = below(series.size() + 1);
        const int end = from + 1 + below(900);
        series.truncate(end);
        plain.resize(end);
        for (int tick = from; tick < end; ++tick) {
            series.set(tick, plain[tick] = below(100000));
        }
        for (int query = 0; query < 30; ++query) {
            const int first = below(end);
            const int count = 1 + below(end - first);
            const auto [least, most] = std::ranges::minmax(std::span(plain).subspan(first, count));
            ASSERT_EQ(series.extent(first, first + count).least, least);
            ASSERT_EQ(series.extent(first, first + count).most, most);
        }
    }
}

TEST_F(SlashRun, SamplesInPartsAndAgainAfterAnInput) {
    debug::Sampler sampler;
    sampler.setProbes({{"b", "hp"}, {"a", "state == attack"}});
    EXPECT_FALSE(sampler.sample(run, 200, 150));
    EXPECT_TRUE(sampler.sample(run, 200, 150));
    run.addStep({.tick = 130, .unit = "a", .send = "attack"});
    sampler.forget(130);
    EXPECT_TRUE(sampler.sample(run, 180, 50));
    ASSERT_EQ(sampler.series(0).size(), 180);
    for (int tick = 0; tick < 180; ++tick) {
        const World& world = run.worldAfter(tick);
        ASSERT_EQ(sampler.series(0).at(tick), world.get(world.find("b"), "hp")) << tick;
        ASSERT_EQ(sampler.series(1).at(tick) == 1, world.state(world.find("a")) == "attack");
    }
    EXPECT_EQ(sampler.series(0).at(179), 76);
}

TEST_F(SlashRun, TotalsCountUpToThePlayheadAndForgetWhatIsRewritten) {
    debug::Totals totals;
    run.extendTo(60);
    totals.follow(run);
    run.addStep({.tick = 30, .unit = "a", .send = "attack"});
    totals.forget(30);
    run.extendTo(60);
    totals.follow(run);

    const auto damage = totals.damageBySkill(8, 60);
    ASSERT_EQ(damage.size(), 1U);
    EXPECT_EQ(std::tuple(damage[0].name, damage[0].soFar, damage[0].whole, damage[0].count),
              std::tuple(Name("slash"), Fixed(12), Fixed(24), 2));
    EXPECT_EQ(totals.damageBySkill(7, 36).front().whole, 12);

    const UnitId attacker = run.worldAfter(0).find("a");
    std::map<Name, std::pair<Fixed, Fixed>> ticks;
    for (const debug::Totals::Total& total : totals.ticksByState(9, 60)) {
        if (total.unit == attacker) {
            ticks[total.name] = {total.soFar, total.whole};
        }
    }
    EXPECT_EQ(ticks, (decltype(ticks){{"attack", {8, 36}}, {"idle", {2, 24}}}));
}

TEST(Expectations, FollowARenameOnlyForUnitsOfThatCharacter) {
    model::Project project = projectOf(R"(
"characters": [{"name": "cat", "entry": "idle", "states": [{"name": "idle"}]},
               {"name": "dog", "entry": "idle", "states": [{"name": "idle"}]}],
"scenarios": [{"name": "main", "ticks": 5,
  "units": [{"name": "a", "character": "cat"}, {"name": "b", "character": "dog"}],
  "expect": [{"tick": 1, "unit": "a", "that": "state == idle"},
             {"tick": 1, "unit": "b", "that": "state == idle"}]}])");
    ASSERT_THAT(edit::rename(project, project.characters[0]->states[0].id, "at rest"),
                testing::IsEmpty());
    ASSERT_THAT(edit::rename(project, project.scenarios[0]->units[1].id, "rex"),
                testing::IsEmpty());
    const model::Scenario& scenario = *project.scenarios[0];
    EXPECT_EQ(scenario.expect[0].that.text, "state == 'at rest'");
    EXPECT_EQ(scenario.expect[1].that.text, "state == idle");
    EXPECT_EQ(scenario.expect[1].unit, "rex");
    EXPECT_THAT(debug::testScenario(bundleOf(project), scenario), testing::IsEmpty());
}

TEST(Problems, TheHistoryExplainsAnOverflow) {
    const model::Project project = projectOf(R"(
        "characters": [{"name": "c", "entry": "s", "states": [{"name": "s", "enter": "hp += 1e15"}]}],
        "scenarios": [{"name": "main", "units": [{"name": "a", "character": "c"}]}])");
    recording::Run run(bundleOf(project), *project.scenarios.front());
    run.extendTo(1);
    const std::vector<Event>& events = run.history().events;
    const auto problem = std::ranges::find(events, EventType::Problem, &Event::type);
    ASSERT_NE(problem, events.end());
    EXPECT_THAT(say(fullCause(debug::EventFormatter(run), *problem)),
                testing::HasSubstr("'hp += 1e15' overflowed on tick 0"));
}

} // namespace
} // namespace waza::test
