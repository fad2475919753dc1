#pragma once

#include "core/search/playtest.h"
#include "core/search/playtest/soft_locks.h"

namespace waza::search {

/// A fault as it shows in a fight.
struct Symptom {
    Finding::Kind kind = Finding::Kind::SoftLock;
    ObjectId object = 0; ///< The state, the character that leaves, or what has the problem.
    Reason reason = Reason::None;

    friend auto operator<=>(const Symptom&, const Symptom&) = default;
};

/// Looks for faults in the fights of one arena.
class Inspector {
public:
    using Found = std::function<void(const Symptom& symptom, Finding finding)>;

    Inspector(const Bundle& bundle, const model::Scenario& stage, const OutsideCauses& outside,
              Players& players);

    /// It spends no time on the others.
    std::function<bool(const Symptom&)> isWanted;

    /// After each tick: for problems, and units out of the arena. A finding has no scenario yet.
    void lookAtTick(const World& world, const Found& found) const;
    /// At any time. A unit is stuck if it does not get free in so many seconds.
    void lookForLocks(const World& world, int seconds, const Found& found);

    std::int64_t steps() const { return locks_.steps; }

private:
    bool isOutside(Point place) const;

    std::string stage_;
    std::optional<Box> fence_;   ///< The outside of the walls, if they close the units in.
    std::optional<Fixed> abyss_; ///< The y past which a unit has fallen off everything.
    bool isFencedAllRound_;
    LockTester locks_;
};

} // namespace waza::search
