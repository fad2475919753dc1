#pragma once

#include "core/io/save/merge.h"

// A copy of an editor's unsaved work, in a folder of its own, for the day that the editor crashes.
namespace waza::io {

struct UnsavedWork {
    std::string title;
    std::filesystem::path path; ///< The project's file. Empty where it was never saved.
    model::Project saved;       ///< What that held.
    model::Project edited;
};

/// The folder is wholly the earlier copy or wholly this one.
[[nodiscard]] Diagnostics keepUnsavedWork(const UnsavedWork& work,
                                          const std::filesystem::path& folder);

bool holdsUnsavedWork(const std::filesystem::path& folder);
Result<UnsavedWork> readUnsavedWork(const std::filesystem::path& folder);

/// The edits, made to the project as it is `now`: what others have changed elsewhere since, stays.
/// The edits are Side::Ours.
Merge withUnsavedWork(const model::Project& now, UnsavedWork work, Side winner);

} // namespace waza::io
