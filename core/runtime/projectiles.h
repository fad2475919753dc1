#pragma once

#include "core/runtime/actor.h"

namespace waza::runtime {

const compiled::Skill& skillOf(const Simulation& simulation, const Projectile& projectile);
const compiled::Projectile& rulesOf(const Simulation& simulation, const Projectile& projectile);

/// `item` is a Projectile keyframe of the running skill.
void fireProjectile(const Actor& actor, Index item);
/// Their part of Move.
void moveProjectiles(Simulation& simulation);
/// At the end of a tick: those that are spent or have flown their time.
void retireProjectiles(Simulation& simulation);

} // namespace waza::runtime
