#include "core/runtime/machine/awake_decide.h"

#include "core/runtime/combat/grabs.h"
#include "core/runtime/input/buttons_and_commands.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/machine/transitions.h"

namespace waza::runtime {
namespace {

/// Whether only transitions and pending events can concern Decide, until its skill ends.
[[gnu::always_inline]] inline bool isUneventful(const UnitRef& self,
                                                const compiled::SkillSchedule& running) {
    const Unit& unit = self.unit;
    const auto hasBusyExtras = [&] {
        const Extras& extras = self.extras();
        return !extras.occurrences.empty() || extras.breakTicks > 0 ||
               (!extras.history.empty() && !self.world.history.lastOf(extras.history).isSampled);
    };
    return self.hasStarted() && unit.freeze == 0 && !unit.isFrozen &&
           self.layer.due == Due::Nothing && !running.isChecked &&
           (!running.hasTags || unit.statuses.empty()) && (unit.extras.empty() || !hasBusyExtras());
}

/// All but its events.
[[gnu::always_inline]] inline compiled::Facts
factsOf(const UnitRef& self, const compiled::SkillSchedule& running, compiled::Signs signs) {
    const bool hasFinished = self.layer.skill != none && !self.layer.isRunning;
    return self.character.decisions->factsOf(signs) | running.facts |
           (self.unit.statuses.empty() ? 0 : compiled::fact::mayHoldStatus) |
           (hasFinished ? compiled::fact::finished : 0);
}

} // namespace

[[gnu::noinline]] void decidePlainly(UnitRef& self) {
    Unit& unit = self.unit;
    if (self.character.axes || !self.extras().history.empty()) {
        sampleInputs(self);
    }
    if (self.extras().breakTicks > 0) {
        tryToBreakFree(self);
    }
    unit.isFrozen = unit.freeze > 0;
    if (unit.isFrozen) {
        --unit.freeze;
        runHandlers(self);
    } else {
        self.readsPlayhead = true;
        decide(self);
    }
}

[[gnu::noinline]] void decideAwake(Simulation& simulation, Table& table, Index row,
                                   compiled::Signs signs) {
    UnitRef self(simulation, table, row);
    self.wake();
    const Layer& layer = self.layer;
    const compiled::DecisionTable& decisions = *self.character.decisions;
    const compiled::SkillSchedule& running = decisions.schedule(self.runningSkill());
    if (!isUneventful(self, running) || layer.playhead == running.length) {
        decidePlainly(self);
        return;
    }
    compiled::Facts facts = factsOf(self, running, signs);
    for (PendingEvent& event : self.world.pending.of(self.unit.pending)) {
        event.isFresh = false;
        facts |= compiled::DecisionTable::factAt(decisions.placeOf(event.name));
    }
    const compiled::DecisionTable::Leaf& leaf = decisions.leaves[layer.state];
    if (const std::uint32_t entries = decisions.allowedBy(leaf, facts) & (leaf.moves | leaf.asks)) {
        self.readsPlayhead = true;
        decideAmong(self, entries);
    } else if (!self.unit.pending.empty()) {
        agePending(self);
    } else {
        WakeConditions& wakeups = table.wakeups;
        wakeups.seen[row] = signs;
        wakeups.watched[row] =
            leaf.watched[facts & compiled::fact::finished] | WakeConditions::poke;
        wakeups.due[row] =
            layer.isRunning ? self.world.playPhases + running.length - layer.playhead : -1;
    }
}

} // namespace waza::runtime
