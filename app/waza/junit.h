#pragma once

#include "waza/diagnostic.h"

namespace waza::cli {

struct TestCase {
    enum class Outcome : std::uint8_t { Passed, Failed, Skipped, Broken };

    std::string name;
    Outcome outcome = Outcome::Passed;
    std::string file;
    double seconds = 0;
    Diagnostics diagnostics; ///< Located. The errors are why it failed.
};

/// The JUnit XML that Jenkins, GitLab and GitHub's actions read.
std::string junitReport(const std::string& suite, const std::vector<TestCase>& cases);

} // namespace waza::cli
