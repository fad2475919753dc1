#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace waza::editor {

/// The command line of `waza-editor`. What is not given is empty.
struct LaunchOptions {
    std::filesystem::path file;
    std::filesystem::path screenshot;
    std::optional<std::pair<int, int>> size;
    std::optional<int> tick;
    std::string theme;    ///< `dark` or `light`.
    std::string language; ///< `en` or `zh_CN`.
    std::string version;
};

/// Runs the editor until its window closes, or takes the screenshot. Returns the exit status.
int launch(const LaunchOptions& options, char* programName);

} // namespace waza::editor
