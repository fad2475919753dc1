#include "core/runtime/combat/grabs.h"
#include "core/runtime/combat/health.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/combat/hit_selection.h"
#include "core/runtime/combat/knockback.h"
#include "core/runtime/machine/actions.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/hook_collector.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/skills/statuses.h"

#include <ranges>
#include <tuple>
#include <utility>

namespace waza::runtime {
namespace {

class HitResolver {
public:
    explicit HitResolver(Simulation& simulation)
        : simulation_(simulation), world_(simulation.world),
          contacts_(simulation.scratch.contacts) {}

    void run() {
        selectContacts(simulation_);
        for (const Contact& contact : contacts_) {
            for (const UnitId party : {contact.victim, contact.from.unit}) {
                if (const std::optional<UnitRef> self = refOf(simulation_, party)) {
                    self->wake();
                }
            }
        }
        // Each stage changes only what no other unit reads in it.
        for (const bool isGrab : {false, true}) {
            if (isGrab) {
                selectGrabs(simulation_);
            }
            for (Contact& contact : contacts_) {
                if (contact.isGrab == isGrab) {
                    offerToVictim(contact);
                }
            }
        }
        for (auto first = contacts_.begin(); first != contacts_.end();) {
            const auto last = std::find_if(first, contacts_.end(), [&](const Contact& each) {
                return each.victim != first->victim;
            });
            resolveOnVictim({first, last});
            first = last;
        }
        answerAttackers();
        if (hasCancelled_) {
            std::ranges::sort(simulation_.scratch.reactions, {}, [&](const Reaction& reaction) {
                return std::pair(keyOf(world_, reaction.unit), reaction.order);
            });
        }
    }

private:
    /// An attacker learns of its victims from the nearest to the furthest, whatever their keys.
    void answerAttackers() {
        std::vector<Index>& order = simulation_.scratch.byAttacker;
        order.clear();
        for (Index index = 0; index < contacts_.size(); ++index) {
            if (!contacts_[index].isCancelled &&
                unitSlotOf(world_, contacts_[index].from.unit) != nullptr) {
                order.push_back(index);
            }
        }
        std::ranges::sort(order, {}, [&](Index index) {
            const Contact& contact = contacts_[index];
            const UnitRef attacker = *refOf(simulation_, contact.from.unit);
            const Point way = refOf(simulation_, contact.victim)->position() - attacker.position();
            return std::tuple(keyOf(world_, contact.from.unit), squaredLength(way),
                              -aheadOf(attacker, way), index);
        });
        for (const Index index : order) {
            rewardAttacker(contacts_[index]);
        }
        for (const Index index : order) {
            actOnAttacker(contacts_[index]);
        }
        // The last one offered is the one that is kept.
        for (const bool isGrab : {false, true}) {
            for (const Index index : std::views::reverse(order)) {
                if (contacts_[index].isGrab == isGrab) {
                    offerToAttachClips(contacts_[index]);
                }
            }
        }
    }

    void raise(const UnitRef& self, Name event, ListHandle payload) {
        std::vector<Reaction>& reactions = simulation_.scratch.reactions;
        reactions.push_back({self.id(), event, withDefaults(self, event, payload),
                             static_cast<Index>(reactions.size())});
    }

    /// Tells the handlers of one party.
    void note(const UnitRef& self, Name event, const Contact& contact, bool isVictim) {
        if (mayHandle(self, event)) {
            ListHandle payload = withDefaults(self, event, payloadOf(world_, contact));
            noteOccurrence(self, {event, payload, isVictim ? contact.from.unit : contact.victim,
                                  isVictim ? contact.attackerValues : contact.victimValues});
            world_.data.clear(payload);
        }
    }

    /// The victim shows that it was grabbed, and is free again at once.
    void breakGrab(const UnitRef& victim, Contact& contact) {
        contact.isCancelled = hasCancelled_ = true;
        for (const UnitId party : {contact.victim, contact.from.unit}) {
            int& freeze = refOf(simulation_, party)->unit.freeze;
            freeze = std::max(freeze, contact.hitData.stop);
        }
        if (const Name reaction = contact.hitData.reaction) {
            contact.hitData.damage = 0;
            raise(victim, reaction, payloadOf(world_, contact));
            note(victim, reaction, contact, true);
        }
        post(victim, "detached", Sender::Unit);
    }

    void offerToVictim(Contact& contact) {
        const UnitRef victim = *refOf(simulation_, contact.victim);
        if (contact.miss == Reason::GrabBroken) {
            breakGrab(victim, contact);
            return;
        }
        const std::optional<Name> event =
            contact.result == Reason::Help ? std::nullopt : runIncomingHandlers(victim, contact);
        contact.isCancelled = event.has_value();
        if (!event || !*event) {
            return;
        }
        hasCancelled_ = true;
        raise(victim, *event, payloadOf(world_, contact));
        note(victim, *event, contact, true);
        if (const std::optional<UnitRef> attacker =
                refOf(simulation_, contact.from.unit, contact.layer);
            attacker && contact.from.unit != contact.victim) {
            raise(*attacker, *event, payloadOf(world_, contact));
            note(*attacker, *event, contact, false);
        }
    }

    /// The best contacts of their kinds, whose events the victim gets.
    struct Best {
        const Contact* flinch = nullptr;
        const Contact* felt = nullptr;
        const Contact* guarded = nullptr;
        Name reaction;
    };

    /// From the worst to the best.
    void resolveOnVictim(std::span<Contact> contacts) {
        const UnitRef victim = *refOf(simulation_, contacts.front().victim);
        Best best;
        Contact* lastHit = nullptr;
        for (Contact& contact : contacts) {
            if (!contact.isCancelled) {
                const bool wasAlive = victim[column::hp] > 0;
                wound(victim, contact);
                stagger(victim, contact, best);
                announce(victim, contact);
                actOnVictim(victim, contact);
                lastHit = wasAlive ? &contact : lastHit;
                if (contact.projectile != none && !isOfArea(contact)) {
                    int& freeze = world_.projectiles[contact.projectile].freeze;
                    freeze = std::max(freeze, contact.hitData.stop);
                }
            }
            rememberVictim(simulation_, contact);
        }
        if (lastHit != nullptr && victim[column::hp] <= 0) {
            lastHit->isKill = true;
        }
        raise(victim, {}, {});
        for (const auto& [event, contact] :
             {std::pair<Name, const Contact*>{"hit"_name, best.flinch},
              {best.reaction, best.felt},
              {"guard_hit"_name, best.guarded}}) {
            if (event && contact != nullptr) {
                raise(victim, event, payloadOf(world_, *contact));
            }
        }
    }

    void wound(const UnitRef& victim, Contact& contact) {
        const HitData& hitData = contact.hitData;
        if (hitData.damage < 0) {
            heal(victim, -hitData.damage, contact.from.unit);
        } else {
            victim[column::hp] -= hitData.damage;
        }
        // A bare timeline has stand-ins for statuses, which its dummy lacks.
        if (hitData.status < victim.character.statuses.size() && contact.result != Reason::Guard) {
            addStatus(victim, hitData.status, contact.from.unit,
                      std::exchange(contact.makerValues, {}));
        }
    }

    void stagger(const UnitRef& victim, const Contact& contact, Best& best) {
        if (contact.result == Reason::Armor) {
            return;
        }
        const HitData& hitData = contact.hitData;
        const bool isGuarded = contact.result == Reason::Guard;
        victim.unit.freeze = std::max(victim.unit.freeze, hitData.stop);
        victim[column::stun] =
            (isGuarded ? hitData.guardStun : hitData.stun).value_or(victim[column::stun]);
        applyPush(victim, isGuarded ? hitData.guardPush : hitData.push, contact);
        const bool flinches =
            contact.result != Reason::Help && (contact.rules == nullptr || contact.rules->flinches);
        if (flinches) {
            (isGuarded ? best.guarded : best.flinch) = &contact;
            note(victim, isGuarded ? "guard_hit"_name : "hit"_name, contact, true);
            queueFlinch(victim, isGuarded ? "guard_hit"_name : "hit"_name);
        }
        if (isGuarded) {
            return;
        }
        best.felt = &contact;
        if (hitData.reaction) {
            best.reaction = hitData.reaction;
            note(victim, hitData.reaction, contact, true);
        }
        const Combo before = victim.combo();
        world_.combos.assign(victim.unit.combo,
                             {before.hits + (flinches ? 1 : 0), before.juggle + hitData.juggle});
        if (hitData.launch) {
            applyLaunch(victim, *hitData.launch, contact);
        }
    }

    static bool takesEffect(const Contact& contact) {
        return contact.rules != nullptr && !contact.isCancelled && contact.result != Reason::Guard;
    }

    void act(EvalContext context, const compiled::Actions& actions, const Contact& contact,
             OtherParty otherParty) {
        context.payload = payloadOf(world_, contact);
        runtime::run(context.in(otherParty), actions);
        world_.data.clear(context.payload);
    }

    void actOnVictim(const UnitRef& victim, const Contact& contact) {
        if (!takesEffect(contact)) {
            return;
        }
        if (contact.hitData.heal > 0) {
            heal(victim, contact.hitData.heal, contact.from.unit);
        }
        if (!contact.rules->victimActions.empty()) {
            act(EvalContext(victim), contact.rules->victimActions, contact,
                {.other = contact.from.unit, .values = contact.attackerValues, .isAuthor = true});
        }
    }

    void actOnAttacker(const Contact& contact) {
        if (!takesEffect(contact) || contact.rules->attackerActions.empty()) {
            return;
        }
        if (const std::optional<UnitRef> attacker =
                refOf(simulation_, contact.from.unit, contact.layer)) {
            const Index skill = compiled::indexOf(attacker->character.skills, contact.skill->name);
            act(EvalContext(*attacker).withSkill(skill), contact.rules->attackerActions, contact,
                {contact.victim, contact.victimValues});
        }
    }

    void offerToAttachClips(const Contact& contact) {
        const std::optional<UnitRef> attacker =
            refOf(simulation_, contact.from.unit, contact.layer);
        if (attacker && takesEffect(contact) && isOfRunningPlay(world_, contact, attacker->layer)) {
            noteVictim(*attacker, contact.victim);
        }
    }

    void announce(const UnitRef& victim, const Contact& contact) {
        EventLog& log = simulation_.log;
        const Datum x{"x"_name, contact.at.x};
        const Datum y{"y"_name, contact.at.y};
        const Event hit = eventOf(contact, EventType::Hit, contact.result, world_.tick);
        log.add(
            hit,
            {{"damage"_name, contact.hitData.damage}, x, y, {"combo"_name, victim.combo().hits}});
        const auto addHeight = [&](EventType type) {
            if (victim.isIn3d() && log.wants(type)) {
                log.growing.extend({"z"_name, contact.z});
            }
        };
        addHeight(EventType::Hit);
        if (contact.passesGuard && log.wants(EventType::Hit)) {
            log.growing.extend(Datum::ofText(
                "guard_height",
                contact.rules->guardHeight == model::GuardHeight::Low ? "low" : "overhead"));
        }
        if (contact.result == Reason::Guard) {
            return;
        }
        if (contact.hitData.effect) {
            log.add({.type = EventType::Effect,
                     .tick = hit.tick,
                     .unit = hit.unit,
                     .name = contact.hitData.effect,
                     .source = hit.source},
                    {x,
                     y,
                     {"facing"_name, contact.from.facing},
                     {"frames"_name, 0},
                     Datum::ofTruth("attached"_name, false)});
            addHeight(EventType::Effect);
        }
        if (contact.hitData.sound) {
            log.add({.type = EventType::Sound,
                     .tick = hit.tick,
                     .unit = hit.unit,
                     .name = contact.hitData.sound,
                     .source = hit.source},
                    {{"volume"_name, 1}});
        }
    }

    void rewardAttacker(const Contact& contact) {
        const UnitRef attacker = *refOf(simulation_, contact.from.unit, contact.layer);
        if (contact.cause && contact.from.unit == contact.victim) {
            return;
        }
        Unit& unit = attacker.unit;
        Layer& layer = attacker.layer;
        if (contact.projectile == none) {
            unit.freeze = std::max(unit.freeze, contact.hitData.stop);
        }
        if (isOfRunningPlay(world_, contact, layer)) {
            layer.connected = true;
            layer.guarded = contact.result == Reason::Guard;
        }
        if (contact.cause) {
            // A tick of poison must not pass for the running skill's hit, so no transition gets it.
            note(attacker, "attack_hit"_name, contact, false);
        } else if (contact.result != Reason::Help) {
            tell(attacker,
                 contact.result == Reason::Guard ? "attack_guarded"_name : "attack_hit"_name,
                 contact);
        }
        if (contact.isKill) {
            tell(attacker, "attack_kill"_name, contact);
        }
    }

    void tell(const UnitRef& attacker, Name event, const Contact& contact) {
        post(attacker, event, Sender::Unit, payloadOf(world_, contact), contact.victim,
             contact.victimValues);
    }

    Simulation& simulation_;
    WorldState& world_;
    std::vector<Contact>& contacts_;
    bool hasCancelled_ = false;
};

} // namespace

void resolveHits(Simulation& simulation) {
    simulation.scratch.reactions.clear();
    HitResolver(simulation).run();
}

} // namespace waza::runtime
