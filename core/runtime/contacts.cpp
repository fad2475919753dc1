#include "core/runtime/blows.h"
#include "core/runtime/detail.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"

namespace waza::runtime {
namespace {

using model::StatusFlag;

BlowPush pushOf(const Reading& attacker, const compiled::Push& push) {
    return {bool(push.distance), attacker.value(push.distance),
            std::max(attacker.frames(push.frames), 1), push.ease, push.direction};
}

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

/// Why nothing that this striker does can land on the victim, or Reason::None.
Reason immunity(const Striker& from, const Actor& victim) {
    if (victim[column::hp] <= 0) {
        return Reason::Dead;
    }
    if (from.team && from.team == victim.unit.team && !from.ignoresTeams) {
        return Reason::SameTeam;
    }
    return hasFlag(victim, StatusFlag::Invulnerable) ? Reason::Invulnerable : Reason::None;
}

Reason missOf(const Blow& blow, const Actor& victim) {
    const bool isGrounded = victim[column::onFloor] != 0;
    if (blow.only == (isGrounded ? model::Victims::Airborne : model::Victims::Grounded)) {
        return Reason::WrongHeight;
    }
    const bool isOverBudget =
        blow.juggle > 0 && victim.unit.juggle + blow.juggle >
                               Reading(victim).value(victim.character.juggleBudget, Fixed::max());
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
        attack.bounds = placed(boundsOf(attack.shape), attack.origin, attack.facing);
        attacks.push_back(attack);
    };
    forEachActor(simulation, [&](const Actor& actor) {
        forEachHitShape(actor, [&](const model::Shape& shape, Index item) {
            add({none, actor.id(), item, shape, actor.position(), actor.facing()});
        });
    });
    for (Index i = 0; i < simulation.world.projectiles.size(); ++i) {
        const Projectile& projectile = simulation.world.projectiles[i];
        add({i, projectile.from.unit, projectile.item, rulesOf(simulation, projectile).shape,
             projectile.from.position, projectile.from.facing});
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
            const Fixed range = Reading(attacker).value(
                std::get<compiled::Strike>(attacker.skill().items[item].does).range);
            if (victim && range >= 0 &&
                squaredLength(victim->position() - attacker.position()) <=
                    squaredLength({range, 0})) {
                considerItem(attacker, item, *victim, middleOf(*victim));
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
            if (reaches(contact, *victim, false)) {
                settle(contact, *victim);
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
            const Point offset = victim.position() - attack.origin;
            if (attack.unit != victim.id() &&
                overlap(attack.shape, placed(hurt, {faced(offset.x, attack.facing), offset.y},
                                             victim.facing() * attack.facing))) {
                consider(attack, victim, middleOfOverlap(attack.bounds, bounds));
            }
        }
    }

    void consider(const Attack& attack, const Actor& victim, Point at) {
        if (attack.projectile == none) {
            considerItem(*actorOf(simulation_, attack.unit), attack.item, victim, at);
            return;
        }
        const Projectile& projectile = world_.projectiles[attack.projectile];
        Contact contact{
            victim.id(),     projectile.from,   projectile.blow, &skillOf(simulation_, projectile),
            projectile.item, attack.projectile, projectile.id,   at};
        if (reaches(contact, victim, hasStruck(world_, projectile.struck, 0, victim.id())) &&
            settle(contact, victim)) {
            scratch_.contacts.back().makerValues =
                world_.data.chainOf(world_.data.of(projectile.makerValues));
        }
    }

    void considerItem(const Actor& attacker, Index item, const Actor& victim, Point at) {
        const compiled::Hit& hit = hitOf(attacker.skill().items[item]);
        Contact contact{.victim = victim.id(),
                        .from = strikerOf(attacker),
                        .skill = &attacker.skill(),
                        .item = item,
                        .at = at};
        if (!reaches(contact, victim,
                     hasStruck(world_, attacker.unit.struck, hit.group, victim.id()))) {
            return;
        }
        const Reading reading(attacker);
        contact.blow = blowOf(reading, hit);
        if (settle(contact, victim)) {
            scratch_.contacts.back().makerValues = valuesFor(hit.status, reading);
        }
    }

    bool misses(const Contact& contact, Reason reason) {
        if (reason != Reason::None && simulation_.log.wants(EventType::Miss)) {
            simulation_.log.growing.add(eventOf(contact, EventType::Miss, reason, world_.tick));
        }
        return reason != Reason::None;
    }

    bool reaches(const Contact& contact, const Actor& victim, bool wasStruck) {
        return contact.from.unit != victim.id() &&
               !misses(contact, wasStruck ? Reason::AlreadyHit : immunity(contact.from, victim));
    }

    /// Works out how the victim takes the blow, and keeps the contact unless it misses.
    bool settle(Contact& contact, const Actor& victim) {
        if (misses(contact, missOf(contact.blow, victim))) {
            return false;
        }
        if (hasFlag(victim, StatusFlag::Guard) && comesFromFront(contact, victim)) {
            contact.result = Reason::Guard;
            contact.blow.damage = contact.blow.chip;
        } else {
            contact.result = hasFlag(victim, StatusFlag::Armor) ? Reason::Armor : Reason::Hit;
            contact.blow.damage =
                contact.blow.damage * Reading(victim).value(victim.character.comboScaling, 1);
        }
        scratch_.contacts.push_back(contact);
        return true;
    }

    Simulation& simulation_;
    WorldState& world_;
    Scratch& scratch_;
};

} // namespace

Blow blowOf(const Reading& attacker, const compiled::Hit& hit) {
    const auto given = [&](const expr::Program& program) {
        return program ? std::optional(attacker.value(program)) : std::nullopt;
    };
    Blow blow{.damage = attacker.value(hit.damage),
              .chip = attacker.value(hit.chip),
              .priority = attacker.value(hit.priority),
              .juggle = attacker.value(hit.juggle, hit.launches ? 1 : 0),
              .stun = given(hit.stun),
              .guardStun = given(hit.guardStun),
              .stop = attacker.frames(hit.stop),
              .every = attacker.frames(hit.every),
              .push = pushOf(attacker, hit.push),
              .guardPush = pushOf(attacker, hit.guardPush),
              .only = hit.only,
              .status = hit.status,
              .reaction = hit.reaction,
              .effect = hit.effect,
              .sound = hit.sound};
    if (hit.launches) {
        blow.launch = {attacker.value(hit.launchForward), -attacker.value(hit.launchUp)};
    }
    return blow;
}

Striker strikerOf(const Actor& actor) {
    return {actor.id(),       actor.unit.keyHash,
            actor.unit.team,  hasFlag(actor, StatusFlag::IgnoreTeam),
            actor.position(), actor.facing()};
}

Event eventOf(const Contact& contact, EventType type, Reason reason, int tick) {
    Event event{.type = type,
                .reason = reason,
                .tick = tick,
                .unit = contact.from.unit,
                .other = contact.victim};
    if (contact.skill != nullptr) {
        event.name = contact.skill->name;
        event.source = contact.skill->items[contact.item].source;
    }
    return event;
}

Index groupOf(const Contact& contact) {
    const compiled::Item& item = contact.skill->items[contact.item];
    const auto* projectile = std::get_if<compiled::Projectile>(&item.does);
    return projectile == nullptr ? hitOf(item).group : projectile->hit.group;
}

void findContacts(Simulation& simulation) {
    simulation.scratch.contacts.clear();
    ContactFinder finder(simulation);
    listAttacks(simulation);
    if (simulation.world.arena.findHits && !simulation.scratch.attacks.empty()) {
        finder.findOverlaps();
    }
    forEachActor(simulation, [&](const Actor& actor) {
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
