#pragma once

#include "core/runtime/reading.h"

namespace waza::runtime {

/// Actions change only their own unit, so the order of units never shows.
void run(const Reading& reading, const compiled::Actions& actions);

/// By how much in all the actions would change things. It runs none of them.
Fixed effectOf(const Reading& reading, const compiled::Actions& actions);

void setCooldown(const Actor& actor, Name family, int frames);

} // namespace waza::runtime
