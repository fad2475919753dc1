#include "core/runtime/blows.h"

#include "core/runtime/reading.h"
#include "core/runtime/statuses.h"

namespace waza::runtime {
namespace {

BlowPush pushOf(const Reading& attacker, const compiled::Push& push) {
    BlowPush worked{bool(push.distance), attacker.value(push.distance),
                    std::max(attacker.frames(push.frames), 1), push.ease, push.direction};
    if (push.direction == model::PushDirection::Aim ||
        push.direction == model::PushDirection::Target) {
        const Point from = attacker.actor.position();
        const model::Toward toward = push.direction == model::PushDirection::Aim
                                         ? model::Toward::Aim
                                         : model::Toward::Target;
        worked.way = pointToward(attacker.actor, toward, Sight::PhaseStart).value_or(from) - from;
    }
    return worked;
}

} // namespace

Blow blowOf(const Reading& attacker, const compiled::Hit& hit) {
    const auto given = [&](const expr::Program& program) {
        return program ? std::optional(attacker.value(program)) : std::nullopt;
    };
    Blow blow{.damage = attacker.value(hit.damage),
              .chip = attacker.value(hit.chip),
              .priority = attacker.value(hit.priority),
              .juggle = attacker.value(hit.juggle, hit.launches ? 1 : 0),
              .heal = attacker.value(hit.heal),
              .stun = given(hit.stun),
              .guardStun = given(hit.guardStun),
              .stop = attacker.frames(hit.stop),
              .every = attacker.frames(hit.every),
              .push = pushOf(attacker, hit.push),
              .guardPush = pushOf(attacker, hit.guardPush),
              .only = hit.only,
              .status = hit.status,
              .reaction = hit.reaction,
              .effect = hit.effect,
              .sound = hit.sound};
    if (hit.launches) {
        blow.launch = {attacker.value(hit.launchForward), -attacker.value(hit.launchUp)};
    }
    return blow;
}

Striker strikerOf(const Actor& actor) {
    return {actor.id(),       actor.unit.keyHash,
            actor.unit.team,  hasFlag(actor, model::StatusFlag::IgnoreTeam),
            actor.position(), actor.facing()};
}

Event eventOf(const Contact& contact, EventType type, Reason reason, int tick) {
    Event event{.type = type,
                .reason = reason,
                .tick = tick,
                .unit = contact.from.unit,
                .other = contact.victim,
                .detail = contact.cause};
    if (contact.skill != nullptr) {
        event.name = contact.skill->name;
        event.source = contact.skill->items[contact.item].source;
    }
    return event;
}

Chain valuesForOther(const Reading& reading, const compiled::Hit* hit) {
    const Actor& actor = reading.actor;
    Chain values;
    for (const Name name : actor.simulation.project().otherReads) {
        actor.world.data.append(values, {name, valueOf(actor, name)});
    }
    if (hit != nullptr) {
        for (const auto& [key, slot] : hit->carriedData) {
            actor.world.data.append(values, {key, reading.skillData(slot)});
        }
    }
    return values;
}

Chain payloadOf(WorldState& world, const Contact& contact) {
    Chain payload;
    world.data.append(payload, {"damage", contact.blow.damage});
    if (contact.cause) {
        world.data.append(payload, Datum::ofTruth("indirect", true));
    }
    if (contact.rules != nullptr) {
        for (const Name tag : contact.rules->tags) {
            world.data.append(payload, Datum::ofTruth(tag, true));
        }
    }
    return payload;
}

void discard(WorldState& world, Contact& contact) {
    for (Chain* values : {&contact.makerValues, &contact.attackerValues, &contact.victimValues}) {
        world.data.clear(*values);
    }
}

} // namespace waza::runtime
