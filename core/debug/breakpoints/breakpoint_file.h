#pragma once

#include "core/debug/breakpoints/breakpoint.h"

#include <filesystem>

namespace waza::debug {

/// What one user keeps about one project.
struct BreakpointFile {
    std::string project; ///< Its path, for whoever looks into the file.
    std::vector<Breakpoint> breakpoints;
    std::vector<std::string> watches;
};

/// A file that is not there is an empty one.
Result<BreakpointFile> readBreakpoints(const std::filesystem::path& path);

/// Removes the file where there is nothing to keep. One that has faults is first copied to
/// `NAME.bak`, since what it holds was not all read.
[[nodiscard]] Diagnostics writeBreakpoints(const std::filesystem::path& path,
                                           const BreakpointFile& file);

} // namespace waza::debug
