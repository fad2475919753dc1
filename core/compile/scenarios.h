#pragma once

#include "core/compile/catalog.h"

namespace waza::compiled {

/// Checks every name and value in the scenarios and the controls, so that each input will apply.
void checkScenarios(const Project& project, const Catalog& catalog, Findings& findings);

} // namespace waza::compiled
