#include "core/runtime/physics/movement.h"

#include "core/runtime/combat/knockback.h"
#include "core/runtime/physics/walls.h"
#include "core/runtime/skills/aim.h"

namespace waza::runtime {
namespace {

/// What carries a unit on one tick, beside its velocity.
struct Drift {
    Point offset;
    bool hasGravity = true;
};

/// The part of a displacement that falls in this tick.
Fixed displacement(const UnitRef& self, const compiled::Item& item, Ease ease, Fixed total) {
    const int frames = item.end - item.start;
    if (!self.skill().speed) {
        return easedStep(ease, total, self.frame() - item.start, frames);
    }
    const auto covered = [&](int played) {
        return eased(ease, total,
                     std::clamp(played - item.start * frameParts, 0, frames * frameParts),
                     std::int64_t{frames} * frameParts);
    };
    return covered(self.extras().playedTo) - covered(self.extras().playedFrom);
}

Point amountsOf(const EvalContext& context, const compiled::Motion& clip) {
    return {context.value(clip.x), context.value(clip.y)};
}

bool canChange(const expr::Program& amount) {
    return std::ranges::any_of(amount.nodes, [](const expr::Node& node) {
        return expr::isRead(node.op) || node.op == expr::Op::ByLevel;
    });
}

void applyMotion(const UnitRef& self, const compiled::Item& item, const compiled::Motion& clip,
                 Drift& drift) {
    const EvalContext context(self);
    const bool isTopDown = self.world.arena.kind == ArenaKind::TopDown;
    if (!clip.gravity) {
        drift.hasGravity = false;
        self[column::vy] = isTopDown ? self[column::vy] : 0;
    }
    const Transform transform =
        transformOfClip(context, self.indexOf(item), clip.aiming, Sight::PhaseStart);
    if (clip.mode == model::MotionMode::Displacement) {
        const Displacement* kept = self.world.displacements.find(
            self.extras().displacements, self.indexOf(item), &Displacement::item);
        const Point total =
            pointed(kept != nullptr ? kept->distance : amountsOf(context, clip), transform);
        drift.offset = drift.offset + Point{displacement(self, item, clip.ease, total.x),
                                            displacement(self, item, clip.ease, total.y)};
        return;
    }
    const auto speed = [&](const expr::Program& first, const expr::Program& last) {
        const Fixed amount = context.value(first);
        return amount + eased(clip.ease, context.value(last, amount) - amount,
                              self.frame() - item.start, item.end - item.start - 1);
    };
    const Fixed forward = speed(clip.x, clip.endX);
    const Point velocity = pointed({forward, speed(clip.y, clip.endY)}, transform);
    const bool steers =
        (clip.x || clip.y) &&
        (transform.turn != 0 || (isTopDown && clip.aiming.toward != model::Toward::Facing));
    if (clip.x || steers) {
        self[column::vx] = velocity.x;
    }
    if (clip.y || steers) {
        self[column::vy] = velocity.y;
    }
}

/// In a top-down arena. True if the unit is on the ground.
bool fall(const UnitRef& self, bool hasGravity) {
    if (self.extras().height == 0 && self.extras().rise == 0) {
        return true;
    }
    const Fixed gravity = EvalContext(self).value(self.character.gravity);
    Extras& extras = self.editExtras();
    extras.rise = hasGravity ? extras.rise - gravity : 0;
    extras.height = std::max(extras.height + extras.rise, Fixed());
    extras.rise = extras.height == 0 ? 0 : extras.rise;
    return extras.height == 0;
}

Drift driftOf(const UnitRef& self) {
    Drift drift;
    self.forEachClip<compiled::Motion>(
        [&](const compiled::Item& item, const compiled::Motion& clip) {
            applyMotion(self, item, clip, drift);
        });
    drift.offset = drift.offset + advancePush(self);
    return drift;
}

void rub(const UnitRef& self, Fixed friction, bool isTopDown) {
    const Point velocity{self[column::vx], isTopDown ? self[column::vy] : 0};
    const Fixed speed = length(velocity);
    const std::int64_t kept = std::max(speed - friction, Fixed()).raw();
    self[column::vx] = share(velocity.x, kept, speed.raw());
    if (isTopDown) {
        self[column::vy] = share(velocity.y, kept, speed.raw());
    }
}

} // namespace

void beginMotion(const UnitRef& self, Index item, const compiled::Motion& clip) {
    if (clip.mode == model::MotionMode::Displacement && (canChange(clip.x) || canChange(clip.y))) {
        const Point distance = amountsOf(EvalContext(self), clip);
        self.world.displacements.append(self.editExtras().displacements, {item, distance});
    }
}

void move(const UnitRef& self) {
    if (self.extras().holder) {
        return;
    }
    const Arena& arena = self.world.arena;
    const Drift drift = driftOf(self);
    if (arena.kind == ArenaKind::Off) {
        if (drift.offset != Point()) {
            self.emit({.type = EventType::Displace},
                      {{"x", drift.offset.x}, {"y", drift.offset.y}});
        }
        return;
    }
    const bool isTopDown = arena.kind == ArenaKind::TopDown;
    if (!isTopDown && drift.hasGravity) {
        self[column::vy] += EvalContext(self).value(self.character.gravity);
    }
    const Point velocity{self[column::vx], self[column::vy]};
    const bool hasLanded = moveAndSlide(self, velocity + drift.offset, Impact::StopsVelocity);
    const bool stands = isTopDown ? fall(self, drift.hasGravity) : hasLanded;
    self[column::onFloor] = expr::truthValue(stands);
    if (stands && arena.friction > 0) {
        rub(self, arena.friction, isTopDown);
    }
}

void carryTo(const UnitRef& self, Point place) {
    const Point step = place - self.position();
    const ArenaKind kind = self.world.arena.kind;
    if (kind == ArenaKind::Off) {
        // With the unit in place, a second call in this tick has nothing to report.
        if (step != Point()) {
            self.emit({.type = EventType::Displace}, {{"x", step.x}, {"y", step.y}});
        }
        self[column::x] = place.x;
        self[column::y] = place.y;
        return;
    }
    const bool stands = moveAndSlide(self, step, Impact::KeepsVelocity);
    if (kind == ArenaKind::Side) {
        self[column::onFloor] = expr::truthValue(stands);
    }
}

} // namespace waza::runtime
