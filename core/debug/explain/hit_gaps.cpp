#include "core/debug/explain/hit_gaps.h"

#include "core/debug/measure/bisection.h"
#include "core/debug/preview/live_attacks.h"
#include "core/runtime/machine/eval_context.h"

#include <algorithm>

namespace waza::debug {
namespace {

ShapeSweep sweepAlong(const std::vector<runtime::Hull>& hulls, runtime::HullPath path) {
    const auto part = std::span(hulls).subspan(path.first, path.pieces + 1);
    return {part.begin(), part.end()};
}

bool meetWithin(const HitShape& hit, const ShapeSweep& hurt, Fixed margin) {
    std::vector<runtime::Hull> hulls = hit.sweep;
    for (runtime::Hull& hull : hulls) {
        hull.radius += margin;
    }
    const auto size = static_cast<compiled::Index>(hulls.size());
    hulls.insert(hulls.end(), hurt.begin(), hurt.end());
    return findTouch(hulls, runtime::HullPath{0, size - 1},
                     runtime::HullPath{size, static_cast<compiled::Index>(hurt.size()) - 1},
                     !hit.isNew, false)
        .has_value();
}

} // namespace

std::vector<HitShape> hitShapesOf(const World& world, UnitId unit, Name skill) {
    runtime::Simulation& simulation = world.internals();
    std::vector<HitShape> shapes;
    std::vector<runtime::Hull> hulls;
    forEachLiveAttack(
        world, unit, hulls, [&](const runtime::Attack& attack, const compiled::Skill& of) {
            if (of.name != skill) {
                return;
            }
            const compiled::Item& item = of.items[attack.item];
            const auto* box = item.find<compiled::HitBox>();
            const runtime::HullPath path = pathOf(world.arena().kind, hulls, attack);
            shapes.push_back(
                {item.source,
                 box == nullptr ? simulation.world.projectiles[attack.projectile].id : 0,
                 attack.rules,
                 box != nullptr && box->aiming.anchor == model::Anchor::Unit &&
                     !box->aiming.isFixed,
                 !attack.isSwept || (attack.isNew && box != nullptr && path.pieces == 1),
                 sweepAlong(hulls, path)});
        });
    const std::optional<runtime::UnitRef> self = refOf(simulation, unit);
    const std::optional<runtime::UnitRef> target = refOf(simulation, world.target(unit));
    if (!self || !target) {
        return shapes;
    }
    self->forEachLayer([&](const runtime::UnitRef& each) {
        for (const compiled::Index index : each.world.items.of(each.layer.strikes)) {
            const compiled::Item& item = each.skill().items[index];
            const auto& strike = item.as<compiled::Strike>();
            if (each.skill().name == skill) {
                shapes.push_back({.source = item.source,
                                  .rules = &strike.hit,
                                  .target = target->id(),
                                  .shortfall = length(target->position() - each.position()) -
                                               quietContext(each).value(strike.range)});
            }
        }
    });
    return shapes;
}

HurtShapes hurtShapesOf(const World& world, UnitId unit) {
    HurtShapes shapes{unit};
    if (const std::optional<runtime::UnitRef> self = refOf(world.internals(), unit)) {
        std::vector<runtime::Hull> hulls;
        forEachHurtShape(
            *self, hulls, [&](const model::Shape& shape, runtime::HullPath path, ObjectId) {
                const runtime::Attack flat{.shape = shape,
                                           .transform = {self->position(), self->facing()},
                                           .travel = travelOf(*self),
                                           .path = path};
                const runtime::HullPath own = pathOf(world.arena().kind, hulls, flat);
                shapes.sweeps.push_back(sweepAlong(hulls, own));
            });
    }
    return shapes;
}

std::optional<int> gapOf(const HitShape& hit, const HurtShapes& victim, int most) {

    const auto meets = [&](int pixels) {
        const Fixed margin = pixels == 0 ? Fixed() : Fixed(1) / 2 + pixels;
        if (hit.sweep.empty()) {
            return hit.target == victim.unit && hit.shortfall <= margin;
        }
        return std::ranges::any_of(
            victim.sweeps, [&](const ShapeSweep& hurt) { return meetWithin(hit, hurt, margin); });
    };
    if (!meets(most)) {
        return std::nullopt;
    }
    return lastThatHolds(most, -1, meets);
}

} // namespace waza::debug
