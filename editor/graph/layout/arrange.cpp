#include "editor/graph/layout/arrange.h"

#include "editor/graph/layout/box_index.h"
#include "editor/graph/layout/layers.h"
#include "editor/graph/layout/overlaps.h"
#include "editor/graph/layout/packing.h"
#include "editor/graph/layout/router.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>

namespace waza::editor::graph {
namespace {

/// Beyond so many nodes, the searches for a tighter layout take too long for what they gain.
constexpr int fewNodes = 32;
/// An even sample of so many edges tells a good packing from a poor one.
constexpr std::size_t mostTies = 256;

/// Indices into Diagram::edges.
using EdgeList = std::vector<int>;

/// For the top level and then for each node, the edges that have an end somewhere inside it.
std::vector<EdgeList> edgesByGroup(const Diagram& diagram) {
    std::vector<EdgeList> lists(diagram.nodes.size() + 1);
    for (int edge = 0; edge < std::ssize(diagram.edges); ++edge) {
        for (int node : {diagram.edges[edge].from, diagram.edges[edge].to}) {
            while (node != noNode) {
                node = diagram.nodes[node].parent;
                if (EdgeList& list = lists[node + 1]; list.empty() || list.back() != edge) {
                    list.push_back(edge);
                }
            }
        }
    }
    return lists;
}

/// The children of one group, and the edges between them or what they hold.
struct Level {
    std::vector<int> nodes;
    LayerProblem problem;
    Packing packing;
    QSizeF gap;
};

int itemHolding(const Diagram& diagram, const Level& level, int node) {
    for (; node != noNode; node = diagram.nodes[node].parent) {
        const auto found = std::ranges::lower_bound(level.nodes, node);
        if (found != level.nodes.end() && *found == node) {
            return static_cast<int>(found - level.nodes.begin());
        }
    }
    return -1;
}

void thinOut(std::vector<Packing::Tie>& ties) {
    if (ties.size() > mostTies) {
        for (std::size_t i = 0; i < mostTies; ++i) {
            ties[i] = ties[i * ties.size() / mostTies];
        }
        ties.resize(mostTies);
    }
}

Level levelOf(const Diagram& diagram, int group, const EdgeList& edges) {
    Level level{diagram.childrenOf(group)};
    LayerProblem& problem = level.problem;
    problem.count = static_cast<int>(level.nodes.size());
    std::map<std::pair<int, int>, int> weights;
    std::set<int> bundles;
    std::set<std::pair<int, Edge::Bus>> buses;
    int widestLabel = 0;
    for (const int index : edges) {
        const Edge& edge = diagram.edges[index];
        const int from = itemHolding(diagram, level, edge.from);
        const int to = itemHolding(diagram, level, edge.to);
        if (from >= 0 && to >= 0 && from != to) {
            weights[{from, to}] += 2;
            const auto partOf = [&](int item, int node) {
                return diagram.nodes[node].box.translated(
                    -diagram.nodes[level.nodes[item]].box.topLeft());
            };
            level.packing.ties.push_back(
                {from, to, partOf(from, edge.from), partOf(to, edge.to), edge.label.width});
            widestLabel = std::max(widestLabel, edge.label.width);
        }
        if (edge.bus != Edge::Bus::None) {
            buses.insert(edge.busKey());
            // Its label lies near its own end, which may be the only one on this level.
            widestLabel = std::max(widestLabel, edge.label.width);
        } else if (to >= 0 && (from != to || edge.from == edge.to)) {
            bundles.insert(edge.bundle);
        }
    }
    for (const auto& [ends, weight] : weights) {
        problem.links.push_back({ends.first, ends.second, weight});
    }
    thinOut(level.packing.ties);
    for (int node = 0; group == noNode && node < diagram.count(); ++node) {
        if (diagram.nodes[node].isEntry) {
            problem.root = itemHolding(diagram, level, node);
        }
    }
    for (int item = 0; group != noNode && item < problem.count; ++item) {
        problem.root = diagram.nodes[level.nodes[item]].isGroupEntry ? item : problem.root;
    }
    // The more edges there are, the more lanes they need between the nodes.
    const int lanes = std::min(static_cast<int>(bundles.size()), 240);
    const int density = std::min(static_cast<int>(weights.size()) / std::max(problem.count, 1), 3);
    const int busLanes = std::min(static_cast<int>(buses.size()), 8);
    level.packing.root = problem.root;
    level.packing.lanes = (std::floor(lanes / 16.0) + busLanes) * gridStep;
    level.gap = QSize(widestLabel / gridStep + 3 + (lanes + 10) / 20 + 2 * busLanes,
                      (weights.empty() ? 2 : 4 + density + lanes / 40) + busLanes) *
                gridStep;
    QSizeF total(0, 0);
    for (const int node : level.nodes) {
        total += diagram.nodes[node].box.size() + level.gap;
    }
    problem.columnPitch = static_cast<int>(total.width()) / std::max(problem.count, 1);
    problem.rowPitch = static_cast<int>(total.height()) / std::max(problem.count, 1);
    return level;
}

/// Turns the sizes of a table's rows or columns into their centres.
void spaceOut(std::map<int, double>& sizes, double gap) {
    double start = 0;
    for (auto& [index, value] : sizes) {
        const double size = value;
        value = start + size / 2;
        start += size + gap;
    }
}

std::vector<QRectF> boxesInTable(const Diagram& diagram, const Level& level) {
    const std::vector<Seat> seats = seatInLayers(level.problem);
    std::vector<QRectF> boxes;
    std::map<int, double> columns;
    std::map<int, double> rows;
    for (std::size_t i = 0; i < seats.size(); ++i) {
        const QRectF& box = boxes.emplace_back(diagram.nodes[level.nodes[i]].box);
        columns[seats[i].column] = std::max(columns[seats[i].column], box.width());
        rows[seats[i].row] = std::max(rows[seats[i].row], box.height());
    }
    spaceOut(columns, level.gap.width());
    spaceOut(rows, level.gap.height());
    for (std::size_t i = 0; i < seats.size(); ++i) {
        boxes[i].moveCenter({columns[seats[i].column], rows[seats[i].row]});
        boxes[i].moveTopLeft(snapped(boxes[i].topLeft()));
    }
    return boxes;
}

/// Mirrors what a frame holds, within the place that it takes.
void mirror(Diagram& diagram, int frame, Qt::Orientation orientation) {
    const std::vector<int>& children = diagram.childrenOf(frame);
    QRectF all;
    for (const int child : children) {
        all |= diagram.nodes[child].box;
    }
    for (const int child : children) {
        const QPointF way = 2 * (all.center() - diagram.nodes[child].box.center());
        diagram.move(child,
                     orientation == Qt::Horizontal ? QPointF(way.x(), 0) : QPointF(0, way.y()));
    }
}

/// A frame's inside was laid out before its neighbours had places. This turns it to face them.
void faceNeighbours(Diagram& diagram, int frame, const EdgeList& edges) {
    const auto length = [&] {
        double sum = 0;
        for (const int index : edges) {
            const Edge& edge = diagram.edges[index];
            const QSizeF gap = gapBetween(diagram.nodes[edge.from].box, diagram.nodes[edge.to].box);
            sum += std::max(gap.width(), 0.0) + std::max(gap.height(), 0.0);
        }
        return sum;
    };
    for (const Qt::Orientation orientation : {Qt::Vertical, Qt::Horizontal}) {
        // Reading from right to left must be worth it.
        const double limit = length() - (orientation == Qt::Horizontal ? 16 * gridStep : 0);
        mirror(diagram, frame, orientation);
        if (length() >= limit) {
            mirror(diagram, frame, orientation);
        }
    }
}

/// One way to lay a level out.
struct Plan {
    double shape = viewShape;                ///< Its width over its height.
    std::vector<int> extraColumns{-1, 0, 1}; ///< Than its shape suggests; the best is kept.
    int seed = 0;
    int seeds = 1; ///< How many to try, from `seed` on.
};

/// The groups among the children must be laid out already.
void arrangeLevel(Diagram& diagram, int group, const std::vector<EdgeList>& edges,
                  const Plan& plan) {
    std::vector<int> frames = diagram.childrenOf(group);
    std::erase_if(frames,
                  [&](int node) { return diagram.nodes[node].shape != Node::Shape::Frame; });
    Level level = levelOf(diagram, group, edges[group + 1]);
    LayerProblem& problem = level.problem;
    level.packing.shape = plan.shape;
    const int likely =
        qRound(std::sqrt(plan.shape * problem.count * problem.rowPitch / problem.columnPitch));
    Packing best;
    const int choices = static_cast<int>(plan.extraColumns.size());
    for (int trial = 0; trial < choices * plan.seeds; ++trial) {
        const int extra = plan.extraColumns[trial % choices];
        problem.seed = plan.seed + trial / choices;
        problem.columns = std::max(likely + extra, group == noNode ? 2 : 1);
        level.packing.boxes = boxesInTable(diagram, level);
        if (!frames.empty() && problem.count <= fewNodes) {
            tighten(level.packing, problem.seed);
        }
        if (best.boxes.empty() || scoreOf(level.packing) < scoreOf(best)) {
            best = level.packing;
        }
    }
    for (std::size_t i = 0; i < best.boxes.size(); ++i) {
        diagram.move(level.nodes[i],
                     best.boxes[i].topLeft() - diagram.nodes[level.nodes[i]].box.topLeft());
    }
    for (const int frame : frames) {
        faceNeighbours(diagram, frame, edges[frame + 1]);
    }
    diagram.fitGroups(group);
}

void arrangeGroupsIn(Diagram& diagram, int group, const std::vector<EdgeList>& edges,
                     double shape) {
    for (const int child : diagram.childrenOf(group)) {
        if (diagram.nodes[child].isGroup()) {
            arrangeGroupsIn(diagram, child, edges, shape);
            arrangeLevel(diagram, child, edges, {shape});
        }
    }
}

int crossingsOf(const QPolygonF& a, const QPolygonF& b) {
    int crossings = 0;
    for (qsizetype i = 1; i < a.size(); ++i) {
        for (qsizetype k = 1; k < b.size(); ++k) {
            crossings += static_cast<int>(QLineF(a[i - 1], a[i]).intersects({b[k - 1], b[k]}) ==
                                          QLineF::BoundedIntersection);
        }
    }
    return crossings;
}

/// How hard a routed diagram is to read, as a length: its size, and its edges' detours.
double clutterOf(const Diagram& diagram) {
    constexpr double bend = 3 * gridStep;
    constexpr double crossing = 30 * gridStep;
    constexpr double missingLabel = 200 * gridStep;
    double edges = 0;
    for (const Edge& edge : diagram.edges) {
        const QPolygonF& points = edge.route.points;
        for (qsizetype i = 1; i < points.size(); ++i) {
            edges += (points[i] - points[i - 1]).manhattanLength() + bend;
        }
        for (const Edge& other : diagram.edges) {
            edges +=
                other.bundle < edge.bundle ? crossing * crossingsOf(points, other.route.points) : 0;
        }
        edges += edge.route.label.width() < edge.label.width ? missingLabel : 0;
    }
    const QRectF all = diagram.bounds();
    return std::max({all.width(), all.height() * viewShape, smallView}) +
           1.5 * edges / static_cast<double>(diagram.edges.size() + 1);
}

/// Puts nodes, one by one, in the first free spot below their nearest relatives.
class GapFiller {
public:
    GapFiller(Diagram& diagram, const std::vector<int>& placed)
        : diagram_(&diagram), neighbours_(diagram.nodes.size()) {
        for (const Edge& edge : diagram.edges) {
            neighbours_[edge.from].insert(edge.to);
            neighbours_[edge.to].insert(edge.from);
        }
        for (const int node : placed) {
            occupy(node);
        }
    }

    void place(int node) {
        const int anchor = anchorOf(node);
        // What was taken for the last node below this anchor still is.
        QPointF& spot = spots_.try_emplace(anchor, snapped(diagram_->nodes[anchor].box.topLeft()))
                            .first->second;
        QRectF& box = diagram_->nodes[node].box;
        while (!taken_.within({spot, box.size()}).empty()) {
            spot.ry() += clearance;
        }
        box.moveTopLeft(spot);
        occupy(node);
    }

private:
    void occupy(int node) {
        taken_.add(widened(diagram_->nodes[node].box, clearance));
        turns_.emplace(node, static_cast<int>(turns_.size()));
        firstIn_.emplace(diagram_->nodes[node].parent, node);
        first_ = first_ == noNode ? node : first_;
    }

    /// A sibling before any other, then a neighbour, and then the one that was placed first.
    int anchorOf(int node) const {
        const int parent = diagram_->nodes[node].parent;
        std::vector<int> choices{firstIn_.contains(parent) ? firstIn_.at(parent) : first_};
        std::ranges::copy_if(neighbours_[node], std::back_inserter(choices),
                             [&](int other) { return turns_.contains(other); });
        return std::ranges::max(choices, {}, [&](int other) {
            return std::tuple(diagram_->nodes[other].parent == parent,
                              neighbours_[node].contains(other), -turns_.at(other));
        });
    }

    Diagram* diagram_;
    std::vector<std::set<int>> neighbours_;
    BoxIndex taken_;
    std::map<int, int> turns_;   ///< When each node was placed.
    std::map<int, int> firstIn_; ///< By group.
    int first_ = noNode;
    std::map<int, QPointF> spots_; ///< By anchor.
};

/// Right or down only, so that pushing always comes to an end.
double coordinateOf(const QRectF& box, Alignment alignment) {
    const std::array values{box.left(), box.center().x(), box.right(),
                            box.top(),  box.center().y(), box.bottom()};
    return values[static_cast<std::size_t>(alignment)];
}

} // namespace

bool arrange(Diagram& diagram, ProgressToken& progress) {
    if (diagram.nodes.empty()) {
        return true;
    }
    const std::vector<EdgeList> edges = edgesByGroup(diagram);
    const ProgressToken::Cost costOfLayout = 4 * diagram.count() * (diagram.count() + 4);
    if (diagram.count() > fewNodes || std::ssize(diagram.edges) > 2L * fewNodes) {
        if (!progress.expect(costOfLayout)) {
            return false;
        }
        arrangeGroupsIn(diagram, noNode, edges, viewShape);
        arrangeLevel(diagram, noNode, edges, {.seeds = 3});
        return progress.advance(costOfLayout);
    }
    // A small graph can afford to route several layouts, and keep the clearest.
    constexpr std::array innerShapes{viewShape, 0.6, 5.0};
    constexpr std::array extraColumns{-1, 0, 1, -1, 0, 1};
    const ProgressToken::Cost costOfTrial = costOfLayout / 2 + 30 * std::ssize(diagram.edges);
    if (!progress.expect(costOfTrial * std::ssize(innerShapes) * std::ssize(extraColumns))) {
        return false;
    }
    Diagram trial = diagram;
    std::optional<double> least;
    int seed = 0;
    for (const double innerShape : innerShapes) {
        arrangeGroupsIn(trial, noNode, edges, innerShape);
        for (const int extra : extraColumns) {
            arrangeLevel(trial, noNode, edges, {viewShape, {extra}, ++seed});
            ProgressToken counted;
            routeEdges(trial, counted, Care::Draft);
            if (!progress.advance(costOfTrial)) {
                return false;
            }
            if (const double clutter = clutterOf(trial); !least || clutter < *least) {
                least = clutter;
                diagram.nodes = trial.nodes;
            }
        }
    }
    return true;
}

bool placeMissing(Diagram& diagram, ProgressToken& progress) {
    std::vector<int> placed;
    std::vector<int> missing;
    for (int node = 0; node < diagram.count(); ++node) {
        if (!diagram.nodes[node].isGroup()) {
            (diagram.nodes[node].isPlaced ? placed : missing).push_back(node);
        }
    }
    if (placed.empty()) {
        return arrange(diagram, progress);
    }
    fillGaps(diagram, placed, missing);
    return true;
}

void fillGaps(Diagram& diagram, const std::vector<int>& placed, const std::vector<int>& missing) {
    if (!missing.empty()) {
        GapFiller filler(diagram, placed);
        for (const int node : missing) {
            filler.place(node);
        }
    }
    clearFrames(diagram);
}

void align(Diagram& diagram, std::span<const int> nodes, Alignment alignment) {
    QRectF all;
    for (const int node : nodes) {
        all |= diagram.nodes[node].box;
    }
    for (const int node : nodes) {
        const double way =
            coordinateOf(all, alignment) - coordinateOf(diagram.nodes[node].box, alignment);
        diagram.move(node, alignment < Alignment::Top ? QPointF(way, 0) : QPointF(0, way));
    }
    diagram.fitGroups();
}

void distribute(Diagram& diagram, std::vector<int> nodes, Qt::Orientation orientation) {
    if (nodes.size() < 3) {
        return;
    }
    const bool across = orientation == Qt::Horizontal;
    const auto start = [&](int node) {
        return coordinateOf(diagram.nodes[node].box, across ? Alignment::Left : Alignment::Top);
    };
    const auto length = [&](int node) {
        return across ? diagram.nodes[node].box.width() : diagram.nodes[node].box.height();
    };
    std::ranges::stable_sort(nodes, {}, start);
    double next = start(nodes.front());
    double room = start(nodes.back()) + length(nodes.back()) - next;
    for (const int node : nodes) {
        room -= length(node);
    }
    for (const int node : nodes) {
        const double way = std::round(next - start(node));
        diagram.move(node, across ? QPointF(way, 0) : QPointF(0, way));
        next += length(node) + room / static_cast<double>(nodes.size() - 1);
    }
    diagram.fitGroups();
}

} // namespace waza::editor::graph
