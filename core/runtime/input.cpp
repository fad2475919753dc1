#include "core/runtime/input.h"

#include "core/runtime/buttons.h"
#include "core/runtime/holds.h"
#include "core/runtime/hook_collector.h"
#include "core/runtime/lives.h"
#include "core/runtime/machine.h"
#include "core/runtime/pending.h"
#include "core/runtime/statuses.h"
#include "core/runtime/targets.h"

namespace waza::runtime {
namespace {

using compiled::indexOf;

constexpr std::size_t mostPayloadFields = 1000;

Fault spawn(Simulation& simulation, const Input& input) {
    const Index table = simulation.project().characterIndex(input.name);
    if (table == none) {
        return Fault::UnknownCharacter;
    }
    const compiled::Character& character = *simulation.project().characters[table];
    const Index state = indexOf(character.states, input.spawn.state);
    const Index skill = indexOf(character.skills, input.spawn.skill);
    if (input.spawn.state && state == none) {
        return Fault::UnknownState;
    }
    if (input.spawn.skill && skill == none) {
        return Fault::UnknownSkill;
    }
    if (findKey(simulation.world, input.key)) {
        return Fault::DuplicateKey;
    }
    Unit& unit = actorOf(simulation, addUnit(simulation.world, table, character, input.key))->unit;
    unit.team = input.spawn.team;
    simulation.world.starts.assign(unit.start,
                                   {state == none ? none : character.states[state].leaf, skill});
    return Fault::None;
}

Fault pinCharacter(Simulation& simulation, Name character) {
    const Index table = simulation.project().characterIndex(character);
    if (table == none) {
        return Fault::UnknownCharacter;
    }
    pin(simulation, table);
    return Fault::None;
}

Fault pressOrRelease(const Actor& actor, const Datum& button) {
    const Index input = indexOf(actor.character.inputs, button.name);
    if (input == none) {
        return Fault::UnknownInput;
    }
    setButton(actor, actor.character.inputs[input], button.value != 0);
    return Fault::None;
}

Fault set(const Actor& actor, const Datum& datum) {
    const Index variable = indexOf(actor.character.variables, datum.name);
    if (variable == none) {
        return Fault::UnknownVariable;
    }
    const expr::ValueType type = actor.character.variables[variable].type;
    const Datum::Kind wanted =
        type == expr::ValueType::Truth ? Datum::Kind::Truth : Datum::Kind::Number;
    if (type != expr::ValueType::Any && datum.kind != wanted) {
        return Fault::WrongType;
    }
    if (variable == column::stun && datum.value != 0) {
        actor.rouse();
    }
    actor[variable] = datum.value;
    return Fault::None;
}

Fault send(const Actor& actor, const Input& input) {
    if (input.payload.size() > mostPayloadFields) {
        return Fault::WrongSize;
    }
    const auto& events = actor.simulation.project().events;
    if (const Index declared = indexOf(events, input.name); declared != none) {
        for (const Datum& datum : input.payload) {
            const Index field = indexOf(events[declared].defaults, datum.name);
            if (field == none || events[declared].defaults[field].kind != datum.kind) {
                return field == none ? Fault::UnknownField : Fault::WrongType;
            }
        }
    }
    post(actor, input.name, Sender::Host,
         withDefaults(actor, input.name, actor.world.data.chainOf(input.payload)));
    return Fault::None;
}

Fault changeStatus(const Actor& actor, const Input& input) {
    const Index status = indexOf(actor.character.statuses, input.name);
    if (status == none) {
        return Fault::UnknownStatus;
    }
    if (input.kind == Input::Kind::RemoveStatus) {
        removeStatus(actor, status);
        return Fault::None;
    }
    const std::optional<Actor> maker = actorOf(actor.simulation, input.other);
    if (maker) {
        copyTargetValues(*maker);
    }
    copyTargetValues(actor);
    addStatus(actor, status, input.other, maker ? valuesFor(status, Reading(*maker)) : Chain());
    return Fault::None;
}

Fault switchState(const Actor& actor, const Input& input) {
    const Index state = indexOf(actor.character.states, input.name);
    const Index skill = indexOf(actor.character.skills, input.skill);
    if (state == none) {
        return Fault::UnknownState;
    }
    if (input.skill && skill == none) {
        return Fault::UnknownSkill;
    }
    copyTargetValues(actor);
    forceSwitch(actor.atPlayhead(), actor.character.states[state].leaf, skill);
    releaseHold(actor);
    return Fault::None;
}

Fault setLevel(const Actor& actor, const Datum& level) {
    const Index skill = actor.character.skillOrHeir(level.name);
    if (skill == none) {
        return Fault::UnknownSkill;
    }
    const Name family = actor.character.skills[skill].family;
    actor.world.counts.removeIf(actor.unit.levels,
                                [&](const SkillCount& old) { return old.family == family; });
    actor.world.counts.append(actor.unit.levels, {family, std::max(toFrames(level.value), 1)});
    return Fault::None;
}

/// The inputs that are never refused.
void applyPlain(const Actor& actor, const Input& input) {
    if (input.kind == Input::Kind::Despawn) {
        despawn(actor);
    } else if (input.kind == Input::Kind::Start) {
        copyTargetValues(actor);
        start(actor.atPlayhead());
    } else if (input.kind == Input::Kind::Target) {
        actor.unit.target = input.other;
    } else if (input.kind == Input::Kind::Aim) {
        actor.editExtras().aim = input.aim;
    } else if (input.kind == Input::Kind::Team) {
        actor.unit.team = input.name;
    } else {
        Chain payload = takePending(actor, input.name);
        actor.world.data.clear(payload);
    }
}

Fault dispatch(Simulation& simulation, const Input& input) {
    using enum Input::Kind;
    const HookCollector collector(simulation, &input);
    if (input.kind == Spawn) {
        return spawn(simulation, input);
    }
    if (input.kind == Pin) {
        return pinCharacter(simulation, input.name);
    }
    const std::optional<Actor> actor = actorOf(simulation, input.unit);
    // A projectile outlives its owner, so a contact may name one that is gone.
    const UnitId other = input.kind == Hit ? input.hit.attacker : input.other;
    if (!actor || (other && input.kind != Contact && berthOf(simulation.world, other) == nullptr)) {
        return Fault::StaleUnit;
    }
    if (actor->extras().fate == Fate::Gone && input.kind != Despawn) {
        return Fault::StaleUnit;
    }
    simulation.scratch.sightings.areTaken = false;
    if (input.kind != Set && input.kind != Send) {
        actor->rouse();
    }
    switch (input.kind) {
    case Button:
        return pressOrRelease(*actor, input.datum);
    case Set:
        return set(*actor, input.datum);
    case Send:
        return send(*actor, input);
    case AddStatus:
    case RemoveStatus:
        return changeStatus(*actor, input);
    case Switch:
        return switchState(*actor, input);
    case Level:
        return setLevel(*actor, input.datum);
    case Hit:
    case Contact:
        simulation.world.reports.push_back({other,
                                            input.unit,
                                            input.shape,
                                            {.damage = input.hit.damage,
                                             .stun = input.hit.stun,
                                             .stop = toFrames(input.hit.stop),
                                             .reaction = input.hit.reaction}});
        return Fault::None;
    default:
        applyPlain(*actor, input);
        return Fault::None;
    }
}

} // namespace

Fault apply(Simulation& simulation, const Input& input) {
    const Fault fault = dispatch(simulation, input);
    if (fault == Fault::None) {
        simulation.tell(&Tap::took, input);
    }
    return fault;
}

} // namespace waza::runtime
