#pragma once

#include "core/debug/explain/phrase.h"
#include "core/recording/run.h"

// Where two runs of one fight part. They may be of different data.
namespace waza::debug {

struct Difference {
    std::string unit;
    Phrases what;
};

/// In the events of one tick, and in the units after it. A variable that only one side has is none.
/// Clips, sprites, sounds and the like are listed only where nothing else differs.
std::vector<Difference> differencesAt(recording::Run& before, recording::Run& now, int tick);

/// The first tick from `first` up to but not `end` that has any.
std::optional<int> firstDifference(recording::Run& before, recording::Run& now, int first, int end);

} // namespace waza::debug
