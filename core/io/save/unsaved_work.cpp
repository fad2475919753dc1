#include "core/io/save/unsaved_work.h"

#include "core/io/files.h"
#include "core/io/json/values.h"
#include "core/io/save/save.h"

namespace waza::io {
namespace {

struct Origin {
    std::string title;
    std::string path;
};

void describe(Fields<Origin>& fields) {
    fields.add("title", &Origin::title, "Title", "As the window had it.");
    fields.add("path", &Origin::path, "Path", "The project's file.");
}

constexpr const char* originFile = "origin.json";
constexpr const char* savedFile = "saved.json";
constexpr const char* editedFile = "edited.json";

} // namespace

Diagnostics keepUnsavedWork(const UnsavedWork& work, const std::filesystem::path& folder) {
    const std::string origin = toText(Origin{work.title, utf8Of(work.path)});
    const std::string saved = projectText(work.saved);
    const std::string edited = projectText(work.edited);
    const CommittedFiles disk(folder / editedFile);
    Transaction transaction(folder / editedFile);
    for (const auto& [name, text] :
         {std::pair(originFile, &origin), std::pair(savedFile, &saved)}) {
        if (disk.read(folder / name).value != *text) {
            transaction.write(folder / name, *text);
        }
    }
    transaction.write(folder / editedFile, edited);
    return transaction.commit();
}

bool holdsUnsavedWork(const std::filesystem::path& folder) {
    return CommittedFiles(folder / editedFile).exists(folder / editedFile);
}

Result<UnsavedWork> readUnsavedWork(const std::filesystem::path& folder) {
    const CommittedFiles disk(folder / editedFile);
    const auto textOf = [&](const char* name) {
        return disk.read(folder / name).value.value_or("");
    };
    Result<ProjectFile> edited = parseProject(textOf(editedFile), folder / editedFile);
    if (!edited) {
        return {{}, std::move(edited.diagnostics)};
    }
    // Without the other two it is still a whole project, which opens as a new one.
    const Result<ProjectFile> saved = parseProject(textOf(savedFile), folder / savedFile);
    const Origin origin = fromText<Origin>(textOf(originFile)).value.value_or(Origin());
    return {UnsavedWork{origin.title, pathFromUtf8(saved ? origin.path : ""),
                        saved ? saved->project : model::Project(), std::move(edited->project)},
            {}};
}

Merge withUnsavedWork(const model::Project& now, UnsavedWork work, Side winner) {
    takeIds(work.saved, now, now.lastId);
    takeIds(work.edited, work.saved, work.saved.lastId);
    return mergeProjects(work.saved, work.edited, now, winner);
}

} // namespace waza::io
