#pragma once

#include "core/runtime/physics/shapes/circle.h"

namespace waza::runtime {

constexpr Box placed(const Box& box, Point origin, int facing) {
    const Fixed left = facing < 0 ? -(box.x + box.width) : box.x;
    return {origin.x + left, origin.y + box.y, box.width, box.height};
}

/// It stays upright, around its new middle.
inline Box turned(const Box& box, Fixed turn) {
    const Point middle{box.x + box.width / 2, box.y + box.height / 2};
    return shifted(box, waza::turned(middle, turn) - middle);
}

inline Box boundsOf(const Box& box, Fixed turn) {
    if (turn == 0) {
        return box;
    }
    const Point middle = waza::turned(Point{box.x + box.width / 2, box.y + box.height / 2}, turn);
    const Point way = direction(turn);
    const Point half{(box.width * abs(way.x) + box.height * abs(way.y)) / 2,
                     (box.width * abs(way.y) + box.height * abs(way.x)) / 2};
    return {middle.x - half.x, middle.y - half.y, half.x + half.x, half.y + half.y};
}

/// Two rectangles are apart only if an edge of one of them lies between.
inline bool overlap(const Box& box, Fixed turn, const Box& hurt) {
    return overlap(boundsOf(box, turn), hurt) && (turn == 0 || overlap(box, boundsOf(hurt, -turn)));
}

inline bool overlap(const Box& box, Fixed turn, const model::Circle& hurt) {
    return overlap(hurt, -turn, box);
}

inline void describeTo(LiveShape& live, const Box& /*box*/) {
    live.form = LiveShape::Form::Box;
}

} // namespace waza::runtime
