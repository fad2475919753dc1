#include "editor/graph/layout/placement.h"

#include "core/edit/graph/graph_edits.h"
#include "editor/graph/layout/arrange.h"
#include "editor/graph/scene/graph_style.h"

#include <algorithm>

namespace waza::editor::graph {

Point pointOf(QPointF point) {
    return {qRound(point.x()), qRound(point.y())};
}

QRectF rectOf(const Box& box) {
    const auto tame = [](Fixed value) { return std::clamp(value.toDouble(), -farthest, farthest); };
    return {QPointF(tame(box.x), tame(box.y)),
            QSizeF(tame(box.width), tame(box.height)).expandedTo(smallestComment)};
}

Box boxOf(const QRectF& rect) {
    const QSize size = rect.size().expandedTo(smallestComment).toSize();
    return {qRound(rect.x()), qRound(rect.y()), size.width(), size.height()};
}

void storePositions(const Diagram& diagram, model::Character& character) {
    for (const Node& node : diagram.nodes) {
        if (!node.isGroup()) {
            edit::layoutOf(character, node.name).position = pointOf(node.box.topLeft());
        }
    }
}

void settle(const model::Project& project, model::Character& character, ObjectId state) {
    Diagram diagram = buildDiagram(project, character, widthOfText);
    // The others have their places by now, so this is quick.
    ProgressToken unbounded;
    placeMissing(diagram, unbounded);
    makeRoom(diagram, diagram.find(state));
    storePositions(diagram, character);
}

QRectF clearOfNodes(const Diagram& diagram, QRectF box) {
    const auto blocks = [&](const Node& node) {
        return node.shape != Node::Shape::Frame && diagram.nodes[node.shownAs].id == node.id &&
               node.box.adjusted(-gridStep, -gridStep, gridStep, gridStep).intersects(box);
    };
    while (std::ranges::any_of(diagram.nodes, blocks)) {
        box.translate(0, gridStep);
    }
    return box;
}

} // namespace waza::editor::graph
