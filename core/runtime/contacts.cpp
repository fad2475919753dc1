#include "core/runtime/blows.h"
#include "core/runtime/fetch.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"
#include "core/runtime/sweep.h"
#include "core/runtime/walls.h"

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

/// The way from the victim to where a hit comes from. None where nothing tells.
Point bearingOf(const Contact& contact, const Actor& victim) {
    const bool isTopDown = victim.world.arena.kind == ArenaKind::TopDown;
    const auto onGround = [&](Point way) { return Point{way.x, isTopDown ? way.y : 0}; };
    const Point offset = onGround(contact.from.position - victim.position());
    if (contact.projectile != none) {
        const Point velocity = victim.world.projectiles[contact.projectile].velocity;
        if (const Point back = onGround(travelOf(victim) - velocity);
            onGround(velocity) != Point() && back != Point()) {
            return back;
        }
    }
    // A shape that is placed on its victim comes from its attacker.
    const std::optional<Actor> attacker = actorOf(victim.simulation, contact.from.unit);
    return offset == Point() && attacker ? onGround(attacker->position() - victim.position())
                                         : offset;
}

/// In a top-down arena, a unit's front is toward its aim point.
bool comesFromFront(const Contact& contact, const Actor& victim) {
    if (!contact.from.unit) {
        return true;
    }
    Point front{victim.facing(), 0};
    if (const std::optional<Point> aim = aimOf(victim);
        victim.world.arena.kind == ArenaKind::TopDown && aim && *aim != victim.position()) {
        front = *aim - victim.position();
    }
    const Point bearing = bearingOf(contact, victim);
    return dot(bearing == Point() ? Point{-contact.from.facing, 0} : bearing, front) > 0;
}

bool readsItsUnit(const expr::Program& program) {
    return std::ranges::any_of(program.nodes, [](const expr::Node& node) {
        return node.op == expr::Op::ByLevel ||
               (expr::isRead(node.op) && node.op != expr::Op::OtherValue &&
                node.op != expr::Op::Random);
    });
}

/// How far this tick has carried a hit box: with the unit or the target that it is placed from.
Point travelOfBox(const Actor& actor, const compiled::Aiming& aiming) {
    if (aiming.isFixed || aiming.anchor == model::Anchor::Aim) {
        return {};
    }
    const std::optional<Actor> carrier =
        aiming.anchor == model::Anchor::Unit ? actor : actorOf(actor.simulation, actor.unit.target);
    return carrier ? travelOf(*carrier) : Point();
}

/// How far `interpolate` has moved the whole of a shape since the last frame, as it is written.
Point glideOf(const model::KeyedShape& keyed, int frame) {
    if (!keyed.interpolate || frame == 0) {
        return {};
    }
    const Box before = boundsOf(shapeAt(keyed, frame - 1));
    const Box after = boundsOf(shapeAt(keyed, frame));
    const auto ofBothEnds = [](Extent from, Extent to) {
        const Fixed first = to.from - from.from;
        const Fixed second = to.to - from.to;
        return std::clamp(Fixed(), std::min(first, second), std::max(first, second));
    };
    return {ofBothEnds(across(before), across(after)), ofBothEnds(upright(before), upright(after))};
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
        forEachHitShape(actor, [&](const model::Shape& shape, Index index, const Stance& stance) {
            const compiled::Item& item = actor.skill().items[index];
            const auto& clip = std::get<compiled::HitBox>(item.does);
            const Point glide =
                actor.unit.isFrozen ? Point() : glideOf(clip.shape, actor.frame() - item.start);
            add({none, actor.id(), index, shape, stance, affects(&clip.hit, model::Side::Self),
                 travelOfBox(actor, clip.aiming) + pointed(glide, stance),
                 actor.frame() == item.start});
        });
    });
    for (Index i = 0; i < simulation.world.projectiles.size(); ++i) {
        const Projectile& projectile = simulation.world.projectiles[i];
        const compiled::Projectile& rules = rulesOf(simulation, projectile);
        if (!isOverhead(simulation.world, projectile)) {
            const bool isLevel = !isLobbed(simulation.world, projectile);
            const bool isInFlight = isLevel && projectile.velocity != Point();
            add({i, projectile.from.unit, projectile.item, rules.shape, stanceOf(projectile),
                 affects(&rules.hit, model::Side::Self), isLevel ? projectile.travel : Point(),
                 projectile.age == 1, isLevel, isInFlight});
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
            scratch_.grid.add(sweptBack(attack.bounds, attack.travel));
        }
        scratch_.grid.index();
        forEachActor(simulation_, [&](const Actor& victim) {
            fetchListsAhead(victim);
            forEachHurtShape(victim,
                             [&](const model::Shape& hurt, ObjectId) { test(victim, hurt); });
        });
    }

    void findStrikes(const Actor& attacker) {
        const std::optional<Actor> victim = actorOf(simulation_, attacker.unit.target);
        for (const Index item : world_.items.of(attacker.layer.strikes)) {
            const auto& strike = std::get<compiled::Strike>(attacker.skill().items[item].does);
            const Fixed range = Reading(attacker).value(strike.range);
            const auto reach = [&](const Actor& whom) {
                considerItem(attacker, item, attacker.facing(), whom,
                             {.at = middleOf(whom), .origin = attacker.position()});
            };
            if (affects(&strike.hit, model::Side::Self) &&
                (!victim || !isMeantFor(strikerOf(attacker), &strike.hit, *victim))) {
                reach(attacker);
            } else if (victim && range >= 0 &&
                       squaredLength(victim->position() - attacker.position()) <=
                           squaredLength({range, 0})) {
                reach(*victim);
            }
        }
        world_.items.clear(attacker.layer.strikes);
    }

    /// What the action `damage` asked for. It lands on an ally too, and no guard or combo lessens
    /// it.
    void takeDamages(const Actor& victim) {
        static const compiled::Hit rules{.flinches = false, .isUnblockable = true};
        // Below 0, to differ from the host's hits and the projectiles.
        std::int64_t serial = std::numeric_limits<std::int64_t>::min();
        for (Chain asked = std::exchange(victim.editExtras().damages, {}); !asked.empty();) {
            const PendingDamage damage = world_.damages.takeFirst(asked);
            const std::optional<Actor> source = actorOf(simulation_, damage.source);
            Contact contact{.victim = victim.id(),
                            .from = source ? strikerOf(*source)
                                           : Striker{.position = victim.position()},
                            .blow = {.damage = damage.amount},
                            .serial = ++serial,
                            .at = middleOf(victim),
                            .rules = &rules,
                            .cause = damage.cause};
            const Reason warded =
                hasFlag(victim, StatusFlag::Invulnerable) ? Reason::Invulnerable : Reason::None;
            if (!misses(contact, victim[column::hp] <= 0 ? Reason::Dead : warded)) {
                contact.victimValues = valuesForOther(Reading(victim), nullptr);
                contact.attackerValues =
                    source ? valuesForOther(Reading(*source), nullptr) : Chain();
                scratch_.contacts.push_back(contact);
            }
        }
    }

    void takeReport(const HostReport& report, std::int64_t serial) {
        const std::optional<Actor> victim = actorOf(simulation_, report.victim);
        const std::optional<Actor> attacker = actorOf(simulation_, report.attacker);
        if (!victim) {
            return;
        }
        if (report.shape == 0) {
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
                consider(attack, *victim,
                         {.at = middleOf(*victim), .origin = attack.stance.origin});
            }
        }
    }

private:
    static Point middleOf(const Actor& victim) {
        const Box body =
            placed(victim.character.body.value_or(Box()), victim.position(), victim.facing());
        return middleOfOverlap(body, body);
    }

    void test(const Actor& victim, const model::Shape& shape) {
        const HurtShape hurt{shape, victim.position(), victim.facing(), travelOf(victim),
                             placed(boundsOf(shape), victim.position(), victim.facing())};
        for (const Index index : scratch_.grid.overlapping(sweptBack(hurt.bounds, hurt.travel))) {
            const Attack& attack = scratch_.attacks[index];
            if (attack.unit == victim.id() && !attack.affectsSelf) {
                continue;
            }
            if (const std::optional<Touch> touch = findTouch(world_.arena, attack, hurt)) {
                consider(attack, victim, *touch);
            }
        }
    }

    void consider(const Attack& attack, const Actor& victim, const Touch& touch) {
        if (attack.projectile == none) {
            considerItem(*actorOf(simulation_, attack.unit), attack.item, attack.stance.facing,
                         victim, touch);
            return;
        }
        const Projectile& projectile = world_.projectiles[attack.projectile];
        Contact contact{
            victim.id(),     projectile.from,   projectile.blow, &skillOf(simulation_, projectile),
            projectile.item, attack.projectile, projectile.id,   touch.at};
        contact.from.position = touch.origin;
        contact.moment = touch.moment;
        contact.isPassing = touch.isPassing;
        contact.rules = &rulesOf(simulation_, projectile).hit;
        contact.blow.push.way = contact.blow.guardPush.way = projectile.velocity;
        if (!reaches(contact, victim, hasStruck(world_, projectile.struck, 0, victim.id()))) {
            return;
        }
        const std::optional<Actor> owner = actorOf(simulation_, attack.unit);
        // With its owner gone, a condition that reads only the victim can still be judged.
        const bool isUnknown = !owner && readsItsUnit(contact.rules->when);
        const Reading reading =
            owner ? Reading(*owner).withSkill(projectile.skill) : Reading(victim);
        if (misses(contact, isUnknown ? Reason::ConditionFalse : verdictOf(reading, contact))) {
            return;
        }
        if (settle(contact, victim)) {
            scratch_.contacts.back().makerValues = world_.data.copy(projectile.makerValues);
            scratch_.contacts.back().attackerValues = world_.data.copy(projectile.ownerValues);
        }
    }

    void considerItem(const Actor& attacker, Index item, int facing, const Actor& victim,
                      const Touch& touch) {
        const compiled::Hit& hit = hitOf(attacker.skill().items[item]);
        Contact contact{.victim = victim.id(),
                        .from = strikerOf(attacker),
                        .skill = &attacker.skill(),
                        .item = item,
                        .at = touch.at,
                        .rules = &hit};
        contact.from.position = touch.origin;
        contact.from.facing = facing;
        Reading reading(attacker);
        if (!reaches(contact, victim,
                     hasStruck(world_, attacker.layer.struck, hit.group, victim.id())) ||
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
        if (!actor.layer.strikes.empty()) {
            finder.findStrikes(actor);
        }
        if (!actor.extras().damages.empty()) {
            finder.takeDamages(actor);
        }
    });
    std::int64_t serial = 0;
    for (const HostReport& report : simulation.world.reports) {
        finder.takeReport(report, ++serial);
    }
    simulation.world.reports.clear();
}

} // namespace waza::runtime
