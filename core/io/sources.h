#pragma once

#include "core/io/header.h"
#include "core/io/json/json.h"
#include "core/io/project_file.h"

#include <map>

// What this module remembers of a project's files. Not for other modules.
namespace waza::io {

struct SourceFile {
    std::filesystem::path path;
    std::optional<std::string> bytes; ///< None where it could not be read.
    JsonText json;
    bool hasFaults = false; ///< The model lacks some of it, so it is never overwritten.
    int version = formatVersion;
    bool isMigrated = false; ///< The model differs from it, so the next save writes it.
};

/// An entry of the project whose file gave nothing. The model goes without it; a save keeps it.
struct LostEntry {
    std::string_view list; ///< The key of the project's field.
    std::size_t index = 0; ///< How many entries of the model stand before it.
    std::string file;
};

struct Sources {
    /// What the files hold. ProjectFile::project starts as a copy of it.
    model::Project project;
    std::shared_ptr<const SourceFile> main;
    std::map<std::string, std::shared_ptr<const SourceFile>> entries; ///< By Shared::file.
    std::vector<LostEntry> lost;
};

/// The project's lists whose entries may be files of their own.
std::vector<const Field*> entryLists();

/// The name of the skill in a bare timeline that gives none.
std::string timelineName(const std::filesystem::path& path);

} // namespace waza::io
