#include "core/balance/csv.h"

#include "core/balance/messages.h"
#include "core/io/json/unicode.h"

#include <algorithm>
#include <array>
#include <utility>

namespace waza::balance {
namespace {

/// Reads from the opening quote at `at` to behind the closing one. False where there is none.
bool takeQuoted(std::string_view text, std::size_t& at, std::string& cell) {
    while (at < text.size() && text[at] == '"') {
        const std::size_t close = text.find('"', at + 1);
        if (close == std::string_view::npos) {
            return false;
        }
        const bool isDoubled = text.substr(close, 2) == "\"\"";
        cell += text.substr(at + 1, close - at - (isDoubled ? 0 : 1));
        at = close + 1;
    }
    return true;
}

} // namespace

Result<std::vector<Row>> parseCsv(std::string_view text, char separator) {
    const std::string ends{separator, '\r', '\n'};
    Result<std::vector<Row>> rows{std::vector<Row>(), {}};
    io::LineCounter lines(text);
    Row row;
    int across = 0;
    for (std::size_t at = 0, count = 0; at < text.size() || across > 0; ++at) {
        const std::size_t start = std::min(text.find_first_not_of(separator, at), text.size());
        across += static_cast<int>(start - at);
        at = start;
        lines.moveTo(at);
        Cell& cell = row.emplace_back(
            Cell{{}, lines.line(), lines.column(), across++, static_cast<int>(rows->size())});
        if (++count > mostCells) {
            rows.diagnostics = {
                messages::tooManyCells.at(placeOf(cell), {std::to_string(mostCells)})};
            break;
        }
        if (const std::size_t first = text.find_first_not_of(' ', at);
            first != std::string_view::npos && text[first] == '"') {
            at = first;
        }
        if (!takeQuoted(text, at, cell.text)) {
            rows.diagnostics = {messages::openQuote.at(placeOf(cell))};
            break;
        }
        const std::size_t end = std::min(text.find_first_of(ends, at), text.size());
        cell.text += text.substr(at, end - at);
        at = text.substr(end, 2) == "\r\n" ? end + 1 : end;
        if (end == text.size() || text[end] != separator) {
            rows->push_back(std::exchange(row, {}));
            across = 0;
        }
    }
    return rows;
}

Cell cellAt(const Row& row, int across) {
    const auto next = std::ranges::lower_bound(row, across, {}, &Cell::across);
    if (next == row.end()) {
        return {{}, row.back().line, row.back().column, across, row.back().down};
    }
    // Each empty cell before it is one separator.
    return next->across == across
               ? *next
               : Cell{{}, next->line, next->column - (next->across - across), across, next->down};
}

std::string_view withoutSpaces(std::string_view text) {
    constexpr std::array<std::string_view, 9> spaces{
        " ", "\t", "\r", "\n", "\u00A0", "\u202F", "\u3000", "\u200B", "\uFEFF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

Place placeOf(const Cell& cell) {
    constexpr int letters = 26;
    Place place{.line = cell.line, .column = cell.column};
    place.field = std::to_string(cell.down + 1);
    for (int rest = cell.across; rest >= 0; rest = rest / letters - 1) {
        place.field.insert(0, 1, static_cast<char>('A' + rest % letters));
    }
    return place;
}

} // namespace waza::balance
