#pragma once

#include "core/runtime/reading.h"

namespace waza::runtime {

void runAction(const Reading& reading, const expr::Action& action);

/// Actions change only their own unit, so the order of units never shows.
inline void run(const Reading& reading, const compiled::Actions& actions) {
    for (const expr::Action& action : actions) {
        runAction(reading, action);
    }
}

/// By how much in all the actions would change things. It runs none of them.
Fixed effectOf(const Reading& reading, const compiled::Actions& actions);

void setCooldown(const Actor& actor, Name family, int frames);

} // namespace waza::runtime
