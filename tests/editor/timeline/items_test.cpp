#include "core/edit/timeline/new_items.h"
#include "core/io/project_file.h"
#include "editor/timeline/paint/item_text.h"
#include "tests/editor/timeline/timeline_bench.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace waza::test {
namespace {

using editor::EditCommand;

std::string nameAt(const TimelineBench& bench, std::size_t track, std::size_t index) {
    return edit::nameOfItem(editor::itemAt(bench.skill().tracks.at(track), index));
}

QDialog* openDialog(TimelineBench& bench) {
    auto* dialog = bench.panel.findChild<QDialog*>("framesDialog");
    EXPECT_TRUE(QTest::qWaitFor([&] { return QApplication::activeWindow() == dialog; }));
    return dialog;
}

TEST(TimelineItems, TheKeyOnTheEndOfABareTimelineIsDraggedEarlierAndTheLengthStays) {
    TimelineBench bench(io::loadProject(sourcePath("samples/state-track.json"))->project);
    bench.drag(bench.at(0, 150), bench.at(0, 120));
    EXPECT_EQ(bench.times(0), "0 120");
    EXPECT_EQ(bench.skill().length, 150);
    EXPECT_EQ(bench.steps(), 1);
    EXPECT_EQ(bench.document.undoStack().undoText().toStdString(), "Move State “STATE_STANDBY”");
    bench.document.undoStack().undo();
    EXPECT_EQ(bench.times(0), "0 150");
}

TEST(TimelineItems, AKeyDraggedPastTheEndLengthensTheSkill) {
    TimelineBench bench;
    bench.drag(bench.at(1, 6), bench.at(1, 32));
    EXPECT_EQ(bench.times(1), "32");
    EXPECT_EQ(bench.skill().length, 33);
}

TEST(TimelineItems, EscapeCancelsADrag) {
    TimelineBench bench;
    dragMouse(bench.canvas, bench.at(2, 7.5), bench.at(2, 15.5), {}, false);
    EXPECT_EQ(bench.times(2), "14-17");
    TimelineBench::press(Qt::Key_Escape);
    QTest::mouseRelease(bench.canvas, Qt::LeftButton, {}, bench.at(2, 15.5));
    EXPECT_EQ(bench.times(2), "6-9");
    EXPECT_EQ(bench.steps(), 0);
}

TEST(TimelineItems, DoubleClickAddsAKeyAndDeleteTakesItAway) {
    TimelineBench bench;
    bench.doubleClick(bench.at(1, 2));
    EXPECT_EQ(bench.times(1), "2 6");
    EXPECT_EQ(nameAt(bench, 1, 0), "event");
    bench.panel.perform(EditCommand::Delete);
    EXPECT_EQ(bench.times(1), "6");
}

TEST(TimelineItems, DraggingAlongAnEmptyRowMakesAClip) {
    TimelineBench bench;
    bench.drag(bench.at(4, 18), bench.at(4, 10));
    EXPECT_EQ(bench.times(4), "10-18");
    EXPECT_EQ(bench.steps(), 1);
}

TEST(TimelineItems, ANameIsEditedInPlaceAndTypingRunsNoCommand) {
    TimelineBench bench;
    bench.doubleClick(bench.at(1, 6));
    TimelineBench::enter("slam sock");
    EXPECT_EQ(nameAt(bench, 1, 0), "slam sock");
    EXPECT_EQ(bench.steps(), 1);
    EXPECT_TRUE(bench.panel.view().hasFocus());

    bench.panel.perform(EditCommand::Rename);
    QTest::keyClicks(QApplication::focusWidget(), "no");
    TimelineBench::press(Qt::Key_Escape);
    EXPECT_EQ(nameAt(bench, 1, 0), "slam sock");
}

TEST(TimelineItems, DownListsTheNamesThatFit) {
    TimelineBench bench;
    bench.doubleClick(bench.at(3, 2));
    TimelineBench::press(Qt::Key_Down);
    QWidget* list = QApplication::activePopupWidget();
    ASSERT_NE(list, nullptr);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) {
        QTest::keyClick(list, key);
    }
    EXPECT_EQ(nameAt(bench, 3, 0), "c");
}

TEST(TimelineItems, AWindowMayTakeTheNameOfAnother) {
    TimelineBench bench;
    for (const int frame : {2, 14}) {
        bench.drag(bench.at(4, frame), bench.at(4, frame + 6));
        bench.doubleClick(bench.at(4, frame + 3));
        TimelineBench::enter("combo");
    }
    EXPECT_EQ(nameAt(bench, 4, 0), "combo");
    EXPECT_EQ(nameAt(bench, 4, 1), "combo");
}

TEST(TimelineItems, EdgesTrimAClip) {
    TimelineBench bench;
    bench.drag(bench.at(2, 9), bench.at(2, 14));
    bench.drag(bench.at(2, 6), bench.at(2, 3));
    EXPECT_EQ(bench.times(2), "3-14");
    bench.drag(bench.at(2, 3), bench.at(2, 25));
    EXPECT_EQ(bench.times(2), "13-14");
}

TEST(TimelineItems, TheLineBetweenTwoSpritesSetsTheDurationOfTheFirst) {
    for (const double grabbed : {3.9, 4.1}) {
        TimelineBench bench;
        bench.drag(bench.at(3, grabbed), bench.at(3, grabbed + 3));
        EXPECT_EQ(bench.times(3), "0-7 7-11 11-15");
    }
}

TEST(TimelineItems, OverlappingClipsCanEachBeClicked) {
    TimelineBench bench;
    bench.doubleClick(bench.at(2, 14.5));
    bench.drag(bench.at(2, 15.5), bench.at(2, 7.5));
    ASSERT_EQ(bench.times(2), "6-9 6-10");
    model::forEachItem(bench.skill().tracks[2], [&](const Object& clip) {
        bench.click(bench.places.itemRect(clip.id).center().toPoint());
        EXPECT_EQ(bench.document.selection().objects, std::vector{clip.id});
    });
}

TEST(TimelineItems, ControlTogglesAndShiftSelectsARange) {
    TimelineBench bench;
    bench.click(bench.at(1, 6));
    bench.click(bench.at(3, 10), Qt::ControlModifier);
    EXPECT_EQ(bench.selectedCount(), 2);
    bench.click(bench.at(1, 6), Qt::ControlModifier);
    EXPECT_EQ(bench.selectedCount(), 1);
    bench.click(bench.at(3, 2), Qt::ShiftModifier);
    EXPECT_EQ(bench.selectedCount(), 3);
}

TEST(TimelineItems, ARubberBandSelectsAcrossTracksAndTheyMoveTogether) {
    TimelineBench bench;
    bench.drag(bench.at(2, 12), bench.at(1, 5));
    EXPECT_EQ(bench.selectedCount(), 2);
    bench.drag(bench.at(2, 7.5), bench.at(2, 17.5));
    TimelineBench::press(Qt::Key_Left);
    TimelineBench::press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_EQ(bench.times(1), "20");
    EXPECT_EQ(bench.times(2), "20-23");
    EXPECT_EQ(bench.steps(), 3);
}

TEST(TimelineItems, AHandleStretchesTheSelection) {
    TimelineBench bench;
    bench.drag(bench.at(3, 14), bench.at(2, 1));
    const QPoint handle =
        bench.places.handleRect(TimelineBench::Part::StretchEnd).center().toPoint();
    bench.drag(handle, handle + bench.at(3, 12) - bench.at(3, 0));
    EXPECT_EQ(bench.times(3), "0-8 8-16 16-24");
    EXPECT_EQ(bench.times(2), "12-18");
}

TEST(TimelineItems, AKeySnapsToThePlayheadUnlessAltIsHeld) {
    TimelineBench bench(io::loadProject(sourcePath("samples/state-track.json"))->project);
    bench.click(bench.onRuler(77));
    const QPoint near = bench.at(0, 77) + QPoint(4, 0);
    bench.drag(bench.at(0, 150), near);
    EXPECT_EQ(bench.times(0), "0 77");
    bench.document.undoStack().undo();
    bench.drag(bench.at(0, 150), near, Qt::AltModifier);
    EXPECT_EQ(bench.times(0), "0 78");
}

TEST(TimelineItems, ItemsArePastedAtThePlayheadOfAnotherWindow) {
    {
        TimelineBench source;
        source.drag(source.at(2, 12), source.at(1, 5));
        source.panel.perform(EditCommand::Cut);
        EXPECT_EQ(source.times(2), "");
    }
    TimelineBench bench;
    auto* picker = bench.panel.findChild<QComboBox*>("timelineSkill");
    picker->setFocus();
    TimelineBench::press(Qt::Key_Down);
    ASSERT_EQ(bench.skill().name, "other");
    bench.click(bench.onRuler(2));
    ASSERT_TRUE(bench.panel.canDo(EditCommand::Paste));
    bench.panel.perform(EditCommand::Paste);
    EXPECT_EQ(bench.times(0), "2");
    EXPECT_EQ(bench.times(1), "2-5");
}

TEST(TimelineItems, PastingBrokenTextSaysWhyAndChangesNothing) {
    TimelineBench bench;
    QApplication::clipboard()->setText(R"({"tracks": [{"type": "Event", "keyframes": 3}]})");
    bench.panel.perform(EditCommand::Paste);
    EXPECT_EQ(bench.steps(), 0);
    EXPECT_TRUE(bench.notices.join(' ').contains("clipboard"));
}

TEST(TimelineItems, SplitCutsTheSelectedClipAtThePlayhead) {
    TimelineBench bench;
    bench.click(bench.onRuler(7));
    bench.click(bench.at(2, 7.5));
    TimelineBench::press(Qt::Key_S);
    EXPECT_EQ(bench.times(2), "6-7 7-9");
    EXPECT_EQ(bench.times(3), "0-4 4-8 8-12");
}

TEST(TimelineItems, TheKeyboardAloneLaysDownSprites) {
    TimelineBench bench;
    for (int i = 0; i < 4; ++i) {
        TimelineBench::press(Qt::Key_Down);
    }
    bench.runSource.seekFrame(9);
    TimelineBench::press(Qt::Key_K);
    TimelineBench::press(Qt::Key_Right, Qt::AltModifier);
    EXPECT_EQ(bench.times(3), "0-4 4-8 8-12 12-17");
    EXPECT_EQ(nameAt(bench, 3, 3), "d");
    TimelineBench::press(Qt::Key_Left, Qt::ControlModifier);
    bench.panel.perform(EditCommand::Duplicate);
    EXPECT_EQ(bench.times(3), "0-4 4-8 8-12 12-16 16-21");
}

TEST(TimelineItems, TheBadgeOfAMotionClipSetsItsEase) {
    TimelineBench bench;
    TimelineBench::press(Qt::Key_T, Qt::ControlModifier);
    TimelineBench::choose("Motion");
    bench.doubleClick(bench.at(5, 2.5));
    const QRectF clip = bench.places.itemRect(bench.document.selection().objects.at(0));
    bench.click(editor::TimelineGeometry::easeRect(clip).center().toPoint());
    TimelineBench::choose("Ease In");
    EXPECT_EQ(editor::itemAt(bench.skill().tracks[5], 0).as<model::MotionClip>().ease, Ease::In);
}

TEST(TimelineItems, FramesAreInsertedAcrossAllTracks) {
    TimelineBench bench;
    bench.openMenu(bench.at(4, 5.5));
    TimelineBench::choose("Insert Frames at 5…");
    ASSERT_NE(openDialog(bench), nullptr);
    TimelineBench::enter("3");
    EXPECT_EQ(bench.times(0), "0 23");
    EXPECT_EQ(bench.times(2), "9-12");
    EXPECT_EQ(bench.times(3), "0-4 4-11 11-15");
    EXPECT_EQ(bench.skill().length, 33);
}

TEST(TimelineItems, RemovingAFrameThatHoldsAKeyAsksFirst) {
    TimelineBench bench;
    bench.click(bench.onRuler(6));
    TimelineBench::press(Qt::Key_BracketLeft);
    const QDialog* dialog = openDialog(bench);
    ASSERT_NE(dialog, nullptr);
    EXPECT_TRUE(dialog->findChild<QLabel*>("framesConsequence")->text().contains("swing"));
    EXPECT_EQ(bench.steps(), 0);
    TimelineBench::press(Qt::Key_Return);
    EXPECT_EQ(bench.times(1), "");
    EXPECT_EQ(bench.times(2), "6-8");
}

TEST(TimelineItems, ShorteningStopsAtTheLastKeyAndSaysSo) {
    TimelineBench bench;
    const QPoint end = bench.places.handleRect(TimelineBench::Part::SkillEnd).center().toPoint();
    bench.drag(end, bench.onRuler(3));
    EXPECT_EQ(bench.skill().length, 20);
    EXPECT_TRUE(bench.notices.join(' ').contains("idle"));

    auto* length = bench.panel.findChild<QSpinBox*>("timelineLength");
    length->setFocus();
    length->selectAll();
    TimelineBench::enter("5");
    EXPECT_EQ(length->value(), 20);
    EXPECT_EQ(bench.notices.size(), 2);
}

} // namespace
} // namespace waza::test
