#pragma once

#include "core/compile/catalog.h"

// Checks of what one part of a project says of another.
namespace waza::compiled {

/// That each chain of `extends` and of presets ends. False where one of `extends` does not.
bool checkBases(const Catalog& catalog, Findings& findings);

/// That each Spawn keyframe names a character, and only states and variables which that one has.
void checkSpawns(const Project& project, const Catalog& catalog, Findings& findings);

} // namespace waza::compiled
