#include "editor/debugger/history_model.h"
#include "editor/debugger/state_strips.h"
#include "editor/timeline/timeline_panel.h"
#include "tests/editor/debugger/debugger_bench.h"
#include "tests/editor/harness/panel_bench.h"
#include "tests/support/play.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QTabBar>

namespace waza::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

struct Replaying : DebuggerBench {
    void pressInPreview(Qt::Key key) {
        find<QWidget>("previewView").setFocus();
        QTest::keyClick(&find<QWidget>("previewView"), key);
        transport().setPlaying(false);
    }

    /// Drags the Window clip of `slash`, which covers frames 8 to 10.
    void moveComboWindow(int from, int by) {
        const auto& timeline = find<editor::TimelinePanel>().view();
        const ObjectId track = document().skill()->tracks.at(1).id;
        dragMouse(timeline.viewport(), timeline.places().pointAt(track, from + 1.5),
                  timeline.places().pointAt(track, from + 1.5 + by));
    }

    bool hasNews(const QString& title) {
        const auto& tabs = find<QTabBar>("debuggerTabs");
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.tabText(index) == title) {
                return tabs.tabData(index).toBool();
            }
        }
        return false;
    }
};

TEST_F(Replaying, AnEditReplaysTheRecordedKeysAndShowsTheFirstDifference) {
    pressInPreview(Qt::Key_J);
    scrubTo(6);
    pressInPreview(Qt::Key_J);
    scrubTo(12);
    ASSERT_THAT(
        historyRows(),
        Contains("9 | a | attack expired unused | combo opens in 2 frames; sent on tick 7"));

    moveComboWindow(8, -2);
    EXPECT_EQ(transport().tick(), 12);
    EXPECT_EQ(state(), "finish");
    EXPECT_THAT(historyRows(), Not(Contains(HasSubstr("9 | a | attack expired"))));
    const World& ghost = branches().oldRun()->worldAfter(transport().tick());
    EXPECT_EQ(ghost.state(ghost.find("a")), "slash");
    EXPECT_TRUE(QTest::qWaitFor([&] { return hasNews("Replay"); }, 60'000));

    showTab("Replay");
    EXPECT_THAT(lines("differences"),
                testing::IsSupersetOf({"Since the edit, tick 9 is the first that differs",
                                       "a | now: slash → finish; on attack when window(combo)",
                                       "a | no longer: attack expired unused",
                                       "At the playhead, tick 12", "b | hp is 86, was 95"}));
    clickLine("differences", "Since the edit");
    EXPECT_EQ(transport().tick(), 9);

    command("Forget the Old Run");
    EXPECT_EQ(branches().oldRun(), nullptr);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !hasNews("Replay"); }, 60'000));
}

TEST_F(Replaying, RecordedKeysFollowARenamedUnitAndEvent) {
    scrubTo(14);
    pressInPreview(Qt::Key_J);
    scrubTo(16);
    document().edit("Rename", [](model::Project& project, editor::Selection&) {
        model::Scenario& scenario = project.scenarios.front().edit();
        model::Character& hero = project.characters.front().edit();
        scenario.units.front().name = "ada";
        for (model::Step& step : scenario.script) {
            step.unit = "ada";
            step.send = step.send == "attack" ? "strike" : step.send;
        }
        project.controls.front().send = hero.inputs.front().name = "strike";
        hero.transitions.at(2).on = hero.transitions.at(3).on = "strike";
    });
    EXPECT_EQ(state("ada"), "finish");
    EXPECT_THAT(historyRows(), Not(Contains(HasSubstr("30 | ada"))));
    press("Ctrl+Z");
    EXPECT_EQ(state("a"), "finish");
}

TEST_F(Replaying, APinnedRunIsComparedWithEveryLaterEdit) {
    scrubTo(6);
    showTab("Replay");
    moveComboWindow(8, -2);
    click("debug.pin_old_run.button");
    moveComboWindow(6, 2);
    EXPECT_THAT(lines("differences"), testing::IsEmpty());
    click("debug.pin_old_run.button");
    press("Ctrl+Z");
    EXPECT_THAT(lines("differences"), Contains(HasSubstr("tick 13 is the first")));
}

TEST_F(Replaying, TakingControlInThePastStartsABranchAndKeepsTheOld) {
    scrubTo(60);
    const std::uint64_t scripted = transport().world()->hash();
    scrubTo(14);
    pressInPreview(Qt::Key_J);
    scrubTo(60);
    const std::uint64_t steered = transport().world()->hash();
    EXPECT_THAT(historyRows(), Contains(HasSubstr("15 | a | slash → finish")));
    EXPECT_THAT(historyRows(), Not(Contains(HasSubstr("30 | a")))) << "the script's keys are gone";

    showTab("Replay");
    EXPECT_THAT(lines("differences"),
                Contains("From the other branch, tick 15 is the first that differs"));
    auto& branches = find<QComboBox>("branches");
    EXPECT_EQ(branches.currentText(), "Branch 2, from 15");
    QTest::keyClick(&branches, Qt::Key_Up);
    EXPECT_EQ(transport().world()->hash(), scripted);
    QTest::keyClick(&branches, Qt::Key_Down);
    EXPECT_EQ(transport().world()->hash(), steered);
}

TEST_F(Replaying, ContinueHandsALiveFightBackToThePlayer) {
    breakpoints().add({debug::Breakpoint::Kind::Enter, "hero", "dead"});
    pressInPreview(Qt::Key_J);
    scrubTo(3);
    press("F8");
    EXPECT_TRUE(transport().isPlaying()) << "it must not skip to tick 110";
}

/// Ten units that each switch on every tick.
model::Project restlessCrowd() {
    model::Project project = projectOf(R"(
        "characters": [{"name": "c", "entry": "up", "states": [{"name": "up"}, {"name": "down"}],
            "transitions": [{"from": "up", "to": "down"}, {"from": "down", "to": "up"}]}],
        "scenarios": [{"name": "long", "ticks": 10000}])");
    for (int i = 0; i < 10; ++i) {
        project.scenarios.front().edit().units.push_back(
            {.name = "u" + std::to_string(i), .character = "c"});
    }
    return project;
}

/// Counts the cells that the table measures or paints.
class CountingDelegate : public QAbstractItemDelegate {
public:
    void paint(QPainter* /*painter*/, const QStyleOptionViewItem& /*option*/,
               const QModelIndex& /*index*/) const override {
        ++cells;
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        ++cells;
        return {};
    }

    mutable int cells = 0;
};

TEST_F(Replaying, AHundredThousandEntriesTakeBoundedMemoryAndWork) {
    document().reset(restlessCrowd());
    const auto& model = dynamic_cast<const editor::HistoryModel&>(*history().model());
    ASSERT_TRUE(QTest::qWaitFor([&] { return model.rowCount() == 100'010; }, 200'000));
    const recording::Run& run = *transport().run();
    EXPECT_LT(run.bytes() + model.bytes(), 32U << 20U);

    CountingDelegate counter;
    history().setItemDelegate(&counter);
    const int cellsInView = 4 * (history().height() / history().rowHeight(0) + 4);
    const auto expectBounded = [&](const char* gesture, int mostTicks, const auto& act) {
        QApplication::processEvents();
        counter.cells = 0;
        const std::int64_t ticks = run.ticksRun();
        act();
        QApplication::processEvents();
        EXPECT_LE(run.ticksRun() - ticks, mostTicks) << gesture;
        EXPECT_GT(counter.cells, 0) << gesture;
        EXPECT_LE(counter.cells, 3 * cellsInView) << gesture;
    };
    expectBounded("scrolling to the end", 0,
                  [&] { QTest::keyClick(history().verticalScrollBar(), Qt::Key_End); });
    expectBounded("choosing a row", 150,
                  [&] { QTest::mouseClick(history().viewport(), Qt::LeftButton, {}, {100, 10}); });
    auto& strips = find<editor::StateStrips>();
    expectBounded("scrubbing far", 150,
                  [&] { QTest::mouseClick(&strips, Qt::LeftButton, {}, strips.pointOf(9000, 0)); });
    expectBounded("a step back", 150, [&] { press("Shift+F10"); });
    expectBounded("a step on", 30, [&] { press("F10"); });

    const int start = transport().tick();
    const std::int64_t ticks = run.ticksRun();
    const std::size_t bytes = run.bytes() + model.bytes();
    int removals = 0;
    QObject::connect(&model, &QAbstractItemModel::rowsRemoved, &counter, [&] { ++removals; });
    press("F5");
    ASSERT_TRUE(QTest::qWaitFor([&] { return transport().tick() >= start + 30; }, 60'000));
    press("F5");
    EXPECT_LE(run.ticksRun() - ticks, 2 * (transport().tick() - start));
    EXPECT_EQ(removals, 0);
    EXPECT_EQ(run.bytes() + model.bytes(), bytes);
    EXPECT_EQ(model.eventAt(history().currentIndex().row()).tick, transport().tick());
}

TEST_F(Replaying, ALongHistoryIsSearchedBetweenKeys) {
    model::Project project = restlessCrowd();
    project.scenarios.front().edit().ticks = 1000;
    document().reset(std::move(project));
    QTest::keyClicks(&find<QWidget>("historySearch"), "u7 999");
    EXPECT_EQ(history().model()->rowCount(), 0) << "the keys did not wait for the whole search";
    ASSERT_TRUE(QTest::qWaitFor([&] { return history().model()->rowCount() > 0; }, 60'000));
    EXPECT_THAT(historyRows(), testing::ElementsAre("999 | u7 | down → up | at once"));
}

} // namespace
} // namespace waza::test
