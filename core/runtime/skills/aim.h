#pragma once

#include "core/runtime/machine/eval_context.h"

// The aim point, and where the things stand that follow it or the target.
namespace waza::runtime {

/// None while the unit aims straight ahead.
std::optional<Point> aimOf(const UnitRef& self);
/// That, or a point ahead of the unit.
Point aimPointOf(const UnitRef& self);
/// As an action does: a locked aim moves too.
void moveAim(const UnitRef& self, std::optional<Point> aim);

/// When the target's position is read.
enum class Sight : std::uint8_t {
    PhaseStart,
    Now, ///< Only where no unit is moving.
};

/// None where that is just the way the unit faces.
std::optional<Point> pointToward(const UnitRef& self, model::Toward toward, Sight sight);

/// `point`, or as near to it as the reach allows.
Point withinReach(const EvalContext& context, const compiled::Aiming& aiming, Point point);

/// At `origin`, pointing along `way`. Straight up or down, it has the given facing.
Transform transformAlong(Point origin, Point way, int facing);

Transform transformOf(const EvalContext& context, const compiled::Aiming& aiming, Sight sight);
/// Of an active clip: the one with which it began, if it is fixed.
Transform transformOfClip(const EvalContext& context, Index item, const compiled::Aiming& aiming,
                          Sight sight);

/// An offset as written, turned and mirrored.
inline Point pointed(Point offset, const Transform& transform) {
    const Point way = turned(offset, transform.turn);
    return {faced(way.x, transform.facing), way.y};
}

} // namespace waza::runtime
