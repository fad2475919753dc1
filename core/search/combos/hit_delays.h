#pragma once

#include "core/search/player.h"

namespace waza::search {

/// The fewest ticks before a character can hit, whatever its player does. It is a lower bound, with
/// which a search leaves out the moves that come too late.
class HitDelays {
public:
    explicit HitDelays(const Player& player);

    /// 0 where it can hit on the next tick.
    int of(const runtime::UnitRef& unit);
    /// Likewise, if it takes this transition on the next tick.
    int after(const compiled::Transition& transition);

private:
    /// By the playhead, as long as the skill has not connected.
    const std::vector<int>& tableOf(Index state, Index index);
    bool mayLeave(const compiled::State& state, const compiled::Skill& skill, int frame) const;

    const Player* player_;
    int quickest_; ///< Of any skill, from its start.
    std::map<std::pair<Index, Index>, std::vector<int>> tables_;
};

/// Whether it plays a skill that has a hit to come.
bool isAttacking(const runtime::UnitRef& unit);
/// Whether it plays an attack that has hit nothing, has no hits left, and has fired nothing.
bool hasMissed(const runtime::UnitRef& unit);

} // namespace waza::search
