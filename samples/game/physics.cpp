#include "physics.h"

#include <algorithm>

using waza::Fixed;

namespace {

// Waza's own numbers keep the physics the same on every machine. Floats would do for most games.
constexpr Fixed gravity = Fixed::fromRaw(4200);

/// How far pushes and dashes carry the unit on this tick, beside its velocity.
waza::Point displacementOf(const waza::World& world, waza::UnitId unit) {
    for (const waza::Event& event : world.events()) {
        if (event.type == waza::EventType::Displace && event.unit == unit) {
            return {world.field(event, "x"), world.field(event, "y")};
        }
    }
    return {};
}

Fixed groundBelow(Fixed x, Fixed y) {
    Fixed ground = 0;
    for (const waza::Platform& ledge : ledges) {
        if (x >= ledge.x && x <= ledge.x + ledge.width && y <= ledge.y) {
            ground = std::min(ground, ledge.y);
        }
    }
    return ground;
}

} // namespace

void moveUnits(waza::World& world) {
    for (const waza::UnitId unit : world.units()) {
        if (world.freeze(unit) > 0) {
            continue;
        }
        const waza::Point carried = displacementOf(world, unit);
        const Fixed x = std::clamp<Fixed>(world.get(unit, "x") + world.get(unit, "vx") + carried.x,
                                          -halfWidth, halfWidth);
        const Fixed ground = groundBelow(x, world.get(unit, "y"));
        const Fixed vy = world.get(unit, "vy") + gravity;
        const Fixed y = std::min(world.get(unit, "y") + vy + carried.y, ground);
        world.set(unit, "x", x);
        world.set(unit, "y", y);
        world.set(unit, "vy", y == ground ? 0 : vy);
        world.setTruth(unit, "on_floor", y == ground);
    }
}
