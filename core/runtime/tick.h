#pragma once

#include "core/runtime/actor.h"

namespace waza::runtime {

/// Runs one unit's tick from its start to `pause`, where no other unit takes part in it.
void runAlone(const Actor& actor, Pause pause);

} // namespace waza::runtime
