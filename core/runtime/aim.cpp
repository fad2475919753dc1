#include "core/runtime/aim.h"

namespace waza::runtime {
namespace {

constexpr Fixed aimAhead = 100;

std::optional<Point> targetPosition(const Actor& actor, Sight sight) {
    const std::optional<Actor> target = actorOf(actor.simulation, actor.unit.target);
    if (!target || sight == Sight::Now) {
        return target ? std::optional(target->position()) : std::nullopt;
    }
    const auto& reads = actor.character.targetReads;
    return Point{actor[reads[compiled::indexOf(reads, "x")].column],
                 actor[reads[compiled::indexOf(reads, "y")].column]};
}

} // namespace

std::optional<Point> aimOf(const Actor& actor) {
    return actor.layer.isRunning && actor.skill().locksAim ? actor.extras().lockedAim
                                                           : actor.extras().aim;
}

Point aimPointOf(const Actor& actor) {
    return aimOf(actor).value_or(actor.position() + Point{faced(aimAhead, actor.facing()), 0});
}

void moveAim(const Actor& actor, std::optional<Point> aim) {
    Extras& extras = actor.editExtras();
    extras.aim = extras.lockedAim = aim;
}

std::optional<Point> pointToward(const Actor& actor, model::Toward toward, Sight sight) {
    if (toward == model::Toward::Facing) {
        return std::nullopt;
    }
    return toward == model::Toward::Aim ? aimOf(actor) : targetPosition(actor, sight);
}

Point withinReach(const Reading& reading, const compiled::Aiming& aiming, Point point) {
    if (!aiming.reach) {
        return point;
    }
    const Fixed reach = std::max(reading.value(aiming.reach), Fixed());
    const Point way = point - reading.actor.position();
    return squaredLength(way) <= squaredLength({reach, 0})
               ? point
               : reading.actor.position() + resized(way, reach);
}

Stance stanceAlong(Point origin, Point way, int facing) {
    if (way.x != 0) {
        facing = way.x < 0 ? -1 : 1;
    }
    return {origin, facing, degreesOf({abs(way.x), way.y})};
}

Stance stanceOf(const Reading& reading, const compiled::Aiming& aiming, Sight sight) {
    const Actor& actor = reading.actor;
    Point origin = actor.position();
    if (aiming.anchor != model::Anchor::Unit) {
        const std::optional<Point> target =
            aiming.anchor == model::Anchor::Target ? targetPosition(actor, sight) : std::nullopt;
        origin = withinReach(reading, aiming, target.value_or(aimPointOf(actor)));
    }
    const std::optional<Point> point = pointToward(actor, aiming.toward, sight);
    return point ? stanceAlong(origin, *point - actor.position(), actor.facing())
                 : Stance{origin, actor.facing()};
}

Stance stanceOfClip(const Reading& reading, Index item, const compiled::Aiming& aiming,
                    Sight sight) {
    const Actor& actor = reading.actor;
    const FixedStance* kept =
        aiming.isFixed ? actor.world.stances.find(actor.extras().stances, item, &FixedStance::item)
                       : nullptr;
    return kept != nullptr ? kept->stance : stanceOf(reading, aiming, sight);
}

} // namespace waza::runtime
