#pragma once

#include "core/import/art.h"

namespace waza::imports {

/// The animation as clips and keyframes. A skill loops as a whole or not at all, so one that loops
/// from a later frame gives a second, `NAME_loop`, of those frames.
std::vector<model::ImportedSkill> timelinesOf(const Animation& animation,
                                              const std::vector<Slice>& slices);

} // namespace waza::imports
