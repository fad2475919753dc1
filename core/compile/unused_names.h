#pragma once

#include "core/model/project.h"

namespace waza::compiled {

/// Warns of each skill that no character plays, and that is the base of none.
void findUnusedSkills(const model::Project& project, Diagnostics& found);

/// Warns of each of a character's own variables that no expression, cost or status names.
void findUnusedVariables(const model::Project& project, Diagnostics& found);

} // namespace waza::compiled
