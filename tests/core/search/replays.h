#pragma once

#include "core/search/combos.h"
#include "core/search/playtest.h"
#include "tests/support/play.h"

namespace waza::test {

/// It expects the scenario of each combo to deal its damage in its hits, by real inputs alone.
search::ComboReport combosOf(const model::Project& project, const search::ComboQuery& query);

/// Puts the scenario in the project as text, and compiles that.
Bundle bundleWith(model::Project project, const model::Scenario& scenario);
/// The world at the end of the bundle's last scenario.
World playLast(const Bundle& bundle, const std::function<void(const World&)>& afterTick = {});

} // namespace waza::test
