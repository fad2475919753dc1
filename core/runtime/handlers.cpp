#include "core/runtime/handlers.h"

#include "core/runtime/actions.h"
#include "core/runtime/blows.h"
#include "core/runtime/statuses.h"

#include <ranges>

namespace waza::runtime {
namespace {

/// Runs the handlers on one occurrence: the states', innermost first, the character's, and then
/// those of the statuses. `acted` is told of each that does, and none runs after one that cancels.
template <class Acted>
void hear(const Actor& actor, Name event, Chain payload, Meeting& meeting, const Acted& acted) {
    Reading reading = readingOn(actor, event).in(meeting);
    reading.payload = payload;
    const auto offer = [&](const std::vector<compiled::Handler>& handlers) {
        for (const compiled::Handler& handler : handlers) {
            if (handler.on == event && !meeting.cancelledWith && reading.holds(handler.when)) {
                actor.emit({.type = EventType::Handler,
                            .other = meeting.other,
                            .name = event,
                            .source = handler.source});
                run(reading, handler.actions);
                acted(handler);
            }
        }
    };
    // Actions add and remove statuses. One that comes meanwhile does not hear this occurrence.
    std::vector<Index>& listeners = actor.simulation.scratch.listeners;
    listeners.clear();
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        if (!actor.character.statuses[held.status].handlers.empty() &&
            (listeners.empty() || listeners.back() != held.status)) {
            listeners.push_back(held.status);
        }
    });
    if (actor.hasStarted()) {
        const std::vector<Index>& path = actor.character.states[actor.layer.state].path;
        for (const Index state : std::views::reverse(path)) {
            offer(actor.character.states[state].handlers);
        }
    }
    offer(actor.character.handlers);
    for (const Index status : listeners) {
        if (const std::optional<AddedStatus> held = strongestOf(actor, status)) {
            const StatusSource source{status, held->maker};
            reading.source = &source;
            reading.makerValues = actor.world.data.copy(held->makerValues);
            offer(actor.character.statuses[status].handlers);
            actor.world.data.clear(reading.makerValues);
            reading.source = nullptr;
        }
    }
}

} // namespace

void noteOccurrence(const Actor& actor, const Occurrence& occurrence) {
    if (mayHandle(actor, occurrence.event)) {
        actor.world.occurrences.append(actor.editExtras().occurrences,
                                       {occurrence.event, actor.world.data.copy(occurrence.payload),
                                        occurrence.other,
                                        actor.world.data.copy(occurrence.otherValues)});
    }
}

void runNotedHandlers(const Actor& actor) {
    WorldState& world = actor.world;
    const std::size_t most =
        world.occurrences.size(actor.extras().occurrences) + limits::handlerEvents;
    ObjectId lastToAct = 0;
    for (std::size_t heard = 0; !actor.extras().occurrences.empty(); ++heard) {
        Occurrence next = world.occurrences.takeFirst(actor.editExtras().occurrences);
        if (heard < most) {
            Meeting meeting{next.other, next.otherValues};
            hear(actor, next.event, next.payload, meeting,
                 [&](const compiled::Handler& handler) { lastToAct = handler.source; });
        } else if (heard == most) {
            actor.emit({.type = EventType::Problem,
                        .reason = Reason::HandlerLoop,
                        .name = next.event,
                        .source = lastToAct});
        }
        world.data.clear(next.payload);
        world.data.clear(next.otherValues);
    }
}

std::optional<Name> runIncomingHandlers(const Actor& victim, Contact& contact) {
    constexpr Name incoming(model::incomingHit);
    if (!mayHandle(victim, incoming)) {
        return std::nullopt;
    }
    Pool<Datum>& data = victim.world.data;
    Chain payload = payloadOf(victim.world, contact);
    for (const Datum& fact :
         {Datum::ofTruth("guarded", contact.result == Reason::Guard),
          Datum::ofTruth("unblockable", contact.rules != nullptr && contact.rules->isUnblockable),
          Datum::ofTruth("from_front", contact.isFromFront),
          Datum::ofTruth("projectile", contact.projectile != none)}) {
        data.append(payload, fact);
    }
    EventLog& log = victim.simulation.log;
    Meeting meeting{contact.from.unit, contact.attackerValues};
    hear(victim, incoming, payload, meeting, [&](const compiled::Handler& handler) {
        // Defences wear a blow down to nothing, and never turn it into a heal.
        Fixed& asked = (*data.of(payload)).value;
        const Fixed damage = asked = std::max(asked, std::min(contact.blow.damage, Fixed()));
        const Fixed before = std::exchange(contact.blow.damage, damage);
        Event event = eventOf(
            contact, meeting.cancelledWith ? EventType::HitCancelled : EventType::HitChanged,
            Reason::None, victim.world.tick);
        event.source = handler.source;
        if (meeting.cancelledWith) {
            event.detail = *meeting.cancelledWith;
            log.add(event, {{"x", contact.at.x}, {"y", contact.at.y}});
        } else if (damage != before) {
            log.add(event, {{"from", before}, {"to", damage}});
        }
    });
    data.clear(payload);
    return meeting.cancelledWith;
}

} // namespace waza::runtime
