#include "core/runtime/physics/root_motion.h"

#include "core/runtime/skills/aim.h"
#include "core/runtime/skills/animation.h"

namespace waza::runtime {
namespace {

/// In the arena. Both ends are turned, so that the steps add up to the whole with no rounding.
Point rootBetween(const UnitRef& self, int from, int to) {
    const Point first = rootAt(self, from);
    const Point last = rootAt(self, to);
    if (first == last) {
        return {};
    }
    const Transform transform = transformOf(self);
    const Point way = direction(transform.turn);
    const Point step = turnedToward(last, way) - turnedToward(first, way);
    return levelIn(self.world.arena, {faced(step.x, transform.facing), step.y});
}

/// What the clip adds to the root motion. It looks at the target anew on each tick.
Point warpStep(const UnitRef& self, const compiled::Item& item, const compiled::Warp& clip,
               PlayedSpan played) {
    const int end = item.end * frameParts;
    const int from = std::clamp(played.from, item.start * frameParts, end);
    const int to = std::clamp(played.to, from, end);
    const std::optional<Point> target = pointToward(self, model::Toward::Target, Sight::PhaseStart);
    if (!target || from == to) {
        return {};
    }
    const Point way = levelIn(self.world.arena, *target - self.position());
    ListHandle& list = self.editLayerExtras().displacements;
    Displacement* found =
        self.world.displacements.find(list, self.indexOf(item), &Displacement::item);
    // What the clip has added so far. Its z is 1 once the target has been ahead.
    Vector3& kept =
        (found != nullptr ? *found : self.world.displacements.append(list, {self.indexOf(item)}))
            .distance;
    // A unit that has passed its target does not spin round.
    if (clip.turns && (kept.z == 0 || aheadOf(self, way) > 0)) {
        face(self, way);
        kept.z = aheadOf(self, way) > 0 ? 1 : 0;
    }
    const EvalContext context(self);
    const Fixed distance = context.value(clip.program(&model::WarpClip::distance));
    const Fixed limit =
        std::max(context.value(clip.program(&model::WarpClip::limit), Fixed::max()), Fixed());

    const Point natural = rootBetween(self, from, end);
    const Point whole =
        onGround(kept) + resized(way, std::max(length(way) - distance, Fixed())) - natural;
    const Vector3 left =
        raised((isWithin(whole, limit) ? whole : resized(whole, limit)) - onGround(kept), 0);
    // It keeps the rhythm of the root motion, or goes evenly where none is left.
    const Fixed rest = length(natural);
    const Vector3 step =
        to == end || rest < 1
            ? share(left, to - from, end - from)
            : share(left, std::min(length(rootBetween(self, from, to)), rest).raw(), rest.raw());
    kept = kept + step;
    return onGround(step);
}

} // namespace

Point rootStepOf(const UnitRef& self) {
    const PlayedSpan played = playedSpanOf(self);
    Point step;
    self.forEachClip<compiled::Warp>([&](const compiled::Item& item, const compiled::Warp& clip) {
        step = step + warpStep(self, item, clip, played);
    });
    return step + rootBetween(self, played.from, played.to);
}

} // namespace waza::runtime
