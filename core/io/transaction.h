#pragma once

#include "core/base/effort.h"
#include "waza/diagnostic.h"

#include <filesystem>
#include <functional>
#include <set>

namespace waza::io {

/// Is asked before each change to the disk. An error that it returns stands for that change's own.
using DiskWatcher = std::function<std::error_code(const std::filesystem::path&)>;

/// Changes several files as one.
///
/// Each new file is first staged beside its target and flushed. Renaming one journal, which lists
/// them, commits them all; then they are moved into place and the journal is removed. A reader
/// that goes through CommittedFiles sees all of the change or none, wherever the writer stopped.
class Transaction {
public:
    /// The journal lies beside `mainFile`, and is named after it.
    explicit Transaction(std::filesystem::path mainFile, DiskWatcher watcher = {});

    /// `bytes` must stay valid until commit() returns.
    void write(const std::filesystem::path& path, std::string_view bytes);
    /// Only a file in the main file's folder, or below it, is removed.
    void remove(const std::filesystem::path& path);

    /// After an error no file has changed. It first finishes an earlier, interrupted transaction.
    /// Stopping `effort` is an error until all is staged, and has no effect afterwards.
    [[nodiscard]] Diagnostics commit(Effort* effort = nullptr);

private:
    std::filesystem::path mainFile_;
    DiskWatcher watcher_;
    std::vector<std::pair<std::filesystem::path, std::string_view>> writes_;
    std::vector<std::filesystem::path> removals_;
};

/// Reads files as the last committed transaction on `mainFile` left them. It never writes.
class CommittedFiles {
public:
    explicit CommittedFiles(const std::filesystem::path& mainFile);

    /// An error where the journal is damaged.
    const Diagnostics& diagnostics() const { return diagnostics_; }
    Result<std::string> read(const std::filesystem::path& path) const;
    /// Whether the name is taken, by a file in place or by one on its way there.
    bool exists(const std::filesystem::path& path) const;

private:
    std::set<std::filesystem::path> staged_;
    Diagnostics diagnostics_;
};

} // namespace waza::io
