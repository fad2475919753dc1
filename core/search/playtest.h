#pragma once

#include "core/base/progress_token.h"
#include "core/model/scenario.h"
#include "waza/bundle.h"

#include <set>

// The playtester: many seeded fights, which prefer the inputs that reach something new.
namespace waza::search {

struct PlaytestQuery {
    static constexpr std::int64_t usualBudget = 6'000'000;

    int seed = 0;
    std::int64_t budget = usualBudget; ///< In ticks played, for each unit that plays them.
    int threads = 0;                   ///< 0 for one on each core.
};

struct Finding {
    enum class Kind : std::uint8_t { SoftLock, Problem, OutOfArena };

    Kind kind = Kind::SoftLock;
    Diagnostic diagnostic;    ///< Its place is the state, or what had the problem.
    std::string unit;         ///< Of the scenario: whom it happens to. Empty for a summon.
    int tick = 0;             ///< When it does.
    model::Scenario scenario; ///< With only the units and the inputs that it needs.
};

/// A state, a transition or a hit that no fight came to.
struct Unreached {
    enum class Kind : std::uint8_t { State, Transition, Hit };

    Kind kind = Kind::State;
    ObjectId object = 0;
    std::string owner; ///< The character that writes it, or the skill of a hit.
    std::string name;  ///< Such as `idle`, `idle → jab on attack` or `HitBox at frame 4`.
};

struct PlaytestReport {
    std::vector<Finding> findings;
    std::vector<Unreached> unreached;
    std::set<ObjectId> reached; ///< The states, transitions, hits and State keyframes.
    int fights = 0;
    std::int64_t steps = 0;
};

/// The bundle must have its source. The report is the same on any number of threads, and is of no
/// use once `progress` is stopped.
PlaytestReport playtest(const Bundle& bundle, const PlaytestQuery& query, ProgressToken& progress);

} // namespace waza::search
