#include "core/runtime/blows.h"
#include "core/runtime/detail.h"
#include "core/runtime/fetch.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"

namespace waza::runtime {
namespace {

using model::StatusFlag;

const compiled::Hit& hitOf(const compiled::Item& item) {
    if (const auto* strike = std::get_if<compiled::Strike>(&item.does)) {
        return strike->hit;
    }
    return std::get<compiled::HitBox>(item.does).hit;
}

bool hasStruck(WorldState& world, Chain struck, Index group, UnitId victim) {
    for (const Struck& each : world.struck.of(struck)) {
        if (each.group == group && each.victim == victim) {
            return true;
        }
    }
    return false;
}

model::Side sideOfVictim(const Striker& from, const Actor& victim) {
    if (from.unit == victim.id()) {
        return model::Side::Self;
    }
    const bool isAlly = from.unit && sideOf(from.team, from.keyHash) ==
                                         sideOf(victim.unit.team, victim.unit.keyHash);
    return isAlly ? model::Side::Allies : model::Side::Enemies;
}

/// Whether it is meant for the victim as an ally, or as the attacker itself.
bool isFriendly(const Contact& contact, const Actor& victim) {
    const model::Side side = sideOfVictim(contact.from, victim);
    return side != model::Side::Enemies && affects(contact.rules, side);
}

bool isMeantFor(const Striker& from, const compiled::Hit* rules, const Actor& victim) {
    const model::Side side = sideOfVictim(from, victim);
    return affects(rules, side) || (side == model::Side::Allies && from.ignoresTeams &&
                                    affects(rules, model::Side::Enemies));
}

/// Why the blow cannot land on the victim whatever its amounts are, or Reason::None.
Reason immunity(const Contact& contact, const Actor& victim) {
    if (victim[column::hp] <= 0) {
        return Reason::Dead;
    }
    if (!isMeantFor(contact.from, contact.rules, victim)) {
        return sideOfVictim(contact.from, victim) == model::Side::Enemies ? Reason::NotAffected
                                                                          : Reason::SameTeam;
    }
    return hasFlag(victim, StatusFlag::Invulnerable) && !isFriendly(contact, victim)
               ? Reason::Invulnerable
               : Reason::None;
}

Reason missOf(const Blow& blow, const Actor& victim, bool isGuarded) {
    const bool isGrounded = victim[column::onFloor] != 0;
    if (blow.only == (isGrounded ? model::Victims::Airborne : model::Victims::Grounded)) {
        return Reason::WrongHeight;
    }
    const bool isOverBudget = !isGuarded && blow.juggle > 0 &&
                              victim.combo().juggle + blow.juggle >
                                  Reading(victim).value(victim.character.juggleBudget, 3);
    return isOverBudget ? Reason::JuggleBudget : Reason::None;
}

bool comesFromFront(const Contact& contact, const Actor& victim) {
    if (!contact.from.unit) {
        return true;
    }
    Fixed side = contact.from.position.x - victim[column::x];
    // A quick projectile can be past the victim's middle on the tick that it arrives.
    if (contact.projectile != none) {
        const Fixed speed = victim.world.projectiles[contact.projectile].velocity.x;
        side = speed != 0 ? -speed : side;
    }
    return faced(side != 0 ? side : Fixed(-contact.from.facing), victim.facing()) > 0;
}

void listAttacks(Simulation& simulation) {
    std::vector<Attack>& attacks = simulation.scratch.attacks;
    attacks.clear();
    const auto add = [&](Attack attack) {
        attack.bounds = placed(boundsOf(attack.shape, attack.stance.turn), attack.stance.origin,
                               attack.stance.facing);
        attacks.push_back(attack);
    };
    forEachActiveActor(simulation, [&](const Actor& actor) {
        fetchListsAhead(actor);
        forEachHitShape(actor, [&](const model::Shape& shape, Index item, const Stance& stance) {
            add({none, actor.id(), item, shape, stance,
                 affects(&hitOf(actor.skill().items[item]), model::Side::Self)});
        });
    });
    for (Index i = 0; i < simulation.world.projectiles.size(); ++i) {
        const Projectile& projectile = simulation.world.projectiles[i];
        const compiled::Projectile& rules = rulesOf(simulation, projectile);
        if (!isOverhead(simulation.world, projectile)) {
            add({i, projectile.from.unit, projectile.item, rules.shape, stanceOf(projectile),
                 affects(&rules.hit, model::Side::Self)});
        }
    }
}

class ContactFinder {
public:
    explicit ContactFinder(Simulation& simulation)
        : simulation_(simulation), world_(simulation.world), scratch_(simulation.scratch) {}

    void findOverlaps() {
        scratch_.grid.clear();
        for (const Attack& attack : scratch_.attacks) {
            scratch_.grid.add(attack.bounds);
        }
        scratch_.grid.index();
        forEachActor(simulation_, [&](const Actor& victim) {
            fetchListsAhead(victim);
            if (victim.unit.isAsleep) {
                const std::optional<Box> reach = whereItMayBeHit(victim);
                if (!reach || scratch_.grid.overlapping(*reach).empty()) {
                    return;
                }
                catchUp(victim);
            }
            forEachHurtShape(victim,
                             [&](const model::Shape& hurt, ObjectId) { test(victim, hurt); });
        });
    }

    void findStrikes(const Actor& attacker) {
        const std::optional<Actor> victim = actorOf(simulation_, attacker.unit.target);
        for (const Index item : world_.items.of(attacker.unit.strikes)) {
            const auto& strike = std::get<compiled::Strike>(attacker.skill().items[item].does);
            const Fixed range = Reading(attacker).value(strike.range);
            const Stance stance{attacker.position(), attacker.facing()};
            if (affects(&strike.hit, model::Side::Self) &&
                (!victim || !isMeantFor(strikerOf(attacker), &strike.hit, *victim))) {
                considerItem(attacker, item, stance, attacker, middleOf(attacker));
            } else if (victim && range >= 0 &&
                       squaredLength(victim->position() - attacker.position()) <=
                           squaredLength({range, 0})) {
                considerItem(attacker, item, stance, *victim, middleOf(*victim));
            }
        }
        world_.items.clear(attacker.unit.strikes);
    }

    void takeReport(const HostReport& report, std::int64_t serial) {
        const std::optional<Actor> victim = actorOf(simulation_, report.victim);
        const std::optional<Actor> attacker = actorOf(simulation_, report.attacker);
        if (!victim) {
            return;
        }
        catchUp(*victim);
        if (report.shape == 0) {
            if (attacker) {
                catchUp(*attacker);
            }
            // With no attacker, a blow comes from the front.
            const Striker nobody{.position = victim->position(), .facing = -victim->facing()};
            Contact contact{.victim = report.victim,
                            .from = attacker ? strikerOf(*attacker) : nobody,
                            .blow = report.blow,
                            .serial = serial,
                            .at = middleOf(*victim)};
            if (reaches(contact, *victim, false) && settle(contact, *victim) && attacker) {
                scratch_.contacts.back().attackerValues =
                    valuesForOther(Reading(*attacker), nullptr);
            }
            return;
        }
        for (const Attack& attack : scratch_.attacks) {
            const std::int64_t id = attack.projectile == none
                                        ? shapeIdOf(attack.item)
                                        : world_.projectiles[attack.projectile].id;
            if (attack.unit == report.attacker && id == report.shape) {
                consider(attack, *victim, middleOf(*victim));
            }
        }
    }

private:
    static Point middleOf(const Actor& victim) {
        const Box body =
            placed(victim.character.body.value_or(Box()), victim.position(), victim.facing());
        return middleOfOverlap(body, body);
    }

    void test(const Actor& victim, const model::Shape& hurt) {
        const Box bounds = placed(boundsOf(hurt), victim.position(), victim.facing());
        for (const Index index : scratch_.grid.overlapping(bounds)) {
            const Attack& attack = scratch_.attacks[index];
            // In the attacker's own frame, so that a mirrored fight rounds alike.
            const Stance& stance = attack.stance;
            const Point offset = victim.position() - stance.origin;
            if ((attack.unit != victim.id() || attack.affectsSelf) &&
                overlap(attack.shape, stance.turn,
                        placed(hurt, {faced(offset.x, stance.facing), offset.y},
                               victim.facing() * stance.facing))) {
                consider(attack, victim, middleOfOverlap(attack.bounds, bounds));
            }
        }
    }

    void consider(const Attack& attack, const Actor& victim, Point at) {
        if (attack.projectile == none) {
            considerItem(*actorOf(simulation_, attack.unit), attack.item, attack.stance, victim,
                         at);
            return;
        }
        const Projectile& projectile = world_.projectiles[attack.projectile];
        Contact contact{
            victim.id(),     projectile.from,   projectile.blow, &skillOf(simulation_, projectile),
            projectile.item, attack.projectile, projectile.id,   at};
        contact.rules = &rulesOf(simulation_, projectile).hit;
        contact.blow.push.way = contact.blow.guardPush.way = projectile.velocity;
        if (!reaches(contact, victim, hasStruck(world_, projectile.struck, 0, victim.id()))) {
            return;
        }
        const std::optional<Actor> owner = actorOf(simulation_, attack.unit);
        if (owner) {
            catchUp(*owner);
        }
        if (contact.rules->when &&
            misses(contact, owner ? verdictOf(Reading(*owner).withSkill(projectile.skill), contact)
                                  : Reason::ConditionFalse)) {
            return;
        }
        if (settle(contact, victim)) {
            scratch_.contacts.back().makerValues = world_.data.copy(projectile.makerValues);
            scratch_.contacts.back().attackerValues = world_.data.copy(projectile.ownerValues);
        }
    }

    void considerItem(const Actor& attacker, Index item, const Stance& stance, const Actor& victim,
                      Point at) {
        const compiled::Hit& hit = hitOf(attacker.skill().items[item]);
        Contact contact{.victim = victim.id(),
                        .from = strikerOf(attacker),
                        .skill = &attacker.skill(),
                        .item = item,
                        .at = at,
                        .rules = &hit};
        contact.from.position = stance.origin;
        contact.from.facing = stance.facing;
        Reading reading(attacker);
        if (!reaches(contact, victim,
                     hasStruck(world_, attacker.unit.struck, hit.group, victim.id())) ||
            misses(contact, verdictOf(reading, contact))) {
            return;
        }
        Meeting meeting{contact.victim, contact.victimValues};
        reading.meeting = &meeting;
        contact.blow = blowOf(reading, hit);
        if (settle(contact, victim)) {
            scratch_.contacts.back().makerValues = valuesFor(hit.status, reading);
            scratch_.contacts.back().attackerValues = valuesForOther(reading, &hit);
        }
    }

    static Reason verdictOf(const Reading& attacker, const Contact& contact) {
        Meeting meeting{contact.victim, contact.victimValues};
        return !contact.rules->when || attacker.in(meeting).holds(contact.rules->when)
                   ? Reason::None
                   : Reason::ConditionFalse;
    }

    /// A contact that misses is discarded.
    bool misses(Contact& contact, Reason reason) {
        if (reason != Reason::None) {
            simulation_.log.add(eventOf(contact, EventType::Miss, reason, world_.tick));
            discard(world_, contact);
        }
        return reason != Reason::None;
    }

    bool reaches(Contact& contact, const Actor& victim, bool wasStruck) {
        if ((contact.from.unit == victim.id() && !affects(contact.rules, model::Side::Self)) ||
            misses(contact, wasStruck ? Reason::AlreadyHit : immunity(contact, victim))) {
            return false;
        }
        contact.victimValues = valuesForOther(Reading(victim), nullptr);
        return true;
    }

    /// Works out how the victim takes the blow, and keeps the contact unless it misses.
    bool settle(Contact& contact, const Actor& victim) {
        const bool isFriend = isFriendly(contact, victim);
        const bool helps = isFriend && contact.blow.damage <= 0;
        const bool isWarded = isFriend && !helps && hasFlag(victim, StatusFlag::Invulnerable);
        const bool isBlockable = contact.rules == nullptr || !contact.rules->isUnblockable;
        contact.isFromFront = comesFromFront(contact, victim);
        const bool isGuarded =
            !helps && isBlockable && contact.isFromFront && hasFlag(victim, StatusFlag::Guard);
        if (misses(contact,
                   isWarded ? Reason::Invulnerable : missOf(contact.blow, victim, isGuarded))) {
            return false;
        }
        if (helps) {
            contact.result = Reason::Help;
        } else if (isGuarded) {
            contact.result = Reason::Guard;
            contact.blow.damage = contact.blow.chip;
        } else {
            contact.result = hasFlag(victim, StatusFlag::Armor) ? Reason::Armor : Reason::Hit;
            const Reading reading(victim);
            const expr::Program& scaling = victim.character.comboScaling;
            contact.blow.damage = reading.calculate<expr::Op::Multiply>(
                contact.blow.damage, reading.value(scaling, 1), scaling);
        }
        scratch_.contacts.push_back(contact);
        return true;
    }

    Simulation& simulation_;
    WorldState& world_;
    Scratch& scratch_;
};

} // namespace

void findContacts(Simulation& simulation) {
    ContactFinder finder(simulation);
    listAttacks(simulation);
    if (simulation.world.arena.findHits && !simulation.scratch.attacks.empty()) {
        finder.findOverlaps();
    }
    forEachActiveActor(simulation, [&](const Actor& actor) {
        if (!actor.unit.strikes.empty()) {
            finder.findStrikes(actor);
        }
    });
    std::int64_t serial = 0;
    for (const HostReport& report : simulation.world.reports) {
        finder.takeReport(report, ++serial);
    }
    simulation.world.reports.clear();
}

} // namespace waza::runtime
