#include "core/io/project_file.h"

#include "core/base/underflow.h"
#include "core/io/files.h"
#include "core/io/header.h"
#include "core/io/json/leaf_reader.h"
#include "core/io/json/unicode.h"
#include "core/io/messages.h"
#include "core/io/migration.h"
#include "core/io/save/save_lock.h"
#include "core/io/save/transaction.h"
#include "core/io/sources.h"
#include "core/model/stand_ins.h"

#include <algorithm>

namespace waza::io {

namespace fs = std::filesystem;

namespace {

constexpr ProgressToken::Cost costOfEntryFile = 60;

class ProjectReader {
public:
    ProjectReader(fs::path path, const CommittedFiles& disk, ProgressToken& progress)
        : path_(std::move(path)), disk_(&disk), progress_(&progress) {}

    Result<ProjectFile> read(std::string bytes) {
        const auto main = std::make_shared<SourceFile>(SourceFile{path_, std::move(bytes)});
        Diagnostics own;
        if (!parse(*main, own)) {
            return {{}, std::move(own)};
        }
        const Result<Header> header = readHeader(main->json.root, utf8Of(path_));
        own.insert(own.end(), header.diagnostics.begin(), header.diagnostics.end());
        if (!header) {
            return {{}, std::move(own)};
        }
        version_ = header->version;
        seen_.insert(resolved(path_));
        if (header->kind == FileKind::Timeline) {
            readTimeline(main->json.root, own);
        } else {
            readProject(main->json.root, own);
        }
        main->hasFaults = hasErrors(toleratingUnderflow(own));
        main->version = version_;
        main->isMigrated = header->kind == FileKind::Project &&
                           (version_ < formatVersion || !olderEntries_.empty());
        migrateProject();
        model::giveIds(sources_.project);
        sources_.main = main;
        std::ranges::move(ofEntries_, std::back_inserter(own));
        sortByPlace(own);
        const auto sources = std::make_shared<const Sources>(std::move(sources_));
        return {ProjectFile{sources->project, path_, sources, version_ == 1}, std::move(own)};
    }

private:
    static bool parse(SourceFile& file, Diagnostics& diagnostics) {
        Result<JsonText> json = parseJson(*file.bytes, utf8Of(file.path));
        std::ranges::move(json.diagnostics, std::back_inserter(diagnostics));
        if (json) {
            file.json = std::move(*json);
        }
        return json.value.has_value();
    }

    ReadOptions optionsFor(const fs::path& file) {
        return {utf8Of(file), sources_.project.fps, &sources_.project.lastId};
    }

    /// It comes first, since every `time` depends on it.
    void readFrameRate(const Value& root, Diagnostics& diagnostics) {
        const Field& field = *typeOf<model::Project>().field("fps");
        if (const Value* fps = root.find(field.key)) {
            LeafReader reader(utf8Of(path_), diagnostics);
            const LeafReader::Inside inside(reader, field.key);
            reader.read(*fps, slotOf(sources_.project.fps), field);
        }
    }

    void readTimeline(Value& root, Diagnostics& diagnostics) {
        model::Project& project = sources_.project;
        readFrameRate(root, diagnostics);
        ReadOptions options = optionsFor(path_);
        options.handledKeys = {"name", "fps", "requires"};
        model::Skill skill;
        skill.name = timelineName(path_);
        readValue(root, slotOf(skill), diagnostics, options);
        project.skills.emplace_back(std::move(skill));
        model::addStandIns(project);
    }

    void readProject(Value& root, Diagnostics& diagnostics) {
        if (const Value* older = root.find(olderEntriesKey)) {
            readValue(*older, slotOf(olderEntries_), diagnostics, {utf8Of(path_)});
        }
        Diagnostics reportedBelow;
        readFrameRate(root, reportedBelow);
        ReadOptions options = optionsFor(path_);
        options.handledKeys = {"format", "version", "requires", olderEntriesKey};
        for (const Field* list : entryLists()) {
            if (const Value* entries = root.find(list->key)) {
                progress_->expect(costOfEntryFile * std::ssize(entries->items));
            }
        }
        options.readEntry = [this](const std::string& name, const Place& place, Slot shared) {
            return progress_->advance(costOfEntryFile) && readEntry(name, place, shared);
        };
        readValue(root, slotOf(sources_.project), diagnostics, options);
    }

    bool readEntry(std::string name, const Place& place, Slot shared) {
        std::ranges::replace(name, '\\', '/');
        const fs::path path = path_.parent_path() / pathFromUtf8(name);
        if (!seen_.insert(resolved(path)).second) {
            ofEntries_.push_back(messages::listedTwice.at(place, {name}));
            return false;
        }
        Result<std::string> bytes = disk_->read(path);
        Diagnostics own = std::move(bytes.diagnostics);
        for (Diagnostic& unreadable : own) {
            unreadable.place = place;
        }
        const auto file = std::make_shared<SourceFile>(SourceFile{path, std::move(bytes.value)});
        const bool isRead = file->bytes && parse(*file, own) && readPart(*file, shared[0], own);
        shared.key(0) = name;
        if (!isRead) {
            noteLost(shared.type(), name);
        }
        file->hasFaults = hasErrors(toleratingUnderflow(own));
        const int* older = findEntry(olderEntries_, name);
        file->version =
            std::max(older == nullptr ? version_ : *older, versionRequiredBy(file->json.root));
        sources_.entries[name] = file;
        std::ranges::move(own, std::back_inserter(ofEntries_));
        return isRead;
    }

    bool readPart(SourceFile& file, Slot part, Diagnostics& diagnostics) {
        Value& root = file.json.root;
        const Diagnostics lacking = checkRequires(root, utf8Of(file.path));
        if (!lacking.empty()) {
            diagnostics.insert(diagnostics.end(), lacking.begin(), lacking.end());
            return false;
        }
        ReadOptions options = optionsFor(file.path);
        options.handledKeys = {"requires"};
        // Any bare timeline at the project's frame rate can be listed as a skill.
        if (&part.type() == &typeOf<model::Skill>() && root.find("tracks") != nullptr) {
            part.as<model::Skill>().name = timelineName(file.path);
            options.handledKeys.emplace_back("name");
            if (const Value* fps = root.find("fps");
                fps != nullptr && Fixed::parse(fps->text) == Fixed(options.fps)) {
                options.handledKeys.emplace_back("fps");
            }
        }
        readValue(root, part, diagnostics, options);
        return root.kind == Value::Kind::Object;
    }

    void migrateProject() {
        const model::Project before = sources_.project;
        migrate(sources_.project, [this](const std::string& file) {
            return file.empty() ? version_ : sources_.entries.at(file)->version;
        });
        for (const Field* list : entryLists()) {
            const View now = viewOf(sources_.project)[*list];
            for (std::size_t i = 0; i < now.size(); ++i) {
                if (!now[i].key(0).empty() && !sameValue(now[i], viewOf(before)[*list][i])) {
                    auto& file = sources_.entries.at(now[i].key(0));
                    const auto migrated = std::make_shared<SourceFile>(*file);
                    migrated->isMigrated = true;
                    file = migrated;
                }
            }
        }
    }

    void noteLost(const Type& shared, const std::string& name) {
        for (const Field* list : entryLists()) {
            if (list->type->element == &shared) {
                const std::size_t withIt = viewOf(sources_.project)[*list].size();
                sources_.lost.push_back({list->key, withIt - 1, name});
            }
        }
    }

    fs::path path_;
    const CommittedFiles* disk_;
    ProgressToken* progress_;
    int version_ = formatVersion;
    Map<int> olderEntries_;
    Sources sources_;
    std::set<fs::path> seen_;
    Diagnostics ofEntries_;
};

std::vector<const SourceFile*> sourceFilesOf(const ProjectFile& file) {
    if (!file.sources) {
        return {};
    }
    std::vector<const SourceFile*> files{file.sources->main.get()};
    for (const auto& [name, entry] : file.sources->entries) {
        files.push_back(entry.get());
    }
    return files;
}

/// Nothing where another program's save may have landed between two of the files.
std::optional<Result<ProjectFile>> loadOnce(const fs::path& path, ProgressToken& progress,
                                            bool hasTurn) {
    const CommittedFiles disk(path);
    // A save that is under way can look like a journal that is damaged or out of date.
    if (!hasTurn && !disk.diagnostics().empty()) {
        return std::nullopt;
    }
    if (hasErrors(disk.diagnostics())) {
        return Result<ProjectFile>{{}, disk.diagnostics()};
    }
    Result<std::string> bytes = disk.read(path);
    Result<ProjectFile> read = bytes ? ProjectReader(path, disk, progress).read(std::move(*bytes))
                                     : Result<ProjectFile>{{}, std::move(bytes.diagnostics)};
    if (progress.isStopped()) {
        return Result<ProjectFile>();
    }
    // Times can be too coarse to show a change, and bytes hide one that was taken back.
    if (read && !read->sources->entries.empty() &&
        !(disk.haveSameTimes() && changedFiles(*read).empty())) {
        return std::nullopt;
    }
    read.diagnostics.insert(read.diagnostics.begin(), disk.diagnostics().begin(),
                            disk.diagnostics().end());
    return read;
}

} // namespace

std::vector<const Field*> entryLists() {
    std::vector<const Field*> lists;
    for (const Field& field : typeOf<model::Project>().fields) {
        if (field.type->kind == Kind::List && field.type->element->kind == Kind::Shared) {
            lists.push_back(&field);
        }
    }
    return lists;
}

std::string timelineName(const fs::path& path) {
    const bool isJson = isWord(utf8Of(path.extension()), ".json");
    const std::string name = utf8Of(isJson ? path.stem() : path.filename());
    return name.empty() ? "timeline" : name;
}

Result<ProjectFile> loadProject(const fs::path& path) {
    ProgressToken unbounded;
    return loadProject(path, unbounded);
}

Result<ProjectFile> loadProject(const fs::path& path, ProgressToken& progress) {
    const fs::path file = projectFileAt(path);
    // As a rule nothing is being saved, and then a reader neither waits nor holds anyone up.
    if (auto loaded = loadOnce(file, progress, false)) {
        return std::move(*loaded);
    }
    const SaveLock lock(file, SaveLock::Scope::Project, untilStopped(&progress));
    constexpr int mostTries = 20; // For writers that take no lock, such as version control.
    for (int tries = 0; tries < mostTries; ++tries) {
        if (lock.hasGivenUp()) {
            return {};
        }
        if (auto loaded = loadOnce(file, progress, true)) {
            return std::move(*loaded);
        }
    }
    return {{}, {messages::keepsChanging.at({.file = utf8Of(file)})}};
}

Result<ProjectFile> parseProject(std::string_view text, const fs::path& path) {
    const CommittedFiles disk(path);
    ProgressToken unbounded;
    return ProjectReader(path, disk, unbounded).read(std::string(text));
}

std::vector<fs::path> filesOf(const ProjectFile& file) {
    std::vector<fs::path> paths;
    for (const SourceFile* source : sourceFilesOf(file)) {
        paths.push_back(source->path);
    }
    return paths;
}

std::vector<fs::path> changedFiles(const ProjectFile& file) {
    const CommittedFiles disk(file.path);
    std::vector<fs::path> paths;
    for (const SourceFile* source : sourceFilesOf(file)) {
        if (disk.read(source->path).value != source->bytes) {
            paths.push_back(source->path);
        }
    }
    return paths;
}

} // namespace waza::io
