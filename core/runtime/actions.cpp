#include "core/runtime/actions.h"

#include "core/runtime/aim.h"
#include "core/runtime/health.h"
#include "core/runtime/pending.h"
#include "core/runtime/statuses.h"
#include "core/runtime/targets.h"

namespace waza::runtime {
namespace {

using Does = expr::Action::Kind;

/// The column that an assignment changes, or none.
Index variableOf(const Actor& actor, const expr::Action& action) {
    if (action.changes == expr::Op::NamedVariable) {
        return compiled::indexOf(actor.character.variables, action.name);
    }
    return action.changes == expr::Op::Variable ? action.index : none;
}

/// Where the variable or the payload field that an assignment changes is kept. A host can send an
/// event with any payload, and a victim can lack the variable, so it may be null.
Fixed* storageOf(const Reading& reading, const expr::Action& action) {
    if (action.changes == expr::Op::EventField) {
        Datum* field = reading.actor.world.data.find(reading.payload, action.name, &Datum::name);
        return field == nullptr ? nullptr : &field->value;
    }
    const Index variable = variableOf(reading.actor, action);
    return variable == none ? nullptr : &reading.actor[variable];
}

/// Reading the variable with its modifiers would store a buff for good.
Fixed valueToAssign(Reading reading, const expr::Action& action) {
    reading.assigned = variableOf(reading.actor, action);
    return reading.value(action.value);
}

void assign(const Reading& reading, const expr::Action& action) {
    const Actor& actor = reading.actor;
    const Fixed value = valueToAssign(reading, action);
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
    } else if (Fixed* stored = storageOf(reading, action)) {
        *stored = changed(*stored);
    }
}

void askForDamage(const Reading& reading, Fixed amount) {
    const Actor& actor = reading.actor;
    if (amount <= 0) {
        return;
    }
    const StatusSource* source = reading.source;
    actor.world.damages.append(
        actor.editExtras().damages,
        source == nullptr
            ? PendingDamage{amount, {}, "damage"}
            : PendingDamage{amount, source->unit, actor.character.statuses[source->status].name});
}

UnitId partyOf(const Reading& reading, expr::Party party) {
    if (party == expr::Party::Owner) {
        return reading.actor.extras().owner;
    }
    return party == expr::Party::Other && reading.meeting != nullptr ? reading.meeting->other
                                                                     : UnitId();
}

} // namespace

[[gnu::noinline]] void runAction(const Reading& reading, const expr::Action& action) {
    const Actor& actor = reading.actor;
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
    case Does::Damage:
        askForDamage(reading, reading.value(action.value));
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

Fixed effectOf(const Reading& reading, const compiled::Actions& actions) {
    Fixed sum;
    for (const expr::Action& action : actions) {
        const Fixed* replaced = action.kind == Does::Assign ? storageOf(reading, action) : nullptr;
        sum += abs(valueToAssign(reading, action) - (replaced == nullptr ? 0 : *replaced));
    }
    return sum;
}

void setCooldown(const Actor& actor, Name family, int frames) {
    actor.world.counts.removeIf(actor.unit.cooldowns,
                                [&](const SkillCount& old) { return old.family == family; });
    if (frames > 0) {
        actor.world.counts.append(actor.unit.cooldowns, {family, frames});
    }
}

} // namespace waza::runtime
