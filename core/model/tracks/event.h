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
    describeItem(fields, "A frame event: tells the host, runs actions, and is sent to the unit.");
    fields.add("event", &EventKey::event, "Event", "Any name but `hit`, `end` and `loop`.")
        .refers(Referent::Event)
        .required();
    fields.add("data", &EventKey::data, "Payload", "Read as `event.NAME`.").as(Role::AnyValue);
    fields.add("do", &EventKey::actions, "Do", "Actions, run as it fires.")
        .as(Role::Action)
        .oneOrMany();
}

} // namespace waza::model
