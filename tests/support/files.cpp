#include "tests/support/files.h"

#include <fstream>
#include <random>
#include <sstream>

namespace waza::test {

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path(WAZA_SOURCE_DIR) / relative;
}

std::string readFile(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

TempFolder::TempFolder() {
    std::random_device random;
    while (path_.empty() || !std::filesystem::create_directory(path_)) {
        path_ = std::filesystem::temp_directory_path() / ("waza-test-" + std::to_string(random()));
    }
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace waza::test
