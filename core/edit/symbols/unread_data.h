#pragma once

#include "core/model/project.h"

namespace waza::edit {

/// A remark on each of the skill's own data that no expression can read. They are not among the
/// project's problems, since a game may read a datum too.
Diagnostics findUnreadData(const model::Project& project, const model::Skill& skill);

} // namespace waza::edit
