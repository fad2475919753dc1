#pragma once

#include "core/model/project.h"

namespace waza::model {

/// Makes a bare timeline's character and scenario agree with its skill, keeping their ids.
///
/// Each State keyframe's state becomes one of the character's, and the earliest is its entry. The
/// scenario is long enough to show the skill's end. Any other project is left as it is.
void deriveStandIns(Project& project);

} // namespace waza::model
