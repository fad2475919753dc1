#pragma once

#include "core/compile/tables.h"

namespace waza::debug {

/// What a measurement adds to the character that plays the skill.
struct PerformerControls {
    std::string offStage; ///< A sealed state, in which it does nothing.
    /// A truth variable. Until it is set, the performer does not leave a skill because of its
    /// surroundings, as it would an air attack because it stands on the floor.
    std::string hasPlayed;
};

/// Makes `staged`, a skill preview with `performer`, fit to measure any of its skills.
PerformerControls preparePerformer(model::Project& staged, const model::Project& source,
                                   const compiled::Character& performer);

} // namespace waza::debug
