#pragma once

#include "editor/graph/layout/diagram.h"

// Between a diagram and the positions that a character keeps.
namespace waza::editor::graph {

Point pointOf(QPointF point);
QRectF rectOf(const Box& box);
Box boxOf(const QRectF& rect);

/// Writes down where each leaf stands. A group's place follows from theirs.
void storePositions(const Diagram& diagram, model::Character& character);

/// After an edit that added, grew or regrouped `state`: pushes aside what it now overlaps.
void settle(const model::Project& project, model::Character& character, ObjectId state);

/// After an edit that added `state` to the graph that is `shown`: writes down where the others
/// stand, and a place for it near the state that leads to it. It does nothing for another graph.
void placeAdded(const Diagram& shown, model::Project& project, ObjectId state);

/// The nearest place at or below `box` that is clear of every leaf.
QRectF clearOfNodes(const Diagram& diagram, QRectF box);
void moveComments(model::Character& character, const std::vector<ObjectId>& ids, QPointF offset);

} // namespace waza::editor::graph
