#pragma once

#include "core/debug/explain/event_formatter.h"

#include <set>

namespace waza::debug {

/// A play of a skill that hit nobody, but nearly did. The runtime has no event for it.
struct NearMiss {
    Event event; ///< A Miss with no reason, on the tick on which it came nearest.
    Phrase what;
    Phrases cause;         ///< By how many pixels, and by how many frames.
    std::size_t start = 0; ///< The skill's start, in the run's events.
    int lastTick = 0;      ///< The last that was looked at to tell.
};

/// Finds them by playing again the skills that hit nobody, a few at a time.
class NearMissFinder {
public:
    /// With more units than this, it looks only at the skills of `unit`.
    static constexpr int mostUnits = 25;

    /// Those that the ticks before `end` decide, and that it has not given yet. It stops once it
    /// has done work of about `allowance`. `unit` may be empty, and is the same in each call.
    std::vector<NearMiss> findMore(const EventFormatter& formatter, int end,
                                   const std::string& unit, ProgressToken::Cost allowance);
    /// Whether the last findMore() stopped early.
    bool isBehind() const { return isBehind_; }
    /// The run differs from `tick` on. Those whose `lastTick` is that or later are to be found
    /// anew.
    void forgetFrom(const EventFormatter& formatter, int tick);

private:
    /// Whether it is the start of an attack that is to be looked at.
    bool isLookedAt(const EventFormatter& formatter, const Event& event, bool isCrowd);

    std::string unit_;
    std::size_t scanned_ = 0;
    std::set<std::size_t> undecided_;
    std::map<ObjectId, bool> attacks_; ///< The skills met so far.
    bool isBehind_ = false;
};

} // namespace waza::debug
