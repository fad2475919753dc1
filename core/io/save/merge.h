#pragma once

#include "core/io/project_file.h"

// Brings together two versions of a project that began as one.
namespace waza::io {

/// Gives each object of `project` the id of its counterpart in `earlier`, and the others new ids
/// above `lastId`. Counterparts have the same name, or else the same file, value or place.
void takeIds(model::Project& project, const model::Project& earlier, ObjectId lastId);

/// Reads the files of `previous` again, with takeIds() for its project and its diagnostics.
Result<ProjectFile> reloadProject(const ProjectFile& previous, ObjectId lastId);

enum class Side : std::uint8_t { Ours, Theirs };

struct Merge {
    model::Project project;
    /// What both sides changed, each in its own way: the file of an entry, or else its name. An
    /// empty text stands for the project's own file.
    std::vector<std::string> conflicts;
};

/// Takes each skill, character, scenario and sheet, and the rest of the project as one, from the
/// side that changed it, or from `winner` where both did. Entries are told apart by their ids.
Merge mergeProjects(const model::Project& base, const model::Project& ours,
                    const model::Project& theirs, Side winner);

} // namespace waza::io
