#pragma once

#include "core/model/tracks/hit.h"
#include "core/model/tracks/item.h"

namespace waza::model {

struct StrikeKey : Keyframe {
    static constexpr std::string_view tag = "Strike";
    Expression range;
    std::string event;
    Hit hit;
};

inline void describe(Fields<StrikeKey>& fields) {
    describeItem(fields, "Hits the unit's target if it is in range. It needs no hit box.");
    fields
        .add("range", &StrikeKey::range, "Range",
             "The maximum distance to the target, in a straight line between the two units' "
             "origins.")
        .in("px")
        .required();
    fields
        .add("event", &StrikeKey::event, "Event",
             "A frame event that this keyframe also sends, whether or not the Strike hits.")
        .refers(Referent::Event);
    fields.add("hit", &StrikeKey::hit, "Hit", "What the hit does to its victim.").spliced();
}

} // namespace waza::model
