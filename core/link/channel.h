#pragma once

#include "core/link/link_message.h"
#include "core/link/socket.h"

#include <deque>

namespace waza::link {

/// Letters over a socket. It never waits: what cannot go or is not whole yet is kept.
///
/// It closes on bytes that are no message, and on a peer that has long stopped reading.
class Channel {
public:
    Channel() = default;
    explicit Channel(Socket socket) : socket_(std::move(socket)) {}

    bool isOpen() const { return socket_.isOpen(); }
    void send(LinkMessage message);
    /// Sends what it can of what is kept, and gives the next message that has come. Those that came
    /// before it closed are still given.
    std::optional<LinkMessage> receive();

private:
    void flush();
    std::optional<LinkMessage> takeWhole();

    Socket socket_;
    std::deque<recording::Bytes> unsent_;
    std::size_t sentOfFirst_ = 0;
    std::size_t backlog_ = 0; ///< In bytes.
    recording::Bytes unread_;
    std::size_t taken_ = 0; ///< Of unread_.
};

} // namespace waza::link
