#pragma once

#include "core/debug/explain/event_formatter.h"

// Why a skill, a layer, a grab or a status was stopped from outside the graph.
namespace waza::debug {

/// The run's events before this one.
std::span<const Event> eventsBefore(const recording::Run& run, const Event& event);

/// For a SkillEnd. Nothing where the skill finished, or an ordinary switch ended it.
Phrases causeOfSkillEnd(const EventFormatter& formatter, const Event& end);
/// For a Switch back to a layer's entry, or one on the event `interrupted`.
Phrases causeOfInterruption(const EventFormatter& formatter, const Event& change);
/// For a StatusResisted.
Phrases causeOfResistance(const EventFormatter& formatter, const Event& event);
/// The clip that held `victim` as `tick` began, if it took hold not long before. Else null.
const model::AttachClip* clipThatHeld(const recording::Run& run, UnitId victim, int tick);

} // namespace waza::debug
