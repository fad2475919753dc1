#include "core/runtime/actions.h"

#include "core/runtime/aim.h"
#include "core/runtime/pending.h"
#include "core/runtime/statuses.h"
#include "core/runtime/targets.h"

namespace waza::runtime {
namespace {

using Does = expr::Action::Kind;

void assign(const Reading& reading, const expr::Action& action) {
    const Actor& actor = reading.actor;
    const Fixed value = reading.value(action.value);
    const auto changed = [&](Fixed old) {
        if (action.kind == Does::Assign) {
            return value;
        }
        return action.kind == Does::Increase
                   ? reading.calculate<expr::Op::Add>(old, value, action.value)
                   : reading.calculate<expr::Op::Subtract>(old, value, action.value);
    };
    if (action.changes == expr::Op::Cooldown) {
        setCooldown(actor, action.name, toFrames(changed(cooldownOf(actor, action.name))));
    } else if (action.changes == expr::Op::EventField) {
        // A host can send an event of that name too, with any payload.
        if (Datum* field = actor.world.data.find(reading.payload, action.name, &Datum::name)) {
            field->value = changed(field->value);
        }
    } else if (const Index variable =
                   action.changes == expr::Op::Variable
                       ? action.index
                       : compiled::indexOf(actor.character.variables, action.name);
               variable != none) {
        actor[variable] = changed(actor[variable]);
    }
}

UnitId partyOf(const Reading& reading, expr::Party party) {
    if (party == expr::Party::Owner) {
        return reading.actor.extras().owner;
    }
    return party == expr::Party::Other && reading.meeting != nullptr ? reading.meeting->other
                                                                     : UnitId();
}

} // namespace

void run(const Reading& reading, const compiled::Actions& actions) {
    const Actor& actor = reading.actor;
    for (const expr::Action& action : actions) {
        switch (action.kind) {
        case Does::Assign:
        case Does::Increase:
        case Does::Decrease:
            assign(reading, action);
            break;
        case Does::AddStatus:
            addStatus(actor, action.index, actor.id(), valuesFor(action.index, reading));
            break;
        case Does::RemoveStatus:
            removeStatus(actor, action.index);
            break;
        case Does::Send:
            post(actor, action.name, Sender::Unit, withDefaults(actor, action.name, {}));
            break;
        case Does::Heal:
            heal(actor, reading.value(action.value), actor.id());
            break;
        case Does::Cancel:
            reading.meeting->cancelledWith = action.name;
            break;
        case Does::AimAt:
            moveAim(actor, Point{reading.value(action.value), reading.value(action.second)});
            break;
        case Does::AimAhead:
            moveAim(actor, std::nullopt);
            break;
        case Does::SetTarget:
            pickTarget(actor, partyOf(reading, static_cast<expr::Party>(action.index)));
            break;
        case Does::TargetNearest:
            pickTarget(actor, nearestEnemy(actor, reading.value(action.value)));
            break;
        case Does::Despawn:
            actor.editExtras().fate = std::max(actor.extras().fate, Fate::Dismissed);
            break;
        }
    }
}

void heal(const Actor& actor, Fixed amount, UnitId healer) {
    Fixed& hp = actor[column::hp];
    const Fixed gain = std::min(amount, maxHpOf(actor) - hp);
    if (hp > 0 && gain > 0) {
        hp += gain;
        actor.emit({.type = EventType::Heal, .other = healer}, {{"amount", gain}});
    }
}

void setCooldown(const Actor& actor, Name family, int frames) {
    actor.world.counts.removeIf(actor.unit.cooldowns,
                                [&](const SkillCount& old) { return old.family == family; });
    if (frames > 0) {
        actor.world.counts.append(actor.unit.cooldowns, {family, frames});
    }
}

} // namespace waza::runtime
