#pragma once

#include "core/model/tracks/aiming.h"
#include "core/model/tracks/hit.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct HitBoxClip : Clip {
    static constexpr std::string_view tag = "HitBox";
    KeyedShape shape;
    Hit hit;
    Expression every;
    Aiming aiming;
    bool fixed = false;
};

inline void describe(Fields<HitBoxClip>& fields) {
    describeItem(
        fields,
        "A hit box. It hits each unit that it overlaps, once each time the skill plays or loops.");
    fields.add("shape", &HitBoxClip::shape, "Shape", "The shape of the hit box.").spliced();
    fields
        .add("aiming", &HitBoxClip::aiming, "Aiming",
             "The point that it is placed from, and the direction that it points in.")
        .spliced();
    fields
        .add("fixed", &HitBoxClip::fixed, "Fixed",
             "The hit box keeps the position and direction that it had when the clip began, and "
             "does not follow the unit.")
        .needs("aim");
    fields.add("hit", &HitBoxClip::hit, "Hit", "What the hit does to its victim.").spliced();
    fields
        .add("every", &HitBoxClip::every, "Hit again every",
             "The time after which it can hit the same victim again, for a multi-hit attack.")
        .in("frames")
        .needs("repeated_hits");
}

} // namespace waza::model
