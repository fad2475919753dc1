#pragma once

#include "core/base/progress_token.h"
#include "core/model/project.h"

namespace waza::compiled {

/// Warnings about designs that play, but most likely not as meant: a state that cannot be reached
/// or left, a transition that is never taken, and the like. A bare timeline gets none.
///
/// Conditions are taken to hold sometimes, so each warning is certain but some faults go unseen.
/// The project must be free of errors.
Diagnostics checkGraphs(const model::Project& project);
/// Gives none once `progress` is stopped.
Diagnostics checkGraphs(const model::Project& project, ProgressToken& progress);

} // namespace waza::compiled
