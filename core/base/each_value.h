#pragma once

#include "core/base/fields.h"

namespace waza {

/// Calls `visit(value, field)` for all that is in `value` and decides a fight. `field` is the one
/// that holds the value, or the list that it is in.
template <class Visit> void forEachValue(View value, const Visit& visit, const Field* field = {}) {
    if (field != nullptr) {
        visit(value, *field);
    }
    for (std::size_t i = 0; i < value.size(); ++i) {
        const Field* inner = value.kind() == Kind::Record ? &value.type().fields[i] : field;
        if (inner == nullptr || (!inner->isEditorOnly && !inner->isBaked)) {
            forEachValue(value[i], visit, inner);
        }
    }
}

/// Calls `visit(text, field)` for each expression and action.
template <class Visit> void forEachExpression(View value, const Visit& visit) {
    forEachValue(value, [&](View each, const Field& field) {
        if (each.kind() == Kind::Expression && !each.as<Expression>().empty()) {
            visit(each.as<Expression>().text, field);
        }
    });
}

} // namespace waza
