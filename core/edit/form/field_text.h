#pragma once

#include "core/base/type.h"

// Single values as the text that a person reads and types.
namespace waza::edit {

std::string_view trimmed(std::string_view text);

/// Whether it holds no other value: a flag, a number, a text, a choice, a scalar or an expression.
bool isSingle(const Type& type);

/// A scalar's text is quoted where it would otherwise read as a number or a truth value.
std::string fieldText(View value);

/// The reverse of fieldText(). A number is held to the field's range, with a warning. On an error
/// the value stays as it was.
Diagnostics setFieldText(Slot value, const Field& field, std::string_view text);

/// The values of a list by level, `[40, 60, 80]`. Nothing for any other expression.
std::vector<std::string> splitLevels(std::string_view expression);
/// A single level needs no brackets.
std::string joinLevels(const std::vector<std::string>& levels);

} // namespace waza::edit
