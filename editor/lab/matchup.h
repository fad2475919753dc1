#pragma once

#include "core/compile/tables.h"
#include "core/edit/objects.h"
#include "editor/document/document.h"

#include <compare>

namespace waza::editor::lab {

/// Who fights whom, and in which scenario's arena. Ids, so that it outlasts a renaming.
struct Matchup {
    ObjectId attacker = 0;
    ObjectId victim = 0;
    ObjectId arena = 0; ///< 0 in a project with no scenario.
    friend auto operator<=>(const Matchup&, const Matchup&) = default;
};

/// Completes what the user has `picked` from what is `open`. The attacker is whoever plays the open
/// skill, if it has attacks. The arena stays that of `before` for as long as the attacker does.
Matchup completeMatchup(const compiled::Project& tables, const Matchup& picked,
                        const Selection& open, const Matchup& before);

} // namespace waza::editor::lab
