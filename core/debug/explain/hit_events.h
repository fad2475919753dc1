#pragma once

#include "core/debug/explain/event_formatter.h"

// The words for a Hit and a Miss.
namespace waza::debug {

/// Null for one that no skill made.
const compiled::Hit* rulesOfHit(const EventFormatter& formatter, const Event& hit);

Phrase wordsForMiss(Reason reason);
Phrase whatOfHit(const EventFormatter& formatter, const Event& event);
Phrases causeOfHit(const EventFormatter& formatter, const Event& event);
/// Of one that the action `damage` made.
Phrase causeOfDamage(const EventFormatter& formatter, const Event& hit);

} // namespace waza::debug
