#include "core/balance/cell_value.h"
#include "core/balance/columns.h"
#include "core/balance/csv.h"
#include "core/balance/messages.h"
#include "core/base/limits.h"
#include "core/debug/history/history_csv.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/io/messages.h"

#include <algorithm>

namespace waza::balance {
namespace {

/// The cells of one level of a skill that are not empty, by their places.
using FilledCells = std::map<std::size_t, std::string>;

std::vector<FilledCells> rowsOf(const model::Skill& skill,
                                const std::map<Column, std::size_t>& places, DecimalMark mark) {
    std::vector<FilledCells> rows(1);
    for (const auto& [column, value] : valuesOf(skill)) {
        const std::vector<std::string> levels = levelsOf(value);
        rows.resize(std::max(rows.size(), levels.size()));
        for (std::size_t level = 0; level < levels.size(); ++level) {
            rows[level][places.at(column)] = writeCell(levels[level], mark);
        }
    }
    for (std::size_t level = 0; level < rows.size(); ++level) {
        rows[level][0] = debug::csvText(skill.name);
        rows[level][1] = std::to_string(level + 1);
    }
    return rows;
}

} // namespace

Result<std::string> tableText(const model::Project& project, DecimalMark mark) {
    std::vector<FilledCells> rows{{{0, std::string(skillHeading)}, {1, std::string(levelHeading)}}};
    std::map<Column, std::size_t> places;
    for (const Column& column : columnsOf(project)) {
        const std::size_t place = places[column] = rows.front().size();
        rows.front()[place] = debug::csvText(column.heading());
    }
    const std::size_t width = rows.front().size();
    for (const auto& skill : project.skills) {
        std::ranges::move(rowsOf(*skill, places, mark), std::back_inserter(rows));
    }
    // The byte-order mark is how Excel tells UTF-8 from the local code page.
    std::string csv = "\xEF\xBB\xBF";
    std::uint64_t bytes = csv.size() + std::uint64_t{rows.size()} * (width + 1);
    std::size_t cells = 0;
    for (const FilledCells& row : rows) {
        cells += row.size() + 1; // The reader also keeps an empty last cell.
        for (const auto& [place, text] : row) {
            bytes += text.size();
        }
    }
    if (cells > mostCells) {
        return {{}, {messages::tooManyCells.at({}, {std::to_string(mostCells)})}};
    }
    if (bytes > limits::fileBytes) {
        return {{},
                {messages::tableTooLarge.at({}, {std::to_string(rows.size()), std::to_string(width),
                                                 std::to_string(limits::fileBytes >> 20U)})}};
    }
    csv.reserve(static_cast<std::size_t>(bytes));
    const char separator = mark == DecimalMark::Comma ? ';' : ',';
    for (const FilledCells& row : rows) {
        std::size_t at = 0;
        for (const auto& [place, text] : row) {
            csv.append(place - at, separator) += text;
            at = place;
        }
        csv.append(width - 1 - at, separator) += "\r\n";
    }
    return {std::move(csv), {}};
}

Diagnostics exportTable(const model::Project& project, const io::ProjectFile& source,
                        const std::filesystem::path& output, DecimalMark mark) {
    if (io::isPartOf(source, output)) {
        return {io::messages::ownSource.at({.file = io::utf8Of(output)}, {io::utf8Of(output)})};
    }
    Result<std::string> text = tableText(project, mark);
    for (Diagnostic& each : text.diagnostics) {
        each.place.file = io::utf8Of(output);
    }
    return text ? io::writeAtomically(output, *text) : text.diagnostics;
}

} // namespace waza::balance
