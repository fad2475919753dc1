#pragma once

#include "core/model/geometry.h"
#include "core/model/tracks/aiming.h"
#include "core/model/tracks/item.h"

namespace waza::model {

enum class MotionMode : std::uint8_t { Velocity, Displacement };

inline Choices choicesOf(MotionMode /*mode*/) {
    return {"velocity", "displacement"};
}

struct MotionClip : Clip {
    static constexpr std::string_view tag = "Motion";
    MotionMode mode = MotionMode::Velocity;
    Expression x;
    Expression y;
    Expression endX;
    Expression endY;
    Ease ease = Ease::Linear;
    bool gravity = true;
    Toward toward = Toward::Facing;
    bool fixed = false;
    Expression up;
};

inline void describe(Fields<MotionClip>& fields) {
    describeItem(fields, "Moves the unit: a jump, a dash, a lunge.");
    fields.add("mode", &MotionClip::mode, "Mode",
               "`velocity` sets the unit's speed on each frame. `displacement` moves the unit an "
               "exact distance during the clip.");
    fields.add("x", &MotionClip::x, "Forward",
               "The forward speed in px/frame, or the distance in px, depending on the mode. If "
               "empty, this axis is not changed.");
    fields.add("y", &MotionClip::y, "Down",
               "The downward speed in px/frame, or the distance in px. Negative is up, or left in "
               "a 3D arena. If empty, this axis is not changed.");
    fields
        .add("up", &MotionClip::up, "Up",
             "The speed in px/frame, or the distance in px, up from the ground in any kind of "
             "arena, as in a jump. If empty, this axis is not changed.")
        .needs("3d");
    fields
        .add("end_x", &MotionClip::endX, "Forward at end",
             "The forward speed on the clip's last frame. Set it to speed up or slow down during "
             "the clip.")
        .in("px/frame");
    fields
        .add("end_y", &MotionClip::endY, "Down at end",
             "The downward speed on the clip's last frame. Set it to speed up or slow down during "
             "the clip.")
        .in("px/frame");
    fields
        .add("toward", &MotionClip::toward, "Toward",
             "The direction to use as forward: the unit's facing, or toward its aim point or "
             "target. If that point is missing, the facing is used.")
        .needs("aim");
    fields
        .add("fixed", &MotionClip::fixed, "Fixed",
             "The movement keeps the direction that it had when the clip began.")
        .needs("aim");
    fields.add("ease", &MotionClip::ease, "Ease",
               "The easing curve of the movement, from the clip's start to its end.");
    fields.add("gravity", &MotionClip::gravity, "Gravity",
               "Gravity affects the unit during the clip. If off, the unit stops rising or falling "
               "until the clip ends.");
}

} // namespace waza::model
