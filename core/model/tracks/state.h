#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct StateKey : Keyframe {
    static constexpr std::string_view tag = "State";
    std::string state;
};

inline void describe(Fields<StateKey>& fields) {
    describeItem(fields, "Switches the unit to another state while the skill keeps playing.");
    fields.add("state", &StateKey::state, "State", "The state to switch to.")
        .refers(Referent::State)
        .required();
}

} // namespace waza::model
