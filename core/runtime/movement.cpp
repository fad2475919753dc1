#include "core/runtime/movement.h"

#include "core/runtime/aim.h"
#include "core/runtime/knockback.h"
#include "core/runtime/walls.h"

namespace waza::runtime {
namespace {

/// What carries a unit on one tick, beside its velocity.
struct Drift {
    Point offset;
    bool hasGravity = true;
};

/// The part of a displacement that falls in this tick.
Fixed displacement(const Actor& actor, const compiled::Item& item, Ease ease, Fixed total) {
    const int frames = item.end - item.start;
    if (!actor.skill().speed) {
        return easedStep(ease, total, actor.frame() - item.start, frames);
    }
    const auto covered = [&](int played) {
        return eased(ease, total,
                     std::clamp(played - item.start * frameParts, 0, frames * frameParts),
                     std::int64_t{frames} * frameParts);
    };
    return covered(actor.extras().playedTo) - covered(actor.extras().playedFrom);
}

Point amountsOf(const Reading& reading, const compiled::Motion& clip) {
    return {reading.value(clip.x), reading.value(clip.y)};
}

bool canChange(const expr::Program& amount) {
    return std::ranges::any_of(amount.nodes, [](const expr::Node& node) {
        return expr::isRead(node.op) || node.op == expr::Op::ByLevel;
    });
}

void applyMotion(const Actor& actor, const compiled::Item& item, const compiled::Motion& clip,
                 Drift& drift) {
    const Reading reading(actor);
    const bool isTopDown = actor.world.arena.kind == ArenaKind::TopDown;
    if (!clip.gravity) {
        drift.hasGravity = false;
        actor[column::vy] = isTopDown ? actor[column::vy] : 0;
    }
    const Stance stance =
        stanceOfClip(reading, actor.indexOf(item), clip.aiming, Sight::PhaseStart);
    if (clip.mode == model::MotionMode::Displacement) {
        const Displacement* kept = actor.world.displacements.find(
            actor.extras().displacements, actor.indexOf(item), &Displacement::item);
        const Point total =
            pointed(kept != nullptr ? kept->distance : amountsOf(reading, clip), stance);
        drift.offset = drift.offset + Point{displacement(actor, item, clip.ease, total.x),
                                            displacement(actor, item, clip.ease, total.y)};
        return;
    }
    const auto speed = [&](const expr::Program& first, const expr::Program& last) {
        const Fixed amount = reading.value(first);
        return amount + eased(clip.ease, reading.value(last, amount) - amount,
                              actor.frame() - item.start, item.end - item.start - 1);
    };
    const Fixed forward = speed(clip.x, clip.endX);
    const Point velocity = pointed({forward, speed(clip.y, clip.endY)}, stance);
    const bool steers =
        (clip.x || clip.y) &&
        (stance.turn != 0 || (isTopDown && clip.aiming.toward != model::Toward::Facing));
    if (clip.x || steers) {
        actor[column::vx] = velocity.x;
    }
    if (clip.y || steers) {
        actor[column::vy] = velocity.y;
    }
}

/// In a top-down arena. True if the unit is on the ground.
bool fall(const Actor& actor, bool hasGravity) {
    if (actor.extras().height == 0 && actor.extras().rise == 0) {
        return true;
    }
    const Fixed gravity = Reading(actor).value(actor.character.gravity);
    Extras& extras = actor.editExtras();
    extras.rise = hasGravity ? extras.rise - gravity : 0;
    extras.height = std::max(extras.height + extras.rise, Fixed());
    extras.rise = extras.height == 0 ? 0 : extras.rise;
    return extras.height == 0;
}

Drift driftOf(const Actor& actor) {
    Drift drift;
    actor.forEachClip<compiled::Motion>(
        [&](const compiled::Item& item, const compiled::Motion& clip) {
            applyMotion(actor, item, clip, drift);
        });
    drift.offset = drift.offset + advancePush(actor);
    return drift;
}

void rub(const Actor& actor, Fixed friction, bool isTopDown) {
    const Point velocity{actor[column::vx], isTopDown ? actor[column::vy] : 0};
    const Fixed speed = length(velocity);
    const std::int64_t kept = std::max(speed - friction, Fixed()).raw();
    actor[column::vx] = share(velocity.x, kept, speed.raw());
    if (isTopDown) {
        actor[column::vy] = share(velocity.y, kept, speed.raw());
    }
}

} // namespace

void beginMotion(const Actor& actor, Index item, const compiled::Motion& clip) {
    if (clip.mode == model::MotionMode::Displacement && (canChange(clip.x) || canChange(clip.y))) {
        const Point distance = amountsOf(Reading(actor), clip);
        actor.world.displacements.append(actor.editExtras().displacements, {item, distance});
    }
}

void move(const Actor& actor) {
    if (actor.extras().holder) {
        return;
    }
    const Arena& arena = actor.world.arena;
    const Drift drift = driftOf(actor);
    if (arena.kind == ArenaKind::Off) {
        if (drift.offset != Point()) {
            actor.emit({.type = EventType::Displace},
                       {{"x", drift.offset.x}, {"y", drift.offset.y}});
        }
        return;
    }
    const bool isTopDown = arena.kind == ArenaKind::TopDown;
    if (!isTopDown && drift.hasGravity) {
        actor[column::vy] += Reading(actor).value(actor.character.gravity);
    }
    const Point velocity{actor[column::vx], actor[column::vy]};
    const bool hasLanded = moveAndSlide(actor, velocity + drift.offset, Impact::StopsVelocity);
    const bool stands = isTopDown ? fall(actor, drift.hasGravity) : hasLanded;
    actor[column::onFloor] = expr::truthValue(stands);
    if (stands && arena.friction > 0) {
        rub(actor, arena.friction, isTopDown);
    }
}

void carryTo(const Actor& actor, Point place) {
    const Point step = place - actor.position();
    const ArenaKind kind = actor.world.arena.kind;
    if (kind == ArenaKind::Off) {
        // With the unit in place, a second call in this tick has nothing to report.
        if (step != Point()) {
            actor.emit({.type = EventType::Displace}, {{"x", step.x}, {"y", step.y}});
        }
        actor[column::x] = place.x;
        actor[column::y] = place.y;
        return;
    }
    const bool stands = moveAndSlide(actor, step, Impact::KeepsVelocity);
    if (kind == ArenaKind::Side) {
        actor[column::onFloor] = expr::truthValue(stands);
    }
}

} // namespace waza::runtime
