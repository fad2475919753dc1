#pragma once

#include "core/model/solid.h"
#include "editor/preview/space/lens.h"
#include "waza/world.h"

#include <QPolygonF>

#include <array>

class QPainter;

namespace waza::editor::preview {

/// The form and the place of a LiveSolid, in space or in a unit's axes.
struct Volume {
    LiveSolid::Form form = LiveSolid::Form::Sphere;
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0;
    std::array<Vec3, 3> halfAxes{};
    double direction = 0;
    double spread = 360;

    Vec3 middle() const { return (from + to) / 2.0; }
    /// The two ends of its longest axis.
    std::pair<Vec3, Vec3> tips() const;
    friend bool operator==(const Volume&, const Volume&) = default;
};

/// The bones that a solid is written on, in a unit's axes.
struct BoneAxes {
    Axes first{1};
    std::optional<Axes> second;

    /// Those of a capsule's second end.
    const Axes& last() const { return second ? *second : first; }
    /// Those of a sphere or a cuboid: halfway, with x from the first bone to the second.
    Axes middle() const;
};

/// A flat shape that has no `heights` comes out as it lies on the ground.
Volume volumeOf(ArenaKind kind, const LiveSolid& solid);
/// Only for a solid that has a form.
Volume volumeOf(const model::Solid& solid, const BoneAxes& bones);
glm::dmat3 rotationOf(const model::Cuboid& cuboid);

/// The convex outline that it is seen with. Empty where any of it is behind the camera.
QPolygonF silhouetteOf(const Lens& lens, const Volume& volume);
/// With the painter's pen and brush, and thin lines that show its depth.
void paintVolume(QPainter& painter, const Lens& lens, const Volume& volume);
/// The pixels of a circle about `axis`.
QPolygonF ringOf(const Lens& lens, const Vec3& middle, const Vec3& axis, double radius);

} // namespace waza::editor::preview
