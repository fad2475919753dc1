#pragma once

#include "core/edit/moves/moves.h"
#include "editor/document/jobs.h"

class QWidget;

namespace waza::editor::graph {

/// Asks for a move's skill, name and key, starting from the source of `proposed`. Empty if the user
/// cancels.
std::optional<edit::MoveRequest> askForMove(QWidget& parent, Jobs& jobs,
                                            const edit::MoveGraph& graph,
                                            const edit::MoveRequest& proposed);

} // namespace waza::editor::graph
