#include "core/runtime/skills/projectiles.h"

#include "core/base/random.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/physics/raycast.h"
#include "core/runtime/physics/walls.h"
#include "core/runtime/skills/aim.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/skills/timeline.h"

namespace waza::runtime {
namespace {

void announceProjectile(Simulation& simulation, const Projectile& projectile, EventType type,
                        Reason reason) {
    if (!simulation.log.wants(type)) {
        return;
    }
    const compiled::Skill& skill = skillOf(simulation, projectile);
    const Attacker& from = projectile.from;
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
            simulation.world.hitRecords.clear(projectile.hitRecords);
            simulation.world.data.clear(projectile.makerValues);
            simulation.world.data.clear(projectile.ownerValues);
        } else {
            projectiles[kept++] = projectile;
        }
    }
    projectiles.resize(kept);
}

/// From a unit's origin to where a projectile makes for.
Point markOn(const UnitRef& unit) {
    const Box body = unit.character.body.value_or(Box());
    return {0, body.y + body.height / 2};
}

Fixed arcAt(const Projectile& projectile, int age) {
    const std::int64_t frames = projectile.lifetime;
    return share(projectile.arc, std::int64_t{4} * age * std::max<std::int64_t>(frames - age, 0),
                 frames * frames);
}

/// Points a new projectile at the aim point or the target, and works out its course.
void launch(Projectile& projectile, const compiled::Projectile& rules, const EvalContext& context) {
    const UnitRef& self = context.self;
    const Transform transform = transformOf(context, rules.aiming, Sight::PhaseStart);
    const Point wanted =
        transform.origin + Point{faced(rules.origin.x, transform.facing), rules.origin.y};
    const Point start = rules.aiming.anchor == model::Anchor::Unit
                            ? launchPoint(self, wanted)
                            : launchPoint(self, transform.origin, wanted);
    const std::optional<UnitRef> target = refOf(self.simulation, self.unit.target);
    const Point speed{context.value(rules.vx), context.value(rules.vy)};
    Transform flight{start, transform.facing};
    std::optional<Point> goal = pointToward(self, rules.aiming.toward, Sight::PhaseStart);
    if (goal) {
        const bool isUnit = target && rules.aiming.toward == model::Toward::Target;
        goal = *goal + (isUnit ? markOn(*target) : Point());
        flight = transformAlong(start, *goal - start, transform.facing);
    }
    projectile.from.position = start;
    projectile.from.facing = flight.facing;
    projectile.turn = flight.turn;
    projectile.velocity = pointed(speed, flight);
    projectile.homing = context.value(rules.homing);
    if (projectile.homing > 0 && target) {
        projectile.quarry = target->id();
    }
    projectile.arc = std::max(context.value(rules.arc), Fixed());
    if (projectile.arc > 0) {
        const Point straightOn = start + Point{projectile.velocity.x * projectile.lifetime,
                                               projectile.velocity.y * projectile.lifetime};
        const bool goesAhead = rules.aiming.toward != model::Toward::Facing && speed == Point();
        projectile.destination = withinReach(
            context, rules.aiming, goal.value_or(goesAhead ? aimPointOf(self) : straightOn));
    }
}

/// Sets the velocity for the frame that its age has just reached.
void steer(Simulation& simulation, Projectile& projectile) {
    const std::optional<UnitRef> quarry = refOf(simulation, projectile.quarry);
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
        projectile.velocity = pointed({length(projectile.velocity), 0}, transformOf(projectile));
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

void fireProjectile(const UnitRef& self, Index item) {
    const auto& rules = std::get<compiled::Projectile>(self.skill().items[item].does);
    const EvalContext context(self);
    // From the key, not a counter of the world's, so that the order of units does not show in it.
    // It has 48 bits, which a payload's number holds, and the top one tells it from a hit box's id.
    const std::uint64_t id =
        (mix(self.unit.keyHash, self.unit.shots++) >> 16U) | (std::uint64_t{1} << 47U);
    Projectile projectile{.id = static_cast<std::int64_t>(id),
                          .from = attackerOf(self),
                          .table = unitSlotOf(self.world, self.id())->table,
                          .skill = self.layer.skill,
                          .item = item,
                          .play = self.layer.plays,
                          .lap = self.layer.lap,
                          .gravity = context.value(rules.gravity),
                          .lifetime = context.frames(rules.lifetime),
                          .hitsLeft = context.frames(rules.pierce) + 1,
                          .hitData = hitDataOf(context, rules.hit),
                          .makerValues = valuesFor(rules.hit.status, context),
                          .ownerValues = valuesForOther(context, &rules.hit)};
    launch(projectile, rules, context);
    for (const HitRecord each : self.world.hitRecords.of(self.layer.hitRecords)) {
        if (each.group == rules.hit.group) {
            self.world.hitRecords.append(projectile.hitRecords,
                                         {0, each.victim, each.framesToAgain});
        }
    }
    self.world.projectiles.push_back(projectile);
    announceProjectile(self.simulation, projectile, EventType::ProjectileStart, Reason::None);
}

void moveProjectiles(Simulation& simulation) {
    WorldState& world = simulation.world;
    for (Projectile& projectile : world.projectiles) {
        if (projectile.freeze > 0) {
            --projectile.freeze;
            continue;
        }
        ++projectile.age;
        ageHitRecords(world, projectile.hitRecords);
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
