#include "core/runtime/skills/aim.h"

namespace waza::runtime {
namespace {

constexpr Fixed aimAhead = 100;

std::optional<Point> targetPosition(const UnitRef& self, Sight sight) {
    const std::optional<UnitRef> target = refOf(self.simulation, self.unit.target);
    if (!target || sight == Sight::Now) {
        return target ? std::optional(target->position()) : std::nullopt;
    }
    const auto& reads = self.character.targetReads;
    return Point{self[reads[compiled::indexOf(reads, "x")].column],
                 self[reads[compiled::indexOf(reads, "y")].column]};
}

} // namespace

std::optional<Point> aimOf(const UnitRef& self) {
    return self.layer.isRunning && self.skill().locksAim ? self.extras().lockedAim
                                                         : self.extras().aim;
}

Point aimPointOf(const UnitRef& self) {
    return aimOf(self).value_or(self.position() + Point{faced(aimAhead, self.facing()), 0});
}

void moveAim(const UnitRef& self, std::optional<Point> aim) {
    Extras& extras = self.editExtras();
    extras.aim = extras.lockedAim = aim;
}

std::optional<Point> pointToward(const UnitRef& self, model::Toward toward, Sight sight) {
    if (toward == model::Toward::Facing) {
        return std::nullopt;
    }
    return toward == model::Toward::Aim ? aimOf(self) : targetPosition(self, sight);
}

Point withinReach(const EvalContext& context, const compiled::Aiming& aiming, Point point) {
    if (!aiming.reach) {
        return point;
    }
    const Fixed reach = std::max(context.value(aiming.reach), Fixed());
    const Point way = point - context.self.position();
    return squaredLength(way) <= squaredLength({reach, 0})
               ? point
               : context.self.position() + resized(way, reach);
}

Transform transformAlong(Point origin, Point way, int facing) {
    if (way.x != 0) {
        facing = way.x < 0 ? -1 : 1;
    }
    return {origin, facing, degreesOf({abs(way.x), way.y})};
}

Transform transformOf(const EvalContext& context, const compiled::Aiming& aiming, Sight sight) {
    const UnitRef& self = context.self;
    Point origin = self.position();
    if (aiming.anchor != model::Anchor::Unit) {
        const std::optional<Point> target =
            aiming.anchor == model::Anchor::Target ? targetPosition(self, sight) : std::nullopt;
        origin = withinReach(context, aiming, target.value_or(aimPointOf(self)));
    }
    const std::optional<Point> point = pointToward(self, aiming.toward, sight);
    return point ? transformAlong(origin, *point - self.position(), self.facing())
                 : Transform{origin, self.facing()};
}

Transform transformOfClip(const EvalContext& context, Index item, const compiled::Aiming& aiming,
                          Sight sight) {
    const UnitRef& self = context.self;
    const FixedTransform* kept =
        aiming.isFixed
            ? self.world.transforms.find(self.extras().transforms, item, &FixedTransform::item)
            : nullptr;
    return kept != nullptr ? kept->transform : transformOf(context, aiming, sight);
}

} // namespace waza::runtime
