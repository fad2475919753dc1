#pragma once

#include "core/debug/explain/event_formatter.h"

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
    bool lacksOnlyItsEvent = false; ///< It is Waiting, and its condition holds or reads the event.
    ObjectId takenBy = 0;           ///< The transition of an earlier layer that took its event.
};

/// One look at one layer's transitions. A refresh is followed by another, and so is a hit.
struct Pass {
    bool isAfterHit = false;
    Name state;
    std::vector<Ruling> rulings; ///< In the order tried.
    Phrases skillEnd;            ///< When the running skill ends, unless it loops.
    int tick = 0;
    compiled::Index layer = 0;
    Phrases block; ///< The states of other layers that block this one.
};

/// Plays the ticks from `first` up to but not `end` again on a copy of the world, and listens to
/// the runtime's own verdicts. A unit that is frozen and not hit has no pass on that tick. The run
/// is worked out at least up to `first`. With `only`, the rulings are of that transition and of the
/// one that won.
std::vector<Pass> whyNot(const recording::Run& run, int first, int end, UnitId unit,
                         ObjectId only = 0);

} // namespace waza::debug
