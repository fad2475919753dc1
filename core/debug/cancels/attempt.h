#pragma once

#include "core/debug/cancels/follow_up.h"
#include "core/debug/cancels/openings.h"

// A pair of skills at one distance.
namespace waza::debug {

/// The best timing of the second skill after one opening.
struct Attempt {
    FollowUpVerdict::Outcome outcome = FollowUpVerdict::Outcome::Refused;
    const Opening* opening = nullptr;
    const InputSequence* inputs = nullptr; ///< Null where it was refused.
    ObjectId transition = 0;               ///< The one that those are for.
    int tick = 0;                          ///< On which the second skill starts.
    int delay = 0; ///< The ticks by which it has to wait, though it could start.
};

Attempt attemptPair(Ring& ring, const SkillPair& pair, const Opening& opening);

/// Fills in the figures and the reasons of a verdict with that attempt's outcome.
void explainAttempt(Ring& ring, const SkillPair& pair, const Attempt& attempt,
                    FollowUpVerdict& verdict);

// For those two.

/// The opening before the second skill, which the bout is to look out for.
Bout boutOf(const Ring& ring, const SkillPair& pair, const Opening& opening);
/// The first tick on which the second skill can start without costing the first its hit.
int firstUsefulTick(const Opening& opening);
/// Until the second skill has hit, or is over.
void playOutSecond(Bout& bout, const std::function<void()>& beforeTick = {});

} // namespace waza::debug
