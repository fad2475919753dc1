#include "core/runtime/combat/grabs.h"

#include "core/runtime/combat/hit_data.h"
#include "core/runtime/combat/hit_selection.h"
#include "core/runtime/combat/knockback.h"
#include "core/runtime/machine/layers.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/physics/movement.h"
#include "core/runtime/skills/aim.h"

#include <tuple>

namespace waza::runtime {
namespace {

/// The one that began last, or null.
const compiled::Item* attachClipOf(const UnitRef& self) {
    const compiled::Item* found = nullptr;
    self.forEachClip<compiled::Attach>(
        [&](const compiled::Item& item, const auto&) { found = &item; });
    return found;
}

/// The layer whose Attach clips count: the one that hit the victim.
UnitRef grabbing(const UnitRef& self) {
    return self.onLayer(self.hasLayers() ? self.extras().victimLayer : 0);
}

void letGo(const UnitRef& holder, Reason reason = Reason::None) {
    const UnitId held = std::exchange(holder.editExtras().held, {});
    if (const std::optional<UnitRef> victim = refOf(holder.simulation, held)) {
        Extras& freed = victim->editExtras();
        freed.holder = {};
        freed.breakOn = {};
        freed.breakTicks = 0;
        freed.isBreaking = false;
        holder.emit({.type = EventType::Detach, .reason = reason, .other = held});
        post(*victim, "detached", Sender::Unit);
    }
}

/// Nobody both holds and is held, so no chain or ring can form.
bool areFree(const UnitRef& holder, const UnitRef& victim) {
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
            grab.miss = isMutual ? Reason::GrabBroken : Reason::GrabFailed;
        }
    }
}

/// How good a layer's claim is to the one victim that a unit keeps in mind.
int claimOf(const UnitRef& self) {
    const compiled::Character& character = self.character;
    const auto attaches = [](const compiled::Item& item) { return item.is<compiled::Attach>(); };
    if (self.layer.isRunning && std::ranges::any_of(self.skill().items, attaches)) {
        return 2;
    }
    const auto throws = [&](Index skill) {
        return skill != none && character.skills[skill].takesVictim;
    };
    const auto playsThrow = [&](const compiled::State& state) {
        return state.layer == self.layerIndex &&
               std::ranges::any_of(state.play, throws, &compiled::Choice::then);
    };
    const auto startsThrow = [&](const compiled::Transition& transition) {
        return character.states[transition.to].layer == self.layerIndex && throws(transition.skill);
    };
    return std::ranges::any_of(character.states, playsThrow) ||
                   std::ranges::any_of(character.transitions, startsThrow)
               ? 1
               : 0;
}

/// A hold has one window, which the first of its clips with a `break_on` opens.
void openBreakWindow(const UnitRef& victim, const compiled::Attach& clip) {
    if (!clip.breakOn.empty() && !victim.extras().breakOn) {
        Extras& pinned = victim.editExtras();
        pinned.breakOn = clip.breakOn;
        pinned.breakTicks = clip.breakFrames;
    }
}

void tellOfBreak(const UnitRef& self, const UnitRef& other) {
    ListHandle values = valuesForOther(EvalContext(other), nullptr);
    post(self, "grab_broken", Sender::Unit, {}, other.id(), values);
    self.world.data.clear(values);
}

void grab(const UnitRef& holder, const UnitRef& victim, const compiled::Item& item) {
    holder.editExtras().held = victim.id();
    Extras& pinned = victim.editExtras();
    pinned.holder = holder.id();
    pinned.rise = victim[column::vx] = victim[column::vy] = 0;
    holder.emit({.type = EventType::Attach, .other = victim.id(), .source = item.source});
    post(victim, "attached", Sender::Unit);
}

} // namespace

bool isGrab(const UnitRef& attacker, const Contact& contact) {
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
               return item.is<compiled::Attach>() && (held || item.when == none) &&
                      item.start >= first && item.start <= std::max(hit.end, hit.start + 1);
           });
}

void judgeGrabs(Simulation& simulation, std::span<Grab> grabs) {
    const auto self = [&](UnitId unit) { return *refOf(simulation, unit); };
    for (Grab& grab : grabs) {
        grab.miss = areFree(self(grab.holder), self(grab.victim)) ? grab.miss : Reason::GrabFailed;
    }
    std::vector<UnitId>& partners = simulation.scratch.partners;
    partners.assign(simulation.world.unitSlots.size(), {});
    breakGrabsOfVictims(grabs, partners);
    // Then by priority, the nearest, from behind, and on the one in front.
    std::ranges::sort(grabs, {}, [&](const Grab& grab) {
        const UnitRef holder = self(grab.holder);
        const UnitRef victim = self(grab.victim);
        const Point way = victim.position() - holder.position();
        return std::tuple(-grab.priority, squaredLength(way), -aheadOf(victim, way),
                          -aheadOf(holder, way), keyOf(simulation.world, grab.holder),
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
            grab.miss = Reason::GrabFailed;
        }
    }
}

void noteVictim(const UnitRef& attacker, UnitId victim) {
    const Extras& extras = attacker.extras();
    if (!attacker.character.attaches || extras.held || victim == attacker.id()) {
        return;
    }
    // A kick of the legs does not take the place of whom the arms are about to throw.
    if (!extras.victim || extras.victimLayer == attacker.layerIndex ||
        claimOf(attacker) >= claimOf(grabbing(attacker))) {
        attacker.editExtras().victim = victim;
        attacker.editExtras().victimLayer = attacker.layerIndex;
    }
}

void passOnVictim(const UnitRef& self, Index skill) {
    const bool keeps = skill != none && self.character.skills[skill].takesVictim &&
                       (self.layer.connected || self.extras().held);
    if (!keeps && self.extras().victim && self.extras().victimLayer == self.layerIndex) {
        self.editExtras().victim = {};
    }
}

void tryToBreakFree(const UnitRef& self) {
    Extras& extras = self.editExtras();
    if (self.world.pending.find(self.unit.pending, extras.breakOn, &PendingEvent::name) !=
        nullptr) {
        extras.isBreaking = true;
        ListHandle payload = takePending(self, extras.breakOn);
        self.world.data.clear(payload);
    }
    self.editExtras().breakTicks -= self.unit.freeze == 0 ? 1 : 0;
}

void breakGrabs(Simulation& simulation) {
    forEachUnitWith(need::grabs, simulation, [&](const UnitRef& self) {
        const std::optional<UnitRef> victim = refOf(simulation, self.extras().held);
        if (!victim || !victim->extras().isBreaking) {
            return;
        }
        const UnitRef holder = grabbing(self);
        const compiled::Item* item = attachClipOf(holder);
        const Fixed push = item == nullptr ? model::AttachClip().breakPush
                                           : item->as<compiled::Attach>().breakPush;
        const Point way = levelIn(self.world.arena, victim->position() - self.position());
        const Point apart = resized(way == Point() ? forwardOf(self) : way, push);
        constexpr int pushFrames = 8;
        setKnockback(*victim, {apart, pushFrames, 0, Ease::Out});
        setKnockback(holder, {Point() - apart, pushFrames, 0, Ease::Out});
        letGo(holder, Reason::GrabBroken);
        holder.editExtras().victim = {};
        cutSkill(holder);
        tellOfBreak(holder, *victim);
        tellOfBreak(*victim, holder);
    });
}

void releaseGrab(const UnitRef& self) {
    if (!self.extras().held) {
        return;
    }
    const UnitRef holder = grabbing(self);
    const Extras& extras = holder.extras();
    // A skill that has opened no frame yet has had no chance to take the victim over.
    const bool isAboutToBegin = holder.layer.isRunning && holder.layer.opened < 0;
    if (extras.held != extras.victim || (attachClipOf(holder) == nullptr && !isAboutToBegin)) {
        letGo(holder);
    }
}

void releaseGrabs(Simulation& simulation) {
    forEachUnitWith(need::grabs, simulation, releaseGrab);
}

void settleGrabs(Simulation& simulation) {
    std::vector<UnitId>& holders = simulation.scratch.holders;
    holders.clear();
    forEachUnitWith(need::grabs, simulation, [&](const UnitRef& self) {
        releaseGrab(self);
        if (self.extras().victim && attachClipOf(grabbing(self)) != nullptr) {
            holders.push_back(self.id());
        }
    });
    std::vector<Grab>& grabs = simulation.scratch.grabs;
    grabs.clear();
    for (const UnitId unit : holders) {
        const Extras& extras = refOf(simulation, unit)->extras();
        if (!extras.held && unitSlotOf(simulation.world, extras.victim) != nullptr) {
            grabs.push_back({unit, extras.victim});
        }
    }
    if (!grabs.empty()) {
        judgeGrabs(simulation, grabs);
    }
    for (const Grab& each : grabs) {
        if (each.miss != Reason::None) {
            refOf(simulation, each.holder)->editExtras().victim = {};
        }
    }
    sortByKey(simulation.world, holders);
    for (const UnitId unit : holders) {
        const UnitRef holder = grabbing(*refOf(simulation, unit));
        const compiled::Item& item = *attachClipOf(holder);
        const std::optional<UnitRef> victim = refOf(simulation, holder.extras().victim);
        if (victim && !holder.extras().held) {
            grab(holder, *victim, item);
        }
        if (victim) {
            const auto& clip = item.as<compiled::Attach>();
            openBreakWindow(*victim, clip);
            const Vector3 offset = placeAt(clip, holder.frame() - item.start);
            carryTo(*victim,
                    raised(holder.position() + pointed(onGround(offset), transformOf(holder)),
                           holder.extras().height + offset.z));
        }
    }
}

void endGrabs(const UnitRef& self) {
    if (const std::optional<UnitRef> holder = refOf(self.simulation, self.extras().holder)) {
        letGo(*holder);
    }
    if (self.extras().held) {
        letGo(self);
    }
}

} // namespace waza::runtime
