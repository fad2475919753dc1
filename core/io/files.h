#pragma once

#include "core/base/progress_token.h"
#include "waza/diagnostic.h"

#include <filesystem>
#include <string_view>

namespace waza::io {

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes.
std::string utf8Of(const std::filesystem::path& path);

/// Absolute, with links followed as far as they exist. Two paths of one file resolve alike.
std::filesystem::path resolved(const std::filesystem::path& path);

/// A folder stands for its `project.json`.
std::filesystem::path projectFileAt(const std::filesystem::path& path);

/// The way from `folder` to `path`, or the absolute path where there is none.
std::string relativePath(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Whether a relative path stays in the folder that it starts from.
bool staysInside(std::string_view relative);

/// All of a regular file. A folder, a pipe, a device or a file over the limit is an error.
Result<std::string> readBytes(const std::filesystem::path& path);

/// Writes a file, and makes its folders. Whatever happens, it is wholly old or wholly new. Stopping
/// `progress` in time is an error that leaves it old. Writers of one file take turns.
[[nodiscard]] Diagnostics writeAtomically(const std::filesystem::path& path, std::string_view bytes,
                                          ProgressToken* progress = nullptr);

} // namespace waza::io
