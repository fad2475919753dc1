#pragma once

#include "core/model/geometry.h"

#include <span>

namespace waza::runtime {

/// Whether they share area: edges that only touch do not.
constexpr bool overlap(const Box& a, const Box& b) {
    return std::max(a.x, b.x) < std::min(a.x + a.width, b.x + b.width) &&
           std::max(a.y, b.y) < std::min(a.y + a.height, b.y + b.height);
}

/// Likewise. `hurt` is a box or a circle.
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
