#include "editor/graph/layout/placement.h"

#include "core/edit/graph/graph_edits.h"
#include "core/edit/graph/layer_edits.h"
#include "editor/graph/layout/arrange.h"
#include "editor/graph/layout/overlaps.h"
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
    Map<model::NodeLayout>& layouts = character.layout.nodes;
    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        places.emplace(layouts[i].name, i);
    }
    for (const Node& node : diagram.nodes) {
        const Point position = pointOf(node.box.topLeft());
        if (node.name == model::anyState) {
            edit::layoutOf(character, node.name, diagram.layer).position = position;
        } else if (!node.isGroup()) {
            const auto [place, isNew] = places.emplace(node.name, layouts.size());
            if (isNew) {
                layouts.push_back({node.name, {}});
            }
            layouts[place->second].value.position = position;
        }
    }
}

void settle(const model::Project& project, model::Character& character, ObjectId state) {
    const std::map<ObjectId, int> layers = edit::layersOfObjects(character);
    const std::string layer =
        edit::layerNames(character)[layers.contains(state) ? layers.at(state) : 0];
    Diagram diagram = buildDiagram(project, character, widthOfText, layer);
    // The others have their places by now, so this is quick.
    ProgressToken unbounded;
    placeMissing(diagram, unbounded);
    makeRoom(diagram, diagram.find(state));
    storePositions(diagram, character);
}

void moveComments(model::Character& character, const std::vector<ObjectId>& ids, QPointF offset) {
    for (model::Comment& comment : character.layout.comments) {
        if (std::ranges::find(ids, comment.id) != ids.end()) {
            comment.box = boxOf(rectOf(comment.box).translated(offset));
        }
    }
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
