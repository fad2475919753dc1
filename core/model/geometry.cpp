#include "core/model/geometry.h"

#include "core/base/limits.h"

#include <array>
#include <bit>

namespace waza {

void describe(Fields<Point>& fields) {
    fields.named("Point", "An offset, `[x, y]`. y grows downward.");
    fields.tuple();
    fields.add("x", &Point::x, "X", "The distance in front of the origin.").in("px");
    fields.add("y", &Point::y, "Y", "The distance below the origin.").in("px");
}

void describe(Fields<Box>& fields) {
    fields.named("Box", "A rectangle, `[x, y, width, height]`.");
    fields.tuple();
    fields.add("x", &Box::x, "X", "The position of the box's left edge.").in("px");
    fields.add("y", &Box::y, "Y", "The position of the box's top edge.").in("px");
    fields.add("width", &Box::width, "Width", "The size from left to right.").in("px").atLeast(0);
    fields.add("height", &Box::height, "Height", "The size from top to bottom.")
        .in("px")
        .atLeast(0);
}

Choices choicesOf(Ease /*ease*/) {
    return {"linear", "in", "out", "in_out"};
}

} // namespace waza

namespace waza::model {
namespace {

template <class Form>
void blend(std::optional<Form>& form, const std::optional<Form>& goal, int step, int steps) {
    if (form && goal) {
        // A form is nothing but numbers.
        using Numbers = std::array<Fixed, sizeof(Form) / sizeof(Fixed)>;
        auto numbers = std::bit_cast<Numbers>(*form);
        std::ranges::transform(numbers, std::bit_cast<Numbers>(*goal), numbers.begin(),
                               [&](Fixed a, Fixed b) { return a + share(b - a, step, steps); });
        form = std::bit_cast<Form>(numbers);
    }
}

template <class Part, class... Forms>
Part partAt(const KeyedShape& keyed, int offset, const Part& first, Part ShapeKey::* part,
            Forms... forms) {
    const auto [held, next] = keysAround(keyed.keys, offset);
    Part shape = held == nullptr ? first : held->*part;
    if (keyed.interpolate && next != nullptr) {
        const int since = held == nullptr ? 0 : held->at;
        const Part& goal = next->*part;
        const int steps = next->at - since;
        (blend(shape.*forms, goal.*forms, offset - since, steps), ...);
    }
    return shape;
}

} // namespace

Shape shapeAt(const KeyedShape& keyed, int offset) {
    return partAt(keyed, offset, keyed.first, &ShapeKey::shape, &Shape::box, &Shape::circle,
                  &Shape::sector);
}

Solid solidAt(const KeyedShape& keyed, int offset) {
    Solid solid = partAt(keyed, offset, keyed.solid, &ShapeKey::solid, &Solid::sphere,
                         &Solid::capsule, &Solid::cuboid, &Solid::heights);
    solid.heights = solid.heights ? solid.heights : keyed.solid.heights;
    return solid;
}

void describe(Fields<Circle>& fields) {
    fields.named("Circle", "A circle, `[x, y, radius]`.");
    fields.tuple();
    fields.add("x", &Circle::x, "X", "The position of the circle's centre.").in("px");
    fields.add("y", &Circle::y, "Y", "The position of the circle's centre.").in("px");
    fields.add("radius", &Circle::radius, "Radius", "The distance from the centre to the edge.")
        .in("px")
        .atLeast(0);
}

void describe(Fields<Sector>& fields) {
    fields.named("Sector", "A slice of a circle, `[x, y, radius, direction, spread]`.");
    fields.tuple();
    fields.add("x", &Sector::x, "X", "The position of the sector's tip.").in("px");
    fields.add("y", &Sector::y, "Y", "The position of the sector's tip.").in("px");
    fields.add("radius", &Sector::radius, "Radius", "The distance from the tip to the curved edge.")
        .in("px")
        .atLeast(0);
    fields
        .add("direction", &Sector::direction, "Direction",
             "The direction that the sector points in: 0 is forward, -90 is up.")
        .in("degrees")
        .range(-360, 360);
    fields
        .add("spread", &Sector::spread, "Spread",
             "The full angle between the sector's two straight edges.")
        .in("degrees")
        .range(0, 360);
}

void describe(Fields<Shape>& fields) {
    fields.named("Shape", "A box, a circle or a sector. It is mirrored when the unit faces left.");
    fields.add("box", &Shape::box, "Box", "A rectangle.");
    fields.add("circle", &Shape::circle, "Circle", "A circle.").needs("round_shapes");
    fields
        .add("sector", &Shape::sector, "Sector",
             "A slice of a circle, like a cone seen from above. It can be a hit box, but not a "
             "hurt box.")
        .needs("round_shapes");
}

void describe(Fields<ShapeKey>& fields) {
    fields.named("ShapeKey", "A key that changes a clip's shape from one of its frames onward.");
    fields.add("at", &ShapeKey::at, "At", "The frame of this key, counted from the clip's start.")
        .in("frames")
        .range(0, limits::skillFrames)
        .required();
    fields.add("shape", &ShapeKey::shape, "Shape", "The shape from this key's frame onward.")
        .spliced();
    fields.add("solid", &ShapeKey::solid, "Solid", "The shape from this key's frame onward.")
        .spliced();
}

void describe(Fields<KeyedShape>& fields) {
    fields.named("KeyedShape", "A shape that may change inside its clip.");
    fields.add("shape", &KeyedShape::first, "Shape", "The shape on the clip's first frame.")
        .spliced();
    fields.add("solid", &KeyedShape::solid, "Solid", "The shape on the clip's first frame.")
        .spliced();
    fields
        .add("keys", &KeyedShape::keys, "Keys",
             "Keys that change the shape on later frames of the clip.")
        .needs("shape_keys");
    fields
        .add("interpolate", &KeyedShape::interpolate, "Interpolate",
             "Changes the shape smoothly between two keys of the same kind of shape. If off, each "
             "shape stays until the next key.")
        .needs("shape_keys");
    fields
        .add("bone", &KeyedShape::bone, "Bone",
             "The bone that a sphere, a capsule or a cuboid follows. The shape's coordinates are "
             "then relative to this bone.")
        .refers(Referent::Bone)
        .needs("models");
    fields
        .add("end_bone", &KeyedShape::endBone, "End bone",
             "A second bone. A capsule's second end follows it, and a sphere or a cuboid stays "
             "halfway between the two bones.")
        .refers(Referent::Bone)
        .needs("models");
}

} // namespace waza::model
