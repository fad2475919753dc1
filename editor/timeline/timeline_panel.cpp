#include "editor/timeline/timeline_panel.h"

#include "core/edit/objects.h"
#include "core/edit/timeline/track_edits.h"
#include "editor/common/context_menu.h"
#include "editor/common/edit_entries.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/advantage_field.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"
#include "editor/timeline/paint/item_text.h"
#include "editor/timeline/transport_bar.h"

#include <QMenu>
#include <QToolButton>
#include <QToolTip>

namespace waza::editor {

TimelinePanel::TimelinePanel(Workspace& workspace)
    : Panel(workspace), advantage_(workspace.document, workspace.compiler), editor_(workspace),
      mixer_(workspace.document, workspace.runSource), view_(workspace, editor_, mixer_),
      playCommands_(workspace, editor_, view_), commands_(workspace, editor_, mixer_, view_) {
    setObjectName(QStringLiteral("timeline"));
    stack(*this, {newTransportBar(workspace, editor_), &view_}, &view_);
    setFocusProxy(&view_);
    addTrackButton();
    addAdvantage();

    connect(&editor_, &SkillEditor::noticed, this, &Panel::noticed);
    connect(&document(), &Document::revealRequested, this, &TimelinePanel::reveal);
    connect(&view_, &TimelineView::menuWanted, this,
            [this](const TimelineGeometry::Hit& hit, int frame, QPoint global) {
                popUp(global, [&](QMenu& menu) { fillContextMenu(menu, hit, frame); });
            });
    connect(&view_, &TimelineView::trackMenuWanted, this,
            [this](QPoint global) { popUp(global, [this](QMenu& menu) { fillTrackMenu(menu); }); });
    connect(&view_, &TimelineView::easeMenuWanted, this,
            [this](QPoint global) { popUp(global, [this](QMenu& menu) { fillEaseMenu(menu); }); });
    connect(&commands_, &TimelineCommands::trackMenuWanted, this, [this] {
        Q_EMIT attentionWanted();
        view_.setFocus();
        Q_EMIT view_.trackMenuWanted(trackButton_->mapToGlobal(trackButton_->rect().bottomLeft()));
    });
    connect(&commands_, &TimelineCommands::easeMenuWanted, this, [this] {
        const QRectF clip = view_.places().itemRect(*editor_.selected().begin());
        Q_EMIT view_.easeMenuWanted(view_.viewport()->mapToGlobal(clip.center().toPoint()));
    });
}

void TimelinePanel::addTrackButton() {
    QAction* action = workspace().actions.find(u"timeline.add_track");
    action->setIconText(tr("Add Track"));
    trackButton_ = new QToolButton(view_.viewport());
    trackButton_->setObjectName(QStringLiteral("timelineAddTrack"));
    trackButton_->setDefaultAction(action);
    trackButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    trackButton_->setCursor(Qt::ArrowCursor);
    trackButton_->adjustSize();
    trackButton_->move(6, (TimelineGeometry::rowsTop - trackButton_->height()) / 2);
}

void TimelinePanel::addAdvantage() {

    // One above the other, where the ruler and the bar of phases begin.
    constexpr int height = (TimelineGeometry::rowsTop - 2) / 2;
    int width = 0;
    for (const bool isOnGuard : {true, false}) {
        auto* field = new AdvantageField(advantage_, isOnGuard);
        field->setParent(view_.viewport());
        width = std::max(width, field->width());
        field->setFixedSize(width, height - 1);
        field->move(TimelineGeometry::headerWidth - width - 4, isOnGuard ? height + 1 : 1);
        connect(field, &AdvantageField::refused, this, [this, field](const QString& why) {
            QToolTip::showText(field->mapToGlobal(field->rect().bottomLeft()), plainToolTip(why),
                               field);
            Q_EMIT noticed(why);
        });
    }
}

bool TimelinePanel::canDo(EditCommand command) const {
    switch (command) {
    case EditCommand::Paste:
        return document().skill() != nullptr && SkillEditor::canPaste();
    case EditCommand::SelectAll:
        return document().skill() != nullptr;
    case EditCommand::Rename:
        return editor_.selected().size() == 1 && view_.canRename(*editor_.selected().begin());
    default:
        return editor_.hasSelection();
    }
}

void TimelinePanel::perform(EditCommand command) {
    switch (command) {
    case EditCommand::Cut:
        return editor_.cut();
    case EditCommand::Copy:
        return editor_.copy();
    case EditCommand::Paste:
        return editor_.paste(editor_.playhead().frame());
    case EditCommand::Duplicate:
        return editor_.duplicate();
    case EditCommand::Delete:
        return editor_.remove();
    case EditCommand::SelectAll:
        return editor_.selectAll();
    case EditCommand::Rename:
        return view_.beginRename(*editor_.selected().begin());
    }
}

void TimelinePanel::popUp(QPoint global, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = newContextMenu(*this);
    menu->setObjectName(QStringLiteral("timelineMenu"));
    fill(*menu);
    menu->popup(global);
}

void TimelinePanel::fillTrackMenu(QMenu& menu) {
    menu.setToolTipsVisible(true);
    for (const std::string_view type : edit::trackTypes()) {
        QAction* action =
            menu.addAction(icon(trackIconName(type), trackColor(type)), tableText(type), this,
                           [this, type] { editor_.addTrack(type); });
        action->setObjectName(QStringLiteral("timeline.add_track.") + fromUtf8(type));
        action->setToolTip(plainToolTip(trackHelp(type)));
    }
    menu.addSeparator();
    for (const model::TrackType& type : document().project().trackTypes) {
        menu.addAction(icon(trackIconName("own"), colorOf(type)),
                       fromUtf8(type.name).replace(u'&', QStringLiteral("&&")), this,
                       [this, id = type.id] { editor_.addOwnTrack(id); });
    }
    menu.addAction(icon(QStringLiteral("add")), tr("New Track Type…"), this,
                   [this] { editor_.addTrackType(); })
        ->setToolTip(plainToolTip(tableText(typeOf<model::TrackType>().help)));
}

void TimelinePanel::fillEaseMenu(QMenu& menu) {
    const auto* clip =
        editor_.selected().empty()
            ? nullptr
            : edit::find<model::MotionClip>(document().project(), *editor_.selected().begin());
    const auto add = [&](Ease ease, const QString& text) {
        QAction* action = menu.addAction(icon(easeIconName(ease)), text, this,
                                         [this, ease] { editor_.setEase(ease); });
        if (clip != nullptr && clip->ease == ease) {
            action->setCheckable(true);
            action->setChecked(true);
            menu.setDefaultAction(action);
        }
    };
    add(Ease::Linear, tr("Linear"));
    add(Ease::In, tr("Ease In"));
    add(Ease::Out, tr("Ease Out"));
    add(Ease::InOut, tr("Ease In and Out"));
}

void TimelinePanel::fillContextMenu(QMenu& menu, const TimelineGeometry::Hit& hit, int frame) {
    const auto addCommands = [&](std::initializer_list<QStringView> ids) {
        for (const QStringView id : ids) {
            if (QAction* action = workspace().actions.find(id); action->isEnabled()) {
                menu.addAction(action);
            }
        }
    };
    const TimelineGeometry::Row* row = view_.places().rowOf(hit.track);
    if (row != nullptr && row->isKnown) {
        const QString text =
            row->holdsClips ? tr("Add Clip at Frame %1") : tr("Add Keyframe at Frame %1");
        menu.addAction(text.arg(frame), this,
                       [this, hit, frame] { editor_.addItem(hit.track, {frame, frame}); })
            ->setEnabled(!row->isLocked);
    }
    if (hit.item != 0) {
        if (row->holdsClips) {
            menu.addAction(tr("Split at Frame %1").arg(frame), this,
                           [this, frame] { editor_.split(frame); });
            menu.addAction(tr("Trim Start to Frame %1").arg(frame), this,
                           [this, frame] { editor_.cutTo(edit::Edge::Start, frame); });
            menu.addAction(tr("Trim End to Frame %1").arg(frame), this,
                           [this, frame] { editor_.cutTo(edit::Edge::End, frame); });
        }
        if (row->hasEase) {
            fillEaseMenu(*menu.addMenu(tr("Ease")));
        }
        addCommands({u"timeline.stretch", u"timeline.propose_active"});
    }
    menu.addSeparator();
    if (row != nullptr) {
        addEditEntry(menu, *this, EditCommand::Cut);
        addEditEntry(menu, *this, EditCommand::Copy);
    }
    menu.addAction(tr("Paste at Frame %1").arg(frame), this,
                   [this, frame] { editor_.paste(frame); })
        ->setEnabled(canDo(EditCommand::Paste));
    if (row != nullptr) {
        for (const EditCommand command :
             {EditCommand::Duplicate, EditCommand::Delete, EditCommand::Rename}) {
            addEditEntry(menu, *this, command);
        }
    }
    menu.addSeparator();
    if (row != nullptr && hit.item == 0) {
        addCommands({u"timeline.collapse", u"timeline.lock", u"timeline.mute", u"timeline.solo"});
        menu.addSeparator();
    }
    addBreakpointEntry(menu, hit.item, frame);
    menu.addSeparator();
    menu.addAction(tr("Insert Frames at %1…").arg(frame), this,
                   [this, frame] { commands_.askToInsertFrames(frame); });
    menu.addAction(tr("Remove Frames at %1…").arg(frame), this,
                   [this, frame] { commands_.askToRemoveFrames(frame, 1); });
    fillTrackMenu(*menu.addMenu(icon(QStringLiteral("add")), tr("Add Track")));
    if (QAction* followUp = workspace().actions.find(u"graph.addFollowUp")) {
        menu.addAction(followUp);
    }
}

void TimelinePanel::addBreakpointEntry(QMenu& menu, ObjectId item, int frame) {
    const model::Skill* skill = document().skill();
    if (skill == nullptr) {
        return;
    }
    const std::optional<edit::Span> span = edit::extentOf(*skill, {item});
    const int at = span ? span->start : std::min(frame, skill->length);
    const QString text = workspace().breakpoints.frames(*skill).contains(at)
                             ? tr("Remove Breakpoint at Frame %1")
                             : tr("Break at Frame %1");
    menu.addAction(icon(QStringLiteral("breakpoint"), colors().error), text.arg(at), this,
                   [this, item, at] {
                       if (item != 0) {
                           workspace().breakpoints.toggle(item);
                       } else if (const model::Skill* open = document().skill()) {
                           workspace().breakpoints.toggleFrame(*open, at);
                       }
                   });
}

void TimelinePanel::reveal(const Place& place) {
    const model::Skill* skill = document().skill();
    const ObjectId shown = skill == nullptr ? 0 : shownAs(*skill, place.object);
    if (shown != 0 || (skill != nullptr && skill->id == place.object)) {
        Q_EMIT attentionWanted();
        view_.bringIntoView(shown);
    }
}

} // namespace waza::editor
