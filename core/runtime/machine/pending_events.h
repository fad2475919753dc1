#pragma once

#include "core/runtime/world/unit_ref.h"

// The events that wait for a transition to take them.
namespace waza::runtime {

/// Makes `event` pending, in place of an earlier one of that name. It takes over `payload`.
/// Handlers hear of it too, with `other` as the other party.
void post(const UnitRef& self, Name event, Sender sender, ListHandle payload = {},
          UnitId other = {}, ListHandle otherValues = {});

/// `payload`, with the fields that it lacks of a declared event.
ListHandle withDefaults(const UnitRef& self, Name event, ListHandle payload);

template <class Test> void dropPending(const UnitRef& self, const Test& goes) {
    self.world.pending.removeIf(self.unit.pending, [&](PendingEvent& event) {
        if (!goes(event)) {
            return false;
        }
        self.world.data.clear(event.payload);
        return true;
    });
}

/// As step 2.3 begins: the events that came before it can now be taken.
inline void offerPending(const UnitRef& self) {
    for (PendingEvent& event : self.world.pending.of(self.unit.pending)) {
        event.isFresh = false;
    }
}

/// Uses up a pending event, and with a command's all of its steps. The caller owns the payload.
ListHandle takePending(const UnitRef& self, Name event);

/// Counts one Decide against each event that took part in it.
void agePending(const UnitRef& self);

} // namespace waza::runtime
