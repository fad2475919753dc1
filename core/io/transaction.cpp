#include "core/io/transaction.h"

#include "core/base/translation.h"
#include "core/io/disk.h"
#include "core/io/files.h"
#include "core/io/messages.h"
#include "core/io/values.h"

namespace waza::io {

namespace fs = std::filesystem;

namespace {

/// Paths from the journal's own folder, so that a copy of the folder is whole too.
struct Journal {
    std::vector<std::string> replace;
    std::vector<std::string> remove;
};

void describe(Fields<Journal>& fields) {
    fields.add("replace", &Journal::replace, "Replace", "Files whose staged copies count.")
        .required();
    fields.add("remove", &Journal::remove, "Remove", "Files that the project no longer has.");
}

fs::path hiddenBeside(const fs::path& path, const char* suffix) {
    fs::path name = ".";
    name += path.filename();
    name += suffix;
    return path.parent_path() / name;
}

fs::path stagedPath(const fs::path& target) {
    return hiddenBeside(target, ".staged");
}

fs::path journalPath(const fs::path& mainFile) {
    return hiddenBeside(resolved(mainFile), ".journal");
}

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// Has no value where there is no journal, or a damaged one.
Result<Journal> readJournal(const fs::path& path) {
    const Result<std::string> bytes = readBytes(path);
    Result<Journal> journal = bytes ? fromText<Journal>(*bytes) : Result<Journal>();
    journal.diagnostics.clear();
    if (!journal && isThere(path)) {
        journal.diagnostics = {messages::badJournal.at({.file = utf8Of(path)})};
    }
    return journal;
}

/// The steps of a commit. After the first one that fails, none does anything.
class DiskSteps {
public:
    explicit DiskSteps(const DiskWatcher& watcher) : watcher_(&watcher) {}

    bool hasFailed() const { return static_cast<bool>(error_); }

    Diagnostics report(const Message& message) const {
        const std::string name = utf8Of(failedAt_);
        return {message.at({.file = name}, {name, translated(error_.message())})};
    }

    void stage(const fs::path& target, std::string_view bytes) {
        const fs::path staged = stagedPath(target);
        attempt(target, [&] { error_ = checkReplaceable(target); });
        attempt(target, [&] { makeFolder(target.parent_path()); });
        attempt(target, [&] {
            std::error_code ignored;
            fs::remove(staged, ignored);
            litter_.push_back(staged);
            error_ = createFlushed(staged, bytes);
            if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
                fs::permissions(staged, old.permissions(), ignored);
            }
        });
    }

    void cancel(const fs::path& path) {
        attempt(path, [&] { error_ = std::make_error_code(std::errc::operation_canceled); });
    }

    void putInPlace(const fs::path& target) {
        attempt(target, [&] { fs::rename(stagedPath(target), target, error_); });
    }

    void flush() {
        for (const fs::path& folder : std::exchange(changedFolders_, {})) {
            flushFolder(folder);
        }
    }

    /// Takes back what was staged.
    void discard() {
        std::error_code ignored;
        for (; !litter_.empty(); litter_.pop_back()) {
            fs::remove(litter_.back(), ignored);
        }
    }

    /// Carries out a committed journal. It may have been carried out in part before.
    void finish(const Journal& journal, const fs::path& path) {
        const fs::path folder = path.parent_path();
        for (const std::string& name : journal.replace) {
            if (const fs::path target = folder / pathFromUtf8(name); isThere(stagedPath(target))) {
                putInPlace(target);
            }
        }
        for (const std::string& name : journal.remove) {
            const fs::path target = folder / pathFromUtf8(name);
            if (staysInside(relativePath(target, folder))) {
                attempt(target, [&] { fs::remove(target, error_); });
            }
        }
        flush();
        attempt(path, [&] { fs::remove(path, error_); });
        flush();
    }

private:
    template <class Step> void attempt(const fs::path& path, const Step& step) {
        if (error_) {
            return;
        }
        failedAt_ = path;
        error_ = *watcher_ ? (*watcher_)(path) : std::error_code();
        if (!error_) {
            step();
            changedFolders_.insert(path.parent_path());
        }
    }

    void makeFolder(const fs::path& folder) {
        if (isThere(folder) || !folder.has_relative_path()) {
            return;
        }
        makeFolder(folder.parent_path());
        if (!error_ && fs::create_directory(folder, error_)) {
            litter_.push_back(folder);
            changedFolders_.insert(folder.parent_path());
        }
    }

    const DiskWatcher* watcher_;
    std::error_code error_;
    fs::path failedAt_;
    std::vector<fs::path> litter_;
    std::set<fs::path> changedFolders_;
};

} // namespace

Transaction::Transaction(fs::path mainFile, DiskWatcher watcher)
    : mainFile_(std::move(mainFile)), watcher_(std::move(watcher)) {}

void Transaction::write(const fs::path& path, std::string_view bytes) {
    writes_.emplace_back(resolved(path), bytes);
}

void Transaction::remove(const fs::path& path) {
    removals_.push_back(path);
}

Diagnostics Transaction::commit(Effort* effort) {
    constexpr Effort::Cost costOfFile = 2000;
    const fs::path path = journalPath(mainFile_);
    DiskSteps steps(watcher_);
    const Result<Journal> earlier = readJournal(path);
    if (earlier) {
        steps.finish(*earlier, path);
    } else if (!earlier.diagnostics.empty()) {
        return earlier.diagnostics;
    }

    Journal journal;
    if (effort != nullptr) {
        effort->expect(costOfFile * std::ssize(writes_));
    }
    for (const auto& [target, bytes] : writes_) {
        steps.stage(target, bytes);
        if (effort != nullptr && !effort->advance(costOfFile)) {
            steps.cancel(target);
        }
        journal.replace.push_back(relativePath(target, path.parent_path()));
    }
    for (const fs::path& target : removals_) {
        journal.remove.push_back(relativePath(target, path.parent_path()));
    }
    const bool needsJournal = writes_.size() > 1 || !removals_.empty();
    if (needsJournal) {
        steps.stage(path, toText(journal));
        steps.flush();
        steps.putInPlace(path);
    } else if (!writes_.empty()) {
        steps.putInPlace(writes_.front().first);
    }
    if (steps.hasFailed()) {
        steps.discard();
        return steps.report(messages::cannotWrite);
    }
    steps.flush();
    if (needsJournal) {
        steps.finish(journal, path);
    }
    return steps.hasFailed() ? steps.report(messages::unfinishedSave) : Diagnostics();
}

CommittedFiles::CommittedFiles(const fs::path& mainFile) {
    const fs::path path = journalPath(mainFile);
    Result<Journal> journal = readJournal(path);
    diagnostics_ = std::move(journal.diagnostics);
    if (journal) {
        for (const std::string& name : journal->replace) {
            staged_.insert(resolved(path.parent_path() / pathFromUtf8(name)));
        }
    }
}

Result<std::string> CommittedFiles::read(const fs::path& path) const {
    if (!staged_.empty() && staged_.contains(resolved(path))) {
        if (Result<std::string> bytes = readBytes(stagedPath(resolved(path)));
            bytes || isThere(stagedPath(resolved(path)))) {
            return bytes;
        }
    }
    return readBytes(path);
}

bool CommittedFiles::exists(const fs::path& path) const {
    return isThere(path) || (!staged_.empty() && staged_.contains(resolved(path)));
}

} // namespace waza::io
