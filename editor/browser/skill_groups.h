#pragma once

#include "core/model/project.h"

#include <map>

namespace waza::editor {

/// Which character each skill is listed under.
class SkillGroups {
public:
    struct Group {
        enum class Kind : std::uint8_t { OfCharacter, Shared, Unplayed };

        Kind kind = Kind::OfCharacter;
        const model::Character* character = nullptr;
        std::vector<View> skills;
    };

    /// True where a skill may now be in another group, or a group have another name.
    bool follow(const model::Project& project);
    /// Each skill once: under the character that brings it in, and not under those that inherit it.
    /// None is empty.
    std::vector<Group> of(const model::Project& project) const;
    /// The first character that names the skill; null for none.
    const model::Character* playerOf(const model::Skill& skill) const;

private:
    struct Known {
        Shared<model::Character> character;
        std::vector<std::string> skills; ///< Those that its own data names.
    };
    struct Players {
        std::size_t first = 0; ///< In `known_`.
        bool areSeveral = false;
    };

    std::vector<Known> known_;
    std::map<std::string, Players, std::less<>> players_;
};

} // namespace waza::editor
