#include "core/runtime/combat/hit_data.h"
#include "core/runtime/physics/sweep.h"
#include "core/runtime/physics/walls.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/world/prefetch.h"

namespace waza::runtime {
namespace {

using model::StatusFlag;

const compiled::Hit& hitOf(const compiled::Item& item) {
    if (const auto* strike = std::get_if<compiled::Strike>(&item.does)) {
        return strike->hit;
    }
    return std::get<compiled::HitBox>(item.does).hit;
}

bool hasHit(WorldState& world, ListHandle hitRecords, Index group, UnitId victim) {
    for (const HitRecord& each : world.hitRecords.of(hitRecords)) {
        if (each.group == group && each.victim == victim) {
            return true;
        }
    }
    return false;
}

model::Side sideOfVictim(const Attacker& from, const UnitRef& victim) {
    if (from.unit == victim.id()) {
        return model::Side::Self;
    }
    const bool isAlly = from.unit && sideOf(from.team, from.keyHash) ==
                                         sideOf(victim.unit.team, victim.unit.keyHash);
    return isAlly ? model::Side::Allies : model::Side::Enemies;
}

/// Whether it is meant for the victim as an ally, or as the attacker itself.
bool isFriendly(const Contact& contact, const UnitRef& victim) {
    const model::Side side = sideOfVictim(contact.from, victim);
    return side != model::Side::Enemies && affects(contact.rules, side);
}

bool isMeantFor(const Attacker& from, const compiled::Hit* rules, const UnitRef& victim) {
    const model::Side side = sideOfVictim(from, victim);
    return affects(rules, side) || (side == model::Side::Allies && from.ignoresTeams &&
                                    affects(rules, model::Side::Enemies));
}

/// Why the hit cannot land on the victim whatever its amounts are, or Reason::None.
Reason immunity(const Contact& contact, const UnitRef& victim) {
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

Reason missOf(const HitData& hitData, const UnitRef& victim, bool isGuarded) {
    const bool isGrounded = victim[column::onFloor] != 0;
    if (hitData.only == (isGrounded ? model::Victims::Airborne : model::Victims::Grounded)) {
        return Reason::WrongHeight;
    }
    const bool isOverBudget = !isGuarded && hitData.juggle > 0 &&
                              victim.combo().juggle + hitData.juggle >
                                  EvalContext(victim).value(victim.character.juggleBudget, 3);
    return isOverBudget ? Reason::JuggleBudget : Reason::None;
}

/// The way from the victim to where a hit comes from. None where nothing tells.
Point bearingOf(const Contact& contact, const UnitRef& victim) {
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
    const std::optional<UnitRef> attacker = refOf(victim.simulation, contact.from.unit);
    return offset == Point() && attacker ? onGround(attacker->position() - victim.position())
                                         : offset;
}

/// In a top-down arena, a unit's front is toward its aim point.
bool comesFromFront(const Contact& contact, const UnitRef& victim) {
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
Point travelOfBox(const UnitRef& self, const compiled::Aiming& aiming) {
    if (aiming.isFixed || aiming.anchor == model::Anchor::Aim) {
        return {};
    }
    const std::optional<UnitRef> carrier =
        aiming.anchor == model::Anchor::Unit ? self : refOf(self.simulation, self.unit.target);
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
        attack.bounds = placed(boundsOf(attack.shape, attack.transform.turn),
                               attack.transform.origin, attack.transform.facing);
        attacks.push_back(attack);
    };
    forEachAwakeUnit(simulation, [&](const UnitRef& self) {
        prefetchLists(self);
        forEachHitShape(self, [&](const model::Shape& shape, Index index,
                                  const Transform& transform) {
            const compiled::Item& item = self.skill().items[index];
            const auto& clip = std::get<compiled::HitBox>(item.does);
            const Point glide =
                self.unit.isFrozen ? Point() : glideOf(clip.shape, self.frame() - item.start);
            add({none, self.id(), index, shape, transform, affects(&clip.hit, model::Side::Self),
                 travelOfBox(self, clip.aiming) + pointed(glide, transform),
                 self.frame() == item.start});
        });
    });
    for (Index i = 0; i < simulation.world.projectiles.size(); ++i) {
        const Projectile& projectile = simulation.world.projectiles[i];
        const compiled::Projectile& rules = rulesOf(simulation, projectile);
        if (!isOverhead(simulation.world, projectile)) {
            const bool isLevel = !isLobbed(simulation.world, projectile);
            const bool isInFlight = isLevel && projectile.velocity != Point();
            add({i, projectile.from.unit, projectile.item, rules.shape, transformOf(projectile),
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
        scratch_.broadPhase.clear();
        for (const Attack& attack : scratch_.attacks) {
            scratch_.broadPhase.add(sweptBack(attack.bounds, attack.travel));
        }
        scratch_.broadPhase.index();
        forEachUnit(simulation_, [&](const UnitRef& victim) {
            prefetchLists(victim);
            forEachHurtShape(victim,
                             [&](const model::Shape& hurt, ObjectId) { test(victim, hurt); });
        });
    }

    void findStrikes(const UnitRef& attacker) {
        const std::optional<UnitRef> victim = refOf(simulation_, attacker.unit.target);
        for (const Index item : world_.items.of(attacker.layer.strikes)) {
            const auto& strike = std::get<compiled::Strike>(attacker.skill().items[item].does);
            const Fixed range = EvalContext(attacker).value(strike.range);
            const auto reach = [&](const UnitRef& whom) {
                considerItem(attacker, item, attacker.facing(), whom,
                             {.at = middleOf(whom), .origin = attacker.position()});
            };
            if (affects(&strike.hit, model::Side::Self) &&
                (!victim || !isMeantFor(attackerOf(attacker), &strike.hit, *victim))) {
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
    void takeDamages(const UnitRef& victim) {
        static const compiled::Hit rules{.flinches = false, .isUnblockable = true};
        // Below 0, to differ from the host's hits and the projectiles.
        std::int64_t serial = std::numeric_limits<std::int64_t>::min();
        for (ListHandle asked = std::exchange(victim.editExtras().damages, {}); !asked.empty();) {
            const PendingDamage damage = world_.damages.takeFirst(asked);
            const std::optional<UnitRef> source = refOf(simulation_, damage.source);
            Contact contact{.victim = victim.id(),
                            .from = source ? attackerOf(*source)
                                           : Attacker{.position = victim.position()},
                            .hitData = {.damage = damage.amount},
                            .serial = ++serial,
                            .at = middleOf(victim),
                            .rules = &rules,
                            .cause = damage.cause};
            const Reason warded =
                hasFlag(victim, StatusFlag::Invulnerable) ? Reason::Invulnerable : Reason::None;
            if (!misses(contact, victim[column::hp] <= 0 ? Reason::Dead : warded)) {
                contact.victimValues = valuesForOther(EvalContext(victim), nullptr);
                contact.attackerValues =
                    source ? valuesForOther(EvalContext(*source), nullptr) : ListHandle();
                scratch_.contacts.push_back(contact);
            }
        }
    }

    void takeReport(const HostReport& report, std::int64_t serial) {
        const std::optional<UnitRef> victim = refOf(simulation_, report.victim);
        const std::optional<UnitRef> attacker = refOf(simulation_, report.attacker);
        if (!victim) {
            return;
        }
        if (report.shape == 0) {
            // With no attacker, a hit comes from the front.
            const Attacker nobody{.position = victim->position(), .facing = -victim->facing()};
            Contact contact{.victim = report.victim,
                            .from = attacker ? attackerOf(*attacker) : nobody,
                            .hitData = report.hitData,
                            .serial = serial,
                            .at = middleOf(*victim)};
            if (reaches(contact, *victim, false) && settle(contact, *victim) && attacker) {
                scratch_.contacts.back().attackerValues =
                    valuesForOther(EvalContext(*attacker), nullptr);
            }
            return;
        }
        for (const Attack& attack : scratch_.attacks) {
            const std::int64_t id = attack.projectile == none
                                        ? shapeIdOf(attack.item)
                                        : world_.projectiles[attack.projectile].id;
            if (attack.unit == report.attacker && id == report.shape) {
                consider(attack, *victim,
                         {.at = middleOf(*victim), .origin = attack.transform.origin});
            }
        }
    }

private:
    static Point middleOf(const UnitRef& victim) {
        const Box body =
            placed(victim.character.body.value_or(Box()), victim.position(), victim.facing());
        return middleOfOverlap(body, body);
    }

    void test(const UnitRef& victim, const model::Shape& shape) {
        const HurtShape hurt{shape, victim.position(), victim.facing(), travelOf(victim),
                             placed(boundsOf(shape), victim.position(), victim.facing())};
        for (const Index index :
             scratch_.broadPhase.overlapping(sweptBack(hurt.bounds, hurt.travel))) {
            const Attack& attack = scratch_.attacks[index];
            if (attack.unit == victim.id() && !attack.affectsSelf) {
                continue;
            }
            if (const std::optional<Touch> touch = findTouch(world_.arena, attack, hurt)) {
                consider(attack, victim, *touch);
            }
        }
    }

    void consider(const Attack& attack, const UnitRef& victim, const Touch& touch) {
        if (attack.projectile == none) {
            considerItem(*refOf(simulation_, attack.unit), attack.item, attack.transform.facing,
                         victim, touch);
            return;
        }
        const Projectile& projectile = world_.projectiles[attack.projectile];
        Contact contact{victim.id(),        projectile.from,
                        projectile.hitData, &skillOf(simulation_, projectile),
                        projectile.item,    attack.projectile,
                        projectile.id,      touch.at};
        contact.from.position = touch.origin;
        contact.moment = touch.moment;
        contact.isPassing = touch.isPassing;
        contact.rules = &rulesOf(simulation_, projectile).hit;
        contact.hitData.push.way = contact.hitData.guardPush.way = projectile.velocity;
        if (!reaches(contact, victim, hasHit(world_, projectile.hitRecords, 0, victim.id()))) {
            return;
        }
        const std::optional<UnitRef> owner = refOf(simulation_, attack.unit);
        // With its owner gone, a condition that reads only the victim can still be judged.
        const bool isUnknown = !owner && readsItsUnit(contact.rules->when);
        const EvalContext context =
            owner ? EvalContext(*owner).withSkill(projectile.skill) : EvalContext(victim);
        if (misses(contact, isUnknown ? Reason::ConditionFalse : verdictOf(context, contact))) {
            return;
        }
        if (settle(contact, victim)) {
            scratch_.contacts.back().makerValues = world_.data.copy(projectile.makerValues);
            scratch_.contacts.back().attackerValues = world_.data.copy(projectile.ownerValues);
        }
    }

    void considerItem(const UnitRef& attacker, Index item, int facing, const UnitRef& victim,
                      const Touch& touch) {
        const compiled::Hit& hit = hitOf(attacker.skill().items[item]);
        Contact contact{.victim = victim.id(),
                        .from = attackerOf(attacker),
                        .skill = &attacker.skill(),
                        .item = item,
                        .at = touch.at,
                        .rules = &hit};
        contact.from.position = touch.origin;
        contact.from.facing = facing;
        EvalContext context(attacker);
        if (!reaches(contact, victim,
                     hasHit(world_, attacker.layer.hitRecords, hit.group, victim.id())) ||
            misses(contact, verdictOf(context, contact))) {
            return;
        }
        OtherParty otherParty{contact.victim, contact.victimValues};
        context.otherParty = &otherParty;
        contact.hitData = hitDataOf(context, hit);
        if (settle(contact, victim)) {
            scratch_.contacts.back().makerValues = valuesFor(hit.status, context);
            scratch_.contacts.back().attackerValues = valuesForOther(context, &hit);
        }
    }

    static Reason verdictOf(const EvalContext& attacker, const Contact& contact) {
        OtherParty otherParty{contact.victim, contact.victimValues};
        return !contact.rules->when || attacker.in(otherParty).holds(contact.rules->when)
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

    bool reaches(Contact& contact, const UnitRef& victim, bool wasHit) {
        if ((contact.from.unit == victim.id() && !affects(contact.rules, model::Side::Self)) ||
            misses(contact, wasHit ? Reason::AlreadyHit : immunity(contact, victim))) {
            return false;
        }
        contact.victimValues = valuesForOther(EvalContext(victim), nullptr);
        return true;
    }

    /// Works out how the victim takes the hit, and keeps the contact unless it misses.
    bool settle(Contact& contact, const UnitRef& victim) {
        const bool isFriend = isFriendly(contact, victim);
        const bool helps = isFriend && contact.hitData.damage <= 0;
        const bool isWarded = isFriend && !helps && hasFlag(victim, StatusFlag::Invulnerable);
        const bool isBlockable = contact.rules == nullptr || !contact.rules->isUnblockable;
        contact.isFromFront = comesFromFront(contact, victim);
        const bool isGuarded =
            !helps && isBlockable && contact.isFromFront && hasFlag(victim, StatusFlag::Guard);
        if (misses(contact,
                   isWarded ? Reason::Invulnerable : missOf(contact.hitData, victim, isGuarded))) {
            return false;
        }
        if (helps) {
            contact.result = Reason::Help;
        } else if (isGuarded) {
            contact.result = Reason::Guard;
            contact.hitData.damage = contact.hitData.chip;
        } else {
            contact.result = hasFlag(victim, StatusFlag::Armor) ? Reason::Armor : Reason::Hit;
            const EvalContext context(victim);
            const expr::Program& scaling = victim.character.comboScaling;
            contact.hitData.damage = context.calculate<expr::Op::Multiply>(
                contact.hitData.damage, context.value(scaling, 1), scaling);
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
    forEachAwakeUnit(simulation, [&](const UnitRef& self) {
        if (!self.layer.strikes.empty()) {
            finder.findStrikes(self);
        }
        if (!self.extras().damages.empty()) {
            finder.takeDamages(self);
        }
    });
    std::int64_t serial = 0;
    for (const HostReport& report : simulation.world.reports) {
        finder.takeReport(report, ++serial);
    }
    simulation.world.reports.clear();
}

} // namespace waza::runtime
