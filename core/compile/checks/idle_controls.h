#pragma once

#include "core/model/project.h"

namespace waza::compiled {

/// Warns of the preview's keys that can do nothing.
void findIdleControls(const model::Project& project, Diagnostics& found);

} // namespace waza::compiled
