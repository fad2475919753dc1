#include "editor/graph/scene/graph_gestures.h"

#include "editor/common/drag_types.h"
#include "editor/document/text.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolTip>

namespace waza::editor::graph {
namespace {

QPointF headingOfKey(int key) {
    return {static_cast<double>(key == Qt::Key_Right) - static_cast<double>(key == Qt::Key_Left),
            static_cast<double>(key == Qt::Key_Down) - static_cast<double>(key == Qt::Key_Up)};
}

bool isAmong(const std::vector<ObjectId>& ids, ObjectId id) {
    return std::ranges::find(ids, id) != ids.end();
}

} // namespace

GraphGestures::GraphGestures(Document& document, GraphScene& scene, GraphView& view,
                             GraphCommands& commands)
    : document_(&document), scene_(&scene), view_(&view), commands_(&commands) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setAcceptDrops(true);
}

Hit GraphGestures::hitAt(QPoint position) const {
    return scene_->hitAt(view_->mapToScene(position), view_->zoom());
}

int GraphGestures::targetAt(QPoint position) const {
    const Hit hit = hitAt(position);
    return hit.part == Hit::Part::Node ? hit.index : scene_->nodeAt(view_->mapToScene(position));
}

bool GraphGestures::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        const auto& request = static_cast<QContextMenuEvent&>(*event);
        const bool isByMouse = request.reason() == QContextMenuEvent::Mouse;
        const Hit hit = isByMouse ? hitAt(request.pos()) : Hit();
        cancel();
        if (isByMouse && !document_->selection().contains(hit.id)) {
            document_->select({hit.id});
        }
        commands_->setSpot(view_->mapToScene(request.pos()));
        Q_EMIT menuWanted(request.globalPos(), hit);
        return true;
    }
    return watched == view_ ? takeViewEvent(*event) : takeViewportEvent(*event);
}

bool GraphGestures::takeViewEvent(QEvent& event) {
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(event);
    if (event.type() == QEvent::KeyPress) {
        return pressKey(key);
    }
    // The window may have the arrows for the playhead. In here they are the graph's.
    const bool isOurs = view_->hasFocus() && !headingOfKey(key.key()).isNull();
    event.setAccepted(isOurs);
    return isOurs;
}

bool GraphGestures::takeViewportEvent(QEvent& event) {
    const auto position = [&] { return static_cast<QMouseEvent&>(event).position().toPoint(); };
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        commands_->setPointer(position());
        gesture_ == Gesture::None ? hover(position()) : drag(position());
        return true;
    case QEvent::MouseButtonRelease:
        release(position());
        return true;
    case QEvent::MouseButtonDblClick:
        if (static_cast<QMouseEvent&>(event).button() == Qt::LeftButton) {
            doubleClick(position());
        }
        return true;
    case QEvent::Leave:
        commands_->setPointer({});
        scene_->marks.hovered = {};
        scene_->restyle();
        return false;
    case QEvent::ToolTip: {
        const auto& help = static_cast<QHelpEvent&>(event);
        const QString text = scene_->toolTipOf(hitAt(help.pos()));
        QToolTip::showText(help.globalPos(), text.isEmpty() ? text : plainToolTip(text), view_);
        return true;
    }
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        offerDrop(static_cast<QDropEvent&>(event));
        return true;
    case QEvent::DragLeave:
        aimAt(noNode);
        return true;
    default:
        return false;
    }
}

void GraphGestures::press(const QMouseEvent& event) {
    view_->closeEditor(true);
    view_->setFocus();
    cancel();
    lastPosition_ = event.position().toPoint();
    origin_ = view_->mapToScene(lastPosition_);
    if (event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::AltModifier)) {
        gesture_ = Gesture::Pan;
        view_->viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event.button() == Qt::LeftButton) {
        gesture_ = Gesture::Pressed;
        pressed_ = hitAt(lastPosition_);
        offset_ = {};
        extends_ = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        selectedBefore_ = commands_->selectedObjects();
        if (!extends_ && !isAmong(selectedBefore_, pressed_.id)) {
            document_->select({pressed_.id});
        }
    }
}

void GraphGestures::hover(QPoint position) {
    const Hit hit = hitAt(position);
    if (hit == std::exchange(scene_->marks.hovered, hit)) {
        return;
    }
    scene_->restyle();
    Qt::CursorShape cursor = Qt::ArrowCursor;
    if (hit.part == Hit::Part::Rim && scene_->isEditable()) {
        cursor = Qt::CrossCursor;
    } else if (hit.part == Hit::Part::CommentCorner) {
        cursor = Qt::SizeFDiagCursor;
    }
    view_->viewport()->setCursor(cursor);
}

void GraphGestures::beginDrag() {
    if (pressed_.part == Hit::Part::Nothing || !scene_->isEditable()) {
        gesture_ = Gesture::Band;
    } else if (pressed_.part == Hit::Part::Rim) {
        gesture_ = Gesture::Connect;
        document_->select({});
    } else if (pressed_.part == Hit::Part::CommentCorner) {
        gesture_ = Gesture::Resize;
    } else if (pressed_.part == Hit::Part::Edge) {
        gesture_ = Gesture::Reconnect;
        const Edge& edge = scene_->diagram().edges[pressed_.index];
        movesTarget_ = edge.kind != Edge::Kind::Transition ||
                       QLineF(origin_, edge.route.points.back()).length() <=
                           QLineF(origin_, edge.route.points.front()).length();
    } else {
        gesture_ = Gesture::Move;
        if (!document_->selection().contains(pressed_.id)) {
            click();
        }
    }
}

void GraphGestures::drag(QPoint position) {
    if (gesture_ == Gesture::Pan) {
        view_->panBy(position - std::exchange(lastPosition_, position));
        return;
    }
    if (gesture_ == Gesture::Pressed) {
        if ((position - lastPosition_).manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        beginDrag();
    }
    // Past the edge of the view, each move scrolls.
    const QRect inside = view_->viewport()->rect();
    if (!inside.contains(position)) {
        const QPoint nearest(std::clamp(position.x(), 0, inside.right()),
                             std::clamp(position.y(), 0, inside.bottom()));
        view_->panBy((nearest - position) / 4);
    }
    const QPointF point = view_->mapToScene(position);
    if (gesture_ == Gesture::Band) {
        const QRectF band = QRectF(origin_, point).normalized();
        std::vector<ObjectId> ids = extends_ ? selectedBefore_ : std::vector<ObjectId>();
        std::ranges::copy_if(scene_->objectsIn(band), std::back_inserter(ids),
                             [&](ObjectId id) { return !isAmong(ids, id); });
        view_->setSketch({.band = band});
        document_->select(std::move(ids));
    } else if (gesture_ == Gesture::Connect || gesture_ == Gesture::Reconnect) {
        QPointF fixed = origin_;
        if (gesture_ == Gesture::Reconnect) {
            const QPolygonF& points = scene_->diagram().edges[pressed_.index].route.points;
            fixed = movesTarget_ ? points.front() : points.back();
        }
        const bool leads = gesture_ == Gesture::Connect || movesTarget_;
        view_->setSketch({.arrow = leads ? QLineF(fixed, point) : QLineF(point, fixed)});
        aimAt(targetAt(position));
    } else if (const QPointF offset = snapped(point - origin_);
               offset != std::exchange(offset_, offset)) {
        const bool resizes = gesture_ == Gesture::Resize;
        scene_->preview(resizes ? std::vector{pressed_.id} : commands_->selectedObjects(), offset,
                        resizes);
        aimAt(resizes ? noNode : groupToJoin(point));
    }
}

void GraphGestures::aimAt(int node) {
    scene_->marks.dropTarget = node == noNode ? 0 : scene_->diagram().nodes[node].id;
    scene_->restyle();
}

int GraphGestures::groupToJoin(QPointF point) const {
    const Diagram& diagram = scene_->diagram();
    const std::vector<ObjectId> moved = commands_->selectedStates();
    int group = scene_->nodeAt(point, moved);
    if (group != noNode && !diagram.nodes[group].isGroup()) {
        group = diagram.nodes[group].parent;
    }
    const auto isInside = [&](int node) { return diagram.holds(group, node); };
    return std::ranges::all_of(diagram.outermost(moved), isInside) ? noNode : group;
}

void GraphGestures::cancel() {
    if (std::exchange(gesture_, Gesture::None) != Gesture::None) {
        view_->viewport()->unsetCursor();
        view_->setSketch({});
        scene_->marks.dropTarget = 0;
        scene_->endPreview();
    }
}

void GraphGestures::release(QPoint position) {
    const Gesture gesture = gesture_;
    const QPointF point = view_->mapToScene(position);
    const int node = targetAt(position);
    cancel();
    if (gesture == Gesture::Pressed) {
        click();
    } else if (gesture == Gesture::Move) {
        commands_->move(commands_->selectedObjects(), offset_, groupToJoin(point));
    } else if (gesture == Gesture::Resize) {
        commands_->resizeComment(pressed_.id, offset_);
    } else if (gesture == Gesture::Reconnect && node != noNode) {
        commands_->reconnect(pressed_.index, movesTarget_, node);
    } else if (gesture == Gesture::Connect) {
        // Inside its own group, empty space is room for a new state, and not the group itself.
        const Diagram& diagram = scene_->diagram();
        if (node == noNode ||
            (diagram.holds(node, pressed_.index) && !headOf(diagram.nodes[node]).contains(point))) {
            commands_->addState(point, {}, pressed_.index);
        } else {
            commands_->addTransition({pressed_.index}, node);
        }
    }
}

void GraphGestures::click() {
    std::vector<ObjectId> ids = extends_ ? selectedBefore_ : std::vector<ObjectId>();
    if (std::erase(ids, pressed_.id) == 0 && pressed_.id != 0) {
        ids.push_back(pressed_.id);
    }
    document_->select(std::move(ids));
    if (pressed_.part == Hit::Part::Fold && gesture_ == Gesture::None && !extends_) {
        commands_->toggleCollapsed({pressed_.index});
    }
}

void GraphGestures::doubleClick(QPoint position) {
    cancel();
    const Hit hit = hitAt(position);
    if (hit.part == Hit::Part::Nothing) {
        commands_->addState(view_->mapToScene(position));
    } else if (hit.part == Hit::Part::Node || hit.part == Hit::Part::Rim) {
        if (scene_->diagram().nodes[hit.index].isGroup()) {
            commands_->toggleCollapsed({hit.index});
        } else if (!commands_->openSkill(hit.index)) {
            commands_->editInPlace(hit.id);
        }
    } else if (hit.part == Hit::Part::Edge &&
               scene_->diagram().edges[hit.index].kind == Edge::Kind::Keyframe) {
        document_->reveal({.object = hit.id});
    } else if (hit.part != Hit::Part::Fold) {
        commands_->editInPlace(hit.id);
    }
}

bool GraphGestures::pressKey(const QKeyEvent& event) {
    const QPointF heading = headingOfKey(event.key());
    if (event.key() == Qt::Key_Escape) {
        gesture_ == Gesture::None ? document_->select({}) : cancel();
    } else if (heading.isNull() || !view_->hasFocus()) {
        return false;
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        commands_->move(commands_->selectedObjects(), heading * gridStep);
    } else {
        selectToward(heading, event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

void GraphGestures::selectToward(QPointF heading, bool extends) {
    const Diagram& diagram = scene_->diagram();
    std::vector<ObjectId> ids = commands_->selectedObjects();
    const int last = ids.empty() ? noNode : diagram.find(ids.back());
    const QPointF from =
        last == noNode ? view_->visibleArea().center() : headOf(diagram.nodes[last]).center();
    int best = noNode;
    double least = std::numeric_limits<double>::max();
    for (int node = 0; node < diagram.count(); ++node) {
        const QPointF way = headOf(diagram.nodes[node]).center() - from;
        const double ahead = QPointF::dotProduct(way, heading);
        const double cost = std::abs(ahead) + 2 * (way - heading * ahead).manhattanLength();
        // A group's title lies over all that it holds, so from inside only Up leads to it.
        const bool isAhead = ahead > gridStep && (heading.y() < 0 || !diagram.holds(node, last));
        if (diagram.isShown(node) && (isAhead || last == noNode) && cost < least) {
            least = cost;
            best = node;
        }
    }
    if (best != noNode) {
        std::erase_if(ids, [&](ObjectId id) { return !extends || id == diagram.nodes[best].id; });
        ids.push_back(diagram.nodes[best].id);
        view_->reveal(headOf(diagram.nodes[best]));
        document_->select(std::move(ids));
    }
}

void GraphGestures::offerDrop(QDropEvent& event) {
    const std::string skill = event.mimeData()->data(QLatin1String(draggedSkillType)).toStdString();
    if (!scene_->isEditable() || findNamed(document_->project().skills, skill) == nullptr) {
        event.ignore();
        return;
    }
    event.setDropAction(Qt::CopyAction);
    event.accept();
    const QPointF point = view_->mapToScene(event.position().toPoint());
    const int node = targetAt(event.position().toPoint());
    aimAt(event.type() == QEvent::Drop ? noNode : node);
    if (event.type() != QEvent::Drop) {
        return;
    }
    view_->setFocus(Qt::MouseFocusReason);
    if (node != noNode && scene_->diagram().nodes[node].shape == Node::Shape::Leaf) {
        commands_->setSkill(node, skill);
    } else {
        commands_->addState(point, skill);
    }
}

} // namespace waza::editor::graph
