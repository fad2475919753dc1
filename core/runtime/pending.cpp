#include "core/runtime/pending.h"

#include <algorithm>

namespace waza::runtime {

void post(const Actor& actor, Name event, Sender sender, Chain payload) {
    dropPending(actor, [&](const PendingEvent& earlier) {
        if (earlier.name == event && earlier.sender == Sender::Host) {
            actor.emit(
                {.type = EventType::InputExpired, .reason = Reason::Interrupted, .name = event});
        }
        return earlier.name == event;
    });
    const auto& buffers = actor.character.buffers;
    const auto buffer = std::ranges::find(buffers, event, &std::pair<Name, int>::first);
    const int decides = 1 + (buffer == buffers.end() ? 0 : buffer->second);
    actor.world.pending.append(actor.unit.pending, {event, decides, sender, true, payload});
    if (sender != Sender::Keyframe) {
        actor.emit({.type = EventType::Send, .name = event}, payload);
    }
}

Chain withDefaults(const Actor& actor, Name event, Chain payload) {
    const auto& declared = actor.simulation.project().events;
    if (const Index index = compiled::indexOf(declared, event); index != none) {
        for (const Datum& field : declared[index].defaults) {
            if (actor.world.data.find(payload, field.name, &Datum::name) == nullptr) {
                actor.world.data.append(payload, field);
            }
        }
    }
    return payload;
}

void agePending(const Actor& actor) {
    dropPending(actor, [&](PendingEvent& event) {
        if (event.isFresh || --event.decidesLeft > 0) {
            return false;
        }
        if (event.sender == Sender::Host) {
            actor.emit({.type = EventType::InputExpired, .name = event.name});
        }
        return true;
    });
}

} // namespace waza::runtime
