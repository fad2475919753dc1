#pragma once

#include "core/runtime/aim.h"

// The Hit phase: contacts are found, then the ones that count are landed.
namespace waza::runtime {

Blow blowOf(const Reading& attacker, const compiled::Hit& hit);
Striker strikerOf(const Actor& actor);
Event eventOf(const Contact& contact, EventType type, Reason reason, int tick);
/// What the other party's expressions may read of a unit; with `hit`, of its attacker. The caller
/// owns the chain.
Chain valuesForOther(const Reading& reading, const compiled::Hit* hit);
/// `damage`, and then the tags. The caller owns the chain.
Chain payloadOf(WorldState& world, const Contact& contact);
/// Frees its chains.
void discard(WorldState& world, Contact& contact);

inline bool affects(const compiled::Hit* hit, model::Side side) {
    return hit == nullptr ? side == model::Side::Enemies
                          : (hit->affects & compiled::sideBit(side)) != 0;
}

/// The id that a host gives back to report a contact with a unit's hit box.
constexpr std::int64_t shapeIdOf(Index item) {
    return std::int64_t{item} + 1;
}

/// Calls `visit(shape, item, stance)` for each of the unit's active hit boxes, as written.
template <class Visit> void forEachHitShape(const Actor& actor, const Visit& visit) {
    actor.forEachClip<compiled::HitBox>(
        [&](const compiled::Item& item, const compiled::HitBox& clip) {
            const Index index = actor.indexOf(item);
            visit(shapeAt(clip.shape, actor.frame() - item.start), index,
                  stanceOfClip(quietReading(actor), index, clip.aiming, Sight::Now));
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

/// Applies Scratch::contacts, and fills Scratch::shocks for React, in the order of keys.
void landContacts(Simulation& simulation);

} // namespace waza::runtime
