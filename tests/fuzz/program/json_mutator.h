#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace waza::fuzz {

/// Changes a few values of a JSON text, and keeps it JSON: changed bytes rarely get past the
/// parser. Nothing where `text` is not JSON.
std::optional<std::string> mutatedJson(std::string_view text, unsigned seed);

} // namespace waza::fuzz
