#pragma once

#include "core/runtime/world/unit_ref.h"

// The running skill: its playhead, clips and keyframes, and the Play phase.
namespace waza::runtime {

/// `finished` is the skill that it follows, whose time to spare it takes over if that ended on this
/// tick.
void startSkill(const UnitRef& self, Index skill, Index finished = none);
/// Ends its clips first. `reason` is Finished or Interrupted.
void endSkill(const UnitRef& self, Reason reason);
/// Step 2.2, with the playhead at the skill's length. Gives the event, `end` or `loop`.
Name finishOrLoop(const UnitRef& self);
/// Goes back to the start of a Repeat clip that ends at the playhead, if its condition holds.
void repeatRange(const UnitRef& self);
/// Opens the frame at the playhead.
void openFrame(const UnitRef& self);

void play(const UnitRef& self);

/// Counts one frame against the victims that a repeating hit must wait for.
void ageHitRecords(WorldState& world, ListHandle& hitRecords);

} // namespace waza::runtime
