#pragma once

#include "editor/graph/layout/diagram.h"

namespace waza::editor::graph {

/// The least room that placing and pushing leave between two nodes.
inline constexpr double clearance = 3 * gridStep;

/// Fits the groups, and pushes out of each frame whatever is not in its group.
void clearFrames(Diagram& diagram);

/// Pushes aside whatever overlaps `node`, or the groups that hold it.
void makeRoom(Diagram& diagram, int node);

} // namespace waza::editor::graph
