#pragma once

#include "core/model/project.h"

namespace waza::test {

/// A random project with no errors, the same for the same seed, that uses every track type.
///
/// Its one scenario is a crowded fight. Its expressions are symmetric: they treat left and right
/// alike if `x`, `vx`, `facing` and `move_x` are negated. `spread` is how far apart units start.
model::Project generatedProject(unsigned seed, int spread = 60);

} // namespace waza::test
