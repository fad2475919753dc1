#pragma once

#include "core/base/progress_token.h"
#include "editor/graph/layout/diagram.h"

#include <span>

namespace waza::editor::graph {

/// The width of the view that a layout is made for, over its height.
inline constexpr double viewShape = 1.4;

/// Places every node in layers, from the entry on the left. The result depends on the structure
/// and the sizes alone, not on where the nodes were. False where `progress` stopped it.
bool arrange(Diagram& diagram, ProgressToken& progress);

/// Places the nodes that have no position: all in layers where none has one, and otherwise each
/// in the free spot nearest to its neighbours.
bool placeMissing(Diagram& diagram, ProgressToken& progress);

/// The second half of that. Unless nothing is missing, some node must be placed.
void fillGaps(Diagram& diagram, const std::vector<int>& placed, const std::vector<int>& missing);

enum class Alignment : std::uint8_t { Left, Centre, Right, Top, Middle, Bottom };

/// None of `nodes` may hold another.
void align(Diagram& diagram, std::span<const int> nodes, Alignment alignment);
/// Evens out the gaps between the first and the last.
void distribute(Diagram& diagram, std::vector<int> nodes, Qt::Orientation orientation);

} // namespace waza::editor::graph
