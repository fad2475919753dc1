#pragma once

#include "core/runtime/world/unit_ref.h"

// A hit's `push` and `launch`.
namespace waza::runtime {

inline Fixed easedStep(Ease ease, Fixed total, int step, int steps) {
    return eased(ease, total, step + 1, steps) - eased(ease, total, step, steps);
}

/// In place of any push that the victim has.
void applyPush(const UnitRef& victim, const PushData& given, const Attacker& from);
/// `velocity` is for an attacker that faces right.
void applyLaunch(const UnitRef& victim, Point velocity, int facing);
/// In Move: how far its push carries the unit on this tick.
Point advancePush(const UnitRef& self);

} // namespace waza::runtime
