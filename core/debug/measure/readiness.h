#pragma once

#include "waza/world.h"

// Whether a unit can act, which is what frame advantage compares. The runtime has no such notion:
// `stun` is only a number, and the unit's own graph decides what stops it.
namespace waza::debug {

class Readiness {
public:
    /// For a unit that nothing stops yet. With `alwaysHeedsStun`, it cannot act while it has
    /// `stun`, even if its graph would let it.
    Readiness(const World& world, UnitId unit, bool alwaysHeedsStun = false);

    /// Takes the unit's present state and height for those that it has when it is left alone,
    /// unless it is held.
    void noteUndisturbed(const World& world);
    /// Runs `world` up to its Hit phase, and tells whether the unit could act on that tick.
    bool stepToHit(World& world) const;

private:
    UnitId unit_;
    bool alwaysHeedsStun_;
    std::vector<bool> startsAttack_; ///< By transition.
    Name usualState_;
    bool isUsuallyOnFloor_ = true;
};

} // namespace waza::debug
