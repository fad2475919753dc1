#pragma once

#include "core/debug/history.h"

namespace waza::debug {

/// One quoted cell. An apostrophe goes before what a spreadsheet would take for a formula, a
/// number, a date or a truth value.
std::string csvText(std::string_view text);

/// UTF-8 with a byte order mark, which is how spreadsheets tell it from the local encoding.
std::string historyCsv(const Narrator& narrator, std::span<const HistoryRow> rows);

} // namespace waza::debug
