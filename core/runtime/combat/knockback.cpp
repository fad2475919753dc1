#include "core/runtime/combat/knockback.h"

#include "core/runtime/machine/eval_context.h"

namespace waza::runtime {

void applyLaunch(const UnitRef& victim, Point velocity, int facing) {
    victim[column::vx] = faced(velocity.x, facing);
    if (victim.world.arena.kind != ArenaKind::TopDown) {
        victim[column::vy] = velocity.y;
    } else if (EvalContext(victim).value(victim.character.gravity) > 0) {
        victim.editExtras().rise = -velocity.y;
    } else {
        return;
    }
    victim[column::onFloor] = velocity.y < 0 ? 0 : victim[column::onFloor];
}

void applyPush(const UnitRef& victim, const PushData& given, const Attacker& from) {
    if (!given.isGiven) {
        return;
    }
    Point way = given.direction == model::PushDirection::Away ? victim.position() - from.position
                                                              : given.way;
    way.y = victim.world.arena.kind == ArenaKind::TopDown ? way.y : 0;
    const bool isAhead = given.direction == model::PushDirection::Facing || way == Point();
    const Point distance =
        isAhead ? Point{faced(given.distance, from.facing), 0} : resized(way, given.distance);
    victim.world.knockbacks.clear(victim.unit.knockback);
    victim.world.knockbacks.append(victim.unit.knockback, {distance, given.frames, 0, given.ease});
}

Point advancePush(const UnitRef& self) {
    Point step;
    self.world.knockbacks.removeIf(self.unit.knockback, [&](Knockback& knockback) {
        step = {
            easedStep(knockback.ease, knockback.distance.x, knockback.framesDone, knockback.frames),
            easedStep(knockback.ease, knockback.distance.y, knockback.framesDone,
                      knockback.frames)};
        return ++knockback.framesDone >= knockback.frames;
    });
    return step;
}

} // namespace waza::runtime
