#include "core/runtime/physics/movement.h"

#include "core/runtime/combat/knockback.h"
#include "core/runtime/physics/root_motion.h"
#include "core/runtime/physics/walls.h"
#include "core/runtime/skills/aim.h"

namespace waza::runtime {
namespace {

/// What carries a unit on one tick, beside its velocity.
struct Drift {
    Point offset;
    Fixed lift; ///< Off the ground plane.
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
    return covered(self.layerExtras().playedTo) - covered(self.layerExtras().playedFrom);
}

Vector3 amountsOf(const EvalContext& context, const compiled::Motion& clip) {
    return {context.value(clip.x), context.value(clip.y), context.value(clip.up)};
}

bool canChange(const expr::Program& amount) {
    return std::ranges::any_of(amount.nodes(), [](const expr::Node& node) {
        return expr::isRead(node.op) || node.op == expr::Op::ByLevel;
    });
}

void applyMotion(const UnitRef& self, const compiled::Item& item, const compiled::Motion& clip,
                 Drift& drift) {
    const EvalContext context(self);
    const bool hasPlane = hasGroundPlane(self.world.arena.kind);
    const auto setRise = [&](Fixed rise) {
        if (!hasPlane) {
            self[column::vy] = -rise;
        } else if (rise != self.extras().rise) {
            self.editExtras().rise = rise;
        }
    };
    if (!clip.gravity) {
        drift.hasGravity = false;
        setRise(0);
    }
    const Transform transform =
        transformOfClip(context, self.indexOf(item), clip.aiming, Sight::PhaseStart);
    if (clip.mode == model::MotionMode::Displacement) {
        const Displacement* kept = self.world.displacements.find(
            self.layerExtras().displacements, self.indexOf(item), &Displacement::item);
        const Vector3 written = kept != nullptr ? kept->distance : amountsOf(context, clip);
        const Point total =
            pointed(onGround(written), transform) - Point{0, hasPlane ? 0 : written.z};
        drift.lift += hasPlane && clip.up ? displacement(self, item, clip.ease, written.z) : 0;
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
        (clip.x || clip.y) && (transform.turn != 0 || self.isIn3d() ||
                               (hasPlane && clip.aiming.toward != model::Toward::Facing));
    if (clip.x || steers) {
        self[column::vx] = velocity.x;
    }
    if (clip.y || steers) {
        self[column::vy] = velocity.y;
    }
    if (clip.up) {
        setRise(context.value(clip.up));
    }
}

/// Where the arena has a ground plane. True if the unit is on the ground.
[[gnu::noinline]] bool fall(const UnitRef& self, const Drift& drift) {
    if (self.extras().height == 0 && self.extras().rise == 0 && drift.lift == 0) {
        return true;
    }
    const Fixed gravity = drift.hasGravity ? EvalContext(self).value(self.character.gravity) : 0;
    Extras& extras = self.editExtras();
    extras.rise -= gravity;
    setHeight(self, std::max(extras.height + extras.rise + drift.lift, Fixed()));
    extras.rise = extras.height == 0 ? 0 : extras.rise;
    return extras.height == 0;
}

[[gnu::noinline]] Drift driftOf(const UnitRef& self) {
    Drift drift{self.unit.knockback.empty() ? Point() : pushStepOf(self)};
    self.forEachLayer([&](const UnitRef& each) {
        each.forEachClip<compiled::Motion>(
            [&](const compiled::Item& item, const compiled::Motion& clip) {
                applyMotion(each, item, clip, drift);
            });
        if (each.layer.isRunning && each.skill().hasRootMotion) {
            drift.offset = drift.offset + rootStepOf(each);
        }
    });
    return drift;
}

[[gnu::noinline]] void rub(const UnitRef& self, Fixed friction, bool hasPlane) {
    const Point velocity{self[column::vx], hasPlane ? self[column::vy] : 0};
    const Fixed speed = length(velocity);
    const std::int64_t kept = std::max(speed - friction, Fixed()).raw();
    self[column::vx] = share(velocity.x, kept, speed.raw());
    if (hasPlane) {
        self[column::vy] = share(velocity.y, kept, speed.raw());
    }
}

bool mayDrift(const UnitRef& self) {
    constexpr std::uint32_t clips = bitOfType<compiled::Motion>() | bitOfType<compiled::Warp>();
    return !self.unit.knockback.empty() || (self.layer.clipMarks & clips) != 0 ||
           self.hasLayers() || self.character.playsModelClips;
}

/// With the arena off, the game moves the unit.
[[gnu::noinline]] void reportDrift(const UnitRef& self) {
    if (const Point offset = driftOf(self).offset; offset != Point()) {
        self.emit({.type = EventType::Displace}, {{"x"_name, offset.x}, {"y"_name, offset.y}});
    }
    if (!self.unit.knockback.empty()) {
        advancePush(self, {});
    }
}

[[gnu::always_inline]] inline void moveInArena(const UnitRef& self) {
    const Arena& arena = self.world.arena;
    const Drift drift = mayDrift(self) ? driftOf(self) : Drift();
    const bool hasPlane = hasGroundPlane(arena.kind);
    if (!hasPlane && drift.hasGravity) {
        self[column::vy] += EvalContext(self).value(self.character.gravity);
    }
    const Point step = Point{self[column::vx], self[column::vy]} + drift.offset;
    const Point from = self.position();
    const bool hasLanded = moveAndSlide(self, step, Impact::StopsVelocity);
    if (!self.unit.knockback.empty()) {
        advancePush(self, from + step - self.position());
    }
    const bool isOnGround = self.unit.extras.empty() && drift.lift == 0;
    const bool stands = hasPlane ? isOnGround || fall(self, drift) : hasLanded;
    self[column::onFloor] = expr::truthValue(stands);
    if (stands && arena.friction > 0) {
        rub(self, arena.friction, hasPlane);
    }
}

} // namespace

void beginMotion(const UnitRef& self, Index item, const compiled::Motion& clip) {
    if (clip.mode == model::MotionMode::Displacement &&
        (canChange(clip.x) || canChange(clip.y) || canChange(clip.up))) {
        const Vector3 distance = amountsOf(EvalContext(self), clip);
        self.world.displacements.append(self.editLayerExtras().displacements, {item, distance});
    }
}

void move(const UnitRef& self) {
    if (!self.extras().holder) {
        self.world.arena.kind == ArenaKind::Off ? reportDrift(self) : moveInArena(self);
    }
}

[[gnu::flatten, gnu::noinline]] void moveUnits(Simulation& simulation) {
    if (simulation.world.arena.kind == ArenaKind::Off) {
        forEachAwakeUnit(simulation, [](const UnitRef& self) {
            if (self.takesPart() && !self.extras().holder && mayDrift(self)) {
                reportDrift(self);
            }
        });
        return;
    }
    forEachUnit(simulation, [](const UnitRef& self) {
        if (self.takesPart() && !self.extras().holder) {
            moveInArena(self);
        }
    });
}

void carryTo(const UnitRef& self, Vector3 place) {
    const Point step = onGround(place) - self.position();
    const ArenaKind kind = self.world.arena.kind;
    if (kind == ArenaKind::Off) {
        // With the unit in place, a second call in this tick has nothing to report.
        if (step != Point()) {
            self.emit({.type = EventType::Displace}, {{"x"_name, step.x}, {"y"_name, step.y}});
        }
        self[column::x] = place.x;
        self[column::y] = place.y;
        return;
    }
    const bool stands = moveAndSlide(self, step, Impact::KeepsVelocity);
    if (kind == ArenaKind::Side) {
        self[column::onFloor] = expr::truthValue(stands);
    } else if (kind == ArenaKind::ThreeD) {
        setHeight(self, std::max(place.z, Fixed()));
        self[column::onFloor] = expr::truthValue(place.z <= 0);
    }
}

} // namespace waza::runtime
