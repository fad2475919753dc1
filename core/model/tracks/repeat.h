#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct RepeatClip : Clip {
    static constexpr std::string_view tag = "Repeat";

    Expression condition;
};

inline void describe(Fields<RepeatClip>& fields) {
    describeItem(fields, "Plays its frames again and again: a charge, a channel.");
    fields
        .add("while", &RepeatClip::condition, "While",
             "Read each time the playhead reaches the clip's end.")
        .as(Role::Condition)
        .required();
}

} // namespace waza::model
