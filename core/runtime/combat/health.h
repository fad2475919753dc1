#pragma once

#include "core/runtime/world/unit_ref.h"

// `hp` and its maximum.
namespace waza::runtime {

/// The variable `max_hp`, or else the larger of the character's and the unit's starting `hp`.
Fixed maxHpOf(const UnitRef& self);
/// The latter, whether or not there is a variable.
Fixed startingHpOf(const UnitRef& self);
/// As the unit enters its first state.
void noteStartingHp(const UnitRef& self);

/// Raises the `hp` of a living unit, but not past `max_hp`.
void heal(const UnitRef& self, Fixed amount, UnitId healer);

/// Brings every `hp` down with the variable `max_hp`, if that has fallen since the last call.
void followMaxHp(Simulation& simulation);

} // namespace waza::runtime
