#include "core/runtime/pending.h"

#include "core/compile/shortcuts.h"
#include "core/runtime/buttons.h"
#include "core/runtime/handlers.h"

#include <algorithm>

namespace waza::runtime {

namespace {

bool isPlayers(const PendingEvent& event) {
    return event.sender == Sender::Host || event.sender == Sender::Command;
}

/// A command with no buffer of its own has that of its last button.
int bufferOf(const Actor& actor, Name event, Sender sender, Chain payload) {
    const auto& inputs = actor.character.inputs;
    Index input = compiled::indexOf(inputs, event);
    if (input == none && sender == Sender::Command) {
        const Datum* button = actor.world.data.find(payload, lastButton, &Datum::name);
        for (Index each = 0; button != nullptr && each < inputs.size(); ++each) {
            const bool isItsRelease = input == none && inputs[each].release == button->text();
            input = isItsRelease || inputs[each].name == button->text() ? each : input;
        }
    }
    return input == none ? 0 : inputs[input].buffer;
}

} // namespace

void post(const Actor& actor, Name event, Sender sender, Chain payload, UnitId other,
          Chain otherValues) {
    if (!actor.unit.pending.empty() || !payload.empty()) {
        actor.rouse();
    } else if (actor.unit.isResting()) {
        actor.table.alarms.hear(actor.row, actor.character.shortcuts->placeOf(event));
    }
    dropPending(actor, [&](const PendingEvent& earlier) {
        if (earlier.name == event && isPlayers(earlier)) {
            actor.emit(
                {.type = EventType::InputExpired, .reason = Reason::Interrupted, .name = event});
        }
        return earlier.name == event;
    });
    noteOccurrence(actor, {event, payload, other, otherValues});
    const int decides = 1 + bufferOf(actor, event, sender, payload);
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

Chain takePending(const Actor& actor, Name event) {
    PendingEvent* pending =
        actor.world.pending.find(actor.unit.pending, event, &PendingEvent::name);
    if (pending == nullptr) {
        return {};
    }
    const Chain payload = std::exchange(pending->payload, {});
    const bool isCommand = pending->sender == Sender::Command;
    const Datum* last =
        isCommand ? actor.world.data.find(payload, lastButton, &Datum::name) : nullptr;
    const Name button = last == nullptr ? event : last->text();
    dropPending(
        actor, [&](const PendingEvent& each) { return each.name == event || each.name == button; });
    if (isCommand) {
        useUpSteps(actor, event);
    }
    return payload;
}

void agePending(const Actor& actor) {
    dropPending(actor, [&](PendingEvent& event) {
        if (event.isFresh || --event.decidesLeft > 0) {
            return false;
        }
        if (isPlayers(event)) {
            actor.emit({.type = EventType::InputExpired, .name = event.name});
        }
        return true;
    });
}

} // namespace waza::runtime
