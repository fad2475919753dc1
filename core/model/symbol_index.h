#pragma once

#include "core/model/project.h"

#include <map>

namespace waza::model {

/// Whether a state, a transition or the list of skills names it, after inheritance.
bool playsSkill(const Project& project, const Character& character, const Skill& skill);

/// Which characters' names the expressions of each skill are bound to.
///
/// A character uses the skills that it plays, those that `ready()` or `level()` asks it about, and
/// their bases. The index copes with faulty data, and points into the project.
class SymbolIndex {
public:
    /// Each skill, and whether the character plays it.
    using Uses = std::map<const Skill*, bool>;

    explicit SymbolIndex(const Project& project);

    const Uses& skillsOf(const Character& character) const { return uses_.at(&character); }
    /// Those that play it come first.
    std::vector<const Character*> usersOf(const Skill& skill) const;

private:
    std::map<const Skill*, std::vector<const Character*>> users_;
    std::map<const Character*, Uses> uses_;
};

} // namespace waza::model
