#include "editor/graph/layout/router.h"

#include "editor/graph/layout/lane_grid.h"
#include "editor/graph/layout/sketch.h"

#include <algorithm>
#include <cmath>
#include <utility>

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

QRect labelCellsOf(const Route& route) {
    return route.label.isEmpty() ? QRect() : cellsOf(route.label);
}

QPointF centreOf(QPoint cell) {
    return (QPointF(cell) + QPointF(0.5, 0.5)) * gridStep;
}

QRectF labelIn(QRect cells, const Edge& edge) {
    return cells.isEmpty()
               ? QRectF()
               : labelAt((centreOf(cells.topLeft()) + centreOf(cells.bottomRight())) / 2, edge);
}

QRect areaOf(const Diagram& diagram) {
    QRectF area;
    for (int node = 0; node < diagram.count(); ++node) {
        area |= diagram.isShown(node) ? diagram.nodes[node].box : QRectF();
    }
    QRect cells = cellsOf(area).adjusted(-outskirts, -outskirts, outskirts, outskirts);
    for (const Edge& edge : diagram.edges) {
        if (!edge.route.isSketch) {
            cells |= cellsOf(widened(edge.route.points.boundingRect(), 2 * gridStep));
        }
    }
    return cells;
}

/// A step along a route.
struct Stride {
    QPoint from;
    QPoint to;
    int heading = 0;
    int bendsAhead = 0;
};

/// The cells of a route's corners, with each end just inside its node.
std::vector<QPoint> cornerCellsOf(const QPolygonF& points) {
    std::vector<QPoint> cells;
    std::ranges::transform(points, std::back_inserter(cells), cellOfPoint);
    const auto inside = [](QPointF end, QPointF next) {
        const QPointF way = end - next;
        return cellOfPoint(end + way * (gridStep / 2.0 / std::max(way.manhattanLength(), 1.0)));
    };
    cells.front() = inside(points.front(), points[1]);
    cells.back() = inside(points.back(), points[points.size() - 2]);
    return cells;
}

/// It goes on while `visit` returns true.
template <class Visit> void walk(const std::vector<QPoint>& corners, const Visit& visit) {
    constexpr std::array<QPoint, LaneGrid::headings> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        for (QPoint at = corners[i - 1]; at != corners[i];) {
            const QPoint left = corners[i] - at;
            const int heading = left.x() != 0 ? (left.x() > 0 ? 0 : 2) : (left.y() > 0 ? 1 : 3);
            if (!visit(Stride{at, at + ways[heading], heading,
                              static_cast<int>(corners.size() - 1 - i)})) {
                return;
            }
            at += ways[heading];
        }
    }
}

class Router {
public:
    Router(Diagram& diagram, QRect area) : diagram_(&diagram), grid_(area) { markNodes(noNode); }

    /// Lays an edge that has its route already.
    void keep(const Edge& edge) {
        if (edge.bus != Edge::Bus::None) {
            addToBus(edge);
            return;
        }
        walk(cornerCellsOf(edge.route.points), [&](const Stride& stride) {
            grid_.useStep(grid_.cellAt(stride.from), grid_.cellAt(stride.to), 1);
            return true;
        });
        grid_.useForLabel(labelCellsOf(edge.route), 1);
    }

    /// Takes the edges of a bundle that it has routed off the grid, to be routed again.
    void lift(int bundle) {
        for (const Trunk& trunk : std::exchange(trunks_[bundle], {})) {
            use(trunk, -1);
        }
    }

    void route(Edge& edge) {
        if (edge.bus == Edge::Bus::None) {
            routeInBundle(edge);
        } else {
            routeToBus(edge);
        }
    }

private:
    /// A routed edge that others of its bundle may join, from inside its target to inside its
    /// source.
    struct Trunk {
        std::vector<int> cells;
        std::size_t firstJoint = 0;
        QRect labelCells;
    };
    struct Joint {
        std::size_t trunk;
        std::size_t cell;
    };
    /// The routes of the edges that leave one node, or arrive at it, each turned towards that node.
    struct BusLines {
        std::vector<QPolygonF> routes;
        LaneGrid::Outlets outlets;
    };

    const QRectF& boxOf(int node) const { return diagram_->nodes[node].box; }

    LaneGrid::Request requestFor(const Edge& edge, int start, int goal) const {
        LaneGrid::Request request{grid_.portsOf(cellsOf(boxOf(start))), cellsOf(boxOf(goal)),
                                  labelCellsOf(edge)};
        request.isLoop = start == goal;
        for (const int end : {start, goal}) {
            for (int above = diagram_->nodes[end].parent; above != noNode;
                 above = diagram_->nodes[above].parent) {
                request.ownFrames.push_back(above + 1);
            }
        }
        return request;
    }

    void use(const Trunk& trunk, int users) {
        for (std::size_t i = 1; i < trunk.cells.size(); ++i) {
            grid_.useStep(trunk.cells[i - 1], trunk.cells[i], users);
        }
        grid_.useForLabel(trunk.labelCells, users);
    }

    /// With the cell that it comes from, and the one that it ends in.
    std::vector<int> cellsAlong(const LaneGrid::Way& way, const LaneGrid::Start& start) const {
        std::vector<int> cells{start.cell - grid_.stepOf(start.heading)};
        cells.insert(cells.end(), way.cells.begin(), way.cells.end());
        cells.push_back(way.cells.back() + grid_.stepOf(way.heading));
        return cells;
    }

    void routeInBundle(Edge& edge) {
        std::vector<Trunk>& trunks = trunks_[edge.bundle];
        LaneGrid::Request request = requestFor(edge, edge.to, edge.from);
        const std::size_t ports = request.starts.size();
        for (LaneGrid::Start& port : request.starts) {
            port.cost += trunks.empty() ? 0 : ownLabelCost;
        }
        const std::vector<Joint> joints = addJoints(trunks, request);
        const LaneGrid::Way way = grid_.search(request);
        if (way.cells.empty()) {
            edge.route = straightRoute(*diagram_, edge);
            return;
        }
        Trunk trunk{cellsAlong(way, request.starts[way.start]),
                    std::max<std::size_t>(way.afterLabel + 1, 2), way.label};
        if (way.start >= ports) {
            const Joint joint = joints[way.start - ports];
            const Trunk& joined = trunks[joint.trunk];
            trunk.cells.insert(trunk.cells.begin(), joined.cells.begin(),
                               joined.cells.begin() + static_cast<std::ptrdiff_t>(joint.cell) - 1);
            trunk.firstJoint = joint.cell + 1;
            trunk.labelCells = joined.labelCells;
        }
        use(trunk, 1);
        edge.route = {cornersOf(trunk.cells, edge.to, edge.from), labelIn(trunk.labelCells, edge),
                      false};
        std::ranges::reverse(edge.route.points);
        trunks.push_back(std::move(trunk));
    }

    void routeToBus(Edge& edge) {
        const bool leavesHub = edge.bus == Edge::Bus::OfSource;
        const int hub = leavesHub ? edge.from : edge.to;
        const int spoke = leavesHub ? edge.to : edge.from;
        const BusLines& bus = buses_[edge.busKey()];
        LaneGrid::Request request = requestFor(edge, spoke, hub);
        request.outlets = &bus.outlets;
        const LaneGrid::Way way = grid_.search(request);
        if (way.cells.empty()) {
            edge.route = straightRoute(*diagram_, edge);
            return;
        }
        QPolygonF points = cornersOf(cellsAlong(way, request.starts[way.start]), spoke,
                                     way.outlet == nullptr ? hub : noNode);
        if (way.outlet != nullptr) {
            if (way.outlet->heading == way.heading) {
                points.removeLast();
            }
            points += bus.routes[way.outlet->route].last(way.outlet->bends + 1);
        }
        if (leavesHub) {
            std::ranges::reverse(points);
        }
        edge.route = {points, labelIn(way.label, edge), false};
        addToBus(edge);
    }

    /// Lays the part of the route that is not yet on its bus. Others may join it beyond its label.
    void addToBus(const Edge& edge) {
        BusLines& bus = buses_[edge.busKey()];
        QPolygonF& points = bus.routes.emplace_back(edge.route.points);
        if (edge.bus == Edge::Bus::OfSource) {
            std::ranges::reverse(points);
        }
        const std::vector<QPoint> corners = cornerCellsOf(points);
        int steps = 0;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            steps += (corners[i] - corners[i - 1]).manhattanLength();
        }
        const QRect label = labelCellsOf(edge.route);
        grid_.useForLabel(label, 1);
        const int firstJoint = steps - 2;
        bool hasMetLabel = label.isEmpty();
        walk(corners, [&](const Stride& stride) {
            const int cell = grid_.cellAt(stride.from);
            const bool isUnderLabel = label.contains(stride.from);
            hasMetLabel = hasMetLabel || isUnderLabel;
            if (hasMetLabel && !isUnderLabel && steps <= firstJoint && steps > 1) {
                const auto [outlet, isNew] = bus.outlets.try_emplace(
                    cell, LaneGrid::Outlet{stride.heading, steps, stride.bendsAhead,
                                           bus.routes.size() - 1});
                if (!isNew && outlet->second.heading == stride.heading) {
                    return false;
                }
            }
            --steps;
            grid_.useStep(cell, grid_.cellAt(stride.to), 1);
            return true;
        });
    }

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

    std::vector<Joint> addJoints(const std::vector<Trunk>& trunks,
                                 LaneGrid::Request& request) const {
        const auto headingInto = [&](const std::vector<int>& cells, std::size_t i) {
            int heading = 0;
            while (grid_.stepOf(heading) != cells[i] - cells[i - 1]) {
                ++heading;
            }
            return heading;
        };
        // Two edges that met head-on would look like one edge between their sources.
        std::map<int, std::uint8_t> barred;
        for (const Trunk& trunk : trunks) {
            for (std::size_t i = 1; i < trunk.cells.size(); ++i) {
                const auto opposite = (headingInto(trunk.cells, i) + 2) % LaneGrid::headings;
                barred[trunk.cells[i - 1]] |= static_cast<std::uint8_t>(1U << opposite);
            }
        }
        std::vector<Joint> joints;
        for (std::size_t t = 0; t < trunks.size(); ++t) {
            const std::vector<int>& cells = trunks[t].cells;
            // The last cells stay its own, to carry its rank and to be clicked.
            for (std::size_t i = trunks[t].firstJoint; i + 2 < cells.size(); ++i) {
                request.starts.push_back(
                    {cells[i], headingInto(cells, i), static_cast<int>(i), true, barred[cells[i]]});
                joints.push_back({t, i});
            }
        }
        return joints;
    }

    /// With no node to end in, the last point is the centre of the last cell.
    QPolygonF cornersOf(const std::vector<int>& cells, int start, int end) const {
        const auto at = [&](std::size_t i) { return centreOf(grid_.pointOf(cells[i])); };
        // A node need not lie on the grid, so the ends are cut to its true border.
        const auto onBorder = [](const QRectF& box, QPointF outside, QPointF inside) {
            const QPointF nearest = nearestOn(box, outside);
            return outside.y() == inside.y() ? QPointF(nearest.x(), outside.y())
                                             : QPointF(outside.x(), nearest.y());
        };
        const std::size_t last = cells.size() - 1;
        QPolygonF points{onBorder(boxOf(start), at(1), at(0))};
        for (std::size_t i = 1; i < last; ++i) {
            if (cells[i + 1] - cells[i] != cells[i] - cells[i - 1]) {
                points += at(i);
            }
        }
        points += end == noNode ? at(last) : onBorder(boxOf(end), at(last - 1), at(last));
        return points;
    }

    Diagram* diagram_;
    LaneGrid grid_;
    std::map<int, std::vector<Trunk>> trunks_;
    std::map<std::pair<int, Edge::Bus>, BusLines> buses_;
};

/// Short bundles first, as they have the least choice; in a bundle, the longest edge first, for
/// the others to join. Buses come last, and so grow outwards from their nodes.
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
        return std::tuple(edge->bus != Edge::Bus::None, longest[edge->bundle], edge->bundle,
                          -lengthOf(edge));
    });
}

} // namespace

bool routeEdges(Diagram& diagram, ProgressToken& progress, Care care) {
    for (Edge& edge : diagram.edges) {
        edge.route.isSketch = true;
    }
    return routeSketches(diagram, progress, care);
}

bool routeSketches(Diagram& diagram, ProgressToken& progress, Care care) {
    std::vector<Edge*> wanted;
    for (Edge& edge : diagram.edges) {
        if (edge.route.isSketch) {
            wanted.push_back(&edge);
        }
    }
    const QRect area = areaOf(diagram);
    const qint64 cells = qint64{area.width()} * area.height();
    if (wanted.empty() || cells > mostCells) {
        for (Edge* edge : wanted) {
            edge->route = straightRoute(diagram, *edge);
        }
        return true;
    }
    sortForRouting(diagram, wanted);
    // The early ones are laid with no knowledge of the rest, and then get out of their way. A bus
    // is laid once, since its edges hang on one another.
    const std::size_t firstPass = wanted.size();
    for (std::size_t i = 0; care == Care::Full && i < firstPass; ++i) {
        if (Edge* edge = wanted[i]; edge->bus == Edge::Bus::None) {
            wanted.push_back(edge);
        }
    }
    const ProgressToken::Cost costOfGrid = cells / 200 + std::ssize(diagram.edges);
    const ProgressToken::Cost costOfEdge = 20 + std::min<qint64>(cells / 200, 500);
    if (!progress.expect(costOfGrid + costOfEdge * std::ssize(wanted))) {
        return false;
    }
    Router router(diagram, area);
    for (const Edge& edge : diagram.edges) {
        if (!edge.route.isSketch) {
            router.keep(edge);
        }
    }
    progress.advance(costOfGrid);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (i == firstPass || (i > firstPass && wanted[i]->bundle != wanted[i - 1]->bundle)) {
            router.lift(wanted[i]->bundle);
        }
        router.route(*wanted[i]);
        if (!progress.advance(costOfEdge)) {
            return false;
        }
    }
    return true;
}

void rerouteMoved(Diagram& diagram, const Diagram& before, ProgressToken& progress) {
    sketchMoved(diagram, before);
    routeSketches(diagram, progress, Care::Draft);
}

bool routesAlike(const Diagram& a, const Diagram& b) {
    const auto placeOfNode = [](const Node& node) {
        return std::tuple(node.box, node.size, node.shape, node.parent);
    };
    const auto needsOfEdge = [](const Edge& edge) {
        return std::tuple(edge.from, edge.to, edge.bundle, edge.bus, edge.label.width,
                          edge.label.rows());
    };
    return std::ranges::equal(a.nodes, b.nodes, {}, placeOfNode, placeOfNode) &&
           std::ranges::equal(a.edges, b.edges, {}, needsOfEdge, needsOfEdge);
}

} // namespace waza::editor::graph
