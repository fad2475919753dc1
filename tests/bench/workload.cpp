#include "tests/bench/workload.h"

#include <random>

namespace waza::bench {

Inputs::Inputs() : all_(static_cast<std::size_t>(unitCount) * tickCount) {
    constexpr int ticksInAir = 30;
    constexpr int ticksDead = 40;
    // The standard fixes the engine's numbers, but not a distribution's.
    std::mt19937 engine(1);
    const auto oneIn = [&](unsigned count) { return engine() % count == 0; };
    for (int unit = 0; unit < unitCount; ++unit) {
        bool isMoving = false;
        int airLeft = 0;
        int deadLeft = 0;
        for (int tick = 0; tick < tickCount; ++tick) {
            isMoving = isMoving != oneIn(36);
            const bool jumps = airLeft == 0 && oneIn(100);
            all_[static_cast<std::size_t>(tick) * unitCount + unit] = {.isMoving = isMoving,
                                                                       .isOnFloor = airLeft == 0,
                                                                       .isRising =
                                                                           airLeft > ticksInAir / 2,
                                                                       .isDead = deadLeft > 0,
                                                                       .pressesAttack = oneIn(60),
                                                                       .pressesRoll = oneIn(200),
                                                                       .pressesJump = jumps};
            airLeft = jumps ? ticksInAir : airLeft - (airLeft > 0 ? 1 : 0);
            deadLeft = deadLeft > 0 ? deadLeft - 1 : (oneIn(2000) ? ticksDead : 0);
        }
    }
}

} // namespace waza::bench
