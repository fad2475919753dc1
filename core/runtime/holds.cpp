#include "core/runtime/holds.h"

#include "core/runtime/hit_selection.h"
#include "core/runtime/movement.h"
#include "core/runtime/pending.h"

#include <tuple>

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
bool areFree(const Actor& holder, const Actor& victim) {
    const auto isFree = [](const Extras& extras) { return !extras.held && !extras.holder; };
    return isFree(holder.extras()) && isFree(victim.extras()) && victim.extras().fate != Fate::Gone;
}

/// A unit that is being grabbed grabs nobody, and two that grab each other both break free.
void breakGrabsOfVictims(std::span<Grab> grabs, std::vector<UnitId>& grabbers) {
    const auto parties = [](const Grab& grab) { return std::pair(grab.holder, grab.victim); };
    std::ranges::sort(grabs, {}, parties);
    for (const Grab& grab : grabs) {
        if (grab.miss == Reason::None) {
            grabbers[grab.victim.index] = grab.holder;
        }
    }
    for (Grab& grab : grabs) {
        if (grab.miss == Reason::None && grabbers[grab.holder.index]) {
            const bool isMutual =
                std::ranges::binary_search(grabs, std::pair(grab.victim, grab.holder), {}, parties);
            grab.miss = isMutual ? Reason::GrabBroken : Reason::NoHold;
        }
    }
}

void grab(const Actor& holder, const Actor& victim, ObjectId clip) {
    holder.editExtras().held = victim.id();
    Extras& pinned = victim.editExtras();
    pinned.holder = holder.id();
    pinned.rise = victim[column::vx] = victim[column::vy] = 0;
    holder.emit({.type = EventType::Attach, .other = victim.id(), .source = clip});
    post(victim, "attached", Sender::Unit);
}

} // namespace

bool isGrab(const Actor& attacker, const Contact& contact) {
    const UnitId held = attacker.extras().held;
    if (!attacker.character.attaches || !attacker.layer.isRunning ||
        contact.result == Reason::Guard || contact.victim == attacker.id() ||
        contact.victim == held || !isOfRunningPlay(attacker.world, contact, attacker.layer)) {
        return false;
    }
    if (!held && attachClipOf(attacker) != nullptr) {
        return true;
    }
    // The later hits of a throw fall on bystanders as any hit does.
    const compiled::Item& hit = attacker.skill().items[contact.item];
    const int first = held ? hit.start : attacker.frame() + 1;
    return contact.projectile == none &&
           std::ranges::any_of(attacker.skill().items, [&](const compiled::Item& item) {
               return std::holds_alternative<compiled::Attach>(item.does) &&
                      (held || item.when == none) && item.start >= first &&
                      item.start <= std::max(hit.end, hit.start + 1);
           });
}

void judgeGrabs(Simulation& simulation, std::span<Grab> grabs) {
    const auto actor = [&](UnitId unit) { return *actorOf(simulation, unit); };
    for (Grab& grab : grabs) {
        grab.miss = areFree(actor(grab.holder), actor(grab.victim)) ? grab.miss : Reason::NoHold;
    }
    std::vector<UnitId>& partners = simulation.scratch.partners;
    partners.assign(simulation.world.berths.size(), {});
    breakGrabsOfVictims(grabs, partners);
    // Then by priority, the nearest, from behind, and on the one in front.
    std::ranges::sort(grabs, {}, [&](const Grab& grab) {
        const Actor holder = actor(grab.holder);
        const Actor victim = actor(grab.victim);
        const Point way = victim.position() - holder.position();
        return std::tuple(-grab.priority, squaredLength(way), -faced(way.x, victim.facing()),
                          -faced(way.x, holder.facing()), keyOf(simulation.world, grab.holder),
                          keyOf(simulation.world, grab.victim));
    });
    partners.assign(partners.size(), {});
    for (Grab& grab : grabs) {
        UnitId& held = partners[grab.holder.index];
        UnitId& holder = partners[grab.victim.index];
        if (grab.miss == Reason::None && !held && !holder) {
            held = grab.victim;
            holder = grab.holder;
        } else if (grab.miss == Reason::None && held != grab.victim) {
            grab.miss = Reason::NoHold;
        }
    }
}

void noteVictim(const Actor& attacker, UnitId victim) {
    if (attacker.character.attaches && !attacker.extras().held && victim != attacker.id()) {
        attacker.editExtras().victim = victim;
    }
}

void passOnVictim(const Actor& actor, Index skill) {
    const bool keeps = skill != none && actor.character.skills[skill].takesVictim &&
                       (actor.layer.connected || actor.extras().held);
    if (!keeps && actor.extras().victim) {
        actor.editExtras().victim = {};
    }
}

void releaseHold(const Actor& holder) {
    const Extras& extras = holder.extras();
    // A skill that has opened no frame yet has had no chance to take the victim over.
    const bool isAboutToBegin = holder.layer.isRunning && holder.layer.opened < 0;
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
    std::vector<Grab>& grabs = simulation.scratch.grabs;
    grabs.clear();
    for (const UnitId unit : holders) {
        const Extras& extras = actorOf(simulation, unit)->extras();
        if (!extras.held && berthOf(simulation.world, extras.victim) != nullptr) {
            grabs.push_back({unit, extras.victim});
        }
    }
    if (!grabs.empty()) {
        judgeGrabs(simulation, grabs);
    }
    for (const Grab& each : grabs) {
        if (each.miss != Reason::None) {
            actorOf(simulation, each.holder)->editExtras().victim = {};
        }
    }
    sortByKey(simulation.world, holders);
    for (const UnitId unit : holders) {
        const Actor holder = *actorOf(simulation, unit);
        const compiled::Item& item = *attachClipOf(holder);
        const std::optional<Actor> victim = actorOf(simulation, holder.extras().victim);
        if (victim && !holder.extras().held) {
            grab(holder, *victim, item.source);
        }
        if (victim) {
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
