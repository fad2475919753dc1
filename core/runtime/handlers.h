#pragma once

#include "core/runtime/reading.h"

// Rules that act on each occurrence of an event, apart from the transitions.
namespace waza::runtime {

/// Whether the character, one of its states or any status has a handler on it.
inline bool mayHandle(const Actor& actor, Name event) {
    return std::ranges::binary_search(actor.character.handledEvents, event);
}

/// Keeps an occurrence for runHandlers(), if a handler may want it. It copies the chains.
void noteOccurrence(const Actor& actor, const Occurrence& occurrence);

/// Lets the handlers hear all that was noted, and what they send meanwhile.
void runNotedHandlers(const Actor& actor);

inline void runHandlers(const Actor& actor) {
    if (!actor.unit.extras.empty()) {
        runNotedHandlers(actor);
    }
}

/// Lets the victim's handlers change a contact's damage, or cancel it. Gives the event of `cancel`.
std::optional<Name> runIncomingHandlers(const Actor& victim, Contact& contact);

} // namespace waza::runtime
