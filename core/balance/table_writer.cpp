#include "core/balance/cell_value.h"
#include "core/balance/columns.h"
#include "core/debug/history_csv.h"
#include "core/io/export.h"
#include "core/io/files.h"
#include "core/io/messages.h"

#include <algorithm>

namespace waza::balance {

std::string tableText(const model::Project& project, DecimalMark mark) {
    const char separator = mark == DecimalMark::Comma ? ';' : ',';
    const std::vector<Column> columns = columnsOf(project);
    // The byte-order mark is how Excel tells UTF-8 from the local code page.
    std::string csv = "\xEF\xBB\xBF";
    csv += std::string(skillHeading) + separator + std::string(levelHeading);
    for (const Column& column : columns) {
        csv += separator + debug::csvText(column.heading());
    }
    csv += "\r\n";
    for (const auto& skill : project.skills) {
        std::map<Column, std::vector<std::string>> levels;
        std::size_t rows = 1;
        for (const auto& [column, value] : valuesOf(*skill)) {
            rows = std::max(rows, (levels[column] = levelsOf(value)).size());
        }
        for (std::size_t level = 0; level < rows; ++level) {
            csv += debug::csvText(skill->name) + separator + std::to_string(level + 1);
            for (const Column& column : columns) {
                csv += separator;
                if (const auto own = levels.find(column);
                    own != levels.end() && level < own->second.size()) {
                    csv += writeCell(own->second[level], mark);
                }
            }
            csv += "\r\n";
        }
    }
    return csv;
}

Diagnostics exportTable(const model::Project& project, const io::ProjectFile& source,
                        const std::filesystem::path& output, DecimalMark mark) {
    if (io::isPartOf(source, output)) {
        return {io::messages::ownSource.at({.file = io::utf8Of(output)}, {io::utf8Of(output)})};
    }
    return io::writeAtomically(output, tableText(project, mark));
}

} // namespace waza::balance
