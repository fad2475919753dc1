#pragma once

#include "core/model/project.h"

namespace waza::compiled {

/// Warns of what a designer would only find by playing: a move that no key reaches, and a state
/// with no art in a character that is animated. The project's characters must be flattened.
void findUnfinishedMoves(const model::Project& project, Diagnostics& found);

} // namespace waza::compiled
