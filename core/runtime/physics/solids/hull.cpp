#include "core/runtime/physics/solids/hull.h"

#include "core/runtime/physics/shapes/geometry.h"

#include <span>

namespace waza::runtime {
namespace {

/// How far a flat shape with no `heights` reaches up and down.
constexpr Fixed anyHeight = 10000;

/// `half` reaches from the middle to a corner.
Hull boxAbout(const Basis& middle, Vector3 half) {
    Hull hull{.count = 8};
    for (unsigned corner = 0; corner < hull.count; ++corner) {
        const auto along = [&](unsigned bit, Fixed reach) {
            return (corner & bit) != 0 ? reach : -reach;
        };
        hull.points[corner] = middle.placed({along(1, half.x), along(2, half.y), along(4, half.z)});
    }
    return hull;
}

/// Halfway between two bones, with its x axis from the first to the second.
Basis middleOf(const Bones& bones) {
    if (!bones.second) {
        return bones.first;
    }
    Basis middle{between(bones.first.origin, bones.second->origin, 1, 2), bones.first.axes};
    const Vector3 along = resized(bones.second->origin - bones.first.origin, 1);
    if (along != Vector3()) {
        const auto& [x, y, z] = bones.first.axes;
        const Vector3 aside =
            abs(dot(along, y)) < abs(dot(along, x)) * 2 || abs(dot(along, y)) * 2 < 1 ? y : x;
        const Vector3 up = resized(cross(along, aside), 1);
        middle.axes = {along, cross(up, along), up};
    }
    return middle;
}

// Each kind of solid is one of these.

Hull hullOfForm(const model::Sphere& sphere, const Bones& bones) {
    return {{middleOf(bones).placed({sphere.x, sphere.y, sphere.z})}, 1, sphere.radius};
}

Hull hullOfForm(const model::Capsule& capsule, const Bones& bones) {
    return {{bones.first.placed({capsule.x, capsule.y, capsule.z}),
             bones.second.value_or(bones.first).placed({capsule.endX, capsule.endY, capsule.endZ})},
            2,
            capsule.radius};
}

Hull hullOfForm(const model::Cuboid& cuboid, const Bones& bones) {
    const Basis around = middleOf(bones);
    Basis own{around.placed({cuboid.x, cuboid.y, cuboid.z})};
    for (Vector3& axis : own.axes) {
        const Point rolled = turned(Point{axis.y, axis.z}, cuboid.roll);
        const Point pitched = turned(Point{axis.x, rolled.y}, cuboid.pitch);
        axis = around.turned(raised(turned(Point{pitched.x, rolled.x}, cuboid.yaw), pitched.y));
    }
    const Fixed span = bones.second ? length(bones.second->origin - bones.first.origin) : 0;
    return boxAbout(own, {(cuboid.length + span) / 2, cuboid.width / 2, cuboid.height / 2});
}

// And each flat kind one of these.

Hull prismOf(const Box& box, model::Heights heights) {
    const Vector3 half{box.width / 2, box.height / 2, (heights.top - heights.bottom) / 2};
    return boxAbout({Vector3{box.x, box.y, heights.bottom} + half}, half);
}

Hull prismOf(const model::Sector& sector, model::Heights heights) {
    return {{Vector3{sector.x, sector.y, heights.bottom}, Vector3{sector.x, sector.y, heights.top}},
            2,
            0,
            {sector.radius, sector.direction, sector.spread}};
}

Hull prismOf(const model::Circle& circle, model::Heights heights) {
    return prismOf(model::Sector{circle.x, circle.y, circle.radius, 0, 360}, heights);
}

std::span<Vector3> pointsOf(Hull& hull) {
    return std::span(hull.points).first(hull.count);
}

} // namespace

Hull hullOf(ArenaKind kind, const model::Shape& shape, const model::Solid& solid,
            const Bones& bones) {
    Hull hull{.count = 1};
    forEachSolidForm(solid, [&](const auto& form) { hull = hullOfForm(form, bones); });
    for (Vector3& point : pointsOf(hull)) {
        point = inArena(kind, point);
    }
    const model::Heights heights =
        kind == ArenaKind::ThreeD ? solid.heights.value_or(model::Heights{-anyHeight, anyHeight})
                                  : model::Heights{-100, 100};
    forEachForm(shape, [&](const auto& form) { hull = prismOf(form, heights); });
    return hull;
}

Hull bodyOf(const Box& body) {
    const Fixed radius = body.width / 2;
    const Fixed top = -body.y;
    const Fixed bottom = top - body.height;
    if (body.height < body.width) {
        return prismOf(model::Circle{0, 0, radius}, {bottom, top});
    }
    return {{Vector3{0, 0, bottom + radius}, Vector3{0, 0, top - radius}}, 2, radius};
}

Hull placed(Hull hull, const Transform& transform, Fixed height) {
    std::optional<Point> way;
    for (Vector3& point : pointsOf(hull)) {
        if (transform.turn != 0 && onGround(point) != Point()) {
            way = way ? way : direction(transform.turn);
            point = {point.x * way->x - point.y * way->y, point.x * way->y + point.y * way->x,
                     point.z};
        }
        point.x = faced(point.x, transform.facing);
        point = point + raised(transform.origin, height);
    }
    const Fixed facing = hull.fan.direction + transform.turn;
    hull.fan.direction = transform.facing < 0 ? 180 - facing : facing;
    return hull;
}

Hull shifted(Hull hull, Vector3 step) {
    for (Vector3& point : pointsOf(hull)) {
        point = point + step;
    }
    return hull;
}

Hull between(const Hull& from, Hull to, std::int64_t part, std::int64_t whole) {
    for (std::size_t i = 0; i < to.count; ++i) {
        to.points[i] = between(from.points[i], to.points[i], part, whole);
    }
    return to;
}

std::pair<Vector3, Vector3> cornersOf(const Hull& hull) {
    Vector3 least = hull.points[0];
    Vector3 most = least;
    for (const Vector3& point : std::span(hull.points).first(hull.count)) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y),
                 std::min(least.z, point.z)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y), std::max(most.z, point.z)};
    }
    const Vector3 margin{hull.radius + hull.fan.radius, hull.radius + hull.fan.radius, hull.radius};
    return {least - margin, most + margin};
}

void describeTo(LiveSolid& live, const Hull& hull) {
    using enum LiveSolid::Form;
    live.from = hull.points[0];
    live.to = hull.points[hull.count - 1];
    live.radius = hull.radius + hull.fan.radius;
    live.form = hull.count == 1 ? Sphere : Capsule;
    if (hull.count == hull.points.size()) {
        live.form = Box;
        live.from = live.to = between(live.from, live.to, 1, 2);
        for (unsigned axis = 0; axis < live.halfAxes.size(); ++axis) {
            live.halfAxes[axis] = share(hull.points[1U << axis] - hull.points[0], 1, 2);
        }
    } else if (hull.fan.radius > 0) {
        live.form = hull.fan.spread < 360 ? Sector : Cylinder;
        live.direction = hull.fan.direction;
        live.spread = hull.fan.spread;
    }
}

} // namespace waza::runtime
