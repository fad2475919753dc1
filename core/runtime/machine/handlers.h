#pragma once

#include "core/runtime/machine/eval_context.h"

// Rules that act on each occurrence of an event, apart from the transitions.
namespace waza::runtime {

/// Whether the character, one of its states or any status has a handler on it.
inline bool mayHandle(const UnitRef& self, Name event) {
    return std::ranges::binary_search(self.character.handledEvents, event);
}

/// Keeps an occurrence for runHandlers(), if a handler may want it. It copies the lists.
void noteOccurrence(const UnitRef& self, const Occurrence& occurrence);

/// Lets the handlers hear all that was noted, and what they send meanwhile.
void runNotedHandlers(const UnitRef& self);

inline void runHandlers(const UnitRef& self) {
    if (!self.unit.extras.empty() && !self.extras().occurrences.empty()) {
        runNotedHandlers(self);
    }
}

/// Lets the victim's handlers change a contact's damage, or cancel it. Gives the event of `cancel`.
std::optional<Name> runIncomingHandlers(const UnitRef& victim, Contact& contact);

} // namespace waza::runtime
