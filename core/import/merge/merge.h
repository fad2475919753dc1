#pragma once

#include "core/import/source.h"
#include "core/model/project.h"

// Puts a source into a project, whose file is in `folder`.
namespace waza::imports {

/// A file from outside the project's folder, and its place inside.
struct Copy {
    std::filesystem::path from;
    std::filesystem::path to;
    std::string bytes; ///< Where there is no `from`, those of a file that the import made.
};

struct Imported {
    model::Project project;
    ObjectId entry = 0; ///< The sheet, the sound or the model.
    std::vector<ObjectId> newSkills;
    Diagnostics changes;
    /// What makeCopies() has to do before the project is whole. None replaces a file, so that the
    /// project as it was keeps its own.
    std::vector<Copy> copies;
};

/// Adds the sheet and its skills, or the sound. Where the project has imported this source before,
/// it updates them, and keeps what the designer has tuned. It writes no file.
///
/// `loops` overrules whether the skills of the animations that it names loop.
Imported importInto(const model::Project& project, const std::filesystem::path& folder,
                    const Source& source, const Map<bool>& loops = {});

/// Whether its place holds the same bytes already.
bool isMadeAlready(const Copy& copy);
/// Makes all or none. `made` gets the new folders and files, for io::removeInReverse().
[[nodiscard]] Diagnostics makeCopies(const std::vector<Copy>& copies,
                                     std::vector<std::filesystem::path>* made = nullptr);

/// What the project has imported.
std::vector<std::filesystem::path> sourcesOf(const model::Project& project,
                                             const std::filesystem::path& folder);

/// The sheet that came from `source`, or null.
const model::Sheet* sheetFrom(const model::Project& project, const std::filesystem::path& folder,
                              const std::filesystem::path& source);

/// The choices of the last import of `source`, in which deleted skills are skipped; for a first
/// import, the defaults.
model::ImportSettings settingsFor(const model::Project& project,
                                  const std::filesystem::path& folder,
                                  const std::filesystem::path& source);

} // namespace waza::imports
