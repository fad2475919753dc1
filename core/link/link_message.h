#pragma once

#include "core/debug/breakpoints/breakpoint.h"
#include "core/recording/input_log.h"

namespace waza::link {

/// A game answers only an editor that says Hello with its own number. The editor replays the game
/// by its own rules, so a change of the rules needs a new number too.
inline constexpr int protocolVersion = 2;

/// What the editor and a game say to each other.
struct LinkMessage {
    enum class Kind : std::uint8_t {
        Hello,   ///< Either way. number: protocolVersion.
        Stops,   ///< To the game. breakpoints: all of them.
        Hold,    ///< To the game.
        Resume,  ///< To the game.
        Step,    ///< To a held game: run one tick, and hold again.
        Data,    ///< To the game. text: a bundle.
        Begin,   ///< To the editor. text: the bundle; bytes: a snapshot; tick: its tick.
        Tick,    ///< To the editor. tick; bytes: as on an InputLog. An earlier tick is a rollback.
        Held,    ///< To the editor. tick: the last; number: the breakpoint, or -1; text: the unit.
        Taken,   ///< To the editor: the game plays the Data.
        Refused, ///< To the editor. text: why the game does not.
    };

    Kind kind = Kind::Hello;
    int tick = 0;
    int number = 0;
    std::string text;
    recording::Bytes bytes;
    std::vector<debug::Breakpoint> breakpoints;
};

recording::Bytes bytesOf(LinkMessage message);
/// None for bytes that are no message.
std::optional<LinkMessage> messageIn(std::span<const std::byte> bytes);

} // namespace waza::link
