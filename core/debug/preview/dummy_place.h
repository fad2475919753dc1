#pragma once

#include "core/compile/tables.h"

namespace waza::debug {

/// Turned to the performer.
void standUnitAt(model::Unit& dummy, ArenaKind arena, Point place);
/// The same for the dummy of a skill preview.
void standDummyAt(model::Project& preview, Point place);

/// Moves the dummy to where most of the skill's hits land, which it finds by playing the skill. In
/// a side or top-down arena it stays, unless another place is better. Any extra dummies follow it.
/// `previous` saves compiling.
void placeDummyInReach(model::Project& preview, const model::Skill& skill,
                       const compiled::Project* previous = nullptr);

} // namespace waza::debug
