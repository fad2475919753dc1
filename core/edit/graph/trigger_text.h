#pragma once

#include "core/model/project.h"

// The short form in which the graph and the cancel table show a trigger, and its reverse.
namespace waza::edit {

/// `window(combo) && hp <= 0` as `[combo] & hp≤0`.
std::string shortCondition(std::string_view condition);

/// The expression that `typed` stands for in `object`. Whatever is not in the short form stays.
std::string expandCondition(const model::Project& project, ObjectId object, std::string_view typed);

/// Sets `on` and `when` from an event and a condition, either of which may be missing. The
/// condition may be short, and may stand in brackets: `attack [hp > 0]`, `attack [combo] & hp>0`.
void setTrigger(const model::Project& project, model::Transition& transition,
                std::string_view typed);

} // namespace waza::edit
