#pragma once

#include "core/recording/run.h"

#include <map>

namespace waza::debug {

/// Sums over a run's events: the damage of each skill, and the time in each state.
class Totals {
public:
    struct Stay {
        int start = 0; ///< It lasts until the next one's.
        Name state;
    };
    struct Total {
        UnitId unit;
        Name name; ///< A state, or a skill. None for hits from outside the data.
        Fixed soFar;
        Fixed whole;
        int count = 0; ///< Of the hits, or of the stays.
    };

    /// The events from `tick` on are gone.
    void forget(int tick);
    /// Takes in the ticks that have been worked out since it was last called.
    void follow(const recording::Run& run);

    /// Of its first layer, by tick. Of several switches on one tick, only the last.
    std::span<const Stay> staysOf(UnitId unit) const;
    /// Over the ticks before `end`, the largest first. `soFar` includes the tick `playhead`.
    std::vector<Total> damageBySkill(int playhead, int end) const;
    std::vector<Total> ticksByState(int playhead, int end) const;

private:
    void addStay(UnitId unit, Name layer, Stay stay);

    struct Damage {
        int tick = 0;
        UnitId attacker;
        Name skill;
        Fixed damage;
    };

    /// By unit and layer. The first layer has no name here, as in events.
    std::map<std::pair<UnitId, Name>, std::vector<Stay>> stays_;
    std::vector<Damage> hits_;
    int followed_ = 0;
};

/// For each unit that is in a combo of several hits, the damage that it has taken since the first.
/// `world` is a moment of `run`. A combo that began very many events ago is left out.
std::map<UnitId, Fixed> comboDamages(const recording::Run& run, const World& world);

} // namespace waza::debug
