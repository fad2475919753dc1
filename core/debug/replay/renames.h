#pragma once

#include "core/debug/replay/branch.h"

namespace waza::debug {

/// Gives the inputs of a branch of `scenario` the names that their units, their statuses and the
/// controls' events and variables have after an edit.
void followRenames(Branch& branch, ObjectId scenario, const model::Project& before,
                   const model::Project& after);

} // namespace waza::debug
