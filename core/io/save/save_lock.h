#pragma once

#include "core/base/progress_token.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

namespace waza::io {

/// A writer's turn, among all processes and threads. It ends with this object or with the process.
///
/// A thread that has the turn may ask for it again. Where the system refuses the lock itself, the
/// writer goes ahead: the write then either works or gives the better error.
class SaveLock {
public:
    enum class Scope : std::uint8_t {
        Project, ///< All projects in the file's folder, since they share `skills` and the like.
        File,    ///< One file that is written alone, such as an export.
    };
    /// Is asked every few milliseconds while another writer has the turn.
    using KeepsWaiting = std::function<bool()>;

    /// Waits for the turn. It makes the file's folders, and removes those that stay empty.
    SaveLock(const std::filesystem::path& file, Scope scope, const KeepsWaiting& keepsWaiting = {});
    ~SaveLock();
    SaveLock(const SaveLock&) = delete;
    SaveLock& operator=(const SaveLock&) = delete;

    /// `keepsWaiting` ended the wait, so nothing may be written.
    bool hasGivenUp() const { return hasGivenUp_; }

    /// How the name of the hidden file behind a Scope::File lock ends.
    static constexpr const char* suffix = ".staged-lock";

private:
    /// False where another writer has it.
    bool tryLock();
    void unlock();

    std::filesystem::path path_; ///< Of what the system locks.
    Scope scope_;
    const SaveLock* outer_; ///< The thread's previous lock.
    int handle_ = -1;
    int refusals_ = 0;
    bool hasGivenUp_ = false;
    std::vector<std::filesystem::path> madeFolders_;
};

/// For ever where there is no `progress`.
inline SaveLock::KeepsWaiting untilStopped(const ProgressToken* progress) {
    return [progress] { return progress == nullptr || !progress->isStopped(); };
}

} // namespace waza::io
