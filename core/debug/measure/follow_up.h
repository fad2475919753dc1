#pragma once

#include "core/debug/measure/skill_probe.h"

// Whether a cancel makes a combo, found by playing it.
namespace waza::debug {

/// A skill that cuts another short.
struct FollowUp {
    std::string state;
    std::string skill;
    /// The first skill's playheads on which it may, as ranges `[first, last]`.
    std::vector<std::pair<int, int>> frames;
};

struct ComboVerdict {
    int frame = 0; ///< Of the cancel: the first that is open once the first skill has hit.
    /// By how many ticks the second hit could come later and still combo. Below 0, it is that
    /// many too late. None where it does not land.
    std::optional<int> spare;

    friend bool operator==(const ComboVerdict&, const ComboVerdict&) = default;
};

/// Nothing where the first skill starts no combo, or no cancel is open after its hit.
std::optional<ComboVerdict> tryFollowUp(ProbeFight fight, const FollowUp& followUp);

} // namespace waza::debug
