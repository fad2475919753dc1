#pragma once

#include "core/edit/moves/moves.h"

class QWidget;

namespace waza::editor::graph {

/// Asks for a move's skill, name and key, starting from the source of `proposed`. Empty if the user
/// cancels.
std::optional<edit::MoveRequest> askForMove(QWidget& parent, const edit::MoveGraph& graph,
                                            const edit::MoveRequest& proposed);

} // namespace waza::editor::graph
