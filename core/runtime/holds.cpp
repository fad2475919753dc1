#include "core/runtime/holds.h"

#include "core/runtime/movement.h"
#include "core/runtime/pending.h"
#include "core/runtime/targets.h"

namespace waza::runtime {
namespace {

/// The one that began last, or null.
const compiled::Item* attachClipOf(const Actor& actor) {
    const compiled::Item* found = nullptr;
    actor.forEachClip<compiled::Attach>(
        [&](const compiled::Item& item, const auto&) { found = &item; });
    return found;
}

void letGo(const Actor& holder) {
    const UnitId held = std::exchange(holder.editExtras().held, {});
    if (const std::optional<Actor> victim = actorOf(holder.simulation, held)) {
        victim->editExtras().holder = {};
        holder.emit({.type = EventType::Detach, .other = held});
        post(*victim, "detached", Sender::Unit);
    }
}

/// Nobody both holds and is held, so no chain or ring can form.
void grab(const Actor& holder, const Actor& victim, ObjectId clip) {
    if (holder.extras().holder || victim.extras().holder || victim.extras().held ||
        victim.extras().fate == Fate::Gone) {
        return;
    }
    holder.editExtras().held = victim.id();
    Extras& pinned = victim.editExtras();
    pinned.holder = holder.id();
    pinned.rise = victim[column::vx] = victim[column::vy] = 0;
    holder.emit({.type = EventType::Attach, .other = victim.id(), .source = clip});
    post(victim, "attached", Sender::Unit);
}

} // namespace

void noteVictim(const Actor& attacker, UnitId victim) {
    if (attacker.character.attaches && !attacker.extras().held && victim != attacker.id()) {
        follow(attacker.simulation, attacker.editExtras().victim, victim);
    }
}

void passOnVictim(const Actor& actor, Index skill) {
    const bool keeps = skill != none && actor.character.skills[skill].takesVictim &&
                       (actor.unit.connected || actor.extras().held);
    if (!keeps && actor.extras().victim) {
        follow(actor.simulation, actor.editExtras().victim, {});
    }
}

void releaseHold(const Actor& holder) {
    const Extras& extras = holder.extras();
    // A skill that has opened no frame yet has had no chance to take the victim over.
    const bool isAboutToBegin = holder.unit.isRunning && holder.unit.opened < 0;
    if (extras.held &&
        (extras.held != extras.victim || (attachClipOf(holder) == nullptr && !isAboutToBegin))) {
        letGo(holder);
    }
}

void releaseHolds(Simulation& simulation) {
    forEachActorOf(simulation, &compiled::Character::attaches, releaseHold);
}

void settleHolds(Simulation& simulation) {
    std::vector<UnitId>& holders = simulation.scratch.holders;
    holders.clear();
    forEachActorOf(simulation, &compiled::Character::attaches, [&](const Actor& actor) {
        releaseHold(actor);
        if (actor.extras().victim && attachClipOf(actor) != nullptr) {
            holders.push_back(actor.id());
        }
    });
    sortByKey(simulation.world, holders);
    for (const UnitId unit : holders) {
        const Actor holder = *actorOf(simulation, unit);
        const compiled::Item& item = *attachClipOf(holder);
        const std::optional<Actor> victim = actorOf(simulation, holder.extras().victim);
        if (victim && !holder.extras().held) {
            grab(holder, *victim, item.source);
        }
        if (victim && holder.extras().held) {
            const Point offset =
                offsetAt(std::get<compiled::Attach>(item.does), holder.frame() - item.start);
            carryTo(*victim, holder.position() + Point{faced(offset.x, holder.facing()), offset.y});
        }
    }
}

void breakHolds(const Actor& actor) {
    if (const std::optional<Actor> holder = actorOf(actor.simulation, actor.extras().holder)) {
        letGo(*holder);
    }
    if (actor.extras().held) {
        letGo(actor);
    }
}

} // namespace waza::runtime
