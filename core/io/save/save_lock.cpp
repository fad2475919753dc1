#include "core/io/save/save_lock.h"

#include "core/io/files.h"
#include "core/io/save/disk.h"

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace waza::io {

namespace fs = std::filesystem;

namespace {

thread_local const SaveLock* latestLock = nullptr;

/// A refusal may only mean that the last holder is just removing the lock's file or its folder.
constexpr int mostRefusals = 25;

} // namespace

#ifdef _WIN32

// Windows cannot lock a folder, but it removes a temporary file however the process ends.
bool SaveLock::tryLock() {
    const fs::path file = scope_ == Scope::Project ? hiddenBeside(path_ / "waza", suffix) : path_;
    handle_ = _wsopen(file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW,
                      _S_IREAD | _S_IWRITE);
    constexpr unsigned long sharingViolation = 32;
    refusals_ = handle_ >= 0 || _doserrno == sharingViolation ? 0 : refusals_ + 1;
    return handle_ >= 0 || refusals_ > mostRefusals;
}

void SaveLock::unlock() {
    _close(handle_);
}

#else

// A project's lock is on the folder itself, which leaves no file and takes no right to write.
bool SaveLock::tryLock() {
    const int flags = scope_ == Scope::Project ? O_DIRECTORY : O_CREAT | O_NOFOLLOW | O_NONBLOCK;
    const int handle = open(path_.c_str(), flags | O_RDONLY | O_CLOEXEC, 0666);
    if (handle < 0) {
        return errno != ENOENT || ++refusals_ > mostRefusals;
    }
    if (flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(handle);
        refusals_ = 0;
        return false;
    }
    struct stat held{};
    struct stat named{};
    const bool isGone = fstat(handle, &held) != 0 || stat(path_.c_str(), &named) != 0 ||
                        held.st_ino != named.st_ino;
    if (isGone && ++refusals_ <= mostRefusals) {
        close(handle);
        return false;
    }
    handle_ = handle;
    return true;
}

void SaveLock::unlock() {
    if (scope_ == Scope::File) {
        unlink(path_.c_str());
    }
    // A child process that is just being started shares the handle, so closing it is not enough.
    flock(handle_, LOCK_UN);
    close(handle_);
}

#endif

SaveLock::SaveLock(const fs::path& file, Scope scope, const KeepsWaiting& keepsWaiting)
    : scope_(scope), outer_(latestLock) {
    const fs::path target = resolved(file);
    path_ = scope == Scope::Project ? target.parent_path() : hiddenBeside(target, suffix);
    bool isOurs = false;
    for (const SaveLock* each = outer_; each != nullptr; each = each->outer_) {
        isOurs = isOurs || (each->path_ == path_ && !each->hasGivenUp_);
    }
    while (!isOurs && !makeFolders(target.parent_path(), madeFolders_) && !tryLock()) {
        if (keepsWaiting && !keepsWaiting()) {
            hasGivenUp_ = true;
            break;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    latestLock = this;
}

SaveLock::~SaveLock() {
    latestLock = outer_;
    if (handle_ >= 0) {
        unlock();
    }
    removeInReverse(madeFolders_);
}

} // namespace waza::io
