#include "core/runtime/projectiles.h"

#include "core/base/random.h"
#include "core/runtime/aim.h"
#include "core/runtime/blows.h"
#include "core/runtime/raycast.h"
#include "core/runtime/statuses.h"
#include "core/runtime/timeline.h"
#include "core/runtime/walls.h"

namespace waza::runtime {
namespace {

void announceProjectile(Simulation& simulation, const Projectile& projectile, EventType type,
                        Reason reason) {
    if (!simulation.log.wants(type)) {
        return;
    }
    const compiled::Skill& skill = skillOf(simulation, projectile);
    const Striker& from = projectile.from;
    const std::initializer_list<Datum> payload{{"id", projectile.id},
                                               {"x", from.position.x},
                                               {"y", from.position.y},
                                               {"facing", from.facing}};
    simulation.log.growing.add({.type = type,
                                .reason = reason,
                                .tick = simulation.world.tick,
                                .unit = from.unit,
                                .name = rulesOf(simulation, projectile).look,
                                .detail = skill.name,
                                .source = skill.items[projectile.item].source},
                               payload);
}

/// Ends those for which `reasonToEnd` gives one. It may change them.
template <class Judge> void endProjectiles(Simulation& simulation, const Judge& reasonToEnd) {
    std::vector<Projectile>& projectiles = simulation.world.projectiles;
    std::size_t kept = 0;
    for (Projectile& projectile : projectiles) {
        if (const Reason reason = reasonToEnd(projectile); reason != Reason::None) {
            announceProjectile(simulation, projectile, EventType::ProjectileEnd, reason);
            simulation.world.struck.clear(projectile.struck);
            simulation.world.data.clear(projectile.makerValues);
            simulation.world.data.clear(projectile.ownerValues);
        } else {
            projectiles[kept++] = projectile;
        }
    }
    projectiles.resize(kept);
}

/// From a unit's origin to where a projectile makes for.
Point markOn(const Actor& unit) {
    const Box body = unit.character.body.value_or(Box());
    return {0, body.y + body.height / 2};
}

Fixed arcAt(const Projectile& projectile, int age) {
    const std::int64_t frames = projectile.lifetime;
    return share(projectile.arc, std::int64_t{4} * age * std::max<std::int64_t>(frames - age, 0),
                 frames * frames);
}

/// Points a new projectile at the aim point or the target, and works out its course.
void launch(Projectile& projectile, const compiled::Projectile& rules, const Reading& reading) {
    const Actor& actor = reading.actor;
    const Stance stance = stanceOf(reading, rules.aiming, Sight::PhaseStart);
    const Point wanted =
        stance.origin + Point{faced(rules.origin.x, stance.facing), rules.origin.y};
    const Point start = rules.aiming.anchor == model::Anchor::Unit
                            ? launchPoint(actor, wanted)
                            : launchPoint(actor, stance.origin, wanted);
    const std::optional<Actor> target = actorOf(actor.simulation, actor.unit.target);
    const Point speed{reading.value(rules.vx), reading.value(rules.vy)};
    Stance course{start, stance.facing};
    std::optional<Point> goal = pointToward(actor, rules.aiming.toward, Sight::PhaseStart);
    if (goal) {
        const bool isUnit = target && rules.aiming.toward == model::Toward::Target;
        goal = *goal + (isUnit ? markOn(*target) : Point());
        course = stanceAlong(start, *goal - start, stance.facing);
    }
    projectile.from.position = start;
    projectile.from.facing = course.facing;
    projectile.turn = course.turn;
    projectile.velocity = pointed(speed, course);
    projectile.homing = reading.value(rules.homing);
    if (projectile.homing > 0 && target) {
        projectile.quarry = target->id();
    }
    projectile.arc = std::max(reading.value(rules.arc), Fixed());
    if (projectile.arc > 0) {
        const Point straightOn = start + Point{projectile.velocity.x * projectile.lifetime,
                                               projectile.velocity.y * projectile.lifetime};
        const bool goesAhead = rules.aiming.toward != model::Toward::Facing && speed == Point();
        projectile.destination = withinReach(
            reading, rules.aiming, goal.value_or(goesAhead ? aimPointOf(actor) : straightOn));
    }
}

/// Sets the velocity for the frame that its age has just reached.
void steer(Simulation& simulation, Projectile& projectile) {
    const std::optional<Actor> quarry = actorOf(simulation, projectile.quarry);
    const Point position = projectile.from.position;
    const auto degreesAlong = [&](Point way) {
        return degreesOf({faced(way.x, projectile.from.facing), way.y});
    };
    if (projectile.arc > 0) {
        if (quarry) {
            projectile.destination = quarry->position() + markOn(*quarry);
        }
        const bool rises = simulation.world.arena.kind != ArenaKind::TopDown;
        const Fixed before = rises ? arcAt(projectile, projectile.age - 1) : 0;
        const Fixed after = rises ? arcAt(projectile, projectile.age) : 0;
        const Point left = projectile.destination - (position + Point{0, before});
        const int frames = std::max(projectile.lifetime - projectile.age + 1, 1);
        projectile.velocity = {left.x / frames, left.y / frames - (after - before)};
        projectile.turn = degreesAlong(projectile.velocity);
        return;
    }
    projectile.velocity.y += projectile.gravity;
    if (const Point way = quarry ? quarry->position() + markOn(*quarry) - position : Point();
        way != Point()) {
        const Fixed heading = degreesAlong(projectile.velocity);
        const Fixed wanted = (degreesAlong(way) - heading + 540) % 360 - 180;
        projectile.turn = heading + std::clamp(wanted, -projectile.homing, projectile.homing);
        projectile.velocity = pointed({length(projectile.velocity), 0}, stanceOf(projectile));
    }
}

} // namespace

Fixed heightOf(const WorldState& world, const Projectile& projectile) {
    return world.arena.kind == ArenaKind::TopDown ? arcAt(projectile, projectile.age) : 0;
}

bool isLobbed(const WorldState& world, const Projectile& projectile) {
    return world.arena.kind == ArenaKind::TopDown && projectile.arc > 0;
}

bool isOverhead(const WorldState& world, const Projectile& projectile) {
    return isLobbed(world, projectile) && projectile.age < projectile.lifetime;
}

const compiled::Skill& skillOf(const Simulation& simulation, const Projectile& projectile) {
    return simulation.project().characters[projectile.table]->skills[projectile.skill];
}

const compiled::Projectile& rulesOf(const Simulation& simulation, const Projectile& projectile) {
    return std::get<compiled::Projectile>(
        skillOf(simulation, projectile).items[projectile.item].does);
}

void fireProjectile(const Actor& actor, Index item) {
    const auto& rules = std::get<compiled::Projectile>(actor.skill().items[item].does);
    const Reading reading(actor);
    // From the key, not a counter of the world's, so that the order of units does not show in it.
    // It has 48 bits, which a payload's number holds, and the top one tells it from a hit box's id.
    const std::uint64_t id =
        (mix(actor.unit.keyHash, actor.unit.shots++) >> 16U) | (std::uint64_t{1} << 47U);
    Projectile projectile{.id = static_cast<std::int64_t>(id),
                          .from = strikerOf(actor),
                          .table = berthOf(actor.world, actor.id())->table,
                          .skill = actor.layer.skill,
                          .item = item,
                          .play = actor.layer.plays,
                          .lap = actor.layer.lap,
                          .gravity = reading.value(rules.gravity),
                          .lifetime = reading.frames(rules.lifetime),
                          .hitsLeft = reading.frames(rules.pierce) + 1,
                          .blow = blowOf(reading, rules.hit),
                          .makerValues = valuesFor(rules.hit.status, reading),
                          .ownerValues = valuesForOther(reading, &rules.hit)};
    launch(projectile, rules, reading);
    for (const Struck each : actor.world.struck.of(actor.layer.struck)) {
        if (each.group == rules.hit.group) {
            actor.world.struck.append(projectile.struck, {0, each.victim, each.framesToAgain});
        }
    }
    actor.world.projectiles.push_back(projectile);
    announceProjectile(actor.simulation, projectile, EventType::ProjectileStart, Reason::None);
}

void moveProjectiles(Simulation& simulation) {
    WorldState& world = simulation.world;
    for (Projectile& projectile : world.projectiles) {
        if (projectile.freeze > 0) {
            --projectile.freeze;
            continue;
        }
        ++projectile.age;
        ageStruck(world, projectile.struck);
        steer(simulation, projectile);
        const std::optional<Point> stopped =
            isLobbed(world, projectile)
                ? std::nullopt
                : stepUntilWall(world.arena, projectile.from.position, projectile.velocity);
        projectile.isBlocked = stopped.has_value();
        projectile.travel = stopped.value_or(projectile.velocity);
        projectile.from.position = projectile.from.position + projectile.travel;
    }
}

void withdrawProjectiles(Simulation& simulation,
                         const std::function<bool(const Projectile&)>& goes) {
    endProjectiles(simulation, [&](const Projectile& projectile) {
        return goes(projectile) ? Reason::Removed : Reason::None;
    });
}

void retireProjectiles(Simulation& simulation) {
    endProjectiles(simulation, [](Projectile& projectile) {
        projectile.travel = {};
        if (projectile.hitsLeft == 0 || projectile.isBlocked) {
            return projectile.hitsLeft == 0 ? Reason::Spent : Reason::Blocked;
        }
        return projectile.age >= projectile.lifetime ? Reason::Expired : Reason::None;
    });
}

} // namespace waza::runtime
