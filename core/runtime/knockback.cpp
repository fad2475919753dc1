#include "core/runtime/knockback.h"

#include "core/runtime/reading.h"

namespace waza::runtime {

void applyLaunch(const Actor& victim, Point velocity, int facing) {
    victim[column::vx] = faced(velocity.x, facing);
    if (victim.world.arena.kind != ArenaKind::TopDown) {
        victim[column::vy] = velocity.y;
    } else if (Reading(victim).value(victim.character.gravity) > 0) {
        victim.editExtras().rise = -velocity.y;
    } else {
        return;
    }
    victim[column::onFloor] = velocity.y < 0 ? 0 : victim[column::onFloor];
}

void applyPush(const Actor& victim, const BlowPush& given, const Striker& from) {
    if (!given.isGiven) {
        return;
    }
    Point way = given.direction == model::PushDirection::Away ? victim.position() - from.position
                                                              : given.way;
    way.y = victim.world.arena.kind == ArenaKind::TopDown ? way.y : 0;
    const bool isAhead = given.direction == model::PushDirection::Facing || way == Point();
    const Point distance =
        isAhead ? Point{faced(given.distance, from.facing), 0} : resized(way, given.distance);
    victim.world.carries.clear(victim.unit.carry);
    victim.world.carries.append(victim.unit.carry, {distance, given.frames, 0, given.ease});
}

Point advancePush(const Actor& actor) {
    Point step;
    actor.world.carries.removeIf(actor.unit.carry, [&](Carry& carry) {
        step = {easedStep(carry.ease, carry.distance.x, carry.framesDone, carry.frames),
                easedStep(carry.ease, carry.distance.y, carry.framesDone, carry.frames)};
        return ++carry.framesDone >= carry.frames;
    });
    return step;
}

} // namespace waza::runtime
