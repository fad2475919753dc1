#include "editor/graph/layout/router.h"

#include "editor/graph/layout/lane_grid.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace waza::editor::graph {
namespace {

/// Cells round the nodes, for the edges that go round the outside.
constexpr int outskirts = 16;
/// Nodes that are strewn wider than this get straight lines.
constexpr qint64 mostCells = 600'000;
/// What a second label costs, against joining an edge that has one.
constexpr int ownLabelCost = 60;

QSize labelCellsOf(const Edge& edge) {
    return {(edge.label.width + gridStep - 1) / gridStep, edge.label.rows()};
}

QPoint cellOfPoint(QPointF point) {
    return {static_cast<int>(std::floor(point.x() / gridStep)),
            static_cast<int>(std::floor(point.y() / gridStep))};
}

/// The cells whose centres a box covers.
QRect cellsOf(const QRectF& box) {
    const QPointF inset(gridStep / 2.0 - 1, gridStep / 2.0 - 1);
    return {cellOfPoint(box.topLeft() + inset), cellOfPoint(box.bottomRight() - inset)};
}

QPointF centreOf(QPoint cell) {
    return (QPointF(cell) + QPointF(0.5, 0.5)) * gridStep;
}

QPointF nearestOn(const QRectF& box, QPointF point) {
    return {std::clamp(point.x(), box.left(), box.right()),
            std::clamp(point.y(), box.top(), box.bottom())};
}

QRectF labelAt(QPointF centre, const Edge& edge) {
    const QSizeF size(edge.label.width, edge.label.rows() * gridStep - 2);
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

void routeStraight(const Diagram& diagram, Edge& edge) {
    const QRectF& from = diagram.nodes[edge.from].box;
    const QRectF& to = diagram.nodes[edge.to].box;
    const QLineF line(nearestOn(from, to.center()), nearestOn(to, from.center()));
    edge.route = {QPolygonF({line.p1(), line.p2()}), labelAt(line.center(), edge)};
}

QRect areaOf(const Diagram& diagram) {
    QRectF area;
    for (int node = 0; node < diagram.count(); ++node) {
        area |= diagram.isShown(node) ? diagram.nodes[node].box : QRectF();
    }
    return cellsOf(area).adjusted(-outskirts, -outskirts, outskirts, outskirts);
}

class Router {
public:
    Router(Diagram& diagram, QRect area) : diagram_(&diagram), grid_(area) { markNodes(noNode); }

    void keep(const Route& route) {
        for (qsizetype i = 1; i < route.points.size(); ++i) {
            const QRect run =
                QRect::span(cellOfPoint(route.points[i - 1]), cellOfPoint(route.points[i]));
            grid_.mark(run, run.height() == 1 ? LaneGrid::Across : LaneGrid::Down);
        }
        if (!route.label.isEmpty()) {
            grid_.mark(cellsOf(route.label), LaneGrid::Label);
        }
    }

    /// Takes a bundle's edges off the grid, to be routed again. It forgets those that were kept.
    void lift(int bundle) {
        trunks_.erase(bundle);
        grid_.clearWays();
        for (const auto& [other, trunks] : trunks_) {
            for (const Trunk& trunk : trunks) {
                grid_.markWay(trunk.cells);
                grid_.mark(trunk.labelCells, LaneGrid::Label);
            }
        }
    }

    void route(Edge& edge) {
        std::vector<Trunk>& trunks = trunks_[edge.bundle];
        LaneGrid::Request request{grid_.portsOf(cellsOf(boxOf(edge.to))), cellsOf(boxOf(edge.from)),
                                  labelCellsOf(edge), foreignFramesOf(edge), edge.from == edge.to};
        const std::size_t ports = request.starts.size();
        for (LaneGrid::Start& port : request.starts) {
            port.cost += trunks.empty() ? 0 : ownLabelCost;
        }
        const std::vector<Joint> joints = addJoints(trunks, request);
        const LaneGrid::Way way = grid_.search(request);
        if (way.cells.empty()) {
            routeStraight(*diagram_, edge);
            return;
        }
        Trunk trunk;
        if (way.start < ports) {
            const LaneGrid::Start& port = request.starts[way.start];
            trunk.cells = {port.cell - grid_.stepOf(port.heading)};
            trunk.firstJoint = std::max<std::size_t>(way.afterLabel + 1, 2);
            if (!way.label.isEmpty()) {
                grid_.mark(way.label, LaneGrid::Label);
                trunk.labelCells = way.label;
                trunk.label = labelAt(
                    (centreOf(way.label.topLeft()) + centreOf(way.label.bottomRight())) / 2, edge);
            }
        } else {
            const Joint joint = joints[way.start - ports];
            trunk = trunks[joint.trunk];
            trunk.cells.resize(joint.cell);
            trunk.firstJoint = joint.cell + 1;
        }
        trunk.cells.insert(trunk.cells.end(), way.cells.begin(), way.cells.end());
        trunk.cells.push_back(way.cells.back() + grid_.stepOf(way.heading));
        grid_.markWay(trunk.cells);
        edge.route = {cornersOf(trunk.cells, edge), trunk.label};
        trunks.push_back(std::move(trunk));
    }

private:
    /// A routed edge that others of its bundle may join, from inside its target to inside its
    /// source.
    struct Trunk {
        std::vector<int> cells;
        std::size_t firstJoint = 0;
        QRectF label;
        QRect labelCells;
    };
    struct Joint {
        std::size_t trunk;
        std::size_t cell;
    };

    const QRectF& boxOf(int node) const { return diagram_->nodes[node].box; }

    void markNodes(int group) {
        for (const int node : diagram_->childrenOf(group)) {
            const QRect cells = cellsOf(boxOf(node));
            const QRect outer = cells.adjusted(-1, -1, 1, 1);
            if (diagram_->nodes[node].shape != Node::Shape::Frame) {
                // Off the grid, the cells beside it can be too close for a turn.
                grid_.mark(cellsOf(boxOf(node) + QMarginsF(1, 1, 1, 1) * (gridStep + 4)),
                           LaneGrid::Margin);
                grid_.mark(cells, LaneGrid::Blocked);
                continue;
            }
            grid_.setFrame(cells, node + 1);
            grid_.mark(outer.adjusted(0, 0, 0, 3 - outer.height()), LaneGrid::Margin);
            grid_.mark(outer.adjusted(0, outer.height() - 2, 0, 0), LaneGrid::Margin);
            grid_.mark(outer.adjusted(0, 0, 2 - outer.width(), 0), LaneGrid::Margin);
            grid_.mark(outer.adjusted(outer.width() - 2, 0, 0, 0), LaneGrid::Margin);
            const QSizeF title(diagram_->nodes[node].size.width(), 2 * gridStep);
            grid_.mark(cellsOf({boxOf(node).topLeft(), title}), LaneGrid::Blocked);
            markNodes(node);
        }
    }

    std::vector<bool> foreignFramesOf(const Edge& edge) const {
        std::vector<bool> foreign(diagram_->nodes.size() + 1, true);
        for (const int end : {edge.from, edge.to}) {
            for (int above = diagram_->nodes[end].parent; above != noNode;
                 above = diagram_->nodes[above].parent) {
                foreign[above + 1] = false;
            }
        }
        return foreign;
    }

    std::vector<Joint> addJoints(const std::vector<Trunk>& trunks,
                                 LaneGrid::Request& request) const {
        std::vector<Joint> joints;
        for (std::size_t t = 0; t < trunks.size(); ++t) {
            const std::vector<int>& cells = trunks[t].cells;
            // The last cells stay its own, to carry its rank and to be clicked.
            for (std::size_t i = trunks[t].firstJoint; i + 2 < cells.size(); ++i) {
                int heading = 0;
                while (grid_.stepOf(heading) != cells[i] - cells[i - 1]) {
                    ++heading;
                }
                request.starts.push_back({cells[i], heading, static_cast<int>(i), true});
                joints.push_back({t, i});
            }
        }
        return joints;
    }

    QPolygonF cornersOf(const std::vector<int>& cells, const Edge& edge) const {
        const auto at = [&](std::size_t i) { return centreOf(grid_.pointOf(cells[i])); };
        // A node need not lie on the grid, so the ends are cut to its true border.
        const auto onBorder = [](const QRectF& box, QPointF outside, QPointF inside) {
            const QPointF nearest = nearestOn(box, outside);
            return outside.y() == inside.y() ? QPointF(nearest.x(), outside.y())
                                             : QPointF(outside.x(), nearest.y());
        };
        const std::size_t last = cells.size() - 1;
        QPolygonF points{onBorder(boxOf(edge.from), at(last - 1), at(last))};
        for (std::size_t i = last - 1; i > 0; --i) {
            if (cells[i + 1] - cells[i] != cells[i] - cells[i - 1]) {
                points += at(i);
            }
        }
        points += onBorder(boxOf(edge.to), at(1), at(0));
        return points;
    }

    Diagram* diagram_;
    LaneGrid grid_;
    std::map<int, std::vector<Trunk>> trunks_;
};

/// Short bundles first, as they have the least choice; in a bundle, the longest edge first, for
/// the others to join.
void sortForRouting(const Diagram& diagram, std::vector<Edge*>& edges) {
    const auto lengthOf = [&](const Edge* edge) {
        return (diagram.nodes[edge->from].box.center() - diagram.nodes[edge->to].box.center())
            .manhattanLength();
    };
    std::map<int, double> longest;
    for (const Edge* edge : edges) {
        longest[edge->bundle] = std::max(longest[edge->bundle], lengthOf(edge));
    }
    std::ranges::stable_sort(edges, {}, [&](const Edge* edge) {
        return std::tuple(longest[edge->bundle], edge->bundle, -lengthOf(edge));
    });
}

bool routeWhere(Diagram& diagram, const std::function<bool(const Edge&)>& isWanted,
                ProgressToken& progress, Care care) {
    const QRect area = areaOf(diagram);
    const qint64 cells = qint64{area.width()} * area.height();
    if (cells > mostCells) {
        for (Edge& edge : diagram.edges) {
            routeStraight(diagram, edge);
        }
        return true;
    }
    const ProgressToken::Cost costOfEdge = 20 + cells / 200;
    const int passes = care == Care::Full ? 2 : 1;
    if (!progress.expect(costOfEdge * passes * std::ranges::count_if(diagram.edges, isWanted))) {
        return false;
    }
    Router router(diagram, area);
    std::vector<Edge*> wanted;
    for (Edge& edge : diagram.edges) {
        if (isWanted(edge)) {
            wanted.push_back(&edge);
        } else {
            router.keep(edge.route);
        }
    }
    sortForRouting(diagram, wanted);
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            // The early ones were laid with no knowledge of the rest, and can now get out of their
            // way.
            if (pass > 0 && (i == 0 || wanted[i]->bundle != wanted[i - 1]->bundle)) {
                router.lift(wanted[i]->bundle);
            }
            router.route(*wanted[i]);
            if (!progress.advance(costOfEdge)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

bool routeEdges(Diagram& diagram, ProgressToken& progress, Care care) {
    return routeWhere(diagram, [](const Edge&) { return true; }, progress, care);
}

void sketchRoutes(Diagram& diagram, const Diagram& before) {
    const auto placeOfEdge = [](const Diagram& in, const Edge& edge) {
        return std::tuple(in.nodes[edge.from].box, in.nodes[edge.to].box, edge.label.width);
    };
    std::multimap<ObjectId, const Edge*> known;
    for (const Edge& edge : before.edges) {
        known.emplace(edge.id, &edge);
    }
    for (Edge& edge : diagram.edges) {
        routeStraight(diagram, edge);
        for (auto [old, end] = known.equal_range(edge.id); old != end; ++old) {
            if (placeOfEdge(before, *old->second) == placeOfEdge(diagram, edge)) {
                edge.route = old->second->route;
            }
        }
    }
}

void rerouteMoved(Diagram& diagram, const Diagram& before, ProgressToken& progress) {
    const auto shiftOf = [&](int node) {
        const QRectF& now = diagram.nodes[node].box;
        const QRectF& then = before.nodes[node].box;
        return std::pair(now.topLeft() - then.topLeft(), now.size() - then.size());
    };
    std::set<const Edge*> stretched;
    for (Edge& edge : diagram.edges) {
        const auto [offset, growth] = shiftOf(edge.from);
        if (growth.isNull() && shiftOf(edge.to) == shiftOf(edge.from)) {
            edge.route = {edge.route.points.translated(offset),
                          edge.route.label.translated(offset)};
        } else {
            routeStraight(diagram, edge);
            stretched.insert(&edge);
        }
    }
    routeWhere(
        diagram, [&](const Edge& edge) { return stretched.contains(&edge); }, progress,
        Care::Draft);
}

bool routesAlike(const Diagram& a, const Diagram& b) {
    const auto placeOfNode = [](const Node& node) {
        return std::tuple(node.box, node.size, node.shape, node.parent);
    };
    const auto needsOfEdge = [](const Edge& edge) {
        return std::tuple(edge.from, edge.to, edge.bundle, edge.label.width, edge.label.rows());
    };
    return std::ranges::equal(a.nodes, b.nodes, {}, placeOfNode, placeOfNode) &&
           std::ranges::equal(a.edges, b.edges, {}, needsOfEdge, needsOfEdge);
}

} // namespace waza::editor::graph
