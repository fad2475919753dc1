#pragma once

#include "core/base/fields.h"

namespace waza::model {

/// The event that a victim's handlers hear before a hit applies. No transition can take it.
inline constexpr std::string_view incomingHit = "incoming_hit";

struct Handler : Object {
    std::string on;
    Expression when;
    std::vector<Expression> actions;
};

void describe(Fields<Handler>& fields);

} // namespace waza::model
