#include "editor/graph/layout/layout_job.h"

#include "editor/graph/layout/arrange.h"
#include "editor/graph/layout/overlaps.h"
#include "editor/graph/layout/router.h"
#include "editor/graph/layout/sketch.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace waza::editor::graph {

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
            places[{node.id, node.parent}] = node.box.topLeft();
        }
    }
    return places;
}

void LayoutJob::remember(const Diagram& diagram) {
    // Undo may take the positions away again.
    if (Places places = unplacedIn(diagram); !places.empty()) {
        automatic_ = std::move(places);
    }
}

bool LayoutJob::placeAsBefore(Diagram& diagram) const {
    const Places unplaced = unplacedIn(diagram);
    if (!unplaced.empty()) {
        if (!std::ranges::equal(unplaced | std::views::keys, automatic_ | std::views::keys)) {
            return false;
        }
        for (Node& node : diagram.nodes) {
            if (const auto place = automatic_.find({node.id, node.parent});
                place != automatic_.end()) {
                node.box.moveTopLeft(place->second);
            }
        }
    }
    clearFrames(diagram);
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
