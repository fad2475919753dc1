#include "core/edit/objects.h"
#include "core/edit/timeline/track_edits.h"
#include "core/io/json/values.h"
#include "core/model/skill_items.h"
#include "editor/common/drag_types.h"
#include "editor/document/text.h"
#include "editor/timeline/paint/item_text.h"
#include "tests/editor/timeline/timeline_bench.h"
#include "tests/support/files.h"
#include "tests/support/play.h"
#include "tests/support/printers.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace waza::test {
namespace {

using editor::EditCommand;

TEST(ItemText, AnArrowMarksAHitThatLaunches) {
    const model::Project project = projectOf(R"(
      "hit_presets": [{"name": "uppercut", "launch": {"up": 6}}],
      "skills": [{"name": "s", "length": 9, "tracks": [{"type": "Strike", "keyframes": [
        {"frame": 0, "range": 9}, {"frame": 1, "range": 9, "preset": "uppercut"},
        {"frame": 2, "range": 9, "launch": {"up": -4}},
        {"frame": 3, "range": 9, "launch": {"forward": 4}}]}]}])");
    QStringList marks;
    for (std::size_t i = 0; i < 4; ++i) {
        marks += editor::launchMark(project, editor::itemAt(project.skills[0]->tracks[0], i));
    }
    EXPECT_EQ(marks, QStringList({"", " ↑", " ↓", " →"}));
}

struct TimelineOnKit : testing::Test, TimelineBench {
    TimelineOnKit() : TimelineBench(loadProject("tests/editor/authoring_kit.json")) {}
};

/// A skill of the 3D sample's hero. Its tracks: 0 Animation (0-30), 1 HitBox on the sword (0-2).
struct TimelineOnModel : testing::Test, TimelineBench {
    TimelineOnModel() {
        document.reset(loadProject("samples/arena3d"), sourcePath("samples/arena3d/project.json"));
        document.jobs().finish();
        const ObjectId id = model::findNamed(document.project().skills, "slash_1")->id;
        document.edit("Set up", [id](model::Project& project, editor::Selection& selection) {
            selection.skill = id;
            auto& skill = *edit::open<model::Skill>(project, id);
            skill.length = 60;
            skill.tracks = io::fromText<model::Skill>(R"({"name": "s", "tracks": [
              {"type": "Animation", "clips": [{"start": 0, "end": 30, "clip": "slash_1", "to": 0.5, "blend": 4}]},
              {"type": "HitBox", "clips": [{"start": 0, "end": 2, "capsule": [0, 0, 10, 0, 0, 100, 7], "bone": "sword", "damage": 1}]}]})")
                               ->tracks;
            model::clearIds(slotOf(skill.tracks));
        });
        document.jobs().finish();
    }

    const model::AnimationClip& clip(std::size_t index) const {
        return *model::itemsOf<model::AnimationClip>(skill()).at(index);
    }
    QString playback(std::size_t index) const {
        return editor::playbackText(clip(index), document.project().models.front().get(), 60);
    }
};

TEST_F(TimelineOnKit, OwnTypesStandInTheMenuByNameAndPaintInTheirColour) {
    press(Qt::Key_T, Qt::ControlModifier);
    for (const QAction* entry : QApplication::activePopupWidget()->actions()) {
        EXPECT_FALSE(entry->text().contains("Custom"));
    }
    choose("trail");
    EXPECT_EQ(editor::trackTitle(skill().tracks.back()), "trail");
    press(Qt::Key_K);
    EXPECT_EQ(document.undoStack().undoText(), "Add trail");
    EXPECT_EQ(canvas->grab().toImage().pixelColor(1, onHeader(4).y()), QColor("#12ab34"));

    press(Qt::Key_T, Qt::ControlModifier);
    choose("New Track Type…");
    EXPECT_EQ(skill().tracks.back().customType, "track_type");
    EXPECT_TRUE(document.selection().contains(document.project().trackTypes.at(1).id));
    EXPECT_EQ(steps(), 3);
    EXPECT_FALSE(hasErrors(compiler.problems()));

    drag(at(2, 5), at(5, 5));
    EXPECT_EQ(times(5), "");
}

TEST_F(TimelineOnKit, AnOwnTrackBringsItsTypeToAnotherProject) {
    click(at(2, 5));
    panel.perform(EditCommand::Copy);
    document.reset(slashProject());
    panel.perform(EditCommand::Paste);
    EXPECT_EQ(skill().tracks.back().customType, "trail");
    EXPECT_EQ(document.project().trackTypes.at(0).fields.size(), 3U);
    EXPECT_FALSE(hasErrors(compiler.problems()));
}

TEST_F(TimelineOnKit, ACopyOfAChainStartsItselfAndDeletingAStarterWarns) {
    doubleClick(at(0, 4));
    enter("shot");
    document.edit("Chain", [](model::Project& project, editor::Selection&) {
        std::get<std::vector<model::AreaKey>>(project.skills[0].edit().tracks[1].items)[0].chain = {
            .startedBy = "shot", .startedOn = model::StartedOn::Hit};
    });
    EXPECT_EQ(editor::starterText(editor::itemAt(skill().tracks[1], 0)), "when “shot” hits");
    EXPECT_EQ(places.activeSpans().size(), 2U);

    click(at(0, 4));
    click(at(1, 12), Qt::ControlModifier);
    panel.perform(EditCommand::Duplicate);
    EXPECT_EQ(model::itemsOf<model::ProjectileKey>(skill()).at(1)->chain.name, "shot_2");
    EXPECT_EQ(model::itemsOf<model::AreaKey>(skill()).at(1)->chain.startedBy, "shot_2");
    panel.perform(EditCommand::Delete);
    EXPECT_TRUE(notices.isEmpty());
    click(at(0, 4));
    panel.perform(EditCommand::Delete);
    EXPECT_EQ(notices.filter("shot").size(), 1);
}

TEST_F(TimelineOnModel, ANewItemOfAnyTypeHasNoProblemAndFitsThreeDimensions) {
    click(onRuler(14));
    for (const std::string_view type : edit::trackTypes()) {
        press(Qt::Key_T, Qt::ControlModifier);
        choose(editor::fromUtf8(type));
        press(Qt::Key_K);
    }
    document.jobs().finish();
    for (const Diagnostic& problem : compiler.problems()) {
        EXPECT_NE(problem.severity, Severity::Error) << problem;
    }
    EXPECT_TRUE(model::itemsOf<model::HitBoxClip>(skill()).back()->shape.solid.sphere);
    EXPECT_TRUE(model::itemsOf<model::HurtBoxClip>(skill()).back()->shape.solid.capsule);
    EXPECT_GT(model::itemsOf<model::ProjectileKey>(skill()).back()->mount.elevation, 50);
    EXPECT_EQ(clip(1).clip, "slash_1");
    EXPECT_NEAR(playback(1).chopped(1).toDouble(), 1, 0.02);
}

TEST_F(TimelineOnModel, AnEdgeRetimesAndASplitOrATrimKeepsThePoses) {
    EXPECT_EQ(playback(0), "1× · fade 4");
    click(onRuler(12));
    click(at(0, 20));
    press(Qt::Key_S);
    EXPECT_EQ(clip(0).to, Fixed::parse("0.2"));
    EXPECT_EQ(clip(1).from, Fixed::parse("0.2"));
    EXPECT_EQ(playback(1), "1×");

    click(at(0, 6));
    drag(at(0, 12) - QPoint(3, 0), at(0, 24) - QPoint(3, 0));
    EXPECT_EQ(times(0), "0-24 24-42");
    EXPECT_EQ(playback(0), "0.5× · fade 4");

    click(onRuler(36));
    click(at(0, 30));
    press(Qt::Key_W);
    click(onRuler(30));
    press(Qt::Key_Q);
    EXPECT_EQ(times(0), "0-24 30-36");
    EXPECT_EQ(clip(1).from, Fixed::parse("0.3"));
    EXPECT_EQ(clip(1).to, Fixed::parse("0.4"));
}

TEST_F(TimelineOnModel, ClipsFromTheBrowserFollowEachOtherAtTheirOwnSpeed) {
    const std::vector<model::ModelClip> clips = document.project().models.front()->clips;
    QMimeData dragged;
    dragged.setData(editor::draggedEntriesType(),
                    QByteArray::number(clips[0].id) + ' ' + QByteArray::number(clips[1].id));
    QDragEnterEvent entering(at(0, 5), Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &entering);
    QDropEvent dropping(at(0, 5), Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &dropping);
    for (const std::size_t i : {0U, 1U}) {
        EXPECT_EQ(clip(i + 1).clip, clips[i].name);
        EXPECT_EQ(clip(i + 1).start, clip(i).end);
        EXPECT_NEAR(playback(i + 1).chopped(1).toDouble(), 1, 0.02);
    }
}

TEST_F(TimelineOnModel, ShowsPosesOnceTheyAreDrawn) {
    const QRect rect = places.itemRect(clip(0).id).toRect();
    const QImage before = canvas->grab(rect).toImage();
    QApplication::processEvents();
    document.jobs().finish();
    const QImage after = canvas->grab(rect).toImage();
    int changed = 0;
    for (int x = 0; x < rect.width(); ++x) {
        changed += before.pixel(x, rect.height() / 2) != after.pixel(x, rect.height() / 2) ? 1 : 0;
    }
    EXPECT_GT(changed, rect.width() / 20);
}

TEST_F(TimelineOnModel, OneKeyPutsAHitBoxOnTheSwing) {
    click(at(1, 1));
    press(Qt::Key_P);
    // The sample's own hit lasts from 0.2667 s to 0.4333 s of the clip.
    const auto* hit = model::itemsOf<model::HitBoxClip>(skill()).at(0);
    EXPECT_NEAR(hit->start, 16, 3);
    EXPECT_NEAR(hit->end, 26, 3);
    EXPECT_EQ(steps(), 2);
}

} // namespace
} // namespace waza::test
