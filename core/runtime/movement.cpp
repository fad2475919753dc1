#include "core/runtime/movement.h"

#include "core/runtime/aim.h"
#include "core/runtime/statuses.h"

namespace waza::runtime {
namespace {

/// What carries a unit on one tick, beside its velocity.
struct Drift {
    Point offset;
    bool hasGravity = true;
};

Fixed easedStep(Ease ease, Fixed total, int step, int steps) {
    return eased(ease, total, step + 1, steps) - eased(ease, total, step, steps);
}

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
        const Point total = pointed({reading.value(clip.x), reading.value(clip.y)}, stance);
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
    actor.world.carries.removeIf(actor.unit.carry, [&](Carry& carry) {
        drift.offset.x += easedStep(carry.ease, carry.distance.x, carry.framesDone, carry.frames);
        drift.offset.y += easedStep(carry.ease, carry.distance.y, carry.framesDone, carry.frames);
        return ++carry.framesDone >= carry.frames;
    });
    return drift;
}

/// What walls stop. It is as wide on both sides, so that turning round never puts it in a wall.
Box colliderOf(const Actor& actor) {
    const Box body = actor.character.body.value_or(Box{0, -1, 0, 1});
    const Fixed reach = std::max(abs(body.x), abs(body.x + body.width));
    return {actor[column::x] - reach, actor[column::y] + body.y, reach + reach, body.height};
}

struct Extent {
    Fixed from;
    Fixed to;
    bool crosses(Extent other) const { return from < other.to && to > other.from; }
};

Extent across(const Box& box) {
    return {box.x, box.x + box.width};
}

Extent upright(const Box& box) {
    return {box.y, box.y + box.height};
}

/// How much of `step` the body can go before it meets the wall. One that starts inside is let out.
Fixed untilWall(Extent body, Extent wall, Fixed step) {
    if (step > 0 && body.to <= wall.from) {
        return std::min(step, wall.from - body.to);
    }
    return step < 0 && body.from >= wall.to ? std::max(step, wall.to - body.from) : step;
}

void slide(const Actor& actor, bool isAcross, Fixed step, bool stopsVelocity) {
    Fixed allowed = step;
    for (const Box& wall : actor.world.arena.walls) {
        const Box body = colliderOf(actor);
        if (isAcross ? upright(body).crosses(upright(wall)) : across(body).crosses(across(wall))) {
            allowed = isAcross ? untilWall(across(body), across(wall), allowed)
                               : untilWall(upright(body), upright(wall), allowed);
        }
    }
    actor[isAcross ? column::x : column::y] += allowed;
    Fixed& velocity = actor[isAcross ? column::vx : column::vy];
    if (stopsVelocity && allowed != step && (velocity > 0) == (step > 0)) {
        velocity = 0;
    }
}

/// Stops a unit that has come down from `before` on a platform or the floor. True if it stands.
bool land(const Actor& actor, Fixed before) {
    const Arena& arena = actor.world.arena;
    Fixed& y = actor[column::y];
    bool stands = false;
    for (const Platform& platform : arena.platforms) {
        if (before <= platform.y && y >= platform.y &&
            across(colliderOf(actor)).crosses({platform.x, platform.x + platform.width})) {
            y = platform.y;
            stands = true;
        }
    }
    if (arena.floor && y >= 0) {
        y = 0;
        stands = true;
    }
    return stands || std::ranges::any_of(arena.walls, [&](const Box& wall) {
               const Box body = colliderOf(actor);
               return upright(body).to == wall.y && across(body).crosses(across(wall));
           });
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

Box bodyOf(const Actor& actor) {
    return placed(*actor.character.body, actor.position(), actor.facing());
}

/// How far `one` must go to leave `other`, if that one goes as far the other way.
Point shoveFrom(const Actor& one, const Actor& other) {
    const Box a = bodyOf(one);
    const Box b = bodyOf(other);
    const auto depth = [](Extent first, Extent second) {
        return std::min(first.to - second.from, second.to - first.from);
    };
    const auto side = [](Extent first, Extent second) {
        return (first.from + first.to) - (second.from + second.to);
    };
    const int keyOrder = keyOf(one.world, one.id()) < keyOf(one.world, other.id()) ? -1 : 1;
    const Fixed deepX = depth(across(a), across(b));
    const Fixed deepY = depth(upright(a), upright(b));
    if (one.world.arena.kind == ArenaKind::TopDown && deepY < deepX) {
        const Fixed way = side(upright(a), upright(b));
        return {0, (way != 0 ? way < 0 : keyOrder < 0) ? -deepY / 2 : deepY / 2};
    }
    // Level with each other, units that meet step back; of two that face one way, the lower key
    // does.
    const int tieWay = one.facing() * (one.facing() == other.facing() ? keyOrder : -1);
    const Fixed way = side(across(a), across(b));
    return {(way != 0 ? way < 0 : tieWay < 0) ? -deepX / 2 : deepX / 2, 0};
}

} // namespace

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
    const Fixed before = actor[column::y];
    slide(actor, true, actor[column::vx] + drift.offset.x, true);
    slide(actor, false, actor[column::vy] + drift.offset.y, true);
    const bool stands = isTopDown ? fall(actor, drift.hasGravity) : land(actor, before);
    actor[column::onFloor] = expr::truthValue(stands);
    if (stands && !isTopDown) {
        actor[column::vy] = std::min(actor[column::vy], Fixed());
    }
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
    const Fixed before = actor[column::y];
    slide(actor, true, step.x, false);
    slide(actor, false, step.y, false);
    if (kind == ArenaKind::Side) {
        actor[column::onFloor] = expr::truthValue(land(actor, before));
    }
}

bool mayPushBodies(const Actor& actor) {
    const Arena& arena = actor.world.arena;
    return arena.pushBodies && arena.kind != ArenaKind::Off && actor.character.body;
}

void separateBodies(Simulation& simulation) {
    Scratch& scratch = simulation.scratch;
    scratch.bodies.clear();
    scratch.shoves.clear();
    scratch.grid.clear();
    forEachActor(simulation, [&](const Actor& actor) {
        if (mayPushBodies(actor) && actor[column::hp] > 0 && !actor.extras().holder &&
            !hasFlag(actor, model::StatusFlag::PassThrough)) {
            scratch.bodies.push_back(actor.id());
            scratch.grid.add(bodyOf(actor));
        }
    });
    scratch.grid.index();
    for (const UnitId unit : scratch.bodies) {
        const Actor actor = *actorOf(simulation, unit);
        Point& shove = scratch.shoves.emplace_back();
        for (const Index other : scratch.grid.overlapping(bodyOf(actor))) {
            if (scratch.bodies[other] != unit && !actor.unit.isFrozen) {
                shove = shove + shoveFrom(actor, *actorOf(simulation, scratch.bodies[other]));
            }
        }
    }
    for (std::size_t i = 0; i < scratch.bodies.size(); ++i) {
        const Actor actor = *actorOf(simulation, scratch.bodies[i]);
        slide(actor, true, scratch.shoves[i].x, false);
        slide(actor, false, scratch.shoves[i].y, false);
    }
}

} // namespace waza::runtime
