#pragma once

#include "core/debug/explain/event_formatter.h"

namespace waza::debug {

/// The action or the input that removed a status, and where that is written. It replays the tick
/// where no event tells.
Phrases causeOfRemoval(const EventFormatter& formatter, const Event& removal);

} // namespace waza::debug
