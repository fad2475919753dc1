#pragma once

#include "core/debug/explain/phrase.h"
#include "core/runtime/machine/eval_context.h"

namespace waza::debug {

/// The parts that decide a condition, with their values: what is in its way where it is false.
Phrases explainCondition(const runtime::EvalContext& context, const expr::Program& condition);

/// What keeps the unit from starting the skill: its cooldown, or else its cost.
Phrases explainUnready(const runtime::EvalContext& context, compiled::Index skill);

} // namespace waza::debug
