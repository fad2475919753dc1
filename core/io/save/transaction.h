#pragma once

#include "core/base/progress_token.h"
#include "core/io/save/journal.h"

#include <filesystem>
#include <functional>
#include <map>
#include <set>

namespace waza::io {

/// Is asked before each change to the disk. An error that it returns stands for that change's own.
using DiskWatcher = std::function<std::error_code(const std::filesystem::path&)>;

/// Changes several files as one.
///
/// Each new file is first staged beside its target and flushed. Renaming one journal, which lists
/// them, commits them all; then they are moved into place and the journal is removed. A reader
/// that goes through CommittedFiles sees all of the change or none, wherever the writer stopped.
/// The caller holds a SaveLock, unless nobody else writes there.
class Transaction {
public:
    /// The journal lies beside `mainFile`, and is named after it.
    explicit Transaction(std::filesystem::path mainFile, DiskWatcher watcher = {});

    /// `bytes` must stay valid until commit() returns.
    void write(const std::filesystem::path& path, std::string_view bytes);
    /// Only a file in the main file's folder, or below it, is removed.
    void remove(const std::filesystem::path& path);

    /// After an error no file has changed. It first finishes an earlier, interrupted transaction,
    /// and warns of each version of a file that it sets aside for that.
    /// Stopping `progress` is an error until all is staged, and has no effect afterwards.
    [[nodiscard]] Diagnostics commit(ProgressToken* progress = nullptr);

private:
    std::filesystem::path mainFile_;
    DiskWatcher watcher_;
    std::vector<FileWrite> writes_;
    std::vector<std::filesystem::path> removals_;
};

/// The error of a write that was stopped while it waited for its turn.
Diagnostics cancelledWrite(const std::filesystem::path& path);

/// Removes what killed writers have staged and never committed in `folders`, as far as those lie
/// in the folder of `mainFile`. The caller holds that project's SaveLock.
void removeAbandonedFiles(const std::filesystem::path& mainFile,
                          const std::set<std::filesystem::path>& folders);

/// Reads files as the last committed transaction on `mainFile` left them. It never writes.
class CommittedFiles {
public:
    explicit CommittedFiles(const std::filesystem::path& mainFile);

    /// An error where the journal is damaged, and a warning for each file that has changed since.
    const Diagnostics& diagnostics() const { return diagnostics_; }
    Result<std::string> read(const std::filesystem::path& path) const;
    /// Whether the name is taken, by a file in place or by one on its way there.
    bool exists(const std::filesystem::path& path) const;
    /// Whether the journal and each file that was read still have the times that they had then.
    bool haveSameTimes() const;

private:
    std::map<std::filesystem::path, std::string> staged_;
    mutable std::vector<std::pair<std::filesystem::path, std::filesystem::file_time_type>> times_;
    Diagnostics diagnostics_;
};

} // namespace waza::io
