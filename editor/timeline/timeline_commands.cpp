#include "editor/timeline/timeline_commands.h"

#include "core/edit/timeline/frame_edits.h"
#include "core/model/skill_items.h"
#include "editor/common/widgets/controls.h"
#include "editor/timeline/paint/item_text.h"
#include "editor/timeline/timeline_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QString>

#include <algorithm>
#include <array>
#include <functional>

namespace waza::editor {
namespace {

struct FramesQuestion {
    QString title;
    QString label;
    int frames = 1;
    int most = 1;
    /// What an answer would do, shown as it is typed. May be null.
    std::function<QString(int)> consequence;
    std::function<void(int)> answered;
};

/// Asks for a number of frames in a dialog over the window, and returns at once.
void askForFrames(QWidget& parent, const FramesQuestion& question) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName(QStringLiteral("framesDialog"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setMinimumWidth(340);
    auto* layout = new QFormLayout(dialog);
    auto* frames = new QSpinBox;
    frames->setRange(1, question.most);
    frames->setValue(question.frames);
    layout->addRow(question.label, frames);
    if (question.consequence) {
        QLabel* note = plainLabel("framesConsequence");
        note->setText(question.consequence(frames->value()));
        note->setAlignment(Qt::AlignTop);
        note->setMinimumHeight(3 * note->fontMetrics().lineSpacing());
        layout->addRow(note);
        QObject::connect(frames, &QSpinBox::valueChanged, note,
                         [=](int value) { note->setText(question.consequence(value)); });
    }
    auto* buttons = dialogButtons(*dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addRow(buttons);
    QObject::connect(dialog, &QDialog::accepted, frames,
                     [=] { question.answered(frames->value()); });
    frames->setFocus();
    frames->selectAll();
    dialog->open();
}

QString lossOf(const model::Skill& skill, edit::Span frames) {
    constexpr int mostNamed = 3;
    const edit::IdSet lost = edit::itemsOnFrames(skill, frames);
    QStringList names;
    for (auto id = lost.begin(); id != lost.end() && names.size() < mostNamed; ++id) {
        names << itemTitle(skill, *id);
    }
    if (std::ssize(lost) > mostNamed) {
        names << TimelineCommands::tr("%1 more").arg(lost.size() - mostNamed);
    }
    return lost.empty() ? TimelineCommands::tr("No keyframe or clip is deleted.")
                        : TimelineCommands::tr("This deletes what is on these frames: %1.")
                              .arg(names.join(QStringLiteral(", ")));
}

edit::IdSet idsOfTracks(const std::vector<const model::Track*>& tracks) {
    edit::IdSet ids;
    for (const model::Track* track : tracks) {
        ids.insert(track->id);
    }
    return ids;
}

} // namespace

TimelineCommands::TimelineCommands(Workspace& workspace, SkillEditor& editor, TrackMixer& mixer,
                                   TimelineView& view)
    : workspace_(&workspace), editor_(&editor), mixer_(&mixer), view_(&view) {
    addTrackCommands();
    addTrackSwitches();
    addSelectionCommands();
    addItemCommands();
    addFrameCommands();
    addViewCommands();
    connect(&workspace.document, &Document::changed, this, &TimelineCommands::follow);
    connect(&workspace.document, &Document::selectionChanged, this, &TimelineCommands::follow);
    follow();
}

QAction* TimelineCommands::add(Need need, const char* id, const QString& text,
                               const QKeySequence& key, const std::function<void()>& run) {
    QAction* action = workspace_->actions.add(
        {id, Menu::Timeline, text, key, "", view_, std::exchange(startsSection_, false)}, run);
    needs_.emplace_back(action, need);
    return action;
}

void TimelineCommands::addTrackCommands() {
    needs_.emplace_back(
        workspace_->actions.add({"timeline.add_track", Menu::Timeline, tr("Add Track…"),
                                 Qt::CTRL | Qt::Key_T, "add", nullptr, true},
                                [this] { Q_EMIT trackMenuWanted(); }),
        Need::Skill);
    add(Need::Track, "timeline.track_up", tr("Move Track Up"), Qt::ALT | Qt::Key_Up,
        [this] { moveTrack(-1); });
    add(Need::Track, "timeline.track_down", tr("Move Track Down"), Qt::ALT | Qt::Key_Down,
        [this] { moveTrack(1); });
}

void TimelineCommands::addTrackSwitches() {
    add(Need::Track, "timeline.collapse", tr("Collapse or Expand Track"), Qt::Key_C, [this] {
        const auto tracks = editor_->selectedTracks();
        editor_->setCollapsed(idsOfTracks(tracks), !tracks.front()->collapsed);
    });
    add(Need::Track, "timeline.lock", tr("Lock or Unlock Track"), Qt::Key_L, [this] {
        const auto tracks = editor_->selectedTracks();
        editor_->setLocked(idsOfTracks(tracks), !tracks.front()->locked);
    });
    const auto toggle = [this](auto isOn, auto set) {
        const edit::IdSet tracks = idsOfTracks(editor_->selectedTracks());
        const bool wasOn = (mixer_->*isOn)(*tracks.begin());
        for (const ObjectId track : tracks) {
            (mixer_->*set)(track, !wasOn);
        }
        view_->viewport()->update();
    };
    add(Need::Track, "timeline.mute", tr("Mute or Unmute Track"), Qt::Key_M,
        [=] { toggle(&TrackMixer::isMuted, &TrackMixer::setMuted); });
    add(Need::Track, "timeline.solo", tr("Solo or Unsolo Track"), Qt::SHIFT | Qt::Key_M,
        [=] { toggle(&TrackMixer::isSolo, &TrackMixer::setSolo); });
}

void TimelineCommands::addSelectionCommands() {
    startsSection_ = true;
    add(Need::Skill, "timeline.select_above", tr("Select Track Above"), Qt::Key_Up,
        [this] { editor_->selectTrack(-1); });
    add(Need::Skill, "timeline.select_below", tr("Select Track Below"), Qt::Key_Down,
        [this] { editor_->selectTrack(1); });
    add(Need::Skill, "timeline.select_previous", tr("Select Previous Item"),
        Qt::CTRL | Qt::Key_Left, [this] { editor_->selectItem(-1); });
    add(Need::Skill, "timeline.select_next", tr("Select Next Item"), Qt::CTRL | Qt::Key_Right,
        [this] { editor_->selectItem(1); });
}

void TimelineCommands::addItemCommands() {
    startsSection_ = true;
    add(Need::Track, "timeline.add_item", tr("Add Keyframe or Clip at Playhead"), Qt::Key_K,
        [this] { addAtPlayhead(); });
    add(Need::Skill, "timeline.split", tr("Split at Playhead"), Qt::Key_S,
        [this] { editor_->split(editor_->playhead().frame()); });
    add(Need::Skill, "timeline.trim_start", tr("Trim Start to Playhead"), Qt::Key_Q,
        [this] { editor_->cutTo(edit::Edge::Start, editor_->playhead().frame()); });
    add(Need::Skill, "timeline.trim_end", tr("Trim End to Playhead"), Qt::Key_W,
        [this] { editor_->cutTo(edit::Edge::End, editor_->playhead().frame()); });
    add(Need::BoneHit, "timeline.propose_active", tr("Propose Active Frames"), Qt::Key_P,
        [this] { editor_->proposeActiveFrames(); });
    add(Need::Stretch, "timeline.stretch", tr("Stretch Selection…"), Qt::Key_T,
        [this] { askToStretch(); });
    add(Need::Ease, "timeline.ease", tr("Set Ease…"), Qt::Key_E,
        [this] { Q_EMIT easeMenuWanted(); });
    add(Need::Item, "timeline.nudge_left", tr("Nudge Earlier"), Qt::Key_Left,
        [this] { editor_->nudge(-1); });
    add(Need::Item, "timeline.nudge_right", tr("Nudge Later"), Qt::Key_Right,
        [this] { editor_->nudge(1); });
    add(Need::Item, "timeline.shove_left", tr("Nudge 5 Frames Earlier"), Qt::SHIFT | Qt::Key_Left,
        [this] { editor_->nudge(-5); });
    add(Need::Item, "timeline.shove_right", tr("Nudge 5 Frames Later"), Qt::SHIFT | Qt::Key_Right,
        [this] { editor_->nudge(5); });
    add(Need::Item, "timeline.shorten", tr("Shorten Clip"), Qt::ALT | Qt::Key_Left,
        [this] { editor_->trim(edit::Edge::End, -1); });
    add(Need::Item, "timeline.lengthen", tr("Lengthen Clip"), Qt::ALT | Qt::Key_Right,
        [this] { editor_->trim(edit::Edge::End, 1); });
}

void TimelineCommands::addFrameCommands() {
    startsSection_ = true;
    add(Need::Skill, "timeline.insert_frame", tr("Insert Frame"), Qt::Key_BracketRight, [this] {
        editor_->insertFrames({editor_->playhead().frame(), editor_->playhead().frame() + 1});
    });
    add(Need::Skill, "timeline.remove_frame", tr("Remove Frame"), Qt::Key_BracketLeft, [this] {
        const edit::Span frame{editor_->playhead().frame(), editor_->playhead().frame() + 1};
        if (edit::itemsOnFrames(*workspace_->document.skill(), frame).empty()) {
            editor_->removeFrames(frame);
        } else {
            askToRemoveFrames(frame.start, 1);
        }
    });
    add(Need::Skill, "timeline.insert_frames", tr("Insert Frames…"), Qt::Key_BraceRight,
        [this] { askToInsertFrames(editor_->playhead().frame()); });
    add(Need::Skill, "timeline.remove_frames", tr("Remove Frames…"), Qt::Key_BraceLeft, [this] {
        const auto range = workspace_->transport.loopRange();
        askToRemoveFrames(range ? range->start : editor_->playhead().frame(),
                          range ? range->end - range->start : 1);
    });
}

void TimelineCommands::addViewCommands() {
    const auto zoom = [this](double factor) {
        const QRectF area = view_->places().tracksRect();
        const double x = view_->places().xOf(editor_->playhead().frame());
        view_->zoom(factor, x >= area.left() && x <= area.right() ? x : area.center().x());
    };
    startsSection_ = true;
    add(Need::Skill, "timeline.zoom_in", tr("Zoom In"), Qt::Key_Plus, [=] {
        zoom(1.5);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(Need::Skill, "timeline.zoom_out", tr("Zoom Out"), Qt::Key_Minus, [=] { zoom(1 / 1.5); });
    Actions& actions = workspace_->actions;
    actions.add({"timeline.fit", Menu::Timeline, tr("Fit Skill"), Qt::Key_F, "fit", view_},
                [this] { view_->fit(); });
    add(Need::Stretch, "timeline.fit_selection", tr("Fit Selection"), Qt::SHIFT | Qt::Key_F,
        [this] {
            view_->fit(*edit::extentOf(*workspace_->document.skill(), editor_->selected()));
        });
    actions.addToggle({"timeline.snap", Menu::Timeline, tr("Snap"), Qt::Key_N, "snap", view_}, true,
                      [this](bool snaps) { view_->setSnaps(snaps); });
    actions.addToggle({"timeline.seconds", Menu::Timeline, tr("Ruler in Seconds"), {}, "seconds"},
                      false, [this](bool shows) { view_->setShowsSeconds(shows); });
}

void TimelineCommands::follow() {
    const model::Skill* skill = workspace_->document.skill();
    const auto tracks = editor_->selectedTracks();
    const auto extent =
        skill == nullptr ? std::nullopt : edit::extentOf(*skill, editor_->selected());
    const bool hasEase = extent && std::ranges::any_of(tracks, [](const model::Track* track) {
                             return edit::holds<model::MotionClip>(*track);
                         });
    const bool hasBoneHit =
        extent &&
        std::ranges::any_of(model::itemsOf<model::HitBoxClip>(*skill), [&](const auto* hit) {
            return !hit->shape.bone.empty() && editor_->selected().contains(hit->id);
        });
    // In the order of Need.
    const std::array isMet{
        skill != nullptr, !tracks.empty(), extent.has_value(), extent && extent->length() > 0,
        hasEase,          hasBoneHit};
    for (const auto& [action, need] : needs_) {
        action->setEnabled(isMet.at(static_cast<std::size_t>(need)));
    }
}

void TimelineCommands::addAtPlayhead() {
    const model::Track& track = *editor_->selectedTracks().front();
    const bool holdsSprites = edit::holds<model::AnimationClip>(track);
    editor_->addItem(track.id, {editor_->playhead().frame(), editor_->playhead().frame()});
    // Pressed again and again, the key then lays down one sprite after another.
    const auto made = edit::extentOf(*workspace_->document.skill(), editor_->selected());
    if (holdsSprites && made) {
        editor_->playhead().seek(made->start);
    }
}

void TimelineCommands::moveTrack(int by) {
    const model::Track* track = editor_->selectedTracks().front();
    const ObjectId id = track->id;
    const std::ptrdiff_t index = track - workspace_->document.skill()->tracks.data();
    editor_->moveTrack(id, std::max<std::ptrdiff_t>(index + (by < 0 ? by : by + 1), 0));
    view_->bringIntoView(id);
}

void TimelineCommands::askToStretch() {
    const edit::Span extent = *edit::extentOf(*workspace_->document.skill(), editor_->selected());
    askForFrames(*view_, {tr("Stretch Selection"), tr("New length, in frames:"), extent.length(),
                          limits::skillFrames - extent.start,
                          [=](int frames) {
                              return tr("Its length is %1 now, so this scales it to %2 %.")
                                  .arg(extent.length())
                                  .arg(qRound(100.0 * frames / extent.length()));
                          },
                          [this](int frames) { editor_->stretchTo(frames); }});
}

void TimelineCommands::askToInsertFrames(int frame) {
    askForFrames(*view_, {tr("Insert Frames"), tr("Frames to insert before frame %1:").arg(frame),
                          1, limits::skillFrames, nullptr, [this, frame](int frames) {
                              editor_->insertFrames({frame, frame + frames});
                          }});
}

void TimelineCommands::askToRemoveFrames(int frame, int count) {
    askForFrames(*view_,
                 {tr("Remove Frames"), tr("Frames to remove, from frame %1:").arg(frame), count,
                  std::max(view_->places().length() - frame, 1),
                  [this, frame](int frames) {
                      const model::Skill* skill = workspace_->document.skill();
                      return skill == nullptr ? QString() : lossOf(*skill, {frame, frame + frames});
                  },
                  [this, frame](int frames) { editor_->removeFrames({frame, frame + frames}); }});
}

} // namespace waza::editor
