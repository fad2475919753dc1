#pragma once

#include "core/base/ease.h"
#include "core/base/fields.h"

namespace waza {

void describe(Fields<Point>& fields);
void describe(Fields<Box>& fields);
Choices choicesOf(Ease ease);

} // namespace waza

namespace waza::model {

struct Circle {
    Fixed x;
    Fixed y;
    Fixed radius;
};

struct Sector {
    Fixed x;
    Fixed y;
    Fixed radius;
    Fixed direction;
    Fixed spread = 90;
};

/// Exactly one of the three, written for a unit that faces right.
struct Shape {
    std::optional<Box> box;
    std::optional<Circle> circle;
    std::optional<Sector> sector;
};

struct ShapeKey : Object {
    int at = 0;
    Shape shape;
};

/// A shape that may change inside its clip.
struct KeyedShape {
    Shape first;
    std::vector<ShapeKey> keys;
    bool interpolate = false;
};

/// The shape `offset` frames into its clip.
Shape shapeAt(const KeyedShape& keyed, int offset);

void describe(Fields<Circle>& fields);
void describe(Fields<Sector>& fields);
void describe(Fields<Shape>& fields);
void describe(Fields<ShapeKey>& fields);
void describe(Fields<KeyedShape>& fields);

} // namespace waza::model
