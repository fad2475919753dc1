#pragma once

#include "waza/diagnostic.h"

#include <filesystem>

// How the editor finds games: each has a socket `NAME.PROCESS.NUMBER` in the user's own folder.
namespace waza::link {

/// A game of this user's that has a Link open.
struct RunningGame {
    std::string name;
    std::string process;
    std::filesystem::path socket;
};

/// A free path in `folder` for this process's next link.
std::filesystem::path socketPathFor(const std::filesystem::path& folder, std::string_view name);

/// By name. It clears away the sockets of games that were killed.
Result<std::vector<RunningGame>> runningGames();

} // namespace waza::link
