#include "core/runtime/combat/attacks.h"
#include "core/runtime/combat/clashes.h"
#include "core/runtime/combat/guards.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/physics/raycast.h"
#include "core/runtime/physics/sweep.h"
#include "core/runtime/physics/walls.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"

namespace waza::runtime {
namespace {

using model::StatusFlag;

const compiled::Hit& hitOf(const compiled::Item& item) {
    if (const auto* strike = item.find<compiled::Strike>()) {
        return strike->hit;
    }
    return item.as<compiled::HitBox>().hit;
}

/// Whether it is meant for the victim as an ally, or as the attacker itself.
bool isFriendly(const Contact& contact, const UnitRef& victim) {
    const model::Side side = sideOfVictim(contact.from, victim);
    return side != model::Side::Enemies && affects(contact.rules, side);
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

bool readsItsUnit(const expr::Program& program) {
    return std::ranges::any_of(program.nodes(), [](const expr::Node& node) {
        return node.op == expr::Op::ByLevel ||
               (expr::isRead(node.op) && node.op != expr::Op::OtherValue &&
                node.op != expr::Op::Random);
    });
}

class ContactFinder {
public:
    explicit ContactFinder(Simulation& simulation)
        : simulation_(simulation), world_(simulation.world), scratch_(simulation.scratch),
          reportsMisses_(simulation.log.wants(EventType::Miss)) {}

    void findOverlaps() {
        BroadPhase& units = scratch_.broadPhase;
        units.clear();
        for (Table& table : world_.tables) {
            addReaches(table);
        }
        units.index(scratch_.attacks.size());
        std::vector<NearPair>& pairs = scratch_.nearPairs;
        pairs.clear();
        for (Index index = 0; const Attack& attack : scratch_.attacks) {
            for (const Index unit :
                 units.overlapping(sweptBack(attack.bounds, attack.travel),
                                   reportsMisses_ ? Name() : attack.sparedSide)) {
                pairs.push_back({unit, index});
            }
            ++index;
        }
        if (pairs.size() > 1) {
            std::ranges::sort(pairs);
        }
        auto table = world_.tables.begin();
        Index firstOfTable = 0;
        for (auto first = pairs.begin(); first != pairs.end();) {
            for (; first->unit - firstOfTable >= table->ids.size(); ++table) {
                firstOfTable += static_cast<Index>(table->ids.size());
            }
            const auto last = std::find_if(first, pairs.end(),
                                           [&](NearPair each) { return each.unit != first->unit; });
            findOverlaps(UnitRef(simulation_, *table, first->unit - firstOfTable), {first, last});
            first = last;
        }
    }

    void findStrikes(const UnitRef& attacker) {
        const std::optional<UnitRef> victim = refOf(simulation_, attacker.unit.target);
        for (const Index item : world_.items.of(attacker.layer.strikes)) {
            const auto& strike = attacker.skill().items[item].as<compiled::Strike>();
            const Fixed range = EvalContext(attacker).value(strike.range);
            const auto reach = [&](const UnitRef& whom) {
                considerItem(
                    attacker, item, transformOf(attacker), whom, touchOn(whom, attacker.position()),
                    hasHit(world_, attacker.layer.hitRecords, strike.hit.group, whom.id()));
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
                            .at = touchOn(victim).at,
                            .rules = &rules,
                            .cause = damage.cause,
                            .z = touchOn(victim).z};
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
                            .at = touchOn(*victim).at,
                            .forward =
                                attacker ? forwardOf(*attacker) : Point() - forwardOf(*victim),
                            .z = touchOn(*victim).z};
            if (reaches(contact, *victim, false) && settle(contact, *victim) && attacker) {
                scratch_.contacts.back().attackerValues =
                    valuesForOther(EvalContext(*attacker), nullptr);
            }
            return;
        }
        for (const Attack& attack : scratch_.attacks) {
            const std::int64_t id = attack.projectile == none
                                        ? clipIdOf(attack.layer, attack.item)
                                        : world_.projectiles[attack.projectile].id;
            if (attack.unit == report.attacker && id == report.shape) {
                consider(attack, *victim, touchOn(*victim, attack.transform.origin));
            }
        }
    }

private:
    /// Gives the broad phase a box for each unit, round all where it could be hit on this tick.
    [[gnu::noinline]] void addReaches(Table& table) {
        // A body in depth is rounded a little as it is placed.
        const Bounds body = Bounds::of(colliderAt(world_.arena, *table.character, {}))
                                .grown(Fixed::fromRaw(Fixed::scale / 100));
        const bool hasLayers = table.otherLayerCount > 0;
        const std::span<const Travel> travels = world_.travels;
        const Fixed* x = table.columns[column::x];
        const Fixed* y = table.columns[column::y];
        const UnitId* id = table.ids.data();
        for (const Unit& unit : table.units) {
            const Point to{*x++, *y++};
            const Index slot = id++->index;
            const Point from = slot < travels.size() ? to - travels[slot].step : to;
            const Bounds path = Bounds::of(from, to);
            scratch_.broadPhase.add(
                hasLayers || (unit.layer.clipMarks & bitOfType<compiled::HurtBox>()) != 0
                    ? reachOf(UnitRef(simulation_, world_.unitSlots[slot]))
                    : Bounds{path.left + body.left, path.top + body.top, path.right + body.right,
                             path.bottom + body.bottom},
                sideOf(unit.team, unit.keyHash));
        }
    }

    template <class Visit> void forEachHurt(const UnitRef& victim, const Visit& visit) {
        const std::size_t ofAttacks = scratch_.hulls.size();
        forEachHurtShape(
            victim, scratch_.hulls, [&](const model::Shape& shape, HullPath path, ObjectId) {
                visit(HurtShape{shape, victim.position(), victim.facing(), travelOf(victim),
                                path ? boundsOf(scratch_.hulls, path)
                                     : placed(boundsOf(shape), victim.position(), victim.facing())},
                      path);
            });
        scratch_.hulls.resize(ofAttacks);
    }

    [[gnu::noinline]] Bounds reachOf(const UnitRef& victim) {
        Bounds reach = Bounds::of(victim.position(), victim.position());
        forEachHurt(victim, [&](const HurtShape& hurt, HullPath) {
            reach = reach.joined(Bounds::of(sweptBack(hurt.bounds, hurt.travel)));
        });
        return reach;
    }

    void findOverlaps(const UnitRef& victim, std::span<const NearPair> pairs) {
        const auto matters = [&](NearPair pair) {
            const Attack& attack = scratch_.attacks[pair.attack];
            return (attack.unit != victim.id() || attack.affectsSelf) &&
                   (reportsMisses_ || !isFutile(attack, victim));
        };
        if (std::ranges::none_of(pairs, matters)) {
            return;
        }
        forEachHurt(victim, [&](const HurtShape& hurt, HullPath path) {
            for (const NearPair pair : pairs) {
                if (matters(pair)) {
                    test(scratch_.attacks[pair.attack], victim, hurt, path);
                }
            }
        });
    }

    /// Whether nothing but a miss could come of their touching.
    bool isFutile(const Attack& attack, const UnitRef& victim) const {
        if (victim[column::hp] <= 0 ||
            (attack.sparedSide && hasFlag(victim, StatusFlag::Invulnerable))) {
            return true;
        }
        return isAmong(scratch_, attack.spent, victim.id()) &&
               (attack.projectile == none ||
                rulesOf(simulation_, world_.projectiles[attack.projectile]).insideStatus == none);
    }

    /// For a hit with no shape: in the middle of the victim's body.
    static Touch touchOn(const UnitRef& victim, Point origin = {}) {
        const Box body =
            placed(victim.character.body.value_or(Box()), victim.position(), victim.facing());
        const Vector3 mark = markOn(victim);
        return {.at = victim.isIn3d() ? onGround(mark) : middleOfOverlap(body, body),
                .origin = origin,
                .z = mark.z};
    }

    void test(const Attack& attack, const UnitRef& victim, const HurtShape& hurt, HullPath path) {
        if (!overlap(sweptBack(attack.bounds, attack.travel),
                     sweptBack(hurt.bounds, hurt.travel))) {
            return;
        }
        if (const std::optional<Touch> touch = attack.path || path
                                                   ? touchInDepth(attack, hurt, path)
                                                   : findTouch(world_.arena, attack, hurt)) {
            consider(attack, victim, *touch);
        }
    }

    std::optional<Touch> touchInDepth(const Attack& attack, const HurtShape& hurt, HullPath path) {
        const ArenaKind kind = world_.arena.kind;
        const Attack flat{.shape = hurt.shape,
                          .transform = {hurt.origin, hurt.facing},
                          .travel = hurt.travel,
                          .path = path};
        const HullPath hurtPath = pathOf(kind, scratch_.hulls, flat);
        const HullPath hitPath = pathOf(kind, scratch_.hulls, attack);
        std::optional<Touch> touch =
            findTouch(scratch_.hulls, hitPath, hurtPath, attack.isSwept, attack.isInFlight);
        // As for flat shapes, where they lay as the tick began was tested on the last one. A new
        // hit box hits what it is carried over, but not what it is carried away from.
        const bool countsAtStart =
            hitPath.pieces > 1 ||
            (attack.isNew &&
             (attack.isInFlight ||
              dot(hurt.origin - attack.transform.origin + attack.travel, attack.travel) > 0));
        if (!touch || (touch->isPassing && !countsAtStart &&
                       meetAtStart(scratch_.hulls, hitPath, hurtPath))) {
            return std::nullopt;
        }
        const auto before = [&](Point travel) {
            return onGround(restOf(raised(travel, 0), touch->moment));
        };
        const Point from = attack.transform.origin - before(attack.travel);
        touch->origin = from + before(hurt.travel);
        const Point way = touch->at - touch->origin;
        return attack.isInFlight && way != Point() && stepUntilWall(world_.arena, from, way)
                   ? std::nullopt
                   : touch;
    }

    void consider(const Attack& attack, const UnitRef& victim, const Touch& touch) {
        const bool wasHit = isAmong(scratch_, attack.spent, victim.id());
        if (attack.projectile == none) {
            considerItem(refOf(simulation_, attack.unit)->onLayer(attack.layer), attack.item,
                         attack.transform, victim, touch, wasHit);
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
        const compiled::Projectile& rules = rulesOf(simulation_, projectile);
        contact.rules = &rules.hit;
        contact.launchWay = contact.hitData.push.way = contact.hitData.guardPush.way =
            projectile.velocity;
        contact.layer = projectile.layer;
        contact.forward = forwardOf(world_.arena, attack.transform);
        contact.z = touch.z;
        if (rules.insideStatus != none && immunity(contact, victim) == Reason::None) {
            scratch_.insiders.push_back({victim.id(), attack.projectile});
        }
        if (!rules.hits ||
            (projectile.period > 0 && (projectile.age - 1) % projectile.period != 0)) {
            return;
        }
        if (!reaches(contact, victim, wasHit)) {
            return;
        }
        const std::optional<UnitRef> owner = refOf(simulation_, attack.unit, projectile.layer);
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

    void considerItem(const UnitRef& attacker, Index item, const Transform& transform,
                      const UnitRef& victim, const Touch& touch, bool wasHit) {
        const compiled::Hit& hit = hitOf(attacker.skill().items[item]);
        Contact contact{.victim = victim.id(),
                        .from = attackerOf(attacker),
                        .skill = &attacker.skill(),
                        .item = item,
                        .at = touch.at,
                        .rules = &hit,
                        .layer = attacker.layerIndex,
                        .forward = forwardOf(world_.arena, transform),
                        .launchWay = wayOf(attacker, hit.launchDirection),
                        .z = touch.z};
        contact.from.position = touch.origin;
        contact.from.facing = transform.facing;
        EvalContext context(attacker);
        if (!reaches(contact, victim, wasHit) || misses(contact, verdictOf(context, contact))) {
            return;
        }
        OtherParty otherParty{contact.victim, contact.victimValues};
        context.otherParty = &otherParty;
        contact.hitData = hitDataOf(context, hit);
        contact.cornerPush = context.value(attacker.character.cornerPush);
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
        const GuardVerdict guard = judgeGuard(contact, victim);
        const bool isGuarded = !helps && isBlockable && guard.holds;
        contact.isFromFront = guard.isFromFront;
        contact.passesGuard = !helps && isBlockable && guard.isWrongHeight;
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
    bool reportsMisses_;
};

} // namespace

void findContacts(Simulation& simulation) {
    ContactFinder finder(simulation);
    listAttacks(simulation);
    if (simulation.project().hasClashes && resolveClashes(simulation)) {
        listAttacks(simulation);
    }
    if (simulation.world.arena.findHits && !simulation.scratch.attacks.empty()) {
        finder.findOverlaps();
    }
    for (const UnitId striker : simulation.scratch.strikers) {
        const UnitRef self = *refOf(simulation, striker);
        self.forEachLayer([&](const UnitRef& each) {
            if (!each.layer.strikes.empty()) {
                finder.findStrikes(each);
            }
        });
        if (!self.extras().damages.empty()) {
            finder.takeDamages(self);
        }
    }
    std::int64_t serial = 0;
    for (const HostReport& report : simulation.world.reports) {
        finder.takeReport(report, ++serial);
    }
    simulation.world.reports.clear();
}

} // namespace waza::runtime
