#pragma once

#include "waza/diagnostic.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <utility>

// Unix-domain sockets, which have no address on any network. No call here ever waits.
namespace waza::link {

/// The folder of this user's sockets, made if need be. It is an error if others can get into it.
Result<std::filesystem::path> privateFolder();

int processId();

class Socket {
public:
    Socket() = default;
    Socket(Socket&& other) noexcept : handle_(std::exchange(other.handle_, closed)) {}
    Socket& operator=(Socket&& other) noexcept;
    ~Socket() { close(); }

    static Result<Socket> listenAt(const std::filesystem::path& path);
    /// Closed where nobody listens there.
    static Socket connectTo(const std::filesystem::path& path);
    /// Whether it is a socket that has long been there, and at which nobody listens.
    static bool isAbandoned(const std::filesystem::path& path);

    bool isOpen() const { return handle_ != closed; }
    void close();
    /// Closed where nobody of this user's is waiting.
    Socket accept() const;
    /// Each returns how many bytes went, and closes the socket if the other side is gone.
    std::size_t write(std::span<const std::byte> bytes);
    std::size_t read(std::span<std::byte> bytes);

private:
    static constexpr std::intptr_t closed = -1;

    explicit Socket(std::intptr_t handle);
    static Socket create();
    std::size_t settle(std::ptrdiff_t transferred);

    std::intptr_t handle_ = closed;
};

} // namespace waza::link
