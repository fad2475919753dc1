#pragma once

#include "core/model/project.h"

namespace waza::test {

/// A random project whose units mostly rest: few actions, and conditions of every shape that the
/// fast path knows, beside some that it does not. Its scenario has enough units to fill vectors.
model::Project generatedCrowd(unsigned seed);

} // namespace waza::test
