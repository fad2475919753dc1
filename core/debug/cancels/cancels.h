#pragma once

#include "core/model/project.h"

#include <map>

namespace waza::debug {

/// One way to cut a skill short with another.
struct Cancel {
    ObjectId transition = 0;
    /// The playheads on which it can be taken, as ranges `[first, last]` in rising order.
    std::vector<std::pair<int, int>> frames;
    std::string event;
    std::string condition; ///< What is left of `when` on those frames.
};

struct CancelTable {
    std::vector<const model::Skill*> skills;
    /// By the indices of the running skill and the new one; in the order in which they are tried.
    std::map<std::pair<int, int>, std::vector<Cancel>> cells;
};

/// Reads frames from `window()`, comparisons of `frame` with numbers, and the skill's own frame
/// events. What follows a skill's end is no cancel, and a state of another layer that interrupts
/// the skill's is one. The table points into the project.
CancelTable cancelTableOf(const model::Project& project, const model::Character& character);

} // namespace waza::debug
