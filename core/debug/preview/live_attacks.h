#pragma once

#include "core/runtime/combat/attacks.h"
#include "core/runtime/skills/projectiles.h"
#include "waza/world.h"

namespace waza::debug {

/// Calls `visit(attack, skill)` for each of the unit's hit boxes, projectiles and areas, whose
/// paths are in `hulls`. `world` must stand before its Hit phase.
template <class Visit>
void forEachLiveAttack(const World& world, UnitId unit, std::vector<runtime::Hull>& hulls,
                       const Visit& visit) {
    runtime::Simulation& simulation = world.internals();
    if (const std::optional<runtime::UnitRef> self = refOf(simulation, unit)) {
        std::vector<runtime::Attack> attacks;
        addAttacks(*self, hulls, attacks);
        for (const runtime::Attack& attack : attacks) {
            visit(attack, self->onLayer(attack.layer).skill());
        }
    }
    for (compiled::Index index = 0; index < simulation.world.projectiles.size(); ++index) {
        const runtime::Projectile& each = simulation.world.projectiles[index];
        if (const auto attack =
                each.from.unit == unit ? attackOf(simulation, index, hulls) : std::nullopt) {
            visit(*attack, skillOf(simulation, each));
        }
    }
}

} // namespace waza::debug
