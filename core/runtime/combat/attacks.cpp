#include "core/runtime/combat/attacks.h"

#include "core/runtime/combat/hit_data.h"
#include "core/runtime/skills/animation.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"

namespace waza::runtime {
namespace {

/// How far this tick has carried a hit box: with the unit or the target that it is placed from.
Vector3 travelOfBox(const UnitRef& self, const compiled::Aiming& aiming) {
    if (aiming.isFixed || aiming.anchor == model::Anchor::Aim) {
        return {};
    }
    if (aiming.anchor == model::Anchor::Unit) {
        return fullTravelOf(self);
    }
    const std::optional<UnitRef> target = refOf(self.simulation, self.unit.target);
    return target ? raised(travelOf(*target), 0) : Vector3();
}

/// How far `interpolate` has moved the whole of a shape since the last frame, as it is written.
Point glideOf(const compiled::ClipShape& keyed, int frame) {
    if (frame == 0) {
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

void findBounds(Attack& attack, const std::vector<Hull>& hulls) {
    attack.bounds = attack.path ? boundsOf(hulls, attack.path)
                                : placed(boundsOf(attack.shape, attack.transform.turn),
                                         attack.transform.origin, attack.transform.facing);
}

Name sideSparedBy(const compiled::Hit& hit, Name team, std::uint64_t keyHash, bool ignoresTeams) {
    return hit.affects == compiled::sideBit(model::Side::Enemies) && !ignoresTeams
               ? sideOf(team, keyHash)
               : Name();
}

Attack attackOf(const UnitRef& self, const compiled::Item& item, const compiled::HitBox& clip,
                std::vector<Hull>& hulls) {
    const Index index = self.indexOf(item);
    const int frame = self.frame() - item.start;
    const Vector3 travel = travelOfBox(self, clip.aiming);
    Attack attack{.unit = self.id(),
                  .item = index,
                  .transform = transformOfClip(quietContext(self), index, clip.aiming, Sight::Now),
                  .affectsSelf = affects(&clip.hit, model::Side::Self),
                  .travel = onGround(travel),
                  .isNew = frame == 0,
                  .layer = self.layerIndex,
                  .rules = &clip.hit,
                  .sparedSide = sideSparedBy(clip.hit, self.unit.team, self.unit.keyHash,
                                             hasFlag(self, model::StatusFlag::IgnoreTeam))};
    if (hasDepth(self, clip.shape)) {
        attack.path = pathOf(self, hulls, item, clip.shape, attack.transform,
                             heightOfAnchor(self, clip.aiming), travel);
    } else {
        attack.shape = shapeAt(clip.shape, frame);
        if (clip.shape.interpolate && !self.unit.isFrozen) {
            attack.travel = attack.travel + pointed(glideOf(clip.shape, frame), attack.transform);
        }
    }
    findBounds(attack, hulls);
    return attack;
}

} // namespace

HullPath pathOf(const UnitRef& self, std::vector<Hull>& hulls, const compiled::Item& item,
                const compiled::ClipShape& shape, const Transform& transform, Fixed height,
                Vector3 travel) {
    const int frame = self.frame() - item.start;
    const bool glides = shape.interpolate && frame > 0 && !self.unit.isFrozen;
    const PlayedSpan played = playedSpanOf(self);
    const int first = std::min(std::max(played.from, item.start * frameParts), played.to);
    const bool isStraight =
        (shape.boneIndex == none && shape.endBoneIndex == none) || first == played.to;
    const BoneSweep bone(self, shape.boneIndex, {first, played.to});
    const BoneSweep endBone(self, shape.endBoneIndex, {first, played.to});
    return samplePath(hulls, isStraight, [&](Moment moment) {
        Bones bones{bone.at(moment, endOfTick)};
        if (shape.endBoneIndex != none) {
            bones.second = endBone.at(moment, endOfTick);
        }
        const auto onFrame = [&](int offset) {
            return hullOf(self.world.arena.kind, shapeAt(shape, offset), solidAt(shape, offset),
                          bones);
        };
        Hull hull = onFrame(frame);
        if (const Hull before = glides ? onFrame(frame - 1) : Hull(); before.count == hull.count) {
            hull = between(before, hull, moment, endOfTick);
        }
        return shifted(placed(hull, transform, self.isIn3d() ? height : 0),
                       Vector3() - restOf(travel, moment));
    });
}

void addAttacks(const UnitRef& self, std::vector<Hull>& hulls, std::vector<Attack>& attacks) {
    self.forEachLayer([&](const UnitRef& each) {
        each.forEachClip<compiled::HitBox>(
            [&](const compiled::Item& item, const compiled::HitBox& clip) {
                attacks.push_back(attackOf(each, item, clip, hulls));
            });
    });
}

std::optional<Attack> attackOf(const Simulation& simulation, Index projectile,
                               std::vector<Hull>& hulls) {
    const WorldState& world = simulation.world;
    const Projectile& fired = world.projectiles[projectile];
    if (isOverhead(world, fired)) {
        return std::nullopt;
    }
    const compiled::Projectile& rules = rulesOf(simulation, fired);
    const bool isSwept = !isLobbed(world, fired) && !rules.isArea;
    Attack attack{projectile,
                  fired.from.unit,
                  fired.item,
                  rules.shape,
                  transformOf(fired),
                  affects(&rules.hit, model::Side::Self),
                  isSwept ? fired.travel : Point(),
                  fired.age == 1,
                  isSwept,
                  isSwept && fired.velocity != Point()};
    attack.layer = fired.layer;
    attack.rules = &rules.hit;
    attack.sparedSide =
        sideSparedBy(rules.hit, fired.from.team, fired.from.keyHash, fired.from.ignoresTeams);
    if (rules.solid.hasForm() || world.arena.kind == ArenaKind::ThreeD) {
        const Hull hull = placed(hullOf(world.arena.kind, rules.shape, rules.solid),
                                 attack.transform, fired.elevation);
        attack.path = straightPath(hulls, hull, raised(attack.travel, fired.climb));
    }
    findBounds(attack, hulls);
    return attack;
}

HullPath pathOf(ArenaKind kind, std::vector<Hull>& hulls, const Attack& attack) {
    return attack.path
               ? attack.path
               : straightPath(hulls, placed(hullOf(kind, attack.shape, {}), attack.transform, 0),
                              raised(attack.travel, 0));
}

[[gnu::noinline]] void listAttacks(Simulation& simulation) {
    Scratch& scratch = simulation.scratch;
    scratch.attacks.clear();
    scratch.hulls.clear();
    scratch.victims.clear();
    scratch.strikers.clear();
    const auto mayAttack = [](const Table& table, const Unit& unit) {
        return (unit.layer.clipMarks & bitOfType<compiled::HitBox>()) != 0 ||
               (unit.layer.strikes.head & unit.extras.head) != none || table.otherLayerCount > 0;
    };
    forEachAwakeUnit(simulation, mayAttack, [&](const UnitRef& self) {
        bool strikes = !self.extras().damages.empty();
        self.forEachLayer([&](const UnitRef& each) {
            strikes = strikes || !each.layer.strikes.empty();
            each.forEachClip<compiled::HitBox>(
                [&](const compiled::Item& item, const compiled::HitBox& clip) {
                    scratch.attacks.push_back(attackOf(each, item, clip, scratch.hulls));
                    scratch.attacks.back().spent =
                        listVictims(simulation, each.layer.hitRecords, clip.hit.group);
                });
        });
        if (strikes) {
            scratch.strikers.push_back(self.id());
        }
    });
    for (Index i = 0; const Projectile& projectile : simulation.world.projectiles) {
        if (const std::optional<Attack> attack = attackOf(simulation, i++, scratch.hulls)) {
            scratch.attacks.push_back(*attack);
            scratch.attacks.back().spent = listVictims(simulation, projectile.hitRecords, 0);
        }
    }
}

} // namespace waza::runtime
