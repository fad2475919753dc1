#pragma once

#include "core/search/playtest/bot.h"

namespace waza::search {

/// What can come to a unit from the game or from others. Listing it walks the whole project.
struct OutsideCauses {
    explicit OutsideCauses(const model::Project& source);

    std::set<std::string> sharedEvents; ///< See debug::sharedEventsOf().
    std::vector<Name> gameEvents;       ///< That the project declares, or some scenario sends.
    std::vector<Name> gameSwitches;     ///< The boolean variables that some scenario sets.
    std::vector<Name> reactions;
};

/// Tells by trying whether a unit is stuck. To be hit is no way out, and to be dead is no lock.
class LockTester {
public:
    enum class Verdict : std::uint8_t {
        Free,
        NeverLeaves,
        NeverAnswers, ///< It goes from state to state, but its player has no say in any.
    };

    LockTester(const OutsideCauses& outside, Players& players)
        : outside_(&outside), players_(&players) {}

    /// Lets the unit's player try everything for so many ticks, in a copy of the world.
    Verdict test(const World& start, UnitId unit, Index layer, int ticks);

    std::int64_t steps = 0;

private:
    /// Whether it may be waiting for the game or for another unit, and so is not at fault.
    bool waitsForOthers(const runtime::UnitRef& self, const Player& player) const;

    const OutsideCauses* outside_;
    Players* players_;
};

} // namespace waza::search
