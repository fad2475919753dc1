#include "editor/graph/layout/placement.h"

#include "core/edit/graph/graph_edits.h"
#include "core/edit/graph/layer_edits.h"
#include "core/edit/inheritance/overrides.h"
#include "core/edit/objects.h"
#include "editor/graph/layout/arrange.h"
#include "editor/graph/layout/overlaps.h"
#include "editor/graph/layout/packing.h"
#include "editor/graph/scene/graph_style.h"

#include <algorithm>

namespace waza::editor::graph {
namespace {

/// Whether the node, and each frame round it, keeps clear of all that is beside it.
bool hasRoom(const Diagram& diagram, int node) {
    for (double gap = clearance; node != noNode; node = diagram.nodes[node].parent, gap = 0) {
        const QRectF room = widened(diagram.nodes[node].box, gap);
        for (const int other : diagram.childrenOf(diagram.nodes[node].parent)) {
            if (other != node && room.intersects(diagram.nodes[other].box)) {
                return false;
            }
        }
    }
    return true;
}

/// Moves the node to the free place near the source of `arrival` that suits it best. If there is
/// none, it stays where it is, and the others make room.
void placeNearSource(Diagram& diagram, const Edge& arrival) {
    constexpr int reach = 24; // In steps of the grid.
    QRectF& box = diagram.nodes[arrival.to].box;
    const QRectF fallback = box;
    const QRectF source = diagram.nodes[arrival.from].box;
    QRectF others;
    for (int node = 0; node < diagram.count(); ++node) {
        others |= diagram.holds(node, arrival.to) ? QRectF() : diagram.nodes[node].box;
    }
    const QSizeF forLabel(arrival.label.width + 3 * gridStep, 4 * gridStep);
    const QRectF area = source.adjusted(-box.width(), -box.height(), 0, 0);
    const QRect cells = QRectF(area.topLeft() / gridStep, area.size() / gridStep).toRect();
    std::vector<std::pair<double, QPointF>> places;
    for (int y = cells.top() - reach; y <= cells.bottom() + reach; ++y) {
        for (int x = cells.left() - reach; x <= cells.right() + reach; ++x) {
            const QRectF place(QPointF(x, y) * gridStep, box.size());
            const QSizeF gap = gapBetween(place, source);
            if (gap.width() < forLabel.width() && gap.height() < forLabel.height()) {
                continue;
            }
            // Near, in line with the source, and so that the whole graph stays small.
            const QPointF offset = place.center() - source.center();
            const QRectF all = others | place;
            places.emplace_back(std::max({gap.width(), gap.height(), 0.0}) +
                                    2 * std::min(std::abs(offset.x()), std::abs(offset.y())) +
                                    std::max(all.width(), all.height() * viewShape) +
                                    (offset.x() + offset.y() < 0 ? gridStep : 0),
                                place.topLeft());
        }
    }
    std::ranges::stable_sort(places, {}, [](const auto& each) { return each.first; });
    for (const auto& [cost, corner] : places) {
        box.moveTopLeft(corner);
        diagram.fitGroups();
        if (hasRoom(diagram, arrival.to)) {
            return;
        }
    }
    box = fallback;
    makeRoom(diagram, arrival.to);
}

} // namespace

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

void placeAdded(const Diagram& shown, model::Project& project, ObjectId state) {
    if (shown.nodes.empty() || shown.find(state) != noNode) {
        return;
    }
    edit::editInherited(project, {shown.character, {shown.character}}, [&](model::Project& whole) {
        const auto* found = edit::find<model::Character>(whole, shown.character);
        if (found == nullptr || std::ranges::count(found->states, state, &model::State::id) == 0) {
            return Diagnostics();
        }
        model::Character& character = *edit::open<model::Character>(whole, shown.character);
        storePositions(shown, character);
        Diagram diagram = buildDiagram(whole, character, widthOfText, shown.layer);
        // On a copy, since it may push the others aside.
        Diagram filled = diagram;
        ProgressToken unbounded;
        placeMissing(filled, unbounded);
        for (int node = 0; node < diagram.count(); ++node) {
            if (!diagram.nodes[node].isPlaced) {
                diagram.nodes[node].box = filled.nodes[node].box;
            }
        }
        const auto arrival = std::ranges::find_if(diagram.edges, [&](const Edge& edge) {
            return diagram.nodes[edge.to].id == state && !diagram.holds(edge.from, edge.to);
        });
        if (arrival != diagram.edges.end()) {
            placeNearSource(diagram, *arrival);
        }
        storePositions(diagram, character);
        return Diagnostics();
    });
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
