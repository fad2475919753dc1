#include "core/runtime/shapes.h"

#include <array>

namespace waza::runtime {
namespace {

using model::Circle;
using model::Sector;

bool isWithin(Point offset, Fixed distance) {
    return squaredLength(offset) < squaredLength({distance, 0});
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

Point middleOf(const Box& box) {
    return {box.x + box.width / 2, box.y + box.height / 2};
}

/// What holds a box of that size once it is turned, around `middle`.
Box uprightAround(Point middle, const Box& box, Fixed degrees) {
    const Point way = direction(degrees);
    const Point half{(box.width * abs(way.x) + box.height * abs(way.y)) / 2,
                     (box.width * abs(way.y) + box.height * abs(way.x)) / 2};
    return {middle.x - half.x, middle.y - half.y, half.x + half.x, half.y + half.y};
}

Box turnedBounds(const Box& box, Fixed degrees) {
    return uprightAround(waza::turned(middleOf(box), degrees), box, degrees);
}

} // namespace

Point nearestIn(const Box& box, Point point) {
    return {std::min(std::max(point.x, box.x), box.x + box.width),
            std::min(std::max(point.y, box.y), box.y + box.height)};
}

model::Shape enclosing(const model::Shape& first, const model::Shape& last) {
    if (const auto& box = last.box) {
        return {sweptBack(*box, {box->x - first.box->x, box->y - first.box->y})};
    }
    const Circle& circle = *last.circle;
    const Point half{(circle.x - first.circle->x) / 2, (circle.y - first.circle->y) / 2};
    // The two roundings above are made up for.
    const Fixed slack = abs(half.x) + abs(half.y) + Fixed::fromRaw(2);
    return {.circle = Circle{circle.x - half.x, circle.y - half.y, circle.radius + slack}};
}

bool overlap(const model::Shape& blow, const model::Shape& hurt) {
    if (blow.sector) {
        return sectorOverlaps(*blow.sector, hurt);
    }
    if (blow.circle) {
        return discOverlaps(*blow.circle, hurt);
    }
    return hurt.box ? overlap(*blow.box, *hurt.box) : discOverlaps(*hurt.circle, blow);
}

bool overlap(const model::Shape& blow, Fixed turn, const model::Shape& hurt) {
    if (turn == 0) {
        return overlap(blow, hurt);
    }
    if (!blow.box) {
        return overlap(turned(blow, turn), hurt);
    }
    if (!hurt.box) {
        return overlap(blow, turned(hurt, -turn));
    }
    // Two rectangles are apart only if an edge of one of them lies between.
    return overlap(turnedBounds(*blow.box, turn), *hurt.box) &&
           overlap(*blow.box, turnedBounds(*hurt.box, -turn));
}

model::Shape turned(const model::Shape& shape, Fixed degrees) {
    model::Shape moved = shape;
    const auto move = [&](auto& form, Point pivot) {
        const Point step = waza::turned(pivot, degrees) - pivot;
        form.x += step.x;
        form.y += step.y;
    };
    if (auto& box = moved.box) {
        move(*box, middleOf(*box));
    } else if (auto& circle = moved.circle) {
        move(*circle, {circle->x, circle->y});
    } else if (auto& sector = moved.sector) {
        move(*sector, {sector->x, sector->y});
        sector->direction += degrees;
    }
    return moved;
}

Box boundsOf(const model::Shape& shape, Fixed turn) {
    if (turn == 0) {
        return boundsOf(shape);
    }
    return shape.box ? turnedBounds(*shape.box, turn) : boundsOf(turned(shape, turn));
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
