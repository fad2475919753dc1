#include "core/runtime/blows.h"
#include "core/runtime/detail.h"
#include "core/runtime/pending.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"

#include <tuple>
#include <utility>

namespace waza::runtime {
namespace {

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
        for (auto first = contacts_.begin(); first != contacts_.end();) {
            const auto last = std::find_if(first, contacts_.end(), [&](const Contact& each) {
                return each.victim != first->victim;
            });
            landOnOneVictim({first, last});
            first = last;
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
        const bool isProjectile = contact.projectile != none;
        const bool standsAlone =
            contact.skill == nullptr ||
            (isProjectile &&
             !rulesOf(simulation_, world_.projectiles[contact.projectile]).hit.isGrouped);
        return std::tuple(
            contact.victim, contact.from.unit, isProjectile, standsAlone ? contact.serial : 0,
            standsAlone ? none : contact.skill->rank, standsAlone ? none : groupOf(contact));
    }

    /// Keeps the contacts for which `stays(contact, kept so far)` holds.
    template <class Test> void keepIf(const Test& stays) {
        std::size_t kept = 0;
        for (Contact& contact : contacts_) {
            if (stays(contact, std::span(contacts_).first(kept))) {
                contacts_[kept++] = contact;
            } else {
                world_.data.clear(contact.makerValues);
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

    /// From the worst to the best.
    void landOnOneVictim(std::span<Contact> contacts) {
        const Actor victim = *actorOf(simulation_, contacts.front().victim);
        Shock shock{victim.id()};
        for (Contact& contact : contacts) {
            strike(victim, contact, shock);
            announce(victim, contact);
            rememberVictim(contact);
            rewardAttacker(contact);
        }
        for (const Contact& contact : contacts) {
            const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
            if (attacker && victim[column::hp] <= 0 && contact.blow.damage > 0) {
                tell(*attacker, "attack_kill", contact);
            }
        }
        simulation_.scratch.shocks.push_back(shock);
    }

    void strike(const Actor& victim, Contact& contact, Shock& shock) {
        const Blow& blow = contact.blow;
        const bool isGuarded = contact.result == Reason::Guard;
        victim[column::hp] -= blow.damage;
        if (blow.status != none && !isGuarded) {
            addStatus(victim, blow.status, contact.from.unit,
                      std::exchange(contact.makerValues, {}));
        }
        world_.data.clear(contact.makerValues);
        if (contact.result == Reason::Armor) {
            return;
        }
        victim.unit.freeze = std::max(victim.unit.freeze, blow.stop);
        victim[column::stun] =
            (isGuarded ? blow.guardStun : blow.stun).value_or(victim[column::stun]);
        push(victim, isGuarded ? blow.guardPush : blow.push, contact.from);
        (isGuarded ? shock.guardDamage : shock.hitDamage) = blow.damage;
        if (isGuarded) {
            return;
        }
        shock.reaction = blow.reaction ? blow.reaction : shock.reaction;
        ++victim.unit.combo;
        victim.unit.juggle += blow.juggle;
        if (blow.launch) {
            victim[column::vx] = faced(blow.launch->x, contact.from.facing);
            if (world_.arena.kind != ArenaKind::TopDown) {
                victim[column::vy] = blow.launch->y;
                victim[column::onFloor] = blow.launch->y < 0 ? 0 : victim[column::onFloor];
            }
        }
    }

    void push(const Actor& victim, const BlowPush& given, const Striker& from) {
        if (!given.isGiven) {
            return;
        }
        Point away = victim.position() - from.position;
        away.y = world_.arena.kind == ArenaKind::TopDown ? away.y : 0;
        Point distance{faced(given.distance, from.facing), 0};
        if (given.direction == model::PushDirection::Away && away != Point()) {
            const std::int64_t apart = length(away).raw();
            distance = {share(given.distance, away.x.raw(), apart),
                        share(given.distance, away.y.raw(), apart)};
        }
        world_.carries.clear(victim.unit.carry);
        world_.carries.append(victim.unit.carry, {distance, given.frames, 0, given.ease});
    }

    void announce(const Actor& victim, const Contact& contact) {
        const auto add = [&](Event event, std::initializer_list<Datum> payload) {
            if (simulation_.log.wants(event.type)) {
                simulation_.log.growing.add(event, payload);
            }
        };
        const Datum x{"x", contact.at.x};
        const Datum y{"y", contact.at.y};
        const Event hit = eventOf(contact, EventType::Hit, contact.result, world_.tick);
        add(hit, {{"damage", contact.blow.damage}, x, y, {"combo", victim.unit.combo}});
        if (contact.result == Reason::Guard) {
            return;
        }
        if (contact.blow.effect) {
            add({.type = EventType::Effect,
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
            add({.type = EventType::Sound,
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
        if (contact.projectile == none) {
            world_.struck.append(actorOf(simulation_, contact.from.unit)->unit.struck,
                                 {groupOf(contact), contact.victim, contact.blow.every});
            return;
        }
        Projectile& fired = world_.projectiles[contact.projectile];
        fired.freeze = std::max(fired.freeze, contact.blow.stop);
        if (!rulesOf(simulation_, fired).hit.isGrouped) {
            world_.struck.append(fired.struck, {0, contact.victim, contact.blow.every});
            return;
        }
        for (Projectile& other : world_.projectiles) {
            if (other.from.unit == fired.from.unit && other.play == fired.play &&
                other.skill == fired.skill &&
                rulesOf(simulation_, other).hit.group == groupOf(contact)) {
                world_.struck.append(other.struck, {0, contact.victim, contact.blow.every});
            }
        }
    }

    void rewardAttacker(const Contact& contact) {
        const std::optional<Actor> attacker = actorOf(simulation_, contact.from.unit);
        if (!attacker) {
            return;
        }
        catchUp(*attacker);
        Unit& unit = attacker->unit;
        const bool isProjectile = contact.projectile != none;
        if (!isProjectile) {
            unit.freeze = std::max(unit.freeze, contact.blow.stop);
        }
        if (isProjectile ? world_.projectiles[contact.projectile].play == unit.plays
                         : contact.skill != nullptr) {
            unit.connected = true;
            unit.guarded = contact.result == Reason::Guard;
        }
        tell(*attacker, contact.result == Reason::Guard ? "attack_guarded" : "attack_hit", contact);
    }

    void tell(const Actor& attacker, Name event, const Contact& contact) {
        Chain payload;
        world_.data.append(payload, {"damage", contact.blow.damage});
        post(attacker, event, Sender::Unit, payload);
    }

    Simulation& simulation_;
    WorldState& world_;
    std::vector<Contact>& contacts_;
};

} // namespace

void landContacts(Simulation& simulation) {
    simulation.scratch.shocks.clear();
    Landing(simulation).run();
}

} // namespace waza::runtime
