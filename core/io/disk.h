#pragma once

#include <filesystem>
#include <string_view>

// What std::filesystem lacks for a write that survives a power cut.
namespace waza::io {

/// Makes a new file, and returns once its bytes are on the disk. Fails where the name is taken.
std::error_code createFlushed(const std::filesystem::path& path, std::string_view bytes);

/// Puts the folder's list of names on the disk, where the system can.
void flushFolder(const std::filesystem::path& folder);

/// Why an existing `path` may not be replaced: it is read-only, or not a regular file.
std::error_code checkReplaceable(const std::filesystem::path& path);

} // namespace waza::io
