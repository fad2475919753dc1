#include "editor/graph/layout/layout_job.h"

#include "editor/graph/layout/arrange.h"
#include "editor/graph/layout/router.h"
#include "editor/graph/layout/sketch.h"

#include <QScopedValueRollback>

namespace waza::editor::graph {
namespace {

std::pair<ObjectId, ObjectId> keyOf(const Diagram& diagram, const Node& node) {
    return {node.id, node.parent == noNode ? 0 : diagram.nodes[node.parent].id};
}

} // namespace

LayoutJob::LayoutJob(Jobs& jobs) : job_(jobs, tr("Arranging the graph")) {
    connect(&job_, &Job::cancelled, this, [this] {
        stage_ = stage_ == Stage::Arranging ? Stage::Cancelled : stage_;
        Q_EMIT finished();
    });
}

bool LayoutJob::draw(Diagram built) {
    if (stage_ != Stage::Done && job_.isRunning() && built == awaited_) {
        return false;
    }
    job_.drop();
    awaited_ = built;
    const Diagram before = diagram_;
    const bool isPlaced = placeAsBefore(built);
    if (isPlaced && stage_ == Stage::Done && routesAlike(built, before)) {
        for (std::size_t i = 0; i < built.edges.size(); ++i) {
            built.edges[i].route = before.edges[i].route;
        }
        diagram_ = std::move(built);
        return diagram_ != before;
    }
    const QScopedValueRollback drawing(isDrawing_, true);
    // Placing a few more nodes is quick, and must not blank a graph that is being edited.
    ProgressToken brief(Job::allowance);
    const bool isArranged = isPlaced || placeMissing(built, brief);
    if (isArranged) {
        remember(built);
        built.measureRoom();
        sketchRoutes(built, before);
    }
    diagram_ = isArranged ? built : Diagram();
    stage_ = isArranged ? Stage::Routing : Stage::Arranging;
    const auto work = [this, built = std::move(built), isArranged](ProgressToken& progress) {
        const auto next = std::make_shared<Diagram>(built);
        if (isArranged || placeMissing(*next, progress)) {
            routeSketches(*next, progress);
        }
        return [this, next] { take(std::move(*next)); };
    };
    // Two threads may share a core, so the window paints first.
    constexpr std::chrono::milliseconds frame(16);
    job_.start(work, frame);
    return diagram_ != before;
}

LayoutJob::Places LayoutJob::unplacedIn(const Diagram& diagram) {
    Places places;
    for (const Node& node : diagram.nodes) {
        if (!node.isGroup() && !node.isPlaced) {
            places[keyOf(diagram, node)] = node.box.topLeft();
        }
    }
    return places;
}

void LayoutJob::remember(const Diagram& diagram) {
    // Undo may take the positions away again.
    if (Places places = unplacedIn(diagram); !places.empty()) {
        automatic_ = std::move(places);
        automaticOf_ = diagram.character;
    }
}

bool LayoutJob::placeAsBefore(Diagram& diagram) const {
    std::vector<int> placed;
    std::vector<int> missing;
    std::size_t remembered = 0;
    for (int index = 0; index < diagram.count(); ++index) {
        const Node& node = diagram.nodes[index];
        if (!node.isGroup()) {
            const bool isKnown = !node.isPlaced && automatic_.contains(keyOf(diagram, node));
            remembered += isKnown ? 1 : 0;
            (node.isPlaced || isKnown ? placed : missing).push_back(index);
        }
    }
    const bool isSameSet = missing.empty() && (remembered == 0 || remembered == automatic_.size());
    if (!isSameSet && (diagram.character != automaticOf_ || missing.size() >= remembered)) {
        return false;
    }
    for (const int index : placed) {
        if (Node& node = diagram.nodes[index]; !node.isPlaced) {
            node.box.moveTopLeft(automatic_.at(keyOf(diagram, node)));
        }
    }
    fillGaps(diagram, placed, missing);
    diagram.measureRoom();
    return true;
}

void LayoutJob::take(Diagram diagram) {
    diagram_ = std::move(diagram);
    diagram_.measureRoom();
    remember(diagram_);
    stage_ = Stage::Done;
    ++routings_;
    if (!isDrawing_) {
        Q_EMIT finished();
    }
}

} // namespace waza::editor::graph
