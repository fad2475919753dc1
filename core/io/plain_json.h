#pragma once

#include "core/base/value.h"

#include <optional>

namespace waza::io {

/// Reads faultless JSON in UTF-8, as Waza writes it, in one pass. Gives nothing for any other text,
/// nor for one with a comment, a `\u` escape, an exponent or an object of very many members.
std::optional<Value> parsePlainJson(std::string_view text);

} // namespace waza::io
