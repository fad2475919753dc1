#include "core/runtime/combat/hit_data.h"

#include "core/runtime/machine/eval_context.h"
#include "core/runtime/skills/statuses.h"

namespace waza::runtime {
namespace {

PushData pushOf(const EvalContext& attacker, const compiled::Push& push) {
    PushData worked{bool(push.distance), attacker.value(push.distance),
                    std::max(attacker.frames(push.frames), 1), push.ease, push.direction};
    if (push.direction == model::PushDirection::Aim ||
        push.direction == model::PushDirection::Target) {
        const Point from = attacker.self.position();
        const model::Toward toward = push.direction == model::PushDirection::Aim
                                         ? model::Toward::Aim
                                         : model::Toward::Target;
        worked.way = pointToward(attacker.self, toward, Sight::PhaseStart).value_or(from) - from;
    }
    return worked;
}

} // namespace

HitData hitDataOf(const EvalContext& attacker, const compiled::Hit& hit) {
    const auto given = [&](const expr::Program& program) {
        return program ? std::optional(attacker.value(program)) : std::nullopt;
    };
    HitData hitData{.damage = attacker.value(hit.damage),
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
        hitData.launch = {attacker.value(hit.launchForward), -attacker.value(hit.launchUp)};
    }
    return hitData;
}

Attacker attackerOf(const UnitRef& self) {
    return {self.id(),       self.unit.keyHash,
            self.unit.team,  hasFlag(self, model::StatusFlag::IgnoreTeam),
            self.position(), self.facing()};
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

ListHandle valuesForOther(const EvalContext& context, const compiled::Hit* hit) {
    const UnitRef& self = context.self;
    ListHandle values;
    for (const Name name : self.simulation.project().otherReads) {
        self.world.data.append(values, {name, valueOf(self, name)});
    }
    if (hit != nullptr) {
        for (const auto& [key, slot] : hit->carriedData) {
            self.world.data.append(values, {key, context.skillData(slot)});
        }
    }
    return values;
}

ListHandle payloadOf(WorldState& world, const Contact& contact) {
    ListHandle payload;
    world.data.append(payload, {"damage", contact.hitData.damage});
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
    for (ListHandle* values :
         {&contact.makerValues, &contact.attackerValues, &contact.victimValues}) {
        world.data.clear(*values);
    }
}

} // namespace waza::runtime
