#pragma once

#include "core/runtime/reading.h"

// The aim point, and where the things stand that follow it or the target.
namespace waza::runtime {

/// None while the unit aims straight ahead.
std::optional<Point> aimOf(const Actor& actor);
/// That, or a point ahead of the unit.
Point aimPointOf(const Actor& actor);
/// As an action does: a locked aim moves too.
void moveAim(const Actor& actor, std::optional<Point> aim);

/// When the target's position is read.
enum class Sight : std::uint8_t {
    PhaseStart,
    Now, ///< Only where no unit is moving.
};

/// None where that is just the way the unit faces.
std::optional<Point> pointToward(const Actor& actor, model::Toward toward, Sight sight);

/// `point`, or as near to it as the reach allows.
Point withinReach(const Reading& reading, const compiled::Aiming& aiming, Point point);

/// At `origin`, pointing along `way`. Straight up or down, it has the given facing.
Stance stanceAlong(Point origin, Point way, int facing);

Stance stanceOf(const Reading& reading, const compiled::Aiming& aiming, Sight sight);
/// Of an active clip: the one with which it began, if it is fixed.
Stance stanceOfClip(const Reading& reading, Index item, const compiled::Aiming& aiming,
                    Sight sight);

/// An offset as written, turned and mirrored.
inline Point pointed(Point offset, const Stance& stance) {
    const Point way = turned(offset, stance.turn);
    return {faced(way.x, stance.facing), way.y};
}

} // namespace waza::runtime
