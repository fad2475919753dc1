#pragma once

#include "core/io/messages.h"

namespace waza::imports::changes {

using io::messages::caution;

inline constexpr Message characterAdded = caution("character-added", "New character '{0}'");
inline constexpr Message statesMatched =
    caution("states-matched", "Its states play these animations: {0}");
inline constexpr Message artMissing = caution(
    "art-missing", "No animation was found for these states, which show the rest pose: {0}");
inline constexpr Message attacksMade =
    caution("attacks-made", "These attacks get a hit and a cancel window: {0}");
inline constexpr Message scenarioAdded = caution("scenario-added", "New scenario '{0}'");
inline constexpr Message starterRemoved = caution(
    "starter-removed", "It replaces the hero of the new project, which you have not changed");

} // namespace waza::imports::changes
