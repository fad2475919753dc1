#include "core/model/character/handler.h"

namespace waza::model {

void describe(Fields<Handler>& fields) {
    fields.named("Handler",
                 "Acts once each time an event happens, and leaves the event for the transitions.");
    fields
        .add("on", &Handler::on, "On",
             "Any event, or `incoming_hit` to change or cancel a hit before it applies.")
        .refers(Referent::Event)
        .required();
    fields.add("when", &Handler::when, "When", "A condition that must hold.").as(Role::Condition);
    fields
        .add("do", &Handler::actions, "Do",
             "Actions. After a hit, `other.NAME` reads the other party.")
        .as(Role::Action)
        .oneOrMany();
}

} // namespace waza::model
