#pragma once

#include "core/model/project.h"

namespace waza::compiled {

/// Warns of each skill that no character uses, and of each of a character's own variables that no
/// expression, cost or status names.
void findUnusedNames(const model::Project& project, Diagnostics& found);

} // namespace waza::compiled
