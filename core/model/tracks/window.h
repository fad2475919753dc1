#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct WindowClip : Clip {
    static constexpr std::string_view tag = "Window";
    std::string name;
};

inline void describe(Fields<WindowClip>& fields) {
    describeItem(fields, "Opens `window(name)`, for cancels and combos.");
    fields.add("name", &WindowClip::name, "Name", "What transitions ask for.")
        .names(Referent::Window)
        .required();
}

} // namespace waza::model
