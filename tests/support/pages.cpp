#include "tests/support/pages.h"

#include "tests/support/files.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace waza::test {

void expectGeneratedEnd(std::string_view page, const std::string& text) {
    const std::filesystem::path path = sourcePath(page);
    const std::string present = readFile(path);
    const std::size_t marker = present.find("<!-- The rest is generated");
    ASSERT_NE(marker, std::string::npos);
    const std::string fresh = present.substr(0, present.find('\n', marker)) + "\n\n" + text;
    if (std::getenv("WAZA_REFRESH_DOCS") != nullptr) {
        writeFile(path, fresh);
    }
    EXPECT_TRUE(readFile(path) == fresh)
        << page << " is stale. Run this test again with WAZA_REFRESH_DOCS=1 to refresh it.";
}

} // namespace waza::test
