#pragma once

#include "core/io/project_file.h"
#include "core/io/save/transaction.h"

namespace waza::io {

struct SaveOptions {
    /// Otherwise an edited file that another program has changed fails the save, with
    /// `changed-on-disk`.
    bool overwritesChanges = false;
    DiskWatcher watcher;
    ProgressToken* progress =
        nullptr; ///< Ends the wait for the lock; also see Transaction::commit().
};

/// Saves `project` to `path`, with one file for each skill, character, scenario and sheet; a bare
/// timeline stays one file. All files change or none does, and untouched ones are left alone.
///
/// It waits for the project's SaveLock. A command that reads, changes and saves takes that lock
/// itself before it reads, so that no other save comes in between.
///
/// `previous` is what the last load or save returned, or empty for a new project. Keep the result
/// for the next save. Its project has the same ids as `project`.
///
/// Another path than `previous.path` is Save As: a file at `path` is replaced, and the old files
/// stay. The images and sounds in the old folder are copied. Those outside it get new paths, so
/// take on the result's project where sameValue() says that it differs.
Result<ProjectFile> saveProject(const model::Project& project, const std::filesystem::path& path,
                                const ProjectFile& previous = {}, const SaveOptions& options = {});

/// The files whose comments saving `project` over `previous` would drop.
std::vector<std::filesystem::path> filesLosingComments(const model::Project& project,
                                                       const ProjectFile& previous);

/// The whole project as one text that parseProject() reads back: a copy for crash recovery.
std::string projectText(const model::Project& project);

} // namespace waza::io
