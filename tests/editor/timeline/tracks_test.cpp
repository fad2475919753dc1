#include "core/edit/timeline/track_edits.h"
#include "core/io/project_file.h"
#include "editor/document/text.h"
#include "editor/timeline/paint/item_text.h"
#include "tests/editor/timeline/timeline_bench.h"
#include "tests/support/files.h"
#include "tests/support/printers.h"

#include <QApplication>
#include <QToolButton>

namespace waza::test {
namespace {

std::string trackTitles(const TimelineBench& bench) {
    QStringList titles;
    for (const model::Track& track : bench.skill().tracks) {
        titles << editor::trackTitle(track);
    }
    return titles.join(' ').toStdString();
}

TEST(TimelineTracks, EveryTypeIsAddedFromTheButtonAndHasItsOwnIcon) {
    TimelineBench bench;
    for (const std::string_view type : edit::trackTypes()) {
        QTest::mouseClick(bench.panel.findChild<QToolButton*>("timelineAddTrack"), Qt::LeftButton);
        TimelineBench::choose(editor::fromUtf8(type));
        EXPECT_EQ(model::typeName(bench.skill().tracks.back()), type);
        EXPECT_NE(editor::trackIconName(type).toStdString(), "track");
        bench.doubleClick(bench.at(bench.skill().tracks.size() - 1, 14));
        EXPECT_TRUE(bench.times(bench.skill().tracks.size() - 1).starts_with("14")) << type;
    }
    EXPECT_FALSE(bench.canvas->grab().isNull());
}

TEST(TimelineTracks, TypingInTheMenuFindsATypeAndRunsNoShortcut) {
    TimelineBench bench;
    bench.click(bench.onHeader(2));
    TimelineBench::press(Qt::Key_T, Qt::ControlModifier);
    QTest::keyClicks(QApplication::activePopupWidget(), "mo");
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    EXPECT_EQ(model::typeName(bench.skill().tracks.at(bench.skill().tracks.size() - 1)), "Motion");
    EXPECT_TRUE(bench.runSource.mutedTracks().empty());
    EXPECT_FALSE(bench.transport.loopRange());
}

TEST(TimelineTracks, ANewItemOfAnyTypeHasNoProblem) {
    model::Project withoutArt = slashProject();
    withoutArt.sheets.clear();
    withoutArt.characters[0].edit().sheet.clear();
    withoutArt.skills[0].edit().tracks.clear();
    for (const model::Project& project :
         {slashProject(), withoutArt,
          io::loadProject(sourcePath("samples/state-track.json"))->project}) {
        TimelineBench bench(project);
        bench.click(bench.onRuler(14));
        for (const std::string_view type : edit::trackTypes()) {
            TimelineBench::press(Qt::Key_T, Qt::ControlModifier);
            TimelineBench::choose(editor::fromUtf8(type));
            TimelineBench::press(Qt::Key_K);
            EXPECT_NE(bench.times(bench.skill().tracks.size() - 1), "") << type;
        }
        // A bare timeline has no place to declare its effect and its sound.
        const Diagnostics& problems = bench.compiler.problems();
        EXPECT_EQ(problems.size(), project.isBareTimeline ? 2 : 0);
        for (const Diagnostic& problem : problems) {
            EXPECT_EQ(problem.code, "stand-in") << problem;
        }
    }
}

TEST(TimelineTracks, AreRenamedReorderedDuplicatedAndDeleted) {
    TimelineBench bench;
    bench.doubleClick(bench.onHeader(2));
    TimelineBench::enter("blade");
    bench.drag(bench.onHeader(2), bench.onHeader(0) - QPoint(0, 8));
    EXPECT_EQ(trackTitles(bench), "blade State Event Animation Window");
    TimelineBench::press(Qt::Key_Down, Qt::AltModifier);
    bench.openMenu(bench.onHeader(1));
    TimelineBench::choose("Duplicate");
    EXPECT_EQ(trackTitles(bench), "State blade blade_2 Event Animation Window");
    EXPECT_EQ(bench.times(2), "6-9");
    bench.click(bench.onHeader(0));
    bench.panel.perform(editor::EditCommand::Delete);
    EXPECT_EQ(trackTitles(bench), "blade blade_2 Event Animation Window");
    EXPECT_EQ(bench.steps(), 5);
}

TEST(TimelineTracks, AClipIsDraggedToAnotherTrackOfItsTypeOnly) {
    TimelineBench bench;
    TimelineBench::press(Qt::Key_T, Qt::ControlModifier);
    TimelineBench::choose("HitBox");
    bench.drag(bench.at(2, 7.5), bench.at(4, 7.5));
    EXPECT_EQ(bench.times(2), "6-9");
    bench.drag(bench.at(2, 7.5), bench.at(5, 8.5));
    EXPECT_EQ(bench.times(2), "");
    EXPECT_EQ(bench.times(5), "7-10");
}

TEST(TimelineTracks, ACollapsedTrackIsThinner) {
    TimelineBench bench;
    const int open = bench.places.rows()[3].height();
    bench.click(bench.onHeader(3, TimelineBench::Part::Collapse));
    EXPECT_TRUE(bench.skill().tracks[3].collapsed);
    EXPECT_LT(bench.places.rows()[3].height(), open / 2);
}

TEST(TimelineTracks, ALockedTrackRefusesEveryChangeAndSaysSo) {
    TimelineBench bench;
    bench.click(bench.onHeader(2, TimelineBench::Part::Lock));
    bench.drag(bench.at(2, 7.5), bench.at(2, 15));
    bench.drag(bench.at(2, 9), bench.at(2, 15));
    TimelineBench::press(Qt::Key_Right);
    bench.panel.perform(editor::EditCommand::Delete);
    bench.doubleClick(bench.at(2, 20));
    EXPECT_EQ(bench.times(2), "6-9");
    EXPECT_EQ(bench.steps(), 1);
    EXPECT_EQ(bench.notices.filter("locked").size(), 5);
}

TEST(TimelineTracks, MuteAndSoloReachThePreviewButNotTheProject) {
    TimelineBench bench;
    const ObjectId hits = bench.skill().tracks[2].id;
    bench.click(bench.onHeader(2, TimelineBench::Part::Mute));
    EXPECT_EQ(bench.runSource.mutedTracks(), std::set{hits});
    bench.click(bench.onHeader(2, TimelineBench::Part::Mute));
    bench.click(bench.onHeader(2, TimelineBench::Part::Solo));
    EXPECT_EQ(bench.runSource.mutedTracks().size(), 4);
    EXPECT_FALSE(bench.runSource.mutedTracks().contains(hits));
    EXPECT_EQ(bench.steps(), 0);
    bench.document.reset(slashProject());
    EXPECT_TRUE(bench.runSource.mutedTracks().empty());
}

TEST(TimelineTracks, AnUnknownTypeIsAnInertRow) {
    model::Project project = slashProject();
    project.skills[0].edit().tracks[4].items = std::string("Rumble");
    TimelineBench bench(project);
    bench.doubleClick(bench.at(4, 5));
    bench.drag(bench.at(4, 5), bench.at(4, 9));
    EXPECT_EQ(trackTitles(bench), "State Event HitBox Animation Rumble");
    EXPECT_EQ(bench.steps(), 0);
}

TEST(TimelineTracks, WithNoSkillNothingCanBeDone) {
    TimelineBench bench{model::Project()};
    bench.doubleClick({400, 200});
    bench.openMenu({400, 200});
    for (const editor::Actions::Entry& entry : bench.workspace.actions.all()) {
        entry.action->trigger();
    }
    EXPECT_FALSE(bench.panel.canDo(editor::EditCommand::SelectAll));
    EXPECT_EQ(bench.steps(), 0);
}

} // namespace
} // namespace waza::test
