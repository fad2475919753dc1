#pragma once

#include <filesystem>
#include <string>

namespace waza::test {

/// A path in the checkout, such as `samples/katana/project.json`.
std::filesystem::path sourcePath(std::string_view relative);

std::string readFile(const std::filesystem::path& path);
/// Makes the folders that it needs.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// A new, empty folder that is removed with this object.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

} // namespace waza::test
