#pragma once

#include "core/model/geometry.h"
#include "core/runtime/physics/shapes/geometry.h"
#include "waza/world.h"

namespace waza::runtime {

inline model::Circle placed(const model::Circle& circle, Point origin, int facing) {
    return {origin.x + faced(circle.x, facing), origin.y + circle.y, circle.radius};
}

inline model::Circle turned(const model::Circle& circle, Fixed turn) {
    const Point centre = waza::turned(Point{circle.x, circle.y}, turn);
    return {centre.x, centre.y, circle.radius};
}

inline Box boundsOf(const model::Circle& written, Fixed turn) {
    const model::Circle circle = turned(written, turn);
    const Fixed diameter = circle.radius + circle.radius;
    return {circle.x - circle.radius, circle.y - circle.radius, diameter, diameter};
}

inline bool overlap(const model::Circle& written, Fixed turn, const Box& hurt) {
    const model::Circle circle = turned(written, turn);
    const Point centre{circle.x, circle.y};
    return hurt.width > 0 && hurt.height > 0 &&
           isWithin(nearestIn(hurt, centre) - centre, circle.radius);
}

inline bool overlap(const model::Circle& written, Fixed turn, const model::Circle& hurt) {
    const model::Circle circle = turned(written, turn);
    return circle.radius > 0 && hurt.radius > 0 &&
           isWithin({hurt.x - circle.x, hurt.y - circle.y}, circle.radius + hurt.radius);
}

inline void describeTo(LiveShape& live, const model::Circle& /*circle*/) {
    live.form = LiveShape::Form::Circle;
    live.direction = 0;
}

} // namespace waza::runtime
