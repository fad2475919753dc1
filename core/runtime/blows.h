#pragma once

#include "core/runtime/reading.h"

// The Hit phase: contacts are found, then the ones that count are landed.
namespace waza::runtime {

Blow blowOf(const Reading& attacker, const compiled::Hit& hit);
Striker strikerOf(const Actor& actor);
Event eventOf(const Contact& contact, EventType type, Reason reason, int tick);
/// Not for a direct hit.
Index groupOf(const Contact& contact);

/// The id that a host gives back to report a contact with a unit's hit box.
constexpr std::int64_t shapeIdOf(Index item) {
    return std::int64_t{item} + 1;
}

/// Calls `visit(shape, item)` for each of the unit's active hit boxes, as written.
template <class Visit> void forEachHitShape(const Actor& actor, const Visit& visit) {
    actor.forEachClip<compiled::HitBox>(
        [&](const compiled::Item& item, const compiled::HitBox& clip) {
            visit(shapeAt(clip.shape, actor.frame() - item.start),
                  static_cast<Index>(&item - actor.skill().items.data()));
        });
}

/// Calls `visit(shape, source)` for each place where the unit can be hit, as written.
template <class Visit> void forEachHurtShape(const Actor& actor, const Visit& visit) {
    bool hasClips = false;
    actor.forEachClip<compiled::HurtBox>(
        [&](const compiled::Item& item, const compiled::HurtBox& clip) {
            hasClips = true;
            visit(shapeAt(clip.shape, actor.frame() - item.start), item.source);
        });
    if (!hasClips && actor.character.body) {
        visit(model::Shape{actor.character.body}, 0);
    }
}

/// Fills Scratch::contacts. It changes no variable, so simultaneous blows trade.
void findContacts(Simulation& simulation);

/// Applies Scratch::contacts, and fills Scratch::shocks for React.
void landContacts(Simulation& simulation);

} // namespace waza::runtime
