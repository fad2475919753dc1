#include "editor/debugger/history_model.h"
#include "editor/timeline/timeline_panel.h"
#include "tests/editor/harness/panel_bench.h"
#include "tests/editor/window_bench/simulated_trace.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QAbstractButton>
#include <QTableView>

namespace waza::test {
namespace {

using testing::ElementsAre;

struct MainJob : testing::Test, WindowBench {
    QTableView& history() { return find<QTableView>("history"); }

    /// The cell with the tick of the last switch to `state`.
    QModelIndex switchTo(const char* state) {
        const QAbstractItemModel& rows = *history().model();
        for (int row = rows.rowCount() - 1; row >= 0; --row) {
            const QString what = rows.index(row, editor::HistoryModel::What).data().toString();
            if (what.section(u'→', -1).contains(QLatin1String(state))) {
                return rows.index(row, editor::HistoryModel::Tick);
            }
        }
        return {};
    }

    Name litState() { return transport().world()->state(watchedUnit().id()); }
    void click(const char* button) {
        QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
    }
};

TEST_F(MainJob, OpenDragPlayStepBackUndoExportAndSimulate) {
    open(sourcePath("samples/state-track.json"));
    press("Ctrl+6");
    EXPECT_EQ(switchTo("STATE_STANDBY").data().toInt(), 150);

    const auto& timeline = find<editor::TimelinePanel>().view();
    const ObjectId track = document().skill()->tracks.at(0).id;
    dragMouse(timeline.viewport(), timeline.places().pointAt(track, 2.5 * 60),
              timeline.places().pointAt(track, 2.0 * 60));

    press("Ctrl+Home, Ctrl+], Ctrl+]");
    click("play.toggle.button");
    ASSERT_TRUE(QTest::qWaitFor([&] { return litState() == "STATE_STANDBY"; }, 60'000));
    press("F5");
    EXPECT_FALSE(transport().isPlaying());

    const QModelIndex entry = switchTo("STATE_STANDBY");
    EXPECT_EQ(entry.data().toInt(), 120);
    history().scrollTo(entry);
    QTest::mouseClick(history().viewport(), Qt::LeftButton, {},
                      history().visualRect(entry).center());
    EXPECT_EQ(transport().tick(), 120);
    EXPECT_EQ(watchedUnit().frame(), 120);
    EXPECT_EQ(litState(), "STATE_STANDBY");

    click("debug.previous_switch.button");
    EXPECT_EQ(transport().tick(), 0);
    EXPECT_EQ(litState(), "STATE_SKILL_1");

    press("Ctrl+Z");
    EXPECT_EQ(switchTo("STATE_STANDBY").data().toInt(), 150);
    press("Ctrl+Shift+Z");
    EXPECT_EQ(switchTo("STATE_STANDBY").data().toInt(), 120);

    press("Ctrl+E", {choosing(folder / "exported.json")});
    const SimulatedTrace trace(folder / "exported.json");
    EXPECT_THAT(trace.column("enter", "state"), ElementsAre("STATE_SKILL_1", "STATE_STANDBY"));
    EXPECT_THAT(trace.column("enter", "tick"), ElementsAre("0", "120"));
}

} // namespace
} // namespace waza::test
