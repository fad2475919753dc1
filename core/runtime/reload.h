#pragma once

#include "core/runtime/simulation.h"

namespace waza::runtime {

/// See World::reload().
Fault reload(Simulation& simulation, const Bundle& next);

} // namespace waza::runtime
