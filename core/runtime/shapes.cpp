#include "core/runtime/shapes.h"

#include <array>

namespace waza::runtime {
namespace {

using model::Circle;
using model::Sector;

bool isWithin(Point offset, Fixed distance) {
    return squaredLength(offset) < squaredLength({distance, 0});
}

Point nearestIn(const Box& box, Point point) {
    return {std::min(std::max(point.x, box.x), box.x + box.width),
            std::min(std::max(point.y, box.y), box.y + box.height)};
}

bool discOverlaps(const Circle& disc, const model::Shape& other) {
    const Point centre{disc.x, disc.y};
    if (const auto& box = other.box) {
        return box->width > 0 && box->height > 0 &&
               isWithin(nearestIn(*box, centre) - centre, disc.radius);
    }
    const Circle& circle = *other.circle;
    return disc.radius > 0 && circle.radius > 0 &&
           isWithin(Point{circle.x, circle.y} - centre, disc.radius + circle.radius);
}

/// Positive where `b` is clockwise of `a`.
Fixed cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/// Whether the edge from the origin along the unit vector `way` meets `hurt`.
bool edgeMeets(Point way, Fixed reach, const model::Shape& hurt) {
    if (const auto& circle = hurt.circle) {
        const Fixed along = std::clamp(circle->x * way.x + circle->y * way.y, Fixed(), reach);
        return isWithin({circle->x - way.x * along, circle->y - way.y * along}, circle->radius);
    }
    const Box& box = *hurt.box;
    const Point end{way.x * reach, way.y * reach};
    const Point far{box.x + box.width, box.y + box.height};
    if (std::max(end.x, Fixed()) < box.x || std::min(end.x, Fixed()) > far.x ||
        std::max(end.y, Fixed()) < box.y || std::min(end.y, Fixed()) > far.y) {
        return false;
    }
    const std::array sides{cross(way, {box.x, box.y}), cross(way, {far.x, box.y}),
                           cross(way, {box.x, far.y}), cross(way, far)};
    return std::ranges::min(sides) <= 0 && std::ranges::max(sides) >= 0;
}

// The part of `hurt` inside the disc is convex. So it meets the sector only if its point nearest
// the tip lies between the edges, or an edge passes through it.
bool sectorOverlaps(const Sector& sector, const model::Shape& original) {
    if (sector.spread <= 0 || !discOverlaps({sector.x, sector.y, sector.radius}, original)) {
        return false;
    }
    // From the tip, and a hair smaller, so that an edge that only touches does not count.
    model::Shape hurt = placed(original, {-sector.x, -sector.y}, 1);
    const Fixed hair = Fixed::fromRaw(10);
    Point nearest;
    if (auto& box = hurt.box) {
        *box = {box->x + hair, box->y + hair, box->width - hair - hair, box->height - hair - hair};
        nearest = nearestIn(*box, {});
    } else {
        hurt.circle->radius -= hair;
        nearest = {hurt.circle->x, hurt.circle->y};
    }
    const Point first = direction(sector.direction - sector.spread / 2);
    const Point last = direction(sector.direction + sector.spread / 2);
    const bool afterFirst = cross(first, nearest) >= 0;
    const bool beforeLast = cross(nearest, last) >= 0;
    const bool isBetween =
        sector.spread > 180 ? afterFirst || beforeLast : afterFirst && beforeLast;
    return isBetween || edgeMeets(first, sector.radius, hurt) ||
           edgeMeets(last, sector.radius, hurt);
}

} // namespace

bool overlap(const model::Shape& blow, const model::Shape& hurt) {
    if (blow.sector) {
        return sectorOverlaps(*blow.sector, hurt);
    }
    if (blow.circle) {
        return discOverlaps(*blow.circle, hurt);
    }
    return hurt.box ? overlap(*blow.box, *hurt.box) : discOverlaps(*hurt.circle, blow);
}

Box placed(const Box& box, Point origin, int facing) {
    const Fixed left = facing < 0 ? -(box.x + box.width) : box.x;
    return {origin.x + left, origin.y + box.y, box.width, box.height};
}

model::Shape placed(const model::Shape& shape, Point origin, int facing) {
    model::Shape moved = shape;
    if (auto& box = moved.box) {
        box = placed(*box, origin, facing);
    } else if (auto& circle = moved.circle) {
        circle->x = origin.x + faced(circle->x, facing);
        circle->y += origin.y;
    } else if (auto& sector = moved.sector) {
        sector->x = origin.x + faced(sector->x, facing);
        sector->y += origin.y;
        sector->direction = facing < 0 ? 180 - sector->direction : sector->direction;
    }
    return moved;
}

Box boundsOf(const model::Shape& shape) {
    if (shape.box) {
        return *shape.box;
    }
    const Circle disc = shape.circle
                            ? *shape.circle
                            : Circle{shape.sector->x, shape.sector->y, shape.sector->radius};
    const Fixed across = disc.radius + disc.radius;
    return {disc.x - disc.radius, disc.y - disc.radius, across, across};
}

Point middleOfOverlap(const Box& a, const Box& b) {
    return {(std::max(a.x, b.x) + std::min(a.x + a.width, b.x + b.width)) / 2,
            (std::max(a.y, b.y) + std::min(a.y + a.height, b.y + b.height)) / 2};
}

} // namespace waza::runtime
