#include "core/expr/built_ins.h"
#include "tests/support/pages.h"

#include <gtest/gtest.h>

namespace waza::test {
namespace {

template <class Row> void addRows(std::string& text, std::span<const Row> rows) {
    for (const Row& row : rows) {
        text.append("| `").append(row.usage).append("` | ").append(row.help).append(" |\n");
    }
}

TEST(ExpressionsPage, AgreesWithTheTables) {
    std::string text = "## Names and functions\n\n| Written | Is |\n|---|---|\n";
    addRows(text, expr::builtIns());
    addRows(text, expr::qualifiers());
    text += "\n## Commands\n\n| Written | Does |\n|---|---|\n";
    addRows(text, expr::commands());
    expectGeneratedEnd("docs/expressions.md", text);
}

} // namespace
} // namespace waza::test
