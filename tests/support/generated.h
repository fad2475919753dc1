#pragma once

#include "core/model/project.h"

namespace waza::test {

/// A random project with no errors, the same for the same seed, that uses every track type.
/// Where the seed is no multiple of 4, it also has handlers, aim, commands, summons and holds.
///
/// Its one scenario is a crowded fight. Its expressions are symmetric: they treat left and right
/// alike if `x`, `vx`, `facing` `move_x` and aim points are negated. `spread` is how far apart
/// units start.
model::Project generatedProject(unsigned seed, int spread = 60);

} // namespace waza::test
