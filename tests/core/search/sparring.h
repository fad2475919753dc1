#pragma once

#include "core/model/project.h"

namespace waza::test {

/// A `hero` whose `jab` links into itself for ever, and a `foe` that only flinches. Each member
/// is a piece of JSON that goes into its place, with a comma after it unless it is whole.
struct Sparring {
    std::string hit = R"("damage": 5, "stun": 12)"; ///< Whole.
    std::string jab;                                ///< Members of the skill.
    std::string jabTracks;
    std::string skills;
    std::string hero; ///< Members of the character.
    std::string variables;
    std::string inputs;
    std::string states;
    std::string transitions;
    std::string foe;
    std::string foeStates;
    std::string foeTransitions;
    std::string recovery = R"("when": "stun == 0")"; ///< Whole: what ends the foe's flinch.
    std::string project;
    std::string arena = R"({"walls": [[100, -200, 20, 200]], "push_bodies": true})"; ///< Whole.

    std::string members() const;
    model::Project build() const;
};

} // namespace waza::test
