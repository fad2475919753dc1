#include "core/edit/inheritance/override_origins.h"
#include "editor/document/text.h"
#include "editor/graph/scene/graph_scene.h"

#include <QCoreApplication>

#include <algorithm>

// What GraphScene answers about places and texts.
namespace waza::editor::graph {
namespace {

/// How many pixels from a line the pointer still hits it.
constexpr double pointerReach = 6;

double distanceTo(const QPolygonF& points, QPointF point) {
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF run = points[i] - points[i - 1];
        const double share = QPointF::dotProduct(point - points[i - 1], run) /
                             std::max(QPointF::dotProduct(run, run), 1.0);
        const QPointF foot = points[i - 1] + run * std::clamp(share, 0.0, 1.0);
        nearest = std::min(nearest, QLineF(foot, point).length());
    }
    return nearest;
}

Hit::Part partOf(Node node, QPointF point, double zoom) {
    node.box = bodyOf(node, zoom);
    const double inner = std::min(pointerReach / zoom, 6.0);
    const QRectF head = headOf(node);
    if (QLineF(handleOf(node), point).length() <= std::max(9.0, inner)) {
        return Hit::Part::Rim;
    }
    if (!node.box.adjusted(inner, inner, -inner, -inner).contains(point)) {
        const bool isNear = node.box.adjusted(-inner, -inner, inner, inner).contains(point);
        return isNear ? Hit::Part::Rim : Hit::Part::Nothing;
    }
    if (!head.contains(point)) {
        return Hit::Part::Nothing;
    }
    const bool folds = node.isGroup() && point.x() < head.left() + nodeMargin + badgeWidth;
    return folds ? Hit::Part::Fold : Hit::Part::Node;
}

QStringList layerRulesOf(const model::State& state) {
    const auto listed = [](const std::vector<std::string>& layers) {
        QStringList names;
        for (const std::string& layer : layers) {
            names += layer == model::anyState
                         ? QCoreApplication::translate("Graph", "all other layers")
                         : fromUtf8(layer);
        }
        return names.join(QStringLiteral(", "));
    };
    QStringList lines;
    if (!state.interrupts.empty()) {
        lines +=
            QCoreApplication::translate("Graph", "Interrupts %1").arg(listed(state.interrupts));
    }
    if (!state.blocks.empty()) {
        lines += QCoreApplication::translate("Graph", "Blocks %1").arg(listed(state.blocks));
    }
    return lines;
}

} // namespace

Hit GraphScene::hitAt(QPointF point, double zoom) const {
    const double reach = pointerReach / zoom;
    const Selection& selection = document_->selection();
    for (int index = 0; index < std::ssize(diagram().edges); ++index) {
        const Edge& edge = diagram().edges[index];
        for (const QPointF end : {edge.route.points.front(), edge.route.points.back()}) {
            if (selection.contains(edge.id) && QLineF(end, point).length() <= reach) {
                return {Hit::Part::Edge, edge.id, index};
            }
        }
    }
    Hit frame;
    for (int index = diagram().count() - 1; index >= 0; --index) {
        const Node& node = diagram().nodes[index];
        const Hit hit{partOf(node, point, zoom), node.id, index};
        if (diagram().isShown(index) && hit.part != Hit::Part::Nothing) {
            if (node.shape != Node::Shape::Frame) {
                return hit;
            }
            frame = hit;
        }
    }
    const Hit comment = commentAt(point);
    const Hit corner = comment.part == Hit::Part::CommentCorner ? comment : Hit();
    for (const Hit& hit : {corner, edgeAt(point, reach), frame, comment}) {
        if (hit.part != Hit::Part::Nothing) {
            return hit;
        }
    }
    return {};
}

Hit GraphScene::edgeAt(QPointF point, double reach) const {
    Hit best;
    for (int index = 0; index < std::ssize(diagram().edges); ++index) {
        const Edge& edge = diagram().edges[index];
        const double distance =
            edge.route.label.contains(point) ? -1 : distanceTo(edge.route.points, point);
        // On a shared leg, the selected one is the one meant.
        if (distance < reach || (distance == reach && document_->selection().contains(edge.id))) {
            reach = distance;
            best = {Hit::Part::Edge, edge.id, index};
        }
    }
    return best;
}

Hit GraphScene::commentAt(QPointF point) const {
    Hit top;
    for (const auto& [id, item] : comments_) {
        if (item.box().contains(point)) {
            const bool isCorner = (item.box().bottomRight() - point).manhattanLength() < 24;
            top = {isCorner ? Hit::Part::CommentCorner : Hit::Part::Comment, id};
        }
    }
    return top;
}

int GraphScene::nodeAt(QPointF point, const std::vector<ObjectId>& ignored) const {
    const std::vector<int> left = diagram().outermost(ignored);
    int best = noNode;
    for (int node = 0; node < diagram().count(); ++node) {
        const auto isAbove = [&](int other) { return diagram().holds(other, node); };
        if (diagram().isShown(node) && diagram().nodes[node].box.contains(point) &&
            std::ranges::none_of(left, isAbove) && !diagram().holds(node, best)) {
            best = node;
        }
    }
    return best;
}

QRectF GraphScene::boxOf(ObjectId id) const {
    if (const int node = diagram().find(id); node != noNode) {
        return diagram().nodes[diagram().nodes[node].shownAs].box;
    }
    if (const auto edge = std::ranges::find(diagram().edges, id, &Edge::id);
        edge != diagram().edges.end()) {
        return edge->route.label.isEmpty()
                   ? edge->route.points.boundingRect().adjusted(-8, -8, 8, 8)
                   : edge->route.label;
    }
    return comments_.contains(id) ? comments_.at(id).box() : QRectF();
}

QRectF GraphScene::bounds() const {
    QRectF all = diagram().bounds();
    for (const auto& [id, item] : comments_) {
        all |= item.box();
    }
    return all;
}

std::vector<ObjectId> GraphScene::objectsIn(const QRectF& area) const {
    std::vector<ObjectId> ids;
    for (int index = 0; index < diagram().count(); ++index) {
        const Node& node = diagram().nodes[index];
        if (diagram().isShown(index) &&
            (node.shape == Node::Shape::Frame ? area.contains(node.box)
                                              : area.intersects(node.box))) {
            ids.push_back(node.id);
        }
    }
    for (const auto& [id, item] : comments_) {
        if (area.contains(item.box())) {
            ids.push_back(id);
        }
    }
    // Transitions come with their states, so labels count only where no state is caught.
    const bool takesEdges = ids.empty();
    for (const Edge& edge : diagram().edges) {
        if (takesEdges && area.intersects(edge.route.label) &&
            std::ranges::find(ids, edge.id) == ids.end()) {
            ids.push_back(edge.id);
        }
    }
    return ids;
}

std::vector<ObjectId> GraphScene::matches() const {
    std::vector<ObjectId> ids;
    const auto consider = [&](ObjectId id, const QString& text) {
        if (text.contains(marks.search, Qt::CaseInsensitive) && (ids.empty() || ids.back() != id)) {
            ids.push_back(id);
        }
    };
    if (marks.search.isEmpty() || !character_) {
        return ids;
    }
    for (const model::State& state : character().states) {
        QString text = fromUtf8(state.name);
        for (const model::PlayChoice& choice : state.play) {
            text += u'\n' + fromUtf8(choice.skill);
        }
        consider(state.id, text);
    }
    if (diagram().find(character().layout.id) != noNode) {
        consider(character().layout.id, stateTitle(model::anyState));
    }
    for (const model::Transition& transition : (*character_)->transitions) {
        consider(transition.id, triggerText(transition) + u'\n' + fromUtf8(transition.skill));
    }
    for (const model::Comment& comment : (*character_)->layout.comments) {
        consider(comment.id, fromUtf8(comment.text));
    }
    std::ranges::stable_sort(ids, {}, [&](ObjectId id) { return layerOf(id).value_or(0); });
    return ids;
}

QString GraphScene::toolTipOf(const Hit& hit) const {
    const auto say = [](const char* text) { return QCoreApplication::translate("Graph", text); };
    QStringList lines;
    if (hit.part == Hit::Part::Edge) {
        const Edge& edge = diagram().edges[hit.index];
        lines += edge.description;
        if (edge.rank > 0) {
            lines += say(QT_TRANSLATE_NOOP("Graph", "Evaluation order: %1")).arg(edge.rank);
        }
    } else if (hit.index != noNode) {
        const Node& node = diagram().nodes[hit.index];
        lines << node.title << node.detail;
        const std::initializer_list<std::pair<bool, const char*>> notes{
            {node.isEntry, QT_TRANSLATE_NOOP("Graph", "Entry: a unit starts here")},
            {node.isGroupEntry, QT_TRANSLATE_NOOP("Graph", "The entry state of its group")},
            {node.isSealed, QT_TRANSLATE_NOOP("Graph", "Sealed: Any State does not apply")},
            {node.isBridge,
             QT_TRANSLATE_NOOP("Graph", "Bridge: redirects to another state at once")},
            {hit.part == Hit::Part::Rim && isEditable(),
             QT_TRANSLATE_NOOP("Graph", "Drag from here to make a transition")}};
        for (const auto& [applies, note] : notes) {
            lines += applies ? say(note) : QString();
        }
        lines +=
            node.state == noNode ? QStringList() : layerRulesOf(character().states[node.state]);
    }
    const edit::OverrideOrigins origins(document_->project(), document_->selection().character);
    if (const model::Origin origin = origins.of(hit.id); origin != model::Origin::Own) {
        lines +=
            say(origin == model::Origin::Inherited
                    ? QT_TRANSLATE_NOOP("Graph", "Inherited from %1. An edit overrides it here.")
                    : QT_TRANSLATE_NOOP("Graph", "Overrides the one in %1"))
                .arg(fromUtf8(origins.sourceOf(hit.id)));
    } else if (origins.standsBeside(hit.id)) {
        lines += say(QT_TRANSLATE_NOOP("Graph", "Added beside the one in %1"))
                     .arg(fromUtf8(origins.sourceOf(hit.id)));
    }
    if (marks.breakpoints.contains(hit.id)) {
        lines += say(QT_TRANSLATE_NOOP("Graph", "Has a breakpoint"));
    }
    if (marks.unreached.contains(hit.id)) {
        lines += say(QT_TRANSLATE_NOOP("Graph", "The playtester never reached it"));
    }
    for (const Diagnostic& problem : marks.problems) {
        if (hit.id != 0 && problem.place.object == hit.id) {
            lines += fromUtf8(problem.message());
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace waza::editor::graph
