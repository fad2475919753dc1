#pragma once

#include "core/search/playtest/inspector.h"

namespace waza::search {

struct Exploration {
    std::map<Symptom, Finding> findings; ///< Their scenarios are not shrunk yet.
    std::set<ObjectId> reached;
    int fights = 0;
    std::int64_t steps = 0;
};

/// A unit is stuck if it does not get free in so long.
inline constexpr int lockSeconds = 120;

/// Plays on, again and again, from the moments at which earlier fights came to something new.
/// `stage` has no script.
Exploration explore(const Bundle& bundle, const model::Scenario& stage,
                    const OutsideCauses& outside, std::uint64_t seed, std::int64_t budget,
                    const ProgressToken& progress);

} // namespace waza::search
