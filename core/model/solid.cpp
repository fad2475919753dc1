#include "core/model/solid.h"

namespace waza::model {
namespace {

template <class Form> void describePlace(Fields<Form>& fields) {
    fields.tuple();
    fields.add("x", &Form::x, "X", "The distance in front of the origin.").in("px");
    fields.add("y", &Form::y, "Y", "The distance to the right of the origin.").in("px");
    fields.add("z", &Form::z, "Z", "The distance above the origin.").in("px");
}

} // namespace

void describe(Fields<Sphere>& fields) {
    fields.named("Sphere", "A ball, `[x, y, z, radius]`.");
    describePlace(fields);
    fields.add("radius", &Sphere::radius, "Radius", "The distance from the centre to the edge.")
        .in("px")
        .atLeast(0);
}

void describe(Fields<Capsule>& fields) {
    fields.named("Capsule", "A rod with round ends, `[x, y, z, end_x, end_y, end_z, radius]`.");
    describePlace(fields);
    fields
        .add("end_x", &Capsule::endX, "End X",
             "How far the capsule's second end is in front of the origin.")
        .in("px");
    fields
        .add("end_y", &Capsule::endY, "End Y",
             "How far the capsule's second end is to the right of the origin.")
        .in("px");
    fields
        .add("end_z", &Capsule::endZ, "End Z",
             "How far the capsule's second end is above the origin.")
        .in("px");
    fields
        .add("radius", &Capsule::radius, "Radius",
             "The distance from the capsule's centre line to its surface.")
        .in("px")
        .atLeast(0);
}

void describe(Fields<Cuboid>& fields) {
    fields.named(
        "Cuboid",
        "A 3D box, centred on its position, `[x, y, z, length, width, height, yaw, pitch, roll]`.");
    describePlace(fields);
    fields.add("length", &Cuboid::length, "Length", "The size from back to front.")
        .in("px")
        .atLeast(0);
    fields.add("width", &Cuboid::width, "Width", "The size from left to right.")
        .in("px")
        .atLeast(0);
    fields.add("height", &Cuboid::height, "Height", "The size from top to bottom.")
        .in("px")
        .atLeast(0);
    const auto angle = [](Field& field) { field.in("degrees").range(-360, 360); };
    angle(fields.add("yaw", &Cuboid::yaw, "Yaw",
                     "A rotation that turns the cuboid's front to the right."));
    angle(
        fields.add("pitch", &Cuboid::pitch, "Pitch", "A rotation that raises the cuboid's front."));
    angle(fields.add("roll", &Cuboid::roll, "Roll",
                     "A rotation that raises the cuboid's right side."));
}

void describe(Fields<Heights>& fields) {
    fields.named("Heights", "A range of heights above a unit's feet, `[bottom, top]`.");
    fields.tuple();
    fields
        .add("bottom", &Heights::bottom, "Bottom",
             "How far the bottom of the shape is above the origin.")
        .in("px");
    fields.add("top", &Heights::top, "Top", "How far the top of the shape is above the origin.")
        .in("px");
}

void describe(Fields<Solid>& fields) {
    fields.named("Solid",
                 "A 3D shape. In a 2D arena, its outline from the side or from above is used.");
    fields.add("sphere", &Solid::sphere, "Sphere", "A ball.").needs("3d");
    fields.add("capsule", &Solid::capsule, "Capsule", "A rod with round ends.").needs("3d");
    fields.add("cuboid", &Solid::cuboid, "Cuboid", "A box with depth.").needs("3d");
    fields
        .add("heights", &Solid::heights, "Heights",
             "In a 3D arena: the range of heights that a flat box, circle or sector covers. By "
             "default, it covers all heights.")
        .needs("3d");
}

void describe(Fields<Mount>& fields) {
    fields.named("Mount", "Places something at a height above the ground, or on a bone.");
    fields.add("elevation", &Mount::elevation, "Elevation", "The height above the origin.")
        .in("px")
        .needs("3d");
    fields
        .add("bone", &Mount::bone, "Bone",
             "A bone of the model. If set, the position is measured from this bone.")
        .refers(Referent::Bone)
        .needs("models");
}

} // namespace waza::model
