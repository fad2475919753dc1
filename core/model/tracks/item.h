#pragma once

#include "core/base/fields.h"
#include "core/base/limits.h"

namespace waza::model {

/// A moment on a track.
struct Keyframe : Object {
    static constexpr std::string_view listKey = "keyframes";
    int frame = 0;
};

/// The frames `[start, end)` of a track.
struct Clip : Object {
    static constexpr std::string_view listKey = "clips";
    int start = 0;
    int end = 1;
};

template <class Item> inline constexpr bool isClip = std::is_base_of_v<Clip, Item>;

/// Starts the table of a track's item with its name and its place in time.
template <class Item> void describeItem(Fields<Item>& fields, std::string_view help) {
    fields.named(Item::tag, help);
    if constexpr (isClip<Item>) {
        fields.add("start", &Clip::start, "Start", "The clip's first frame.")
            .range(0, limits::skillFrames)
            .required();
        fields
            .add("end", &Clip::end, "End",
                 "The first frame after the clip. The clip is no longer active on this frame.")
            .range(1, limits::skillFrames)
            .required();
    } else {
        fields
            .add("frame", &Keyframe::frame, "Frame",
                 "The frame on which the keyframe fires, counted from 0.")
            .range(0, limits::skillFrames)
            .required()
            .orSeconds();
    }
}

} // namespace waza::model
