#pragma once

#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace waza::test {

struct Outcome {
    int status = -1;
    std::string out;
    std::string err;
};

/// Runs the real `waza`, and waits for it.
Outcome runWaza(const std::vector<std::filesystem::path>& arguments);

} // namespace waza::test
