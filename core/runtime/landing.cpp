#include "core/runtime/actions.h"
#include "core/runtime/blows.h"
#include "core/runtime/handlers.h"
#include "core/runtime/holds.h"
#include "core/runtime/hook_collector.h"
#include "core/runtime/pending.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"

#include <tuple>
#include <utility>

namespace waza::runtime {
namespace {

/// One run through a skill, among all of a unit's.
using Lap = std::pair<std::uint32_t, std::uint16_t>;

class Landing {
public:
    explicit Landing(Simulation& simulation)
        : simulation_(simulation), world_(simulation.world),
          contacts_(simulation.scratch.contacts) {}

    void run() {
        keepBestOfEachGroup();
        keepWhatProjectilesCanPierce();
        std::ranges::sort(contacts_, [&](const Contact& a, const Contact& b) {
            return a.victim != b.victim ? keyOf(world_, a.victim) < keyOf(world_, b.victim)
                                        : isBetter(b, a);
        });
        for (const Contact& contact : contacts_) {
            for (const UnitId party : {contact.victim, contact.from.unit}) {
                if (const std::optional<Actor> actor = actorOf(simulation_, party)) {
                    actor->rouse();
                }
            }
        }
        // Each stage changes only what no other unit reads in it.
        for (Contact& contact : contacts_) {
            offerToVictim(contact);
        }
        for (auto first = contacts_.begin(); first != contacts_.end();) {
            const auto last = std::find_if(first, contacts_.end(), [&](const Contact& each) {
                return each.victim != first->victim;
            });
            landOnOneVictim({first, last});
            first = last;
        }
        for (const Contact& contact : contacts_) {
            actOnAttacker(contact);
        }
        std::for_each(contacts_.rbegin(), contacts_.rend(),
                      [&](const Contact& contact) { offerToAttachClips(contact); });
        if (hasCancelled_) {
            std::ranges::sort(simulation_.scratch.shocks, {}, [&](const Shock& shock) {
                return std::pair(keyOf(world_, shock.unit), shock.order);
            });
        }
    }

private:
    bool isBetter(const Contact& a, const Contact& b) const {
        const auto rank = [&](const Contact& contact) {
            return std::tuple(-contact.blow.priority, -contact.blow.damage,
                              contact.skill == nullptr ? none : contact.skill->rank, contact.item,
                              keyOf(world_, contact.from.unit), contact.from.keyHash,
                              contact.serial, contact.at.y,
                              faced(contact.at.x, contact.from.facing));
        };
        return rank(a) < rank(b);
    }

    /// Equal for the contacts of which only one may land.
    auto rivalry(const Contact& contact) const {
        const bool standsAlone =
            contact.skill == nullptr || (contact.projectile != none && !contact.rules->groupName);
        return std::tuple(contact.victim, contact.from.unit, standsAlone ? contact.serial : 0,
                          standsAlone ? Lap() : lapOf(contact),
                          standsAlone ? none : contact.rules->group);
    }

    Lap lapOf(const Contact& contact) const {
        if (contact.projectile != none) {
            const Projectile& fired = world_.projectiles[contact.projectile];
            return {fired.play, fired.lap};
        }
        const Unit& attacker = actorOf(simulation_, contact.from.unit)->unit;
        return {attacker.plays, attacker.lap};
    }

    /// Keeps the contacts for which `stays(contact, kept so far)` holds.
    template <class Test> void keepIf(const Test& stays) {
        std::size_t kept = 0;
        for (Contact& contact : contacts_) {
            if (stays(contact, std::span(contacts_).first(kept))) {
                contacts_[kept++] = contact;
            } else {
                discard(world_, contact);
            }
        }
        contacts_.resize(kept);
    }

    void keepBestOfEachGroup() {
        std::ranges::sort(contacts_, [&](const Contact& a, const Contact& b) {
            return rivalry(a) != rivalry(b) ? rivalry(a) < rivalry(b) : isBetter(a, b);
        });
        keepIf([&](const Contact& contact, std::span<const Contact> kept) {
            return kept.empty() || rivalry(kept.back()) != rivalry(contact);
        });
    }

    /// A projectile meets first the victims nearest to where it came from.
    void keepWhatProjectilesCanPierce() {
        const auto order = [&](const Contact& contact) {
            const Point velocity = contact.projectile == none
                                       ? Point()
                                       : world_.projectiles[contact.projectile].velocity;
            const Point offset = actorOf(simulation_, contact.victim)->position() -
                                 (contact.from.position - velocity);
            return std::tuple(contact.projectile, squaredLength(offset),
                              keyOf(world_, contact.victim));
        };
        if (!world_.projectiles.empty()) {
            std::ranges::sort(contacts_, {}, order);
            keepIf([&](const Contact& contact, auto) {
                int* left = contact.projectile == none
                                ? nullptr
                                : &world_.projectiles[contact.projectile].hitsLeft;
                return left == nullptr || std::exchange(*left, std::max(*left - 1, 0)) > 0;
            });
        }
    }

    void raise(const Actor& actor, Name event, Chain payload) {
        std::vector<Shock>& shocks = simulation_.scratch.shocks;
        shocks.push_back({actor.id(), event, withDefaults(actor, event, payload),
                          static_cast<Index>(shocks.size())});
    }

    /// Tells the handlers of one party.
    void note(const Actor& actor, Name event, const Contact& contact, bool isVictim) {
        if (mayHandle(actor, event)) {
            Chain payload = withDefaults(actor, event, payloadOf(world_, contact));
            noteOccurrence(actor, {event, payload, isVictim ? contact.from.unit : contact.victim,
                                   isVictim ? contact.attackerValues : contact.victimValues});
            world_.data.clear(payload);
        }
    }

    void offerToVictim(Contact& contact) {
        const Actor victim = *actorOf(simulation_, contact.victim);
        const std::optional<Name> event =
            contact.result == Reason::Help ? std::nullopt : runIncomingHandlers(victim, contact);
        contact.isCancelled = event.has_value();
        if (!event || !*event) {
            return;
        }
        hasCancelled_ = true;
        raise(victim, *event, payloadOf(world_, contact));
        note(victim, *event, contact, true);
        if (const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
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
    void landOnOneVictim(std::span<Contact> contacts) {
        const Actor victim = *actorOf(simulation_, contacts.front().victim);
        Best best;
        for (Contact& contact : contacts) {
            if (!contact.isCancelled) {
                wound(victim, contact);
                stagger(victim, contact, best);
                announce(victim, contact);
                actOnVictim(victim, contact);
                rewardAttacker(contact);
            }
            rememberVictim(contact);
        }
        for (const Contact& contact : contacts) {
            const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
            if (attacker && victim[column::hp] <= 0 && contact.blow.damage > 0 &&
                !contact.isCancelled) {
                tell(*attacker, "attack_kill", contact);
            }
        }
        raise(victim, {}, {});
        for (const auto& [event, contact] : {std::pair<Name, const Contact*>{"hit", best.flinch},
                                             {best.reaction, best.felt},
                                             {"guard_hit", best.guarded}}) {
            if (event && contact != nullptr) {
                raise(victim, event, payloadOf(world_, *contact));
            }
        }
    }

    void wound(const Actor& victim, Contact& contact) {
        const Blow& blow = contact.blow;
        if (blow.damage < 0 && victim.character.maxHp != none) {
            heal(victim, -blow.damage, contact.from.unit);
        } else {
            victim[column::hp] -= blow.damage;
        }
        if (blow.status != none && contact.result != Reason::Guard) {
            addStatus(victim, blow.status, contact.from.unit,
                      std::exchange(contact.makerValues, {}));
        }
    }

    void stagger(const Actor& victim, const Contact& contact, Best& best) {
        if (contact.result == Reason::Armor) {
            return;
        }
        const Blow& blow = contact.blow;
        const bool isGuarded = contact.result == Reason::Guard;
        victim.unit.freeze = std::max(victim.unit.freeze, blow.stop);
        victim[column::stun] =
            (isGuarded ? blow.guardStun : blow.stun).value_or(victim[column::stun]);
        push(victim, isGuarded ? blow.guardPush : blow.push, contact.from);
        const bool flinches =
            contact.result != Reason::Help && (contact.rules == nullptr || contact.rules->flinches);
        if (flinches) {
            (isGuarded ? best.guarded : best.flinch) = &contact;
            note(victim, isGuarded ? "guard_hit" : "hit", contact, true);
            queueFlinch(victim, isGuarded ? "guard_hit" : "hit");
        }
        if (isGuarded) {
            return;
        }
        best.felt = &contact;
        if (blow.reaction) {
            best.reaction = blow.reaction;
            note(victim, blow.reaction, contact, true);
        }
        const Combo before = victim.combo();
        world_.combos.assign(victim.unit.combo,
                             {before.hits + (flinches ? 1 : 0), before.juggle + blow.juggle});
        if (blow.launch) {
            throwUp(victim, *blow.launch, contact.from.facing);
        }
    }

    void throwUp(const Actor& victim, Point velocity, int facing) const {
        victim[column::vx] = faced(velocity.x, facing);
        if (world_.arena.kind != ArenaKind::TopDown) {
            victim[column::vy] = velocity.y;
        } else if (Reading(victim).value(victim.character.gravity) > 0) {
            victim.editExtras().rise = -velocity.y;
        } else {
            return;
        }
        victim[column::onFloor] = velocity.y < 0 ? 0 : victim[column::onFloor];
    }

    void push(const Actor& victim, const BlowPush& given, const Striker& from) {
        if (!given.isGiven) {
            return;
        }
        Point way = given.direction == model::PushDirection::Away
                        ? victim.position() - from.position
                        : given.way;
        way.y = world_.arena.kind == ArenaKind::TopDown ? way.y : 0;
        const bool isAhead = given.direction == model::PushDirection::Facing || way == Point();
        const Point distance =
            isAhead ? Point{faced(given.distance, from.facing), 0} : resized(way, given.distance);
        world_.carries.clear(victim.unit.carry);
        world_.carries.append(victim.unit.carry, {distance, given.frames, 0, given.ease});
    }

    static bool takesEffect(const Contact& contact) {
        return contact.rules != nullptr && !contact.isCancelled && contact.result != Reason::Guard;
    }

    void act(Reading reading, const compiled::Actions& actions, const Contact& contact,
             Meeting meeting) {
        reading.payload = payloadOf(world_, contact);
        runtime::run(reading.in(meeting), actions);
        world_.data.clear(reading.payload);
    }

    void actOnVictim(const Actor& victim, const Contact& contact) {
        if (!takesEffect(contact)) {
            return;
        }
        if (contact.blow.heal > 0) {
            heal(victim, contact.blow.heal, contact.from.unit);
        }
        if (!contact.rules->victimActions.empty()) {
            act(Reading(victim), contact.rules->victimActions, contact,
                {contact.from.unit, contact.attackerValues});
        }
    }

    void actOnAttacker(const Contact& contact) {
        if (!takesEffect(contact) || contact.rules->attackerActions.empty()) {
            return;
        }
        if (const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit)) {
            const auto skill =
                static_cast<Index>(contact.skill - attacker->character.skills.data());
            act(Reading(*attacker).withSkill(skill), contact.rules->attackerActions, contact,
                {contact.victim, contact.victimValues});
        }
    }

    void offerToAttachClips(const Contact& contact) {
        const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
        if (attacker && takesEffect(contact) && isOfRunningPlay(contact, attacker->unit)) {
            noteVictim(*attacker, contact.victim);
        }
    }

    bool isOfRunningPlay(const Contact& contact, const Unit& attacker) const {
        return contact.projectile != none
                   ? world_.projectiles[contact.projectile].play == attacker.plays
                   : contact.skill != nullptr;
    }

    void announce(const Actor& victim, const Contact& contact) {
        EventLog& log = simulation_.log;
        const Datum x{"x", contact.at.x};
        const Datum y{"y", contact.at.y};
        const Event hit = eventOf(contact, EventType::Hit, contact.result, world_.tick);
        log.add(hit, {{"damage", contact.blow.damage}, x, y, {"combo", victim.combo().hits}});
        if (contact.result == Reason::Guard) {
            return;
        }
        if (contact.blow.effect) {
            log.add({.type = EventType::Effect,
                     .tick = hit.tick,
                     .unit = hit.unit,
                     .name = contact.blow.effect,
                     .source = hit.source},
                    {x,
                     y,
                     {"facing", contact.from.facing},
                     {"frames", 0},
                     Datum::ofTruth("attached", false)});
        }
        if (contact.blow.sound) {
            log.add({.type = EventType::Sound,
                     .tick = hit.tick,
                     .unit = hit.unit,
                     .name = contact.blow.sound,
                     .source = hit.source},
                    {{"volume", 1}});
        }
    }

    void rememberVictim(const Contact& contact) {
        if (contact.skill == nullptr) {
            return;
        }
        const bool isGrouped = bool(contact.rules->groupName);
        if (contact.projectile != none) {
            Projectile& fired = world_.projectiles[contact.projectile];
            fired.freeze = std::max(fired.freeze, contact.isCancelled ? 0 : contact.blow.stop);
            if (!isGrouped) {
                world_.struck.append(fired.struck, {0, contact.victim, contact.blow.every});
                return;
            }
        }
        const Lap lap = lapOf(contact);
        if (const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
            attacker && attacker->unit.isRunning &&
            lap == Lap(attacker->unit.plays, attacker->unit.lap)) {
            world_.struck.append(attacker->unit.struck,
                                 {contact.rules->group, contact.victim, contact.blow.every});
        }
        if (!isGrouped) {
            return;
        }
        for (Projectile& other : world_.projectiles) {
            if (other.from.unit == contact.from.unit && Lap(other.play, other.lap) == lap &&
                rulesOf(simulation_, other).hit.group == contact.rules->group) {
                world_.struck.append(other.struck, {0, contact.victim, contact.blow.every});
            }
        }
    }

    void rewardAttacker(const Contact& contact) {
        const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
        if (!attacker) {
            return;
        }

        Unit& unit = attacker->unit;
        if (contact.projectile == none) {
            unit.freeze = std::max(unit.freeze, contact.blow.stop);
        }
        if (isOfRunningPlay(contact, unit)) {
            unit.connected = true;
            unit.guarded = contact.result == Reason::Guard;
        }
        if (contact.result != Reason::Help) {
            tell(*attacker, contact.result == Reason::Guard ? "attack_guarded" : "attack_hit",
                 contact);
        }
    }

    void tell(const Actor& attacker, Name event, const Contact& contact) {
        post(attacker, event, Sender::Unit, payloadOf(world_, contact), contact.victim,
             contact.victimValues);
    }

    Simulation& simulation_;
    WorldState& world_;
    std::vector<Contact>& contacts_;
    bool hasCancelled_ = false;
};

} // namespace

void landContacts(Simulation& simulation) {
    simulation.scratch.shocks.clear();
    Landing(simulation).run();
}

} // namespace waza::runtime
