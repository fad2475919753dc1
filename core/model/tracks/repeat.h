#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct RepeatClip : Clip {
    static constexpr std::string_view tag = "Repeat";

    Expression condition;
};

inline void describe(Fields<RepeatClip>& fields) {
    describeItem(fields, "Repeats the clip's frames while a condition is true, as in a charged or "
                         "channelled skill.");
    fields
        .add("while", &RepeatClip::condition, "While",
             "A condition that is checked each time the playhead reaches the clip's end. While it "
             "is true, the clip's frames play again.")
        .as(Role::Condition)
        .required();
}

} // namespace waza::model
