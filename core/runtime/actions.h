#pragma once

#include "core/runtime/reading.h"

namespace waza::runtime {

/// Actions change only their own unit, so the order of units never shows.
void run(const Reading& reading, const compiled::Actions& actions);

/// Raises the `hp` of a living unit, but not past `max_hp`.
void heal(const Actor& actor, Fixed amount, UnitId healer);
void setCooldown(const Actor& actor, Name family, int frames);

} // namespace waza::runtime
