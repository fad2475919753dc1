#pragma once

#include "core/base/progress_token.h"
#include "core/compile/memo.h"

namespace waza::compiled {

/// Checks every name and value in the scenarios and the controls, so that each input will apply.
/// Adds their names to the project's texts, and what it finds to `memo`. `earlier` is null, or of a
/// project with the same surroundings.
void checkScenarios(Project& project, Memo& memo, const Memo* earlier, const Catalog& catalog,
                    Findings& findings, ProgressToken& progress);

} // namespace waza::compiled
