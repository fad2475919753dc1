#include "core/runtime/statuses.h"

#include "core/runtime/actions.h"

namespace waza::runtime {
namespace {

AddedStatus* addedStatus(const Actor& actor, Index status) {
    return actor.world.statuses.find(actor.unit.statuses, status, &AddedStatus::status);
}

template <class Test> void dropStatuses(const Actor& actor, Reason reason, const Test& goes) {
    actor.world.statuses.removeIf(actor.unit.statuses, [&](AddedStatus& added) {
        if (!goes(added)) {
            return false;
        }
        actor.world.data.clear(added.makerValues);
        actor.emit({.type = EventType::StatusRemoved,
                    .reason = reason,
                    .name = actor.character.statuses[added.status].name});
        return true;
    });
}

} // namespace

int stacksOf(const Actor& actor, Index status) {
    int stacks = 0;
    forEachHeldStatus(
        actor, [&](const AddedStatus& held) { stacks += held.status == status ? held.stacks : 0; });
    return stacks;
}

bool hasFlag(const Actor& actor, model::StatusFlag flag) {
    unsigned flags = 0;
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        flags |= actor.character.statuses[held.status].flags;
    });
    return (flags & compiled::flagBit(flag)) != 0;
}

Chain valuesFor(Index status, const Reading& maker) {
    Chain values;
    if (status == none) {
        return values;
    }
    const compiled::Character& character = maker.actor.character;
    for (const Name name : character.statuses[status].sourceReads) {
        const Index variable = compiled::indexOf(character.variables, name);
        const Fixed value =
            variable != none ? maker.variable(variable) : maker.skillData(character.dataSlot(name));
        maker.actor.world.data.append(values, {name, value});
    }
    return values;
}

void addStatus(const Actor& actor, Index status, UnitId maker, Chain makerValues) {
    const compiled::Status& rules = actor.character.statuses[status];
    Reading reading(actor);
    reading.makerValues = makerValues;
    const int mostStacks = std::max(reading.frames(rules.maxStacks), 1);
    const int frames = rules.frames ? reading.frames(rules.frames) : -1;
    AddedStatus* added = addedStatus(actor, status);
    if (added == nullptr) {
        added = &actor.world.statuses.append(actor.unit.statuses,
                                             {status, 0, frames, reading.frames(rules.period)});
    }
    added->stacks = std::min(added->stacks + 1, mostStacks);
    added->framesLeft = frames;
    added->maker = maker;
    actor.world.data.clear(added->makerValues);
    added->makerValues = makerValues;
    actor.emit({.type = EventType::StatusAdded, .other = maker, .name = rules.name},
               {{"stacks", added->stacks}});
}

void removeStatus(const Actor& actor, Index status) {
    dropStatuses(actor, Reason::Removed,
                 [&](const AddedStatus& added) { return added.status == status; });
}

void ageStatuses(const Actor& actor) {
    // `each` may add and remove statuses, its own too, so both lists that it reads are copies.
    std::vector<Index>& held = actor.simulation.scratch.statuses;
    held.clear();
    for (const AddedStatus& added : actor.world.statuses.of(actor.unit.statuses)) {
        held.push_back(added.status);
    }
    for (const Index status : held) {
        AddedStatus* added = addedStatus(actor, status);
        if (added == nullptr) {
            continue;
        }
        ++added->age;
        added->framesLeft -= added->framesLeft > 0 ? 1 : 0;
        if (added->period > 0 && added->age % added->period == 0 && actor[column::hp] > 0) {
            Chain values = actor.world.data.copy(added->makerValues);
            Reading reading(actor);
            reading.makerValues = values;
            run(reading, actor.character.statuses[status].each);
            actor.world.data.clear(values);
        }
    }
}

void expireStatuses(const Actor& actor) {
    dropStatuses(actor, Reason::Expired,
                 [](const AddedStatus& added) { return added.framesLeft == 0; });
}

} // namespace waza::runtime
