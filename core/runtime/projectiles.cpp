#include "core/runtime/projectiles.h"

#include "core/base/random.h"
#include "core/runtime/blows.h"
#include "core/runtime/statuses.h"
#include "core/runtime/timeline.h"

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
        } else {
            projectiles[kept++] = projectile;
        }
    }
    projectiles.resize(kept);
}

/// By the whole of the step, so that no speed passes through a wall.
bool isBlocked(const Arena& arena, Point from, Point to) {
    if (arena.kind == ArenaKind::Off) {
        return false;
    }
    return (arena.kind == ArenaKind::Side && arena.floor && to.y > 0) ||
           std::ranges::any_of(arena.walls, [&](const Box& wall) {
               return std::max(from.x, to.x) > wall.x &&
                      std::min(from.x, to.x) < wall.x + wall.width &&
                      std::max(from.y, to.y) > wall.y &&
                      std::min(from.y, to.y) < wall.y + wall.height;
           });
}

} // namespace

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
    Projectile projectile{
        .id = static_cast<std::int64_t>(id),
        .from = strikerOf(actor),
        .table = berthOf(actor.world, actor.id())->table,
        .skill = actor.unit.skill,
        .item = item,
        .play = actor.unit.plays,
        .velocity = {faced(reading.value(rules.vx), actor.facing()), reading.value(rules.vy)},
        .gravity = reading.value(rules.gravity),
        .lifetime = reading.frames(rules.lifetime),
        .hitsLeft = reading.frames(rules.pierce) + 1,
        .blow = blowOf(reading, rules.hit),
        .makerValues = valuesFor(rules.hit.status, reading)};
    projectile.from.position =
        actor.position() + Point{faced(rules.origin.x, actor.facing()), rules.origin.y};
    actor.world.projectiles.push_back(projectile);
    announceProjectile(actor.simulation, projectile, EventType::ProjectileStart, Reason::None);
}

void moveProjectiles(Simulation& simulation) {
    endProjectiles(simulation, [&](Projectile& projectile) {
        if (projectile.freeze > 0) {
            --projectile.freeze;
            return Reason::None;
        }
        ++projectile.age;
        ageStruck(simulation.world, projectile.struck);
        projectile.velocity.y += projectile.gravity;
        const Point before = projectile.from.position;
        projectile.from.position = before + projectile.velocity;
        return isBlocked(simulation.world.arena, before, projectile.from.position) ? Reason::Blocked
                                                                                   : Reason::None;
    });
}

void retireProjectiles(Simulation& simulation) {
    endProjectiles(simulation, [](const Projectile& projectile) {
        if (projectile.hitsLeft == 0) {
            return Reason::Spent;
        }
        return projectile.age >= projectile.lifetime ? Reason::Expired : Reason::None;
    });
}

} // namespace waza::runtime
