#pragma once

#include "core/search/player.h"
#include "core/search/staging.h"

namespace waza::search {

enum class StartingPlace : std::uint8_t { MidScreen, Corner };

/// Where a combo begins.
struct Start {
    StartingPlace place = StartingPlace::MidScreen;
    Fixed distance; ///< From origin to origin.
};

/// How finely a search tells places and moments apart.
struct Resolution {
    Fixed grid; ///< Places in one cell of it count as one. With 0, every state counts.
    /// An input is tried on the first tick on which it can act, and then on every so many.
    int stride = 1;

    bool isExact() const { return grid == 0; }
};

/// All that a search knows before it plays a tick. Threads share it.
class Matchup {
public:
    /// `scenario` gives the arena and the seed, and may be null.
    Matchup(Bundle data, const compiled::Character& attacking, const compiled::Character& defending,
            const model::Scenario* scenario);

    static constexpr std::string_view attackerName = "attacker";
    static constexpr std::string_view victimName = "victim";
    /// For a victim that its own `hp` would not keep alive.
    static constexpr Fixed hugeHp = 1'000'000;

    /// A corner needs a wall.
    std::vector<StartingPlace> places() const;
    /// From touching to far apart, at least `spacing` from each other.
    std::vector<Start> starts(StartingPlace place, Fixed spacing) const;
    /// With no script. `hp` is the victim's.
    model::Scenario scenarioAt(const Start& start, Fixed hp) const;
    /// Null for a character that cannot be in the fight.
    const CharacterReads* readsOf(const compiled::Character& character) const;

    Bundle bundle;
    std::set<std::string> sharedEvents;
    Player attacker;
    Player victim;
    std::vector<const compiled::Character*> cast;
    Saturation forDamage; ///< Of all that decides the damage to come.
    Saturation forCourse; ///< Of all that decides whether a combo goes on.
    Fixed ownVictimHp;    ///< Its character's, or a huge one if that has none.
    Fixed victimHp;       ///< What the victim starts with, and is given back after each hit.
    Fixed width;          ///< Of the narrower body: the scale of the search's grids.
    /// By state: a victim that is there, with no stun, is free even if it has no attack.
    std::vector<bool> isAtEase;
    Room room; ///< Of the victim.

private:
    void findStatesAtEase();

    model::Scenario setting_;
    Point middle_;
    Fixed touching_; ///< The distance at which the bodies do.
    std::vector<CharacterReads> summons_;
};

} // namespace waza::search
