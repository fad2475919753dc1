#pragma once

#include "waza/world.h"

#include <QTransform>

#include <optional>

namespace waza::editor::preview {

/// Where something that is written for a unit that faces right stands, and which way it points.
struct Footing {
    QPointF anchor;
    int facing = 1;
    double turn = 0; ///< Degrees clockwise, before it is mirrored.

    QTransform toArena() const {
        return QTransform::fromTranslate(anchor.x(), anchor.y()).scale(facing, 1).rotate(turn);
    }
};

/// As the runtime has it now. None unless the item is of the unit's running skill, and can aim.
std::optional<Footing> footingOf(const World& world, UnitId unit, ObjectId item);

} // namespace waza::editor::preview
