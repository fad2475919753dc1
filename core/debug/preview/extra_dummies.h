#pragma once

#include "core/model/project.h"

namespace waza::debug {

/// Stands copies of a skill preview's dummy behind it, for the skill's projectiles to pierce
/// through and bounce to. They replace any that it has.
void lineUpExtraDummies(model::Project& preview, const model::Skill& skill);

/// Leaves the performer and the dummy.
void removeExtraDummies(model::Scenario& scenario);

} // namespace waza::debug
