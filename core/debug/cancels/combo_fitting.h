#pragma once

#include "core/base/progress_token.h"
#include "core/debug/cancels/follow_up.h"
#include "core/edit/moves/moves.h"

namespace waza::debug {

struct ComboMove {
    edit::AddedMove move;
    /// Of a follow-up, as the cancel table gives it. None where the project has errors.
    std::optional<FollowUpVerdict> verdict;
    int stunAdded = 0;          ///< To the hits of the first skill.
    bool isPushShorter = false; ///< Likewise.
};

/// As edit::addMove(), but it also refuses a move that would give a sound project an error.
/// A follow-up is then played, and tuned until it combos: the first skill gets
/// more stun where it comes late, and a new skill steps in where it misses. Failing that, the first
/// pushes less. Tuning that leads to no combo is dropped. `previous` saves compiling.
Result<ComboMove> addComboMove(model::Project& project, const edit::MoveRequest& request,
                               ProgressToken& progress,
                               const compiled::Project* previous = nullptr);

} // namespace waza::debug
