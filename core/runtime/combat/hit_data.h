#pragma once

#include "core/runtime/skills/aim.h"

// The Hit phase: contacts are found, then the ones that count are landed.
namespace waza::runtime {

HitData hitDataOf(const EvalContext& attacker, const compiled::Hit& hit);
Attacker attackerOf(const UnitRef& self);
Event eventOf(const Contact& contact, EventType type, Reason reason, int tick);
/// What the other party's expressions may read of a unit; with `hit`, of its attacker. The caller
/// owns the list.
ListHandle valuesForOther(const EvalContext& context, const compiled::Hit* hit);
/// `damage`, and then the tags. The caller owns the list.
ListHandle payloadOf(WorldState& world, const Contact& contact);
/// Frees its lists.
void discard(WorldState& world, Contact& contact);

inline bool affects(const compiled::Hit* hit, model::Side side) {
    return hit == nullptr ? side == model::Side::Enemies
                          : (hit->affects & compiled::sideBit(side)) != 0;
}

/// The id that a host gives back to report a contact with a unit's hit box.
constexpr std::int64_t shapeIdOf(Index item) {
    return std::int64_t{item} + 1;
}

/// Calls `visit(shape, item, transform)` for each of the unit's active hit boxes, as written.
template <class Visit> void forEachHitShape(const UnitRef& self, const Visit& visit) {
    self.forEachClip<compiled::HitBox>(
        [&](const compiled::Item& item, const compiled::HitBox& clip) {
            const Index index = self.indexOf(item);
            visit(shapeAt(clip.shape, self.frame() - item.start), index,
                  transformOfClip(quietContext(self), index, clip.aiming, Sight::Now));
        });
}

/// Calls `visit(shape, source)` for each place where the unit can be hit, as written.
template <class Visit> void forEachHurtShape(const UnitRef& self, const Visit& visit) {
    bool hasClips = false;
    self.forEachClip<compiled::HurtBox>(
        [&](const compiled::Item& item, const compiled::HurtBox& clip) {
            hasClips = true;
            visit(shapeAt(clip.shape, self.frame() - item.start), item.source);
        });
    if (!hasClips && self.character.body) {
        visit(model::Shape{self.character.body}, 0);
    }
}

/// Fills Scratch::contacts. It changes no variable, so simultaneous hits trade.
void findContacts(Simulation& simulation);

/// Applies Scratch::contacts, and fills Scratch::shocks for React, in the order of keys.
void resolveHits(Simulation& simulation);

} // namespace waza::runtime
