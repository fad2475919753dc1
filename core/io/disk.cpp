#include "core/io/disk.h"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace waza::io {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32

std::FILE* openNew(const std::filesystem::path& path) {
    return _wfopen(path.c_str(), L"wbx");
}

bool flushToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool mayWrite(const std::filesystem::path& path) {
    return _waccess(path.c_str(), 2) == 0;
}

#else

std::FILE* openNew(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbx");
}

bool flushToDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL; // Some file systems have no such call.
}

bool mayWrite(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

#endif

} // namespace

std::error_code createFlushed(const std::filesystem::path& path, std::string_view bytes) {
    std::FILE* file = openNew(path);
    if (file == nullptr) {
        return lastError();
    }
    const bool isWritten =
        (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) &&
        std::fflush(file) == 0 && flushToDisk(file);
    const std::error_code error = isWritten ? std::error_code() : lastError();
    return std::fclose(file) != 0 && !error ? lastError() : error;
}

void flushFolder([[maybe_unused]] const std::filesystem::path& folder) {
#ifndef _WIN32
    if (const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

std::error_code checkReplaceable(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!path.has_filename()) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    if (!fs::exists(status)) {
        return {};
    }
    if (!fs::is_regular_file(status)) {
        return std::make_error_code(fs::is_directory(status) ? std::errc::is_a_directory
                                                             : std::errc::not_supported);
    }
    // A rename would replace a read-only file, but version control locks files that way.
    constexpr fs::perms writable =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & writable) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }
    return mayWrite(path) ? std::error_code() : lastError();
}

} // namespace waza::io
