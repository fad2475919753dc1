#pragma once

#include "core/runtime/actor.h"

// Attach clips. They change two units at once, so they act between the phases, in the order of
// keys.
namespace waza::runtime {

/// Whom the unit's Attach clips are to pin. While it holds one, it keeps that one.
void noteVictim(const Actor& attacker, UnitId victim);
/// As a switch starts `skill`, or none: only a skill that follows a hit, and attaches before it
/// hits, keeps the victim.
void passOnVictim(const Actor& actor, Index skill);

/// Lets go wherever the clip has ended.
void releaseHolds(Simulation& simulation);
/// For one holder.
void releaseHold(const Actor& holder);
/// That, then pins the victims of active clips, and puts them in place.
void settleHolds(Simulation& simulation);
/// Frees the unit, and whom it holds.
void breakHolds(const Actor& actor);

} // namespace waza::runtime
