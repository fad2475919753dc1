#pragma once

#include "core/compile/tables.h"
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

/// Null where the list has none with that id.
template <class T> const Shared<T>* entryWithId(const std::vector<Shared<T>>& list, ObjectId id) {
    const auto found = std::ranges::find(list, id, [](const Shared<T>& each) { return each->id; });
    return found == list.end() ? nullptr : &*found;
}

/// Completes what the user has `picked` from what is `open`. The attacker is whoever plays the open
/// skill, if it has attacks. The arena stays that of `before` for as long as the attacker does.
Matchup completeMatchup(const compiled::Project& tables, const Matchup& picked,
                        const Selection& open, const Matchup& before);

} // namespace waza::editor::lab
