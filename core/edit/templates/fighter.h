#pragma once

#include "core/edit/moves/skill_fitting.h"

namespace waza::edit {

/// A character that stands, runs, jumps, attacks, flinches and dies.
struct Fighter {
    std::string name; ///< No character has it yet.
    Physique physique;
    /// The project's skills, by the states that play them: `idle`, `run`, `jump`, `fall`, `attack`,
    /// `hurt` and `dead`. An attack or a jump that is left out comes from the template.
    Map<std::string> skills;
    std::optional<Fixed> speed; ///< By default, it goes by the body.
};

/// Adds it last, with its keys.
void addFighter(model::Project& project, const Fighter& fighter);

/// If the project is still newProject(), takes out its hero with all that is his. Returns whether.
bool removeUntouchedStarter(model::Project& project);

} // namespace waza::edit
