#pragma once

#include "core/runtime/actor.h"

// The running skill: its playhead, clips and keyframes, and the Play phase.
namespace waza::runtime {

/// `finished` is the skill that it follows, whose time to spare it takes over if that ended on this
/// tick.
void startSkill(const Actor& actor, Index skill, Index finished = none);
/// Ends its clips first. `reason` is Finished or Interrupted.
void endSkill(const Actor& actor, Reason reason);
/// Step 2.2, with the playhead at the skill's length. Gives the event, `end` or `loop`.
Name finishOrLoop(const Actor& actor);
/// Goes back to the start of a Repeat clip that ends at the playhead, if its condition holds.
void repeatRange(const Actor& actor);
/// Opens the frame at the playhead.
void openFrame(const Actor& actor);

void play(const Actor& actor);

/// Counts one frame against the victims that a repeating blow must wait for.
void ageStruck(WorldState& world, Chain& struck);

} // namespace waza::runtime
