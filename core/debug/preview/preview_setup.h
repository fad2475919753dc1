#pragma once

#include "core/model/project.h"

namespace waza::debug {

/// Gives a skill preview what the skill takes for granted, so that all of it can be seen: a throw
/// has its victim from the start, a charge has its button held, and a help has an ally.
void applyPreviewSetup(model::Project& preview, const model::Skill& skill);

/// Whether any of its hits is meant for them.
bool harmsEnemies(const model::Project& project, const model::Skill& skill);

} // namespace waza::debug
