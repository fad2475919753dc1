#include "editor/common/style/theme.h"
#include "editor/debugger/state_strips.h"
#include "editor/graph/graph_panel.h"
#include "editor/graph/scene/graph_scene.h"
#include "tests/editor/debugger/debugger_bench.h"
#include "tests/editor/harness/panel_bench.h"
#include "tests/support/printers.h"

#include <QComboBox>
#include <QLabel>
#include <QTabBar>

namespace waza::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

struct DebuggerBasics : DebuggerBench {
    void toggleFilter(const QString& entry) {
        // The button waits for its menu to close.
        QTimer::singleShot(0, &window, [entry] { chooseInMenu(entry); });
        click("historyFilter.button");
        returnToWindow();
    }
};

TEST_F(DebuggerBasics, TheHistoryListsFiltersSearchesAndExports) {
    EXPECT_THAT(historyRows(), IsSupersetOf({"5 | a | idle → slash | on attack",
                                             "8 | a | hits b for 5 | with slash",
                                             "103 | a | pose → idle | keyframe 3 of pose"}));
    const std::string swing = "7 | a | frame event swing | keyframe 2 of slash";
    EXPECT_THAT(historyRows(), Not(Contains(swing)));
    toggleFilter("Frame Events");
    toggleFilter("Hits");
    EXPECT_THAT(historyRows(), Contains(swing));
    EXPECT_THAT(historyRows(), Contains("80 | a | gains Haste"));
    EXPECT_THAT(historyRows(), Not(Contains(HasSubstr("hits b"))));

    fill("historySearch", "Cooling");
    EXPECT_THAT(historyRows(),
                ElementsAre("76 | a | cast expired unused | spell is cooling down for 13 more"));
    press("Ctrl+K");
    type("Export History");
    answering({choosing(folder / "history.csv")}, [&] {
        test::press("Return");
        returnToWindow();
    });
    EXPECT_EQ(readFile(folder / "history.csv"),
              "\xEF\xBB\xBFtick,unit,type,from,to,what,cause\r\n76,\"a\",\"input_expired\",,,"
              "\"`cast` expired unused\",\"`spell` is cooling down for 13 more\"\r\n");
}

TEST_F(DebuggerBasics, EveryPanelFollowsAStepAClickAndAScrub) {
    const auto isLit = [&](const char* name) {
        const ObjectId id = findState(*document().character(), name)->id;
        return find<editor::GraphPanel>().scene().lookOf(id).isCurrent;
    };
    press("F11");
    EXPECT_EQ(transport().tick(), 5);
    press("F10, F10");
    click("debug.next_tick.button");
    press("Shift+F10");
    EXPECT_EQ(transport().tick(), 7);
    EXPECT_EQ(document().skill()->name, "slash");
    EXPECT_EQ(watchedUnit().frame(), 2);
    EXPECT_TRUE(isLit("slash"));
    click("debug.next_switch.button");
    EXPECT_EQ(transport().tick(), 19);
    press("Shift+F11");
    EXPECT_EQ(transport().tick(), 5);

    clickHistoryRow("48 | b");
    EXPECT_EQ(transport().tick(), 48);
    EXPECT_EQ(find<QComboBox>("watchedUnit").currentText(), "b");
    EXPECT_TRUE(isLit("dizzy"));
    press("Down");
    EXPECT_EQ(transport().tick(), 50);

    auto& strips = find<editor::StateStrips>();
    const QImage picture = find<QWidget>("previewView").grab().toImage();
    dragMouse(&strips, strips.pointOf(20, 0), strips.pointOf(72, 0));
    EXPECT_EQ(find<QLabel>("debuggerTick").text(), "Tick 72");
    EXPECT_EQ(document().skill()->name, "spell");
    EXPECT_TRUE(isLit("spell"));
    EXPECT_NE(find<QWidget>("previewView").grab().toImage(), picture);
    EXPECT_EQ(history().currentIndex().siblingAtColumn(0).data().toInt(), 70);
    EXPECT_EQ(document().undoStack().count(), 0);
}

TEST_F(DebuggerBasics, EachUnitHasAStripOfItsStates) {
    scrubTo(129);
    auto& strips = find<editor::StateStrips>();
    const QImage picture = strips.grab().toImage();
    const auto color = [&](int tick, int unit) {
        return picture.pixel(strips.pointOf(tick, unit) - QPoint(0, strips.height() / 4 - 2));
    };
    EXPECT_EQ(color(25, 0), color(25, 1)) << "both are idle";
    EXPECT_NE(color(17, 0), color(17, 1));
    EXPECT_EQ(color(17, 0), color(41, 0)) << "two slashes";
    EXPECT_NE(color(125, 0), color(25, 0));
}

TEST_F(DebuggerBasics, TheStateTabListsWhatSkill1OfTheMobaDoes) {
    open(sourcePath("samples/moba/project.json"));
    showTab("Send");
    fill("sentEvent", "skill_1");
    click("sendEvent");
    showTab("State");
    const std::vector<std::string> shown = lines("currentState");
    EXPECT_THAT(shown, IsSupersetOf({"State | casting › STATE_SKILL_1",
                                     "Last state | STATE_STANDBY", "end event | → STATE_STANDBY"}));
    EXPECT_THAT(shown, Contains(testing::StartsWith("frame event 100 | → damage ")));
    EXPECT_THAT(shown, Contains(testing::MatchesRegex("Can go to .*STATE_DEAD.*STATE_STANDBY.*")));
}

TEST_F(DebuggerBasics, VariablesShowChangesStatusesCooldownsAndBufferedInputs) {
    showTab("Variables");
    scrubTo(70);
    EXPECT_THAT(lines("variables"),
                IsSupersetOf({"hp | 100", "mp | 4  was 14", "on_floor | true"}));
    const auto& list = find<editor::LineList>("variables");
    EXPECT_FALSE(list.lines().at(0).color.isValid());
    EXPECT_EQ(list.lines().at(1).color, editor::colors().live);
    scrubTo(81);
    EXPECT_THAT(lines("variables"), Contains("mp | 4"));
    EXPECT_THAT(lines("watches"),
                ElementsAre("Haste | ×1 for 28 more", "spell | on cooldown for 8 more"));
    scrubTo(11);
    EXPECT_THAT(lines("watches"), ElementsAre("attack | buffered for 2 more"));
}

TEST_F(DebuggerBasics, WatchesAreAddedEditedAndDeleted) {
    showTab("Variables");
    fill("newWatch", "mp * 2 ");
    press("Return");
    fill("newWatch", "mana ");
    press("Return");
    EXPECT_THAT(lines("watches"),
                ElementsAre("mp * 2 | 28", testing::MatchesRegex("mana . .*mana.*")));
    doubleClickLine("watches", "mana");
    press("Ctrl+A");
    type("state == idle");
    press("Return");
    scrubTo(70);
    EXPECT_THAT(lines("watches"),
                IsSupersetOf({"mp * 2 | 8  was 28", "state == idle | false  was true"}));
    clickLine("watches", "mp");
    press("Del");
    EXPECT_THAT(breakpoints().watches(), ElementsAre("state == idle"));
}

TEST_F(DebuggerBasics, AWatchMayBeTypedAsTheGraphShowsIt) {
    showTab("Variables");
    fill("newWatch", "[combo] | mp=14 ");
    press("Return");
    EXPECT_THAT(breakpoints().watches(), ElementsAre("window(combo) || mp == 14"));
}

TEST_F(DebuggerBasics, AVariableIsEditedInPlaceAsAnInput) {
    showTab("Variables");
    scrubTo(90);
    const auto setMp = [&](const QString& text) {
        doubleClickLine("variables", "mp");
        press("Ctrl+A");
        type(text);
        press("Return");
    };
    setMp("plenty");
    EXPECT_THAT(notice(), HasSubstr("mp was not set"));
    EXPECT_TRUE(branches().current().inputs.empty());
    setMp("mp + 8");
    EXPECT_THAT(lines("variables"), Contains("mp | 12  was 4"));
    EXPECT_EQ(branches().current().inputs.at(0).tick, 91);
    scrubTo(95);
    EXPECT_EQ(state(), "spell") << "the cast that it could not afford";
    EXPECT_EQ(document().undoStack().count(), 0);
}

TEST_F(DebuggerBasics, EventsStatusesAndTestHitsAreRecordedInputs) {
    showTab("Send");
    scrubTo(22);
    fill("sentEvent", "drink");
    fill("sentPayload", "amount 6");
    press("Return");
    EXPECT_THAT(notice(), HasSubstr("Nothing was sent"));
    fill("sentPayload", "amount = 6.5");
    press("Return");
    EXPECT_EQ(variable("a", "mp").toString(), "20.5");
    EXPECT_THAT(lines("sendOutcome"),
                ElementsAre("event drink | amount 6.5", "idle refreshed | on drink"));

    QTest::keyClicks(&find<QComboBox>("sentStatus"), "Haste");
    click("addStatus");
    EXPECT_THAT(lines("sendOutcome"), ElementsAre("gains Haste"));
    fill("testDamage", "7");
    click("landHit");
    EXPECT_EQ(state(), "hurt");
    EXPECT_EQ(variable("a", "hp"), 93);
    ASSERT_EQ(branches().current().inputs.size(), 3U);

    const std::uint64_t hash = transport().world()->hash();
    scrubTo(2);
    scrubTo(25);
    EXPECT_EQ(transport().world()->hash(), hash);
    recording::Run replayed(transport().run()->bundle(),
                            branches().playedScenario(*transport().run()));
    EXPECT_EQ(replayed.worldAfter(25).hash(), hash);
}

TEST_F(DebuggerBasics, WhyNotGivesEachCandidateItsVerdict) {
    clickHistoryRow("13 | a | attack expired unused");
    showTab("Why not?");
    EXPECT_THAT(lines("whyNot"),
                ElementsAre("attack expired unused | combo opens in 2 frames; sent on tick 11",
                            "From slash:", "→ finish on attack | combo opens in 2 frames",
                            "→ dead | needs hp <= 0, hp is 100",
                            "→ idle | waits for end; slash ends in 6 frames",
                            "→ hurt | waits for hit"));
    doubleClickLine("whyNot", "→ finish");
    EXPECT_THAT(document().selection().objects,
                ElementsAre(document().character()->transitions.at(3).id));
    for (const auto& [tick, line] :
         {std::pair(45, "idle → slash | on attack; sent on tick 43; refused in slash: combo closed "
                        "1 frame ago"),
          {49, "event attack | buffered for 3 more"},
          {49, "frozen by hit-stop, so no transition is tried"},
          {76, "→ spell on cast | spell is cooling down for 13 more"},
          {95, "→ spell on cast | needs mp 10, has 4"},
          {110, "→ slash on attack | lost to * → dead"},
          {111, "event attack | buffered for 1 more; no transition from dead takes attack"}}) {
        scrubTo(tick);
        EXPECT_THAT(lines("whyNot"), Contains(line));
    }
}

TEST_F(DebuggerBasics, HitsThatDidNotLandAreInTheHistory) {
    clickEntry("crowd");
    EXPECT_THAT(historyRows(),
                IsSupersetOf({"8 | a | cannot hit ally | same team; with slash",
                              "8 | a | cannot hit wraith | invulnerable; with slash"}));
    EXPECT_THAT(historyRows(), Not(Contains(HasSubstr("still touches"))));
    QTimer::singleShot(0, &window, [] { chooseInMenu("Hit Boxes That Still Touch"); });
    click("historyFilter.button");
    EXPECT_THAT(historyRows(), Contains("9 | a | still touches =1+1 | already hit; with slash"));
}

TEST_F(DebuggerBasics, ANearMissHasARowThatFollowsEditsAndInputs) {
    const auto standAt = [&](int x) {
        document().edit({}, [&](model::Project& project, editor::Selection&) {
            project.scenarios.front().edit().units.back().variables.front().value = Fixed(x);
        });
    };
    const auto comesToHave = [&](const std::string& row) {
        return QTest::qWaitFor([&] { return std::ranges::count(historyRows(), row) == 1; }, 30'000);
    };
    standAt(66);
    ASSERT_TRUE(comesToHave("8 | a | nearly hits b | missed by 6 px; with slash"));
    clickHistoryRow("8 | a | nearly");
    EXPECT_EQ(transport().tick(), 8);
    // Two ticks after the box has ended, it steps into its place.
    scrubTo(10);
    runSource().input({.unit = "b", .set = {{"x", Fixed(50)}}}, editor::LaterInputs::Keep);
    scrubTo(20);
    ASSERT_TRUE(comesToHave("8 | a | nearly hits b | missed by 6 px; 2 frames early; with slash"));
    EXPECT_THAT(historyRows(), Contains(HasSubstr("nearly")).Times(1));
    fill("historySearch", "missed px");
    EXPECT_THAT(historyRows(), testing::Each(HasSubstr("nearly hits")));
    standAt(30);
    EXPECT_THAT(historyRows(), testing::IsEmpty());
}

TEST_F(DebuggerBasics, OnASmallScreenEveryTabShowsAndALongCauseCanBeRead) {
    window.resize(1366, 768);
    press("Alt+3");
    command("Reset Layout");
    const auto& tabs = find<QTabBar>("debuggerTabs");
    EXPECT_LE(tabs.tabRect(tabs.count() - 1).right(), tabs.width());
    clickHistoryRow("45 | a");
    const QModelIndex cause = history().currentIndex().siblingAtColumn(3);
    const QString text = cause.data().toString().remove(u'`');
    EXPECT_TRUE(text.endsWith("combo closed 1 frame ago"));
    const QFontMetrics metrics = history().fontMetrics();
    const QSize room = history().visualRect(cause).size();
    const QSize needed = metrics.boundingRect({{}, room}, Qt::TextWordWrap, text).size();
    EXPECT_GT(needed.height(), metrics.height()) << "a warning's reason wraps";
    EXPECT_GE(room.height(), needed.height());
}

TEST_F(DebuggerBasics, EveryTabOutlivesErrorsAndAnotherProject) {
    const auto& tabs = find<QTabBar>("debuggerTabs");
    for (int index = 0; index < tabs.count(); ++index) {
        showTab(tabs.tabText(index));
        scrubTo(50);
        document().edit("Break", [](model::Project& project, editor::Selection&) {
            project.characters.front().edit().entry = "nowhere";
        });
        press("F10, F11, F8, F5, Shift+F8");
        EXPECT_TRUE(runSource().isStale());
        press("Ctrl+Z, F6, F10, F7");
        document().reset({});
        press("F10, F11, F8, F9");
        EXPECT_EQ(transport().run(), nullptr);
        EXPECT_FALSE(window.grab().isNull());
        open(file);
    }
}

} // namespace
} // namespace waza::test
