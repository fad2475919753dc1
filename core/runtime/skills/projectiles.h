#pragma once

#include "core/runtime/world/unit_ref.h"

namespace waza::runtime {

const compiled::Skill& skillOf(const Simulation& simulation, const Projectile& projectile);
const compiled::Projectile& rulesOf(const Simulation& simulation, const Projectile& projectile);

inline Transform transformOf(const Projectile& projectile) {
    return {projectile.from.position, projectile.from.facing, projectile.turn};
}
/// How far an arc has it above the ground of a top-down arena.
Fixed heightOf(const WorldState& world, const Projectile& projectile);
/// On an arc in a top-down arena, where it passes over walls and units.
bool isLobbed(const WorldState& world, const Projectile& projectile);
/// Such a one hits only as it comes down.
bool isOverhead(const WorldState& world, const Projectile& projectile);

/// `item` is a Projectile keyframe of the running skill.
void fireProjectile(const UnitRef& self, Index item);
/// Their part of Move.
void moveProjectiles(Simulation& simulation);
/// At the end of a tick: those that are spent, have met a wall or have flown their time.
void retireProjectiles(Simulation& simulation);
/// Ends those for which `goes` holds, as removed.
void withdrawProjectiles(Simulation& simulation,
                         const std::function<bool(const Projectile&)>& goes);

} // namespace waza::runtime
