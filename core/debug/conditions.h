#pragma once

#include "core/debug/phrase.h"
#include "core/runtime/reading.h"

namespace waza::debug {

/// The parts that decide a condition, with their values: what is in its way where it is false.
Phrases explainCondition(const runtime::Reading& reading, const expr::Program& condition);

/// What keeps the unit from starting the skill: its cooldown, or else its cost.
Phrases explainUnready(const runtime::Reading& reading, compiled::Index skill);

} // namespace waza::debug
