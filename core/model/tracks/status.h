#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct StatusClip : Clip {
    static constexpr std::string_view tag = "Status";
    std::string status;
};

inline void describe(Fields<StatusClip>& fields) {
    describeItem(
        fields,
        "Gives the unit a status, such as i-frames or armour, until the clip ends in any way.");
    fields
        .add("status", &StatusClip::status, "Status",
             "The status that the unit has during the clip: one of the project's, or the built-in "
             "`Invulnerable` (i-frames), `Armor` or `Guard`.")
        .refers(Referent::Status)
        .required();
}

} // namespace waza::model
