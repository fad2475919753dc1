#pragma once

#include "core/base/arithmetic.h"
#include "core/model/geometry.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct OffsetKey : Object {
    int at = 0;
    Point offset;
};

struct AttachClip : Clip {
    static constexpr std::string_view tag = "Attach";

    Point offset;
    std::vector<OffsetKey> keys;
    bool interpolate = false;
};

/// Where the victim is, `frame` frames into the clip.
inline Point offsetAt(const AttachClip& clip, int frame) {
    const auto [held, next] = keysAround(clip.keys, frame);
    const Point from = held == nullptr ? clip.offset : held->offset;
    if (!clip.interpolate || next == nullptr) {
        return from;
    }
    const int since = held == nullptr ? 0 : held->at;
    const Point way = next->offset - from;
    return from + Point{share(way.x, frame - since, next->at - since),
                        share(way.y, frame - since, next->at - since)};
}

inline void describe(Fields<OffsetKey>& fields) {
    fields.named("OffsetKey", "Where an attached victim is from some frame of the clip on.");
    fields.add("at", &OffsetKey::at, "At", "Counted from the clip's start.")
        .in("frames")
        .range(0, limits::skillFrames)
        .required();
    fields.add("offset", &OffsetKey::offset, "Offset",
               "From the origin of the unit to that of the victim.");
}

inline void describe(Fields<AttachClip>& fields) {
    describeItem(fields,
                 "Pins the victim just hit to the unit, and lets go however the clip ends.");
    fields.add("offset", &AttachClip::offset, "Offset",
               "From the origin of the unit to that of the victim.");
    fields.add("keys", &AttachClip::keys, "Keys", "The offset on later frames of the clip.");
    fields.add("interpolate", &AttachClip::interpolate, "Interpolate",
               "Glide from key to key. Otherwise each is held.");
}

} // namespace waza::model
