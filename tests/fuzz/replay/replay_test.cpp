#include "tests/fuzz/targets/target.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace waza::fuzz {

void PrintTo(const Target& target, std::ostream* out) {
    *out << target.name;
}

namespace {

using Fuzzed = testing::TestWithParam<Target>;

// A target that refused its own seeds would fuzz only the first check of its reader.
TEST_P(Fuzzed, TakesItsSeeds) {
    const std::vector<std::string> seeds = GetParam().seeds();
    ASSERT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) {
        EXPECT_TRUE(GetParam().run(seed)) << seed.substr(0, 200);
    }
}

TEST_P(Fuzzed, SurvivesWhatOnceBrokeIt) {
    EXPECT_FALSE(GetParam().run(""));
    std::error_code noFindings;
    for (const auto& file :
         std::filesystem::directory_iterator(findingsOf(GetParam()), noFindings)) {
        EXPECT_NO_THROW(GetParam().run(test::readFile(file.path()))) << file.path();
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzed, testing::ValuesIn(targets()),
                         [](const auto& each) { return std::string(each.param.name); });

} // namespace
} // namespace waza::fuzz
