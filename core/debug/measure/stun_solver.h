#pragma once

#include "core/base/progress_token.h"
#include "core/compile/tables.h"
#include "core/debug/explain/phrase.h"

// From a frame advantage back to the stun that gives it.
namespace waza::debug {

struct AdvantageGoal {
    std::string character;
    std::string skill;
    bool isOnGuard = false;
    int frames = 0;
    ObjectId hit = 0; ///< The one whose stun is to change. By default, the one that decides.
};

/// A hit's new `stun` or `guard_stun`, or why there is none.
struct StunChange {
    ObjectId hit = 0; ///< 0 where nothing is to change.
    Expression stun;
    std::optional<Phrase> refusal;
};

/// Measures the skill's frame data with one stun after another. A number is replaced. A formula is
/// kept, and gets a number added to it. `previous` saves compiling.
StunChange findStun(const model::Project& project, const AdvantageGoal& goal,
                    ProgressToken& progress, const compiled::Project* previous = nullptr);

void applyStun(model::Project& project, const AdvantageGoal& goal, const StunChange& change);

/// `+2`, `0` or `-1`.
std::string advantageText(int frames);

} // namespace waza::debug
