#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct WindowClip : Clip {
    static constexpr std::string_view tag = "Window";
    std::string name;
};

inline void describe(Fields<WindowClip>& fields) {
    describeItem(
        fields,
        "A window for cancels and combos. `window(name)` is true while the clip is active.");
    fields
        .add("name", &WindowClip::name, "Name",
             "The window's name. Transitions test it with `window(NAME)`.")
        .names(Referent::Window)
        .required();
}

} // namespace waza::model
