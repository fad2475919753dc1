#pragma once

#include "core/debug/history/history.h"

namespace waza::debug {

/// One quoted cell. An apostrophe goes before what a spreadsheet would take for a formula, a
/// number, a date or a truth value.
std::string csvText(std::string_view text);

/// UTF-8 with a byte order mark, which is how spreadsheets tell it from the local encoding.
std::string historyCsv(const EventFormatter& formatter, std::span<const HistoryRow> rows);
/// The same, of what passes `filter` in the ticks before `end`. Gives the number of rows too. It is
/// cut short once `progress` is stopped.
std::pair<std::string, std::size_t>
historyCsv(recording::Run& run, int end, const HistoryFilter& filter, ProgressToken& progress);

} // namespace waza::debug
