#pragma once

#include "core/runtime/physics/shapes/box.h"

#include <array>

namespace waza::runtime {

inline model::Circle discOf(const model::Sector& sector) {
    return {sector.x, sector.y, sector.radius};
}

inline model::Sector placed(const model::Sector& sector, Point origin, int facing) {
    const model::Circle disc = placed(discOf(sector), origin, facing);
    return {disc.x, disc.y, disc.radius, facing < 0 ? 180 - sector.direction : sector.direction,
            sector.spread};
}

inline model::Sector turned(const model::Sector& sector, Fixed turn) {
    const model::Circle disc = turned(discOf(sector), turn);
    return {disc.x, disc.y, disc.radius, sector.direction + turn, sector.spread};
}

inline Box boundsOf(const model::Sector& sector, Fixed turn) {
    return boundsOf(discOf(sector), turn);
}

/// Positive where `b` is clockwise of `a`.
inline Fixed cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

/// Whether the edge from the origin along the unit vector `way` meets the hurt shape.
inline bool edgeMeets(Point way, Fixed reach, const model::Circle& circle) {
    const Fixed along = std::clamp(dot({circle.x, circle.y}, way), Fixed(), reach);
    return isWithin({circle.x - way.x * along, circle.y - way.y * along}, circle.radius);
}

inline bool edgeMeets(Point way, Fixed reach, const Box& box) {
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
template <class Hurt> bool overlap(const model::Sector& written, Fixed turn, Hurt hurt) {
    const model::Sector sector = turned(written, turn);
    if (sector.spread <= 0 || !overlap(discOf(sector), 0, hurt)) {
        return false;
    }
    // From the tip, and a hair smaller, so that an edge that only touches does not count.
    hurt = placed(hurt, {-sector.x, -sector.y}, 1);
    const Fixed hair = Fixed::fromRaw(10);
    Point nearest{hurt.x, hurt.y};
    if constexpr (std::is_same_v<Hurt, Box>) {
        hurt = {hurt.x + hair, hurt.y + hair, hurt.width - hair - hair, hurt.height - hair - hair};
        nearest = nearestIn(hurt, {});
    } else {
        hurt.radius -= hair;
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

inline void describeTo(LiveShape& live, const model::Sector& sector) {
    live.form = LiveShape::Form::Sector;
    live.direction = sector.direction;
    live.spread = sector.spread;
}

} // namespace waza::runtime
