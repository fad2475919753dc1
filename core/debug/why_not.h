#pragma once

#include "core/debug/narrator.h"

namespace waza::debug {

/// What became of one candidate transition. In the order of a designer's interest.
enum class Outcome : std::uint8_t {
    Switched,
    Refreshed,
    Stuck,   ///< It was the best, and its redirects never settle.
    Lost,    ///< It could have been taken, but a better one was.
    Refused, ///< Its event is there, or it needs none, and something else is in the way.
    Waiting, ///< For its event.
    NotTried,
};

struct Ruling {
    const model::Transition* transition = nullptr; ///< In the run's bundle.
    Outcome outcome = Outcome::Waiting;
    Name destination; ///< After groups and redirects, once the condition has held.
    Phrases why;
};

/// One look at the transitions. A refresh is followed by another, and so is a hit.
struct Pass {
    bool isAfterHit = false;
    Name state;
    std::vector<Ruling> rulings; ///< In the order tried.
    Phrases skillEnd;            ///< When the running skill ends, unless it loops.
};

/// Plays the tick again on a copy of the world, and listens to the runtime's own verdicts.
/// A unit that is frozen and not hit has no pass. The run is worked out at least up to the tick.
std::vector<Pass> whyNot(const recording::Run& run, int tick, UnitId unit);

/// What stood in the way of an expired input on its last tick.
Phrases whyUnused(const Narrator& narrator, const Event& expired);

/// The narrator's cause, or whyUnused().
Phrases fullCause(const Narrator& narrator, const Event& event);

} // namespace waza::debug
