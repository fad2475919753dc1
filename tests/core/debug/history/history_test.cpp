#include "core/debug/explain/why_not.h"
#include "core/debug/history/history_csv.h"
#include "core/debug/replay/comparison.h"
#include "tests/core/debug/drill.h"

namespace waza::test {
namespace {

using debug::Topic;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

TEST(History, EverySwitchHasItsCause) {
    EXPECT_THAT(
        Drill().history({{Topic::Switch}}),
        IsSupersetOf({
            "0 a: → `idle` (its first state)",
            "5 a: `idle` → `slash` (on `attack`)",
            "8 b: `idle` → `hurt` (on `hit`; hit by `a` with `slash`)",
            "19 a: `slash` → `idle` (on `end`)",
            "48 b: `idle` → `dizzy` (on `hit`; hit by `a` with `slash`; redirected by `hurt`)",
            "103 a: `pose` → `idle` (keyframe 3 of `pose`)",
            "110 a: `idle` → `dead` (when `hp <= 0`)",
        }));
}

TEST(History, AnUnusedInputHasItsReason) {
    EXPECT_THAT(
        Drill().history({{Topic::Unused}}),
        ElementsAre(
            "13 a: `attack` expired unused (`combo` opens in 2 frames; sent on tick 11)",
            "50 a: `attack` unused, and sent again (frozen by hit-stop, so no transition is tried; "
            "sent on tick 49)",
            "53 a: `attack` expired unused (`combo` opens in 2 frames; sent on tick 50)",
            "76 a: `cast` expired unused (`spell` is cooling down for 13 more)",
            "95 a: `cast` expired unused (needs mp 10, has 4)",
            "112 a: `attack` expired unused (refused in `idle`: lost to `* → dead`; no transition "
            "from `dead` takes `attack`; sent on tick 110)"));
}

TEST(History, ALatePressThatStartsAnotherMoveSaysWhereItWasRefused) {
    EXPECT_THAT(Drill().history({.search = "REFUSED closed"}),
                ElementsAre("45 a: `idle` → `slash` (on `attack`; sent on tick 43; refused in "
                            "`slash`: `combo` closed 1 frame ago)"));
}

TEST(History, APressJustAfterTheSkillsEndSaysWhatItMissed) {
    // The slash of tick 5 has its window open on ticks 13 to 15, and ends on 17.
    const auto switchesWithPressOn = [](int tick) {
        model::Project project = loadProject("tests/core/debug/drill.json");
        model::Scenario& scenario = project.scenarios.front().edit();
        scenario.units.pop_back();
        scenario.script.resize(2);
        scenario.script.back().tick = tick;
        return Drill(project).history({{Topic::Switch}});
    };
    EXPECT_THAT(switchesWithPressOn(15), testing::Contains(HasSubstr("15 a: `slash` → `finish`")));
    EXPECT_THAT(switchesWithPressOn(18),
                testing::Contains("18 a: `idle` → `slash` (3 frames too late for "
                                  "`slash → finish`; on `attack`)"));
    EXPECT_THAT(switchesWithPressOn(30), testing::Contains(HasSubstr("15 frames too late")));
    EXPECT_THAT(switchesWithPressOn(31), testing::Contains("31 a: `idle` → `slash` (on `attack`)"));
}

TEST(History, AReplacedPressCountsTheFramesFromItsRowsTick) {
    model::Project project = loadProject("tests/core/debug/drill.json");
    model::Scenario& scenario = project.scenarios.front().edit();
    scenario.units.pop_back();
    scenario.script.resize(3);
    scenario.script[1].tick = 10;
    scenario.script[2].tick = 11;
    EXPECT_THAT(Drill(project).history({{Topic::Unused}}),
                ElementsAre("11 a: `attack` unused, and sent again (`combo` opens in 2 frames; "
                            "sent on tick 10)"));
}

TEST(History, AHitThatDoesNotLandIsListedOnceWithItsReason) {
    EXPECT_THAT(
        Drill(1).history({{Topic::Miss}}),
        testing::UnorderedElementsAre("8 a: cannot hit `ally` (same team; with `slash`)",
                                      "8 a: cannot hit `wraith` (invulnerable; with `slash`)"));
    EXPECT_THAT(Drill(1).history({{Topic::StillTouching}}),
                ElementsAre("9 a: still touches `=1+1` (already hit; with `slash`)"));
    EXPECT_THAT(Drill(1).history(), testing::Each(testing::Not(HasSubstr("still touches"))));
}

TEST(History, CsvKeepsNamesAsText) {
    for (const char* risky :
         {"=1+1", "+5", "-x", "@SUM(A1)", "007", "1e5", "MAR1", "true", "\tx"}) {
        EXPECT_EQ(debug::csvText(risky), "\"'" + std::string(risky) + '"');
    }
    EXPECT_EQ(debug::csvText("a \"b\", c"), R"("a ""b"", c")");
    EXPECT_EQ(debug::csvText("吹风"), "\"吹风\"");

    Drill drill(1);
    const std::string csv =
        historyCsv(drill.formatter, filterHistory(drill.formatter, drill.causes, {}));
    EXPECT_THAT(csv, testing::StartsWith("\xEF\xBB\xBFtick,unit,type,from,to,what,cause\r\n"));
    EXPECT_THAT(csv, HasSubstr("\r\n8,\"'=1+1\",\"switch\",\"idle\",\"hurt\","));
}

std::string verdictOn(Drill& drill, int tick, std::string_view route) {
    for (const debug::Pass& pass : debug::whyNot(drill.run, tick, tick + 1, drill.unit("a"))) {
        for (const debug::Ruling& ruling : pass.rulings) {
            if (debug::routeOf(*ruling.transition) == route) {
                return say(ruling.why);
            }
        }
    }
    return "no candidate";
}

TEST(WhyNot, GivesTheValuesThatDecided) {
    Drill drill;
    EXPECT_EQ(verdictOn(drill, 5, "idle → slash"), "taken");
    EXPECT_EQ(verdictOn(drill, 5, "* → dead"), "needs `hp <= 0`, `hp` is 100");
    EXPECT_EQ(verdictOn(drill, 9, "slash → finish"), "no candidate") << "it is frozen";
    EXPECT_EQ(verdictOn(drill, 13, "slash → finish"), "`combo` opens in 2 frames");
    EXPECT_EQ(verdictOn(drill, 14, "slash → finish"),
              "waits for `attack`; `combo` opens in 1 frame");
    EXPECT_EQ(verdictOn(drill, 15, "slash → finish"), "waits for `attack`");
    EXPECT_EQ(verdictOn(drill, 15, "slash, finish, spell → idle"),
              "waits for `end`; `slash` ends in 4 frames");
    EXPECT_EQ(verdictOn(drill, 43, "slash → finish"), "`combo` closed 1 frame ago");
    EXPECT_EQ(verdictOn(drill, 76, "idle → spell"), "`spell` is cooling down for 13 more");
    EXPECT_EQ(verdictOn(drill, 95, "idle → spell"), "needs mp 10, has 4");
    EXPECT_EQ(verdictOn(drill, 110, "idle → slash"), "lost to `* → dead`");
}

TEST(Comparison, FindsTheFirstTickThatAnEditChanged) {
    Drill before;
    Drill same;
    EXPECT_EQ(debug::firstDifference(before.run, same.run, 0, 130), std::nullopt);

    model::Project edited = before.project;
    model::Track& windows = edited.skills.front().edit().tracks.at(1);
    std::get<std::vector<model::WindowClip>>(windows.items).front().start = 6;
    recording::Run now(bundleOf(edited), *edited.scenarios.front());
    ASSERT_EQ(debug::firstDifference(before.run, now, 0, 130), 13);
    std::vector<std::string> lines;
    for (const debug::Difference& each : debug::differencesAt(before.run, now, 13)) {
        lines.push_back(each.unit + ": " + say(each.what));
    }
    EXPECT_THAT(lines, IsSupersetOf({"a: now: `slash` → `finish`; on `attack` when `window(combo)`",
                                     "a: `state` is finish, was slash"}));
}

} // namespace
} // namespace waza::test
