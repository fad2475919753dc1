#include "core/link/socket.h"

#include "core/base/message.h"
#include "core/io/files.h"

#include <algorithm>
#include <cstdlib>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <winsock2.h>
// It needs winsock2.h first.
#include <afunix.h>
#else
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace waza::link {
namespace {

constexpr Message openFolder{Severity::Error, "link-folder",
                             "the live link needs this to be a folder that only you can open"};
constexpr Message cannotListen{Severity::Error, "link-socket",
                               "the live link cannot listen here: {0}"};

constexpr int waitingVisitors = 16;
constexpr std::size_t mostBytesAtOnce = std::size_t{1} << 20U;

#ifdef _WIN32
using Native = SOCKET;
using Length = int;
constexpr int sendFlags = 0;

std::error_code lastFailure() {
    return {WSAGetLastError(), std::system_category()};
}

bool wouldWait() {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

bool stopWaiting(Native socket) {
    u_long yes = 1;
    return ioctlsocket(socket, FIONBIO, &yes) == 0;
}

void closeNative(Native socket) {
    closesocket(socket);
}

/// Windows tells no peer's user. The folder's rights keep others out.
bool isOurs(Native /*socket*/) {
    return true;
}
#else
using Native = int;
using Length = std::size_t;
// A write to a peer that is gone would otherwise end the game with SIGPIPE.
constexpr int sendFlags = MSG_NOSIGNAL;

std::error_code lastFailure() {
    return {errno, std::generic_category()};
}

bool wouldWait() {
    return errno == EAGAIN || errno == EINTR;
}

bool stopWaiting(Native socket) {
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 && fcntl(socket, F_SETFD, FD_CLOEXEC) == 0;
}

void closeNative(Native socket) {
    ::close(socket);
}

bool isOurs(Native socket) {
#ifdef __linux__
    ucred peer{};
    socklen_t size = sizeof(peer);
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
#else
    uid_t user = 0;
    gid_t group = 0;
    return getpeereid(socket, &user, &group) == 0 && user == geteuid();
#endif
}
#endif

/// None for a path that is too long.
std::optional<sockaddr_un> addressOf(const std::filesystem::path& path) {
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    const std::string text = io::utf8Of(path);
    if (text.size() >= sizeof(address.sun_path)) {
        return std::nullopt;
    }
    std::ranges::copy(text, std::begin(address.sun_path));
    return address;
}

} // namespace

Result<std::filesystem::path> privateFolder() {
#ifdef _WIN32
    const wchar_t* own = _wgetenv(L"LOCALAPPDATA");
    const auto folder = std::filesystem::path(own == nullptr ? L"" : own) / "waza" / "link";
    std::error_code failure;
    const bool isPrivate =
        own != nullptr && (std::filesystem::create_directories(folder, failure) || !failure);
#else
    const char* own = std::getenv("XDG_RUNTIME_DIR");
    const std::filesystem::path folder = own != nullptr && *own != '\0'
                                             ? std::string(own) + "/waza"
                                             : "/tmp/waza-" + std::to_string(geteuid());
    mkdir(folder.c_str(), S_IRWXU);
    struct stat facts{};
    const bool isPrivate = lstat(folder.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode) &&
                           facts.st_uid == geteuid() && (facts.st_mode & (S_IRWXG | S_IRWXO)) == 0;
#endif
    if (!isPrivate) {
        return {std::nullopt, {openFolder.at({.file = io::utf8Of(folder)})}};
    }
    return {folder};
}

int processId() {
#ifdef _WIN32
    return static_cast<int>(GetCurrentProcessId());
#else
    return getpid();
#endif
}

Socket::Socket(std::intptr_t handle) : handle_(handle) {
    if (isOpen() && !stopWaiting(static_cast<Native>(handle_))) {
        close();
    }
}

Socket& Socket::operator=(Socket&& other) noexcept {
    if (this != &other) {
        close();
        handle_ = std::exchange(other.handle_, closed);
    }
    return *this;
}

Socket Socket::create() {
#ifdef _WIN32
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
#endif
    return Socket(static_cast<std::intptr_t>(socket(AF_UNIX, SOCK_STREAM, 0)));
}

Result<Socket> Socket::listenAt(const std::filesystem::path& path) {
    const std::optional<sockaddr_un> address = addressOf(path);
    Socket socket = create();
    const auto native = static_cast<Native>(socket.handle_);
    if (address && socket.isOpen() &&
        bind(native, reinterpret_cast<const sockaddr*>(&*address), sizeof(*address)) == 0 &&
        listen(native, waitingVisitors) == 0) {
        return {std::move(socket)};
    }
    const std::error_code failure =
        address ? lastFailure() : std::make_error_code(std::errc::filename_too_long);
    return {std::nullopt, {cannotListen.at({.file = io::utf8Of(path)}, {failure.message()})}};
}

Socket Socket::connectTo(const std::filesystem::path& path) {
    const std::optional<sockaddr_un> address = addressOf(path);
    Socket socket = create();
    const auto native = static_cast<Native>(socket.handle_);
    if (!address ||
        connect(native, reinterpret_cast<const sockaddr*>(&*address), sizeof(*address)) != 0 ||
        !isOurs(native)) {
        socket.close();
    }
    return socket;
}

bool Socket::isAbandoned(const std::filesystem::path& path) {
    // A game that is just starting does not listen yet. One that is stalled has a full queue.
    std::error_code failure;
    const auto made = std::filesystem::last_write_time(path, failure);
    const std::optional<sockaddr_un> address = addressOf(path);
    const Socket socket = create();
    return !failure && address && std::filesystem::is_socket(path, failure) &&
           decltype(made)::clock::now() - made > std::chrono::minutes(1) &&
           connect(static_cast<Native>(socket.handle_),
                   reinterpret_cast<const sockaddr*>(&*address), sizeof(*address)) != 0 &&
           lastFailure() == std::errc::connection_refused;
}

void Socket::close() {
    if (isOpen()) {
        closeNative(static_cast<Native>(std::exchange(handle_, closed)));
    }
}

Socket Socket::accept() const {
    Socket visitor(
        static_cast<std::intptr_t>(::accept(static_cast<Native>(handle_), nullptr, nullptr)));
    if (visitor.isOpen() && !isOurs(static_cast<Native>(visitor.handle_))) {
        visitor.close();
    }
    return visitor;
}

std::size_t Socket::write(std::span<const std::byte> bytes) {
    return !isOpen() || bytes.empty()
               ? 0
               : settle(
                     send(static_cast<Native>(handle_), reinterpret_cast<const char*>(bytes.data()),
                          static_cast<Length>(std::min(bytes.size(), mostBytesAtOnce)), sendFlags));
}

std::size_t Socket::read(std::span<std::byte> bytes) {
    return !isOpen() || bytes.empty()
               ? 0
               : settle(recv(static_cast<Native>(handle_), reinterpret_cast<char*>(bytes.data()),
                             static_cast<Length>(std::min(bytes.size(), mostBytesAtOnce)), 0));
}

std::size_t Socket::settle(std::ptrdiff_t transferred) {
    if (transferred == 0 || (transferred < 0 && !wouldWait())) {
        close();
    }
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(transferred, 0));
}

} // namespace waza::link
