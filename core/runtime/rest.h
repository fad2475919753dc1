#pragma once

#include "core/compile/shortcuts.h"
#include "core/runtime/actor.h"

// The fast path. A unit whose ticks would only advance its counters *rests*: no phase visits it
// until a comparison that its state watches changes, an event comes, or its skill reaches a stop.
// Then its character's Shortcuts say what it does, or the plain evaluator takes it back.
namespace waza::runtime {

/// Between ticks.
bool canRest(const Actor& actor);
/// For a unit that can. It stays awake while it has an event pending.
void rest(const Actor& actor);

/// Alarms::Note::flags for a unit that plays `course` up to `stop`, or plays nothing.
inline std::uint8_t flagsUntil(const compiled::Course& course, int stop) {
    return static_cast<std::uint8_t>(course.facts |
                                     Alarms::Note::stopIsEnd * int{stop == course.length} |
                                     Alarms::Note::stopIsPlain * int{!course.isBare});
}

/// Whether Decide would leave a waking unit as it is.
bool hasNothingToDecide(const Actor& actor, compiled::Signs signs);

} // namespace waza::runtime
