#pragma once

#include "core/model/project.h"

namespace waza::compiled {

/// Warns of each character with no gravity that an enemy in one of the scenarios can launch. The
/// project's characters must be flattened.
void findWeightlessVictims(const model::Project& project, Diagnostics& found);

} // namespace waza::compiled
