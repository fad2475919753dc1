#pragma once

#include "core/io/project_file.h"
#include "tests/support/files.h"
#include "tests/support/printers.h"

#include <gmock/gmock.h>

#include <map>

namespace waza::test {

/// A project's text with these members.
std::string projectWith(std::string_view members);

/// Fails the test where the file does not load, or has any diagnostic.
io::ProjectFile loadClean(const std::filesystem::path& path);

/// Each as `code line:column pointer`.
std::vector<std::string> summary(const Diagnostics& diagnostics);

/// The summary of what reading `text` as a project reports.
std::vector<std::string> faultsIn(std::string_view text);

/// Every file in a folder and below it, hidden ones too, by its relative path.
std::map<std::string, std::string> contentsOf(const std::filesystem::path& folder);

/// Whether both would be saved as the same JSON.
testing::AssertionResult sameProject(const model::Project& a, const model::Project& b);

/// A project that is split into files, with two skills, a character, a sheet and its image.
std::filesystem::path writeSplitProject(const std::filesystem::path& folder);

} // namespace waza::test
