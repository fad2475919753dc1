#pragma once

#include "core/model/tracks/item.h"

namespace waza::model {

struct EventKey : Keyframe {
    static constexpr std::string_view tag = "Event";
    std::string event;
    Map<Expression> data;
    std::vector<Expression> actions;
};

inline void describe(Fields<EventKey>& fields) {
    describeItem(fields,
                 "Sends a frame event to the game and to the unit itself, and can run actions.");
    fields
        .add("event", &EventKey::event, "Event",
             "The name of the event to send. It can be any name except `hit`, `end` and `loop`.")
        .refers(Referent::Event)
        .required();
    fields
        .add("data", &EventKey::data, "Payload",
             "The event's data, which expressions read as `event.NAME`.")
        .as(Role::AnyValue);
    fields.add("do", &EventKey::actions, "Do", "Actions that run when the keyframe fires.")
        .as(Role::Action)
        .oneOrMany();
}

} // namespace waza::model
