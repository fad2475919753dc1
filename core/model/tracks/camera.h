#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct CameraClip : Clip {
    static constexpr std::string_view tag = "Camera";
    Fixed shake;
    Fixed flash;
};

inline void describe(Fields<CameraClip>& fields) {
    describeItem(fields, "Shakes or flashes the view, fading over the length of the clip.");
    fields
        .add("shake", &CameraClip::shake, "Shake",
             "How far the view shakes at the start of the clip.")
        .in("px")
        .atLeast(0);
    fields
        .add("flash", &CameraClip::flash, "Flash",
             "How white the view is at the start of the clip, from 0 (no flash) to 1.")
        .range(0, 1);
}

} // namespace waza::model
