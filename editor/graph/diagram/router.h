#pragma once

#include "editor/graph/diagram/diagram.h"

namespace waza::editor::graph {

/// A draft takes half the time, and has more crossings.
enum class Effort : std::uint8_t { Draft, Full };

/// Gives each edge a level and upright route round the nodes, in a lane of its own, and a free
/// place for its label. The routes depend on the diagram alone.
void routeEdges(Diagram& diagram, Effort effort = Effort::Full);

/// Quick, for a drag: routes only the edges that end at a node which is not where it was `before`.
void rerouteMoved(Diagram& diagram, const Diagram& before);

/// Whether routeEdges() would give both the same routes.
bool routesAlike(const Diagram& a, const Diagram& b);

} // namespace waza::editor::graph
