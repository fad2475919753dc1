#include "editor/document/text.h"
#include "tests/editor/timeline/timeline_bench.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QToolButton>
#include <QWheelEvent>

namespace waza::test {
namespace {

void zoomByWheel(TimelineBench& bench, QPoint at, int notches) {
    QWheelEvent wheel(at, bench.canvas->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton,
                      Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(bench.canvas, &wheel);
}

TEST(TimelineView, TheRulerScrubsAndKeysStepByFrameAndByKey) {
    TimelineBench bench;
    bench.drag(bench.onRuler(2), bench.onRuler(10));
    EXPECT_EQ(bench.watchedUnit.frame(), 10);
    TimelineBench::press(Qt::Key_Right);
    EXPECT_EQ(bench.watchedUnit.frame(), 11);
    TimelineBench::press(Qt::Key_Comma, Qt::AltModifier);
    EXPECT_EQ(bench.watchedUnit.frame(), 9);
    TimelineBench::press(Qt::Key_Period, Qt::AltModifier);
    EXPECT_EQ(bench.watchedUnit.frame(), 12);
    TimelineBench::press(Qt::Key_Home);
    EXPECT_EQ(bench.watchedUnit.frame(), 0);
}

TEST(TimelineView, ThePlayheadMovesWhileNothingCanPlayAndThePreviewCatchesUp) {
    model::Project project = slashProject();
    std::get<std::vector<model::EventKey>>(project.skills[0].edit().tracks[1].items)[0].event =
        "end";
    TimelineBench bench(project);
    ASSERT_EQ(bench.transport.run(), nullptr);
    bench.click(bench.onRuler(13));
    TimelineBench::press(Qt::Key_Period);
    bench.click(bench.onHeader(4));
    TimelineBench::press(Qt::Key_K);
    EXPECT_EQ(bench.times(4), "14-22");
    bench.doubleClick(bench.at(1, 6));
    TimelineBench::enter("swing");
    EXPECT_EQ(bench.watchedUnit.frame(), 14);
}

TEST(TimelineView, SpacePlaysAndTheButtonPauses) {
    TimelineBench bench;
    TimelineBench::press(Qt::Key_Space);
    EXPECT_TRUE(bench.transport.isPlaying());
    QTest::mouseClick(bench.panel.findChild<QToolButton*>("play.toggle.button"), Qt::LeftButton);
    EXPECT_FALSE(bench.transport.isPlaying());
}

TEST(TimelineView, TheSpeedGoesFromATenthToTwice) {
    TimelineBench bench;
    for (const auto& [key, limit] :
         {std::pair(Qt::Key_BracketLeft, 0.1), {Qt::Key_BracketRight, 2.0}}) {
        for (int i = 0; i < 9; ++i) {
            TimelineBench::press(key, Qt::ControlModifier);
        }
        EXPECT_EQ(bench.transport.speed(), limit);
    }
}

TEST(TimelineView, TheLoopRangeIsDrawnOnTheRuler) {
    TimelineBench bench;
    bench.drag(bench.onRuler(12), bench.onRuler(4), Qt::ShiftModifier);
    bench.drag(bench.places.handleRect(TimelineBench::Part::LoopEnd).center().toPoint(),
               bench.onRuler(16));
    ASSERT_TRUE(bench.transport.loopRange());
    EXPECT_EQ(bench.transport.loopRange()->start, 4);
    EXPECT_EQ(bench.transport.loopRange()->end, 16);
    TimelineBench::press(Qt::Key_L, Qt::ControlModifier);
    EXPECT_FALSE(bench.transport.loopRange());
}

TEST(TimelineView, ZoomsAboutTheCursorPansAndFits) {
    TimelineBench bench;
    const QPoint cursor = bench.at(1, 20);
    const double fitted = bench.places.pixelsPerFrame;
    zoomByWheel(bench, cursor, 4);
    EXPECT_GT(bench.places.pixelsPerFrame, 2 * fitted);
    EXPECT_NEAR(bench.places.xOf(20), cursor.x(), 2);
    dragMouse(bench.canvas, cursor, cursor + QPoint(100, 0), {}, true, Qt::MiddleButton);
    EXPECT_NEAR(bench.places.xOf(20), cursor.x() + 100, 2);
    TimelineBench::press(Qt::Key_F);
    EXPECT_EQ(bench.at(1, 20), cursor);
}

TEST(TimelineView, ScrollsWhileADragRestsAtTheEdge) {
    TimelineBench bench;
    const QPoint edge(bench.canvas->width() + 80, bench.at(1, 6).y());
    dragMouse(bench.canvas, bench.at(1, 6), edge, {}, false);
    const int reached = bench.skill().length;
    EXPECT_TRUE(QTest::qWaitFor([&] { return bench.skill().length > reached + 2; }));
    QTest::mouseRelease(bench.canvas, Qt::LeftButton, {}, edge);
    EXPECT_EQ(bench.steps(), 1);
}

TEST(TimelineView, TheRulerCountsSecondsInRoundSteps) {
    editor::TimelineGeometry places;
    places.pixelsPerFrame = 3;
    EXPECT_EQ(places.labelStep(), 10);
    places.showsSeconds = true;
    EXPECT_DOUBLE_EQ(places.labelStep(), 30);
}

TEST(TimelineView, RevealingAnItemOpensItsSkillAndScrollsToIt) {
    TimelineBench bench;
    const ObjectId key =
        std::get<std::vector<model::StateKey>>(bench.skill().tracks[0].items)[1].id;
    zoomByWheel(bench, bench.at(0, 0), 9);
    ASSERT_FALSE(bench.places.tracksRect().contains(bench.places.itemRect(key)));
    bench.document.reveal({.object = key});
    EXPECT_TRUE(bench.places.tracksRect().contains(bench.places.itemRect(key)));
}

TEST(TimelineView, OnlyTheItemsInViewAreVisited) {
    model::Skill skill;
    std::vector<model::EventKey> keys(10'000);
    for (int i = 0; i < std::ssize(keys); ++i) {
        keys[i].frame = i;
    }
    skill.tracks.emplace_back().items = keys;
    editor::TimelineGeometry places;
    places.layOut(&skill);
    places.scroll = {100'000, 0};
    const auto shown =
        places.itemsBetween(places.rows()[0].lanes[0], places.xOf(5000), places.xOf(5040));
    EXPECT_EQ(shown.front().span.start, 4999);
    EXPECT_EQ(shown.back().span.start, 5040);
}

TEST(TimelineView, AProblemInsideAClipMarksTheClip) {
    model::Project project = slashProject();
    auto& clip =
        std::get<std::vector<model::HitBoxClip>>(project.skills[0].edit().tracks[2].items)[0];
    clip.hit.push.emplace().id = project.newId();
    const editor::ProblemMarks marks = editor::marksOf(
        *project.skills[0], {{.pattern = "Too far.", .place = {.object = clip.hit.push->id}}});
    ASSERT_EQ(marks.keys(), QList{clip.id});
    EXPECT_TRUE(marks[clip.id].isError);
}

} // namespace
} // namespace waza::test
