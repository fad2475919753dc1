#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct StatusClip : Clip {
    static constexpr std::string_view tag = "Status";
    std::string status;
};

inline void describe(Fields<StatusClip>& fields) {
    describeItem(fields, "Holds a status until the clip ends, however it ends.");
    fields
        .add("status", &StatusClip::status, "Status",
             "A status of the project, or `Invulnerable`, `Armor` or `Guard`.")
        .refers(Referent::Status)
        .required();
}

} // namespace waza::model
