#include "core/model/tracks/aiming.h"

namespace waza::model {

Choices choicesOf(Toward /*toward*/) {
    return {"facing", "aim", "target"};
}

Choices choicesOf(Anchor /*anchor*/) {
    return {"unit", "aim", "target"};
}

void describe(Fields<Aiming>& fields) {
    fields.named("Aiming",
                 "The point that something is placed from, and which direction is forward.");
    fields
        .add("toward", &Aiming::toward, "Toward",
             "The direction to use as forward: the unit's facing, or toward its aim point or "
             "target. If that point is missing, the facing is used.")
        .needs("aim");
    fields
        .add("anchor", &Aiming::anchor, "Anchor",
             "The point that the position is measured from: the unit, its aim point or its target.")
        .needs("aim");
    fields
        .add("reach", &Aiming::reach, "Reach",
             "The maximum range: how far from the unit the anchor, or the landing point of an arc, "
             "can be.")
        .in("px")
        .needs("aim");
}

} // namespace waza::model
