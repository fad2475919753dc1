#pragma once

#include "core/compile/tables.h"

namespace waza::compiled {

/// Folds `value` into `hash`, leaving out what an export does, and adds its names to `texts`.
void digest(View value, std::uint64_t& hash, Texts& texts);

void noteText(std::string_view text, Texts& texts);

} // namespace waza::compiled
