#include "editor/graph/layout/overlaps.h"

#include "editor/graph/layout/box_index.h"

#include <algorithm>
#include <span>

namespace waza::editor::graph {
namespace {

QPointF pushOutOf(const QRectF& box, const QRectF& obstacle) {
    const QPointF way = snapped(obstacle.bottomRight() - box.topLeft() + QPointF(1, 1) * clearance);
    return way.x() < way.y() ? QPointF(way.x(), 0) : QPointF(0, way.y());
}

void clearFramesIn(Diagram& diagram, int group) {
    const auto isFrame = [&](int node) { return diagram.nodes[node].shape == Node::Shape::Frame; };
    std::vector<int> children = diagram.childrenOf(group);
    const auto frames = static_cast<int>(std::ranges::count_if(children, isFrame));
    if (frames == 0) {
        return;
    }
    std::ranges::stable_partition(children, isFrame);
    for (const int frame : std::span(children).first(frames)) {
        clearFramesIn(diagram, frame);
        diagram.fitGroups(frame);
    }
    // What stays is settled first, so that nothing is pushed onto it.
    BoxIndex framed;
    BoxIndex settled;
    std::vector<QRectF> obstacles;
    const auto keep = [&](const QRectF& box) {
        settled.add(widened(box, gridStep));
        obstacles.push_back(box);
    };
    std::vector<int> covered;
    for (const int child : children) {
        const QRectF& box = diagram.nodes[child].box;
        if (!framed.within(box).empty()) {
            covered.push_back(child);
            continue;
        }
        keep(box);
        if (isFrame(child)) {
            framed.add(box);
        }
    }
    for (const int child : covered) {
        const QRectF& box = diagram.nodes[child].box;
        for (auto hits = settled.within(box); !hits.empty(); hits = settled.within(box)) {
            diagram.move(child, pushOutOf(box, obstacles[hits.front()]));
        }
        keep(box);
    }
}

} // namespace

void clearFrames(Diagram& diagram) {
    diagram.fitGroups();
    clearFramesIn(diagram, noNode);
}

void makeRoom(Diagram& diagram, int node) {
    for (; node != noNode; node = diagram.nodes[node].parent) {
        diagram.fitGroups();
        std::vector<int> others = diagram.childrenOf(diagram.nodes[node].parent);
        std::erase(others, node);
        std::ranges::stable_sort(others, {}, [&](int each) {
            return diagram.nodes[each].box.left() + diagram.nodes[each].box.top();
        });
        others.insert(others.begin(), node);
        BoxIndex settled;
        for (const int other : others) {
            const QRectF& box = diagram.nodes[other].box;
            for (auto hits = settled.within(box); !hits.empty(); hits = settled.within(box)) {
                diagram.move(other, pushOutOf(box, diagram.nodes[others[hits.front()]].box));
            }
            settled.add(widened(box, gridStep));
        }
    }
    diagram.fitGroups();
}

} // namespace waza::editor::graph
