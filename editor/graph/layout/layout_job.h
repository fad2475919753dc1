#pragma once

#include "editor/document/jobs.h"
#include "editor/graph/layout/diagram.h"

#include <map>

namespace waza::editor::graph {

/// Gives a diagram the positions and the routes that it lacks, on another thread where that is
/// long.
class LayoutJob : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t {
        Done,
        Routing,   ///< Some edges are straight lines until then.
        Arranging, ///< The diagram is empty until then.
        Cancelled, ///< It was arranging.
    };

    explicit LayoutJob(Jobs& jobs);

    const Diagram& diagram() const { return diagram_; }
    Stage stage() const { return stage_; }
    /// Counts the times that the edges were routed, which an edit elsewhere must not cause.
    int routings() const { return routings_; }

    /// Takes a diagram from buildDiagram(). Returns whether diagram() has changed.
    bool draw(Diagram built);
    /// Forgets where it has put nodes, since ids now mean others.
    void forget() { automatic_.clear(); }

Q_SIGNALS:
    /// diagram() or stage() has changed, after draw() returned.
    void finished();

private:
    /// By the ids of the node and of its group.
    using Places = std::map<std::pair<ObjectId, ObjectId>, QPointF>;

    static Places unplacedIn(const Diagram& diagram);
    void remember(const Diagram& diagram);
    /// False where some are yet to be placed.
    bool placeAsBefore(Diagram& diagram) const;
    void take(Diagram diagram);

    Diagram diagram_;
    Stage stage_ = Stage::Done;
    Diagram awaited_; ///< What is being arranged.
    bool isDrawing_ = false;
    int routings_ = 0;
    /// Where the nodes that have no position were put. They stay there while a few others come or
    /// go.
    Places automatic_;
    ObjectId automaticOf_ = 0; ///< The character.
    Job job_;
};

} // namespace waza::editor::graph
