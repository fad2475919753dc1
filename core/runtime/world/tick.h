#pragma once

#include "core/runtime/world/unit_ref.h"

namespace waza::runtime {

/// Runs one unit's tick from its start to `pause`, where no other unit takes part in it. It is for
/// the migration in lagging_units.h.
void runAlone(const UnitRef& self, Pause pause);

} // namespace waza::runtime
