#pragma once

#include "core/model/project.h"

namespace waza::debug {

/// Adds a scenario as it was played to the project, under `name` or the nearest free one.
///
/// It keeps the expectations that still hold. A skill preview's dummy becomes the character that it
/// was trained from, unless that changes the fight: then the dummy is added to the project. Where
/// the project would have errors, it is left alone, and they are returned.
Result<ObjectId> saveFight(model::Project& project, const model::Project& staged,
                           model::Scenario played, const std::string& name);

} // namespace waza::debug
