#include "tests/bench/peers/workload.h"
#include "waza/name.h"

#include <random>

namespace waza::bench {

const std::array<std::uint64_t, 8> Outcome::hashes{
    Name("idle").hash(), Name("run").hash(),    Name("jump").hash(), Name("fall").hash(),
    Name("roll").hash(), Name("attack").hash(), Name("dead").hash(), Name("swing").hash()};

std::vector<TickInputs> makeInputs(std::uint32_t units) {
    std::vector<TickInputs> ticks(tickCount, {std::vector<Input>(units), {}});
    constexpr int ticksInAir = 30;
    constexpr int ticksDead = 40;
    // The standard fixes the engine's numbers, but not a distribution's.
    std::mt19937 engine(1);
    const auto oneIn = [&](unsigned count) { return engine() % count == 0; };
    for (std::uint32_t unit = 0; unit < units; ++unit) {
        bool isMoving = false;
        int airLeft = 0;
        int deadLeft = 0;
        for (TickInputs& tick : ticks) {
            Input input;
            const auto give = [&](std::uint8_t flag, bool isSet) {
                input.flags |= isSet ? flag : 0;
                if (isSet && (flag & Input::presses) != 0) {
                    tick.presses.push_back({unit, flag});
                }
            };
            isMoving = isMoving != oneIn(36);
            give(Input::moving, isMoving);
            give(Input::jump, airLeft == 0 && oneIn(100));
            give(Input::onFloor, airLeft == 0);
            give(Input::rising, airLeft > ticksInAir / 2);
            give(Input::dead, deadLeft > 0);
            give(Input::attack, oneIn(60));
            give(Input::roll, oneIn(200));
            airLeft = input.has(Input::jump) ? ticksInAir : std::max(airLeft - 1, 0);
            deadLeft = deadLeft == 0 && oneIn(2000) ? ticksDead : std::max(deadLeft - 1, 0);
            tick.units[unit].flags = input.flags & ~Input::presses;
        }
    }
    return ticks;
}

} // namespace waza::bench
