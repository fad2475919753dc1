#pragma once

#include "core/debug/measure/readiness.h"
#include "core/search/combos/matchup.h"

namespace waza::search {

/// What a combo has done so far.
struct Tally {
    Fixed damage;
    int hits = 0;
    int presses = 0;
    std::uint64_t route = 0; ///< A hash of the skills that hit, in order.
    Name starter;
    Name ender;
};

enum class Outcome : std::uint8_t {
    Nothing,
    Hit,
    Over, ///< The victim has escaped, or guarded. The tick counts for nothing.
    Kill,
};

/// Plays the ticks of a combo, and says when it ends. Each thread needs its own.
class Referee {
public:
    explicit Referee(const Matchup& of);

    /// Before tick 0. It reports only the events that a search needs.
    World begin(const Start& start) const;
    /// Gives the attacker's input, and the victim its `hp` back, and runs a tick. A command that is
    /// not `spelled` out is sent as its event.
    Outcome step(World& world, const Input& input, Tally& tally, bool isSpelled,
                 std::vector<model::Step>* script = nullptr);

    struct Aftermath {
        int lastOpenTick = 0; ///< The last on which a hit would still combo.
        Fixed damage;         ///< From statuses, until the victim escapes.
    };
    /// What becomes of the victim if nothing else hits it.
    Aftermath aftermathOf(const World& world, Tally tally);

    runtime::UnitRef attackerIn(const World& world) const;
    runtime::UnitRef victimIn(const World& world) const;
    /// The longest that a combo can go with no hit, in ticks.
    int patience() const { return 10 * matchup.bundle.fps(); }

    const Matchup& matchup;
    std::int64_t steps = 0; ///< All that it has run.
    Fixed startingHp;       ///< The victim's.
    bool refills = true;    ///< Off, its `hp` falls as in a game.

private:
    /// Counts the hits of the tick that has just run.
    Outcome count(const World& world, Tally& tally) const;
    bool canBreakGrab(const runtime::UnitRef& victim, const Tally& tally) const;

    World scratch_;
    UnitId attacker_, victim_;
    debug::Readiness readiness_;
};

} // namespace waza::search
