#include "core/edit/form/form.h"
#include "core/edit/symbols/references.h"
#include "core/edit/timeline/new_items.h"
#include "editor/common/drag_types.h"
#include "editor/document/text.h"
#include "editor/timeline/paint/item_text.h"
#include "editor/timeline/timeline_view.h"

#include <QDropEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace waza::editor {
namespace {

/// A hit's damage, or else the first field that the timeline itself does not edit.
std::string mainFieldOf(const model::Project& project, ObjectId item) {
    edit::FormState state;
    std::string first;
    for (const edit::FormRow& row : edit::buildForm(project, std::span(&item, 1), state)) {
        if (row.pointer == "damage") {
            return row.pointer;
        }
        const bool isTime =
            row.pointer == "start" || row.pointer == "end" || row.pointer == "frame";
        if (first.empty() && !row.cells.empty() && !isTime) {
            first = row.pointer;
        }
    }
    return first;
}

/// The transport's keys while the timeline has the focus. Elsewhere they are typing.
QString transportActionFor(int key) {
    switch (key) {
    case Qt::Key_Space:
        return QStringLiteral("play.toggle");
    case Qt::Key_Home:
        return QStringLiteral("play.start");
    case Qt::Key_End:
        return QStringLiteral("play.end");
    case Qt::Key_Left:
    case Qt::Key_Comma:
        return QStringLiteral("play.previous");
    case Qt::Key_Right:
    case Qt::Key_Period:
        return QStringLiteral("play.next");
    case Qt::Key_Less:
        return QStringLiteral("play.previous_key");
    case Qt::Key_Greater:
        return QStringLiteral("play.next_key");
    default:
        return {};
    }
}

/// How many pixels to scroll in one step, for a pointer at `at` in a view from `low` to `high`.
int edgeSpeed(double at, double low, double high) {
    constexpr double zone = 10;
    const double beyond = std::max(at - (high - zone), 0.0) - std::max(low + zone - at, 0.0);
    return static_cast<int>(std::clamp(beyond / 2, -40.0, 40.0));
}

/// The frame whose cell holds `x`, or for a keyframe the nearest line.
int frameToCreateAt(const TimelineGeometry& geometry, ObjectId track, double x) {
    const TimelineGeometry::Row* row = geometry.rowOf(track);
    const double frame = geometry.frameAt(x + 0.5) + (row != nullptr && row->holdsClips ? 0 : 0.5);
    return static_cast<int>(std::clamp<double>(frame, 0, limits::skillFrames - 1));
}

/// Those that an item can play.
std::vector<ObjectId> playableEntries(const model::Project& project, const QMimeData& data) {
    std::vector<ObjectId> entries;
    for (const QByteArray& word : data.data(draggedEntriesType()).split(' ')) {
        const std::optional<edit::Symbol> symbol = edit::symbolOf(project, word.toUInt());
        if (symbol && !edit::trackTypeFor(symbol->kind).empty()) {
            entries.push_back(word.toUInt());
        }
    }
    return entries;
}

} // namespace

bool TimelineView::event(QEvent* event) {
    // No command may run in the middle of a drag.
    if (event->type() == QEvent::ShortcutOverride && gesture_ != nullptr) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover({});
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text),
                           viewport(), QRect(help->pos() - QPoint(4, 4), QSize(8, 8)));
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoom(1 + pinch->value(), pinch->position().x());
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

bool TimelineView::pressButton(const TimelineGeometry::Hit& hit, QPoint global) {
    using enum TimelineGeometry::Part;
    switch (hit.part) {
    case Collapse:
        editor_->setCollapsed({hit.track}, !geometry_.rowOf(hit.track)->isCollapsed);
        return true;
    case Lock:
        editor_->setLocked({hit.track}, !geometry_.rowOf(hit.track)->isLocked);
        return true;
    case Mute:
        mixer_->setMuted(hit.track, !mixer_->isMuted(hit.track));
        return true;
    case Solo:
        mixer_->setSolo(hit.track, !mixer_->isSolo(hit.track));
        return true;
    case Ease:
        editor_->select({hit.item});
        Q_EMIT easeMenuWanted(global);
        return true;
    default:
        return false;
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    setFocus(Qt::MouseFocusReason);
    wasCancelledByButton_ = gesture_ != nullptr;
    if (wasCancelledByButton_) {
        endGesture(true);
        return;
    }
    pressed_ = pointer_ = event->position();
    hasMoved_ = false;
    if (event->button() == Qt::MiddleButton) {
        isPanning_ = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton && workspace_->document.skill() != nullptr &&
               !pressButton(geometry_.hitAt(pressed_), event->globalPosition().toPoint())) {
        gesture_ = beginGesture(
            {geometry_, workspace_->document, workspace_->transport, *editor_, overlay_}, pressed_,
            event->modifiers());
    }
    viewport()->update();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 3;
    const QPointF travel = event->position() - std::exchange(pointer_, event->position());
    modifiers_ = event->modifiers();
    if (isPanning_) {
        scrollToX(geometry_.scroll.x() - travel.x());
        verticalScrollBar()->setValue(qRound(geometry_.scroll.y() - travel.y()));
    } else if (gesture_ == nullptr) {
        hover(geometry_.hitAt(pointer_));
    } else if (hasMoved_ || (pointer_ - pressed_).manhattanLength() >= slack) {
        if (!std::exchange(hasMoved_, true)) {
            edgeTimer_.start();
        }
        continueGesture();
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton && std::exchange(isPanning_, false)) {
        viewport()->setCursor(cursorOver(hovered_.part));
    } else if (event->button() == Qt::LeftButton) {
        endGesture(false);
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    using enum TimelineGeometry::Part;
    endGesture(false);
    const TimelineGeometry::Hit hit = geometry_.hitAt(event->position());
    const bool isPlain = event->button() == Qt::LeftButton &&
                         event->modifiers() == Qt::NoModifier &&
                         workspace_->document.skill() != nullptr;
    switch (isPlain ? hit.part : Ruler) {
    case None:
        Q_EMIT trackMenuWanted(event->globalPosition().toPoint());
        break;
    case Header:
        beginRename(hit.track);
        break;
    case Row: {
        const int frame = frameToCreateAt(geometry_, hit.track, event->position().x());
        editor_->addItem(hit.track, {frame, frame});
        break;
    }
    case Item:
    case ClipStart:
    case ClipEnd:
        if (canRename(hit.item)) {
            workspace_->document.reveal({.object = hit.item});
            beginRename(hit.item);
        } else {
            workspace_->document.reveal(
                placeOf(hit.item, mainFieldOf(workspace_->document.project(), hit.item)));
        }
        break;
    default:
        mousePressEvent(event);
    }
}

void TimelineView::continueGesture() {
    if (gesture_ != nullptr && hasMoved_) {
        // Many window managers keep Alt+drag for themselves, so Ctrl does the same.
        const bool isInverted = modifiers_.testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
        gesture_->move(pointer_, snaps_ != isInverted);
        viewport()->update();
    }
}

void TimelineView::endGesture(bool isCancelled) {
    edgeTimer_.stop();
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        if (isCancelled) {
            gesture->cancel();
        } else if (hasMoved_) {
            gesture->finish();
        } else {
            gesture->click();
        }
        overlay_ = {};
        hover(geometry_.hitAt(pointer_));
        viewport()->update();
    }
}

void TimelineView::scrollAtEdges() {
    if (gesture_ == nullptr) {
        edgeTimer_.stop();
        return;
    }
    const QRectF area = geometry_.tracksRect();
    const QPointF before = geometry_.scroll;
    if (gesture_->scrolls().testFlag(Qt::Horizontal)) {
        scrollToX(before.x() + edgeSpeed(pointer_.x(), area.left(), area.right()));
    }
    if (gesture_->scrolls().testFlag(Qt::Vertical)) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      edgeSpeed(pointer_.y(), area.top() - 8, area.bottom() + 4));
    }
    if (geometry_.scroll != before) {
        continueGesture();
    }
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    const QPointF at = event->position();
    if (event->modifiers().testFlag(Qt::ControlModifier) ||
        (at.y() < TimelineGeometry::rowsTop && turn.x() == 0 && !event->modifiers())) {
        zoom(std::pow(1.2, turn.y() / 120.0), std::max(at.x(), geometry_.tracksRect().left()));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) ||
               std::abs(turn.x()) > std::abs(turn.y())) {
        scrollToX(geometry_.scroll.x() - (turn.x() + turn.y()) / 2.0);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
    event->accept();
    continueGesture();
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && gesture_ != nullptr) {
        endGesture(true);
    } else if (gesture_ != nullptr) {
        modifiers_ = event->modifiers();
        continueGesture();
    } else if (event->key() == Qt::Key_Escape) {
        editor_->select({});
    } else if (QAction* action = workspace_->actions.find(transportActionFor(event->key()))) {
        if (!event->isAutoRepeat() || event->key() != Qt::Key_Space) {
            action->trigger();
        }
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::keyReleaseEvent(QKeyEvent* event) {
    modifiers_ = event->modifiers();
    continueGesture();
    QAbstractScrollArea::keyReleaseEvent(event);
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    const model::Skill* skill = workspace_->document.skill();
    if (skill == nullptr || std::exchange(wasCancelledByButton_, false)) {
        return;
    }
    TimelineGeometry::Hit hit = geometry_.hitAt(event->pos());
    int frame = editor_->playhead().frame();
    if (event->reason() == QContextMenuEvent::Keyboard) {
        const std::vector<const model::Track*> tracks = editor_->selectedTracks();
        hit = {.track = tracks.empty() ? 0 : tracks.front()->id};
        if (hit.track != 0 && !editor_->selected().contains(hit.track)) {
            hit.item = *editor_->selected().begin();
        }
    } else {
        hit.item = hit.part == TimelineGeometry::Part::Row ? 0 : hit.item;
        const ObjectId id = hit.item != 0 ? hit.item : hit.track;
        if (id != 0 && !editor_->selected().contains(id)) {
            editor_->select({id});
        }
        if (event->pos().x() >= TimelineGeometry::headerWidth) {
            frame = frameToCreateAt(geometry_, hit.track, event->pos().x());
        }
    }
    Q_EMIT menuWanted(hit, frame, event->globalPos());
}

int TimelineView::frameToDropAt(QPointF point) const {
    return point.x() < TimelineGeometry::headerWidth
               ? editor_->playhead().frame()
               : frameToCreateAt(geometry_, geometry_.hitAt(point).track, point.x());
}

void TimelineView::dragEnterEvent(QDragEnterEvent* event) {
    const Document& document = workspace_->document;
    event->setAccepted(document.skill() != nullptr &&
                       !playableEntries(document.project(), *event->mimeData()).empty());
}

void TimelineView::dragMoveEvent(QDragMoveEvent* event) {
    pointer_ = event->position();
    const int frame = frameToDropAt(pointer_);
    overlay_.guide = frame;
    overlay_.readout = spanText({frame, frame});
    viewport()->update();
    event->accept();
}

void TimelineView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    overlay_ = {};
    viewport()->update();
}

void TimelineView::dropEvent(QDropEvent* event) {
    overlay_ = {};
    editor_->addItemsFor(playableEntries(workspace_->document.project(), *event->mimeData()),
                         geometry_.hitAt(event->position()).track,
                         frameToDropAt(event->position()));
    setFocus(Qt::MouseFocusReason);
    event->accept();
}

void TimelineView::focusInEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

void TimelineView::focusOutEvent(QFocusEvent* /*event*/) {
    endGesture(true);
    viewport()->update();
}

} // namespace waza::editor
