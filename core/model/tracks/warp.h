#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct WarpClip : Clip {
    static constexpr std::string_view tag = "Warp";
    Expression distance{"100"};
    Expression limit{"200"};
    bool turns = true;
};

inline void describe(Fields<WarpClip>& fields) {
    describeItem(fields, "Stretches or shortens the root motion during the clip, so that the unit "
                         "ends up near its target.");
    fields
        .add("distance", &WarpClip::distance, "Distance",
             "How far from its target the unit ends up. It never backs away from a target that is "
             "already closer.")
        .in("px");
    fields
        .add("limit", &WarpClip::limit, "Limit",
             "The most that the warp can move the unit's end position from where root motion alone "
             "would put it.")
        .in("px");
    fields.add("turns", &WarpClip::turns, "Turns",
               "The unit also turns toward its target during the clip.");
}

} // namespace waza::model
