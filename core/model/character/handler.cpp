#include "core/model/character/handler.h"

namespace waza::model {

void describe(Fields<Handler>& fields) {
    fields.named("Handler", "Runs actions each time an event happens. It does not consume the "
                            "event, so transitions can still use it.");
    fields
        .add("on", &Handler::on, "On",
             "The event that runs this handler. Use `incoming_hit` to change or cancel a hit "
             "before it applies.")
        .refers(Referent::Event)
        .required();
    fields
        .add("when", &Handler::when, "When",
             "A condition that must be true for this handler to run.")
        .as(Role::Condition);
    fields
        .add("do", &Handler::actions, "Do",
             "The actions to run. After a hit, `other.NAME` reads the other unit: the attacker or "
             "the victim.")
        .as(Role::Action)
        .oneOrMany();
}

} // namespace waza::model
