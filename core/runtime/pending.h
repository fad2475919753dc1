#pragma once

#include "core/runtime/actor.h"

// The events that wait for a transition to take them.
namespace waza::runtime {

/// Makes `event` pending, in place of an earlier one of that name. It takes over `payload`.
/// Handlers hear of it too, with `other` as the other party.
void post(const Actor& actor, Name event, Sender sender, Chain payload = {}, UnitId other = {},
          Chain otherValues = {});

/// `payload`, with the fields that it lacks of a declared event.
Chain withDefaults(const Actor& actor, Name event, Chain payload);

template <class Test> void dropPending(const Actor& actor, const Test& goes) {
    actor.world.pending.removeIf(actor.unit.pending, [&](PendingEvent& event) {
        if (!goes(event)) {
            return false;
        }
        actor.world.data.clear(event.payload);
        return true;
    });
}

/// As step 2.3 begins: the events that came before it can now be taken.
inline void offerPending(const Actor& actor) {
    for (PendingEvent& event : actor.world.pending.of(actor.unit.pending)) {
        event.isFresh = false;
    }
}

/// Uses up a pending event, and with a command's all of its steps. The caller owns the payload.
Chain takePending(const Actor& actor, Name event);

/// Counts one Decide against each event that took part in it.
void agePending(const Actor& actor);

} // namespace waza::runtime
