#pragma once

#include "core/base/vector3.h"
#include "core/model/geometry.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct OffsetKey : Object {
    int at = 0;
    Point offset;
    Fixed elevation;
};

struct AttachClip : Clip {
    static constexpr std::string_view tag = "Attach";

    Point offset;
    std::vector<OffsetKey> keys;
    bool interpolate = false;
    Fixed elevation;
    std::string breakOn;
    int breakFrames = 10;
    Fixed breakPush = 30;
};

/// Where the victim is, `frame` frames into the clip.
inline Vector3 placeAt(const AttachClip& clip, int frame) {
    const auto placeOf = [](const auto& key) {
        return Vector3{key.offset.x, key.offset.y, key.elevation};
    };
    const auto [held, next] = keysAround(clip.keys, frame);
    const Vector3 from = held == nullptr ? placeOf(clip) : placeOf(*held);
    const int since = held == nullptr ? 0 : held->at;
    return clip.interpolate && next != nullptr
               ? between(from, placeOf(*next), frame - since, next->at - since)
               : from;
}

inline Point offsetAt(const AttachClip& clip, int frame) {
    return onGround(placeAt(clip, frame));
}

inline void describe(Fields<OffsetKey>& fields) {
    fields.named("OffsetKey",
                 "A key that moves a grabbed victim from one of the clip's frames onward.");
    fields.add("at", &OffsetKey::at, "At", "The frame of this key, counted from the clip's start.")
        .in("frames")
        .range(0, limits::skillFrames)
        .required();
    fields.add("offset", &OffsetKey::offset, "Offset",
               "The grabbed victim's position, measured from this unit's origin.");
    fields
        .add("elevation", &OffsetKey::elevation, "Elevation",
             "In a 3D arena: how high the grabbed victim is held.")
        .in("px")
        .needs("3d");
}

inline void describe(Fields<AttachClip>& fields) {
    describeItem(fields, "Grabs the victim that was just hit and holds it. The victim is released "
                         "when the clip ends in any way.");
    fields.add("offset", &AttachClip::offset, "Offset",
               "The grabbed victim's position, measured from this unit's origin.");
    fields
        .add("elevation", &AttachClip::elevation, "Elevation",
             "In a 3D arena: how high the grabbed victim is held.")
        .in("px")
        .needs("3d");
    fields.add("keys", &AttachClip::keys, "Keys",
               "Keys that move the victim on later frames of the clip.");
    fields.add(
        "interpolate", &AttachClip::interpolate, "Interpolate",
        "Moves the victim smoothly between keys. If off, each offset stays until the next key.");
    fields
        .add("break_on", &AttachClip::breakOn, "Break on",
             "The event with which the victim can break the grab (a throw tech), usually its throw "
             "button.")
        .refers(Referent::Event)
        .needs("grab_breaks");
    fields
        .add("break_frames", &AttachClip::breakFrames, "Break window",
             "How long the victim has to break the grab, counted from the start of the grab.")
        .in("frames")
        .range(1, limits::skillFrames)
        .needs("grab_breaks");
    fields
        .add("break_push", &AttachClip::breakPush, "Break push",
             "How far both units are pushed back when the grab is broken.")
        .in("px")
        .needs("grab_breaks");
}

} // namespace waza::model
