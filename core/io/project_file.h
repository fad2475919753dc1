#pragma once

#include "core/base/progress_token.h"
#include "core/model/project.h"

#include <filesystem>

namespace waza::io {

/// Where each object stood in its file.
struct Sources;

/// A project as it is on disk.
struct ProjectFile {
    model::Project project;
    std::filesystem::path path;
    std::shared_ptr<const Sources> sources;
    bool wasVersion1 = false; ///< When it was read.
};

/// Reads a project, a bundle or a bare timeline. A folder stands for its `project.json`.
///
/// Faults of single fields come with a value, in which those fields have their defaults, so that
/// the compiler can report its own in the same pass. Ask hasErrors() before you use it. An entry
/// whose file is missing or malformed is left out, and the rest is read.
Result<ProjectFile> loadProject(const std::filesystem::path& path);
/// Gives neither a project nor diagnostics once `progress` is stopped.
Result<ProjectFile> loadProject(const std::filesystem::path& path, ProgressToken& progress);

/// As loadProject(), where `text` is what `path` holds.
Result<ProjectFile> parseProject(std::string_view text, const std::filesystem::path& path);

/// Adds the file, pointer, line and column to each place that has only an object and a field.
void locate(const ProjectFile& file, Diagnostics& diagnostics);

/// Orders them by file, line and column.
void sortByPlace(Diagnostics& diagnostics);

/// The project's own file and those of its entries, also those that could not be read.
std::vector<std::filesystem::path> filesOf(const ProjectFile& file);

/// Those of filesOf() that no longer hold what was read or saved.
std::vector<std::filesystem::path> changedFiles(const ProjectFile& file);

} // namespace waza::io
