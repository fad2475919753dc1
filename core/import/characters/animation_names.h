#pragma once

#include "core/base/object.h"

// Tells what an animation is for by its usual names: in English, in Chinese, or as a MUGEN action.
namespace waza::imports {

/// For each state of an edit::Fighter that has one, the plainest animation that is named for it.
Map<std::string> matchStates(const std::vector<std::string>& animations);

bool soundsLikeAttack(std::string_view animation);

/// Whether they are those of a character, and not of effects or the like.
bool soundLikeCharacter(const std::vector<std::string>& animations);

} // namespace waza::imports
