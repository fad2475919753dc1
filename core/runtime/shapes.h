#pragma once

#include "core/base/arithmetic.h"
#include "core/model/geometry.h"

#include <span>

namespace waza::runtime {

/// Whether they share area: edges that only touch do not.
constexpr bool overlap(const Box& a, const Box& b) {
    return std::max(a.x, b.x) < std::min(a.x + a.width, b.x + b.width) &&
           std::max(a.y, b.y) < std::min(a.y + a.height, b.y + b.height);
}

/// Above 0 where two offsets point less than a right angle apart.
inline Fixed dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// A box's stretch along one axis.
struct Extent {
    Fixed from;
    Fixed to;
    constexpr bool crosses(Extent other) const { return from < other.to && to > other.from; }
};

constexpr Extent across(const Box& box) {
    return {box.x, box.x + box.width};
}

constexpr Extent upright(const Box& box) {
    return {box.y, box.y + box.height};
}

constexpr Box shifted(const Box& box, Point step) {
    return {box.x + step.x, box.y + step.y, box.width, box.height};
}

/// All that `box` has covered, if it came to where it is by `travel`.
constexpr Box sweptBack(const Box& box, Point travel) {
    return {box.x - std::max(travel.x, Fixed()), box.y - std::max(travel.y, Fixed()),
            box.width + abs(travel.x), box.height + abs(travel.y)};
}

Point nearestIn(const Box& box, Point point);

/// A shape of the same kind that holds all that a hurt shape covers between two of its places.
model::Shape enclosing(const model::Shape& first, const model::Shape& last);

/// Whether they share area. `hurt` is a box or a circle.
bool overlap(const model::Shape& blow, const model::Shape& hurt);

/// Likewise, with `blow` turned clockwise about the origin.
bool overlap(const model::Shape& blow, Fixed turn, const model::Shape& hurt);

/// `shape`, turned clockwise about the origin. A box stays upright, around its new middle.
model::Shape turned(const model::Shape& shape, Fixed degrees);
/// What holds all of the turned shape.
Box boundsOf(const model::Shape& shape, Fixed turn);

/// `value` as written for a unit that faces right, for one that has this facing.
constexpr Fixed faced(Fixed value, int facing) {
    return facing < 0 ? -value : value;
}

/// Where a shape is for a unit at `origin`.
Box placed(const Box& box, Point origin, int facing);
model::Shape placed(const model::Shape& shape, Point origin, int facing);

/// The box itself, or the square around a circle's or sector's disc.
Box boundsOf(const model::Shape& shape);

/// The middle of what two overlapping boxes share.
Point middleOfOverlap(const Box& a, const Box& b);

} // namespace waza::runtime
