#pragma once

#include "core/runtime/world/simulation.h"

namespace waza::runtime {

/// See World::reload().
Fault reload(Simulation& simulation, const Bundle& next);

} // namespace waza::runtime
