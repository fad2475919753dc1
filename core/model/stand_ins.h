#pragma once

#include "core/model/project.h"

namespace waza::model {

/// Makes a bare timeline's character and scenario agree with its skill, keeping their ids.
///
/// The character has the states that the skill names. In the scenario one unit, `unit`, starts in
/// the first key's state, plays the skill from tick 0, and runs for `length + 1` ticks. Any other
/// project is left as it is.
void deriveStandIns(Project& project);

} // namespace waza::model
