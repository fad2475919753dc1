#pragma once

#include "core/runtime/actor.h"

// Attach clips. They change two units at once, so they act between the phases, all at
// once.
namespace waza::runtime {

/// Whether the contact is there to get a hold: an Attach clip is active, or begins with its clip.
bool isGrab(const Actor& attacker, const Contact& contact);
/// Gives a reason to each of the grabs that gets no hold. It changes their order.
void judgeGrabs(Simulation& simulation, std::span<Grab> grabs);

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
