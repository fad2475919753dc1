#include "core/runtime/rest.h"

namespace waza::runtime {
namespace {

template <class... Forms> bool isOneOf(const compiled::Item& item) {
    return (std::holds_alternative<Forms>(item.does) || ...);
}

/// It acts only as it begins, or is only read. A type that is not named here keeps its unit awake.
bool isPassive(const compiled::Item& clip) {
    return isOneOf<compiled::Animation, compiled::Window, compiled::HeldStatus, compiled::HurtBox,
                   compiled::Effect, compiled::Camera>(clip);
}

bool actsOnEveryTick(const Actor& actor) {
    const Layer& layer = actor.layer;
    if (!actor.character.shortcuts->course(layer.skill).isRestful ||
        layer.opened == layer.playhead) {
        return true;
    }
    for (const Index clip : actor.world.items.of(layer.clips)) {
        if (!isPassive(actor.skill().items[clip])) {
            return true;
        }
    }
    // The clips of the last lap end as the first frame opens.
    return layer.opened < 0 && !layer.clips.empty();
}

} // namespace

bool canRest(const Actor& actor) {
    const Unit& unit = actor.unit;
    const Layer& layer = actor.layer;
    if (!actor.hasStarted() || !actor.character.shortcuts->leaves[layer.state].isRestful) {
        return false;
    }
    for (const Chain chain : {unit.extras, unit.statuses, unit.cooldowns, unit.carry, unit.combo,
                              layer.strikes, layer.struck}) {
        if (!chain.empty()) {
            return false;
        }
    }
    return unit.freeze == 0 && !unit.isFrozen && actor[column::stun] == 0 &&
           !(layer.isRunning && actsOnEveryTick(actor));
}

void rest(const Actor& actor) {
    Unit& unit = actor.unit;
    Layer& layer = actor.layer;
    if (!unit.pending.empty()) {
        return;
    }
    const compiled::Shortcuts& shortcuts = *actor.character.shortcuts;
    const bool hasFinished = layer.skill != none && !layer.isRunning;
    Alarms& alarms = actor.table.alarms;
    unit.restsSince = actor.world.playPhases;
    alarms.active.remove(actor.row);
    // Its variables may have changed since it decided.
    alarms.seen[actor.row] = Alarms::poke;
    alarms.watched[actor.row] =
        shortcuts.leaves[layer.state].watched[hasFinished ? 1 : 0] | Alarms::poke;
    if (layer.isRunning) {
        const compiled::Course& course = shortcuts.course(layer.skill);
        const int stop = *std::ranges::lower_bound(course.stops, layer.playhead);
        alarms.due[actor.row] = unit.restsSince + stop - layer.playhead;
        alarms.notes[actor.row] = {flagsUntil(course, stop)};
    } else {
        alarms.due[actor.row] = -1;
        alarms.notes[actor.row] = {
            static_cast<std::uint8_t>(hasFinished ? compiled::fact::finished : 0)};
    }
}

bool hasNothingToDecide(const Actor& actor, compiled::Signs signs) {
    const Unit& unit = actor.unit;
    const Layer& layer = actor.layer;
    if (!actor.hasStarted() || !unit.pending.empty() || !actor.extras().occurrences.empty()) {
        return false;
    }
    const compiled::Shortcuts& shortcuts = *actor.character.shortcuts;
    compiled::Facts facts = shortcuts.factsOf(signs);
    facts |= unit.statuses.empty() ? 0 : compiled::fact::mayHoldStatus;
    if (layer.isRunning) {
        const compiled::Skill& skill = actor.skill();
        if (layer.playhead == skill.length || skill.repeats || !skill.stateKeys.empty()) {
            return false;
        }
        facts |= shortcuts.course(layer.skill).facts;
    } else if (layer.skill != none) {
        facts |= compiled::fact::finished;
    }
    return shortcuts.stays(shortcuts.leaves[layer.state], facts);
}

} // namespace waza::runtime
