#pragma once

#include "core/base/effort.h"
#include "core/model/project.h"

// About how long a part of a project takes to compile.
namespace waza::compiled {

Effort::Cost costOf(const model::Skill& skill);
/// Without its skills and its bases.
Effort::Cost costOf(const model::Character& character);
Effort::Cost costOf(const model::Scenario& scenario);

} // namespace waza::compiled
