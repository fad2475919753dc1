#include "core/runtime/world/tick.h"

#include "core/runtime/combat/grabs.h"
#include "core/runtime/combat/health.h"
#include "core/runtime/combat/hit_data.h"
#include "core/runtime/combat/knockback.h"
#include "core/runtime/machine/awake_decide.h"
#include "core/runtime/machine/fast_decide.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/hook_collector.h"
#include "core/runtime/machine/transitions.h"
#include "core/runtime/physics/bodies.h"
#include "core/runtime/physics/movement.h"
#include "core/runtime/skills/cooldowns.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/skills/timeline.h"
#include "core/runtime/world/spawning.h"
#include "core/runtime/world/targeting.h"

namespace waza::runtime {
namespace {

bool isFast(const Simulation& simulation) {
    return simulation.usesFastPath && simulation.decisionObserver == nullptr;
}

/// With the arena off, gravity is the host's, and only `on_floor` tells.
bool isFalling(const UnitRef& self) {
    return self[column::onFloor] == 0 && (self.world.arena.kind == ArenaKind::Off ||
                                          quietContext(self).value(self.character.gravity) > 0);
}

void finishTick(const UnitRef& self) {
    Unit& unit = self.unit;
    if (!unit.statuses.empty() && unit.mayLoseStatus) {
        expireStatuses(self);
    }
    if (!unit.combo.empty() && unit.freeze == 0 && self[column::stun] <= 0 && !isFalling(self)) {
        self.world.combos.clear(unit.combo);
    }
    if (!unit.extras.empty() && self.extras() == Extras()) {
        self.world.extras.clear(unit.extras);
    }
}

bool hasNeed(const Simulation& simulation, Needs need) {
    return (simulation.world.needs & need) != 0;
}

void copyFor(Needs need, Simulation& simulation) {
    if (hasNeed(simulation, need)) {
        copyAllTargetValues(simulation, need);
    }
}

/// One in which actions run.
void beginPhase(Simulation& simulation) {
    copyFor(need::otherUnits, simulation);
    simulation.scratch.sightings.areTaken = false;
    if (hasNeed(simulation, need::sightings)) {
        takeSightings(simulation);
    }
}

/// Visits the victim and the attacker of each contact; some more than once.
template <class Visit> void forEachParty(Simulation& simulation, const Visit& visit) {
    for (const Contact& contact : simulation.scratch.contacts) {
        visit(*refOf(simulation, contact.victim));

        const std::optional<UnitRef> attacker = refOf(simulation, contact.from.unit);
        if (attacker && !attacker->extras().occurrences.empty()) {
            visit(*attacker);
        }
    }
}

void runReact(Simulation& simulation) {
    std::vector<Reaction>& reactions = simulation.scratch.reactions;
    forEachParty(simulation, copyTargetValues);
    for (const Reaction& reaction : reactions) {
        copyTargetValues(*refOf(simulation, reaction.unit));
    }
    takeSightings(simulation);
    forEachParty(simulation, runHandlers);
    for (auto first = reactions.begin(); first != reactions.end();) {
        const auto last = std::find_if(
            first, reactions.end(), [&](const Reaction& each) { return each.unit != first->unit; });
        react(*refOf(simulation, first->unit), {first, last});
        first = last;
    }
    for (Contact& contact : simulation.scratch.contacts) {
        discard(simulation.world, contact);
    }
    simulation.scratch.contacts.clear();
}

void runDecide(Simulation& simulation) {
    if (simulation.world.hasLeavers) {
        removeLeavers(simulation);
    }
    if (simulation.detail.isInUse()) {
        simulation.detail.beginTick(simulation);
    }
    beginPhase(simulation);
    for (Table& table : simulation.world.tables) {
        // The decision table knows nothing of layers, or of sampling the axes.
        if (isFast(simulation) && table.otherLayerCount == 0 && !table.character->axes) {
            decideTable(simulation, table);
            continue;
        }
        for (Index row = 0; row < table.ids.size(); ++row) {
            UnitRef self(simulation, table, row);
            self.wake();
            decidePlainly(self);
        }
    }
    simulation.world.pause = Pause::BeforePlay;
}

/// In a crowd that outgrows the cache, the lists of neighbouring rows lie far apart.
void prefetchListsAhead(const UnitRef& self) {
    constexpr std::size_t crowd = 2000;
    constexpr Index lead = 6;
    if (const std::size_t rows = self.table.units.size(); rows >= crowd && self.row + lead < rows) {
        const Unit& unit = self.table.units[self.row + lead];
        self.world.items.prefetchFirst(unit.layer.clips);
        self.world.statuses.prefetchFirst(unit.statuses);
        self.world.hitRecords.prefetchFirst(unit.layer.hitRecords);
        self.world.knockbacks.prefetchFirst(unit.knockback);
    }
}

// The loops over units are functions of their own, so that their values stay in registers.
[[gnu::noinline]] void playUnits(Simulation& simulation) {
    forEachAwakeUnit(simulation, [](UnitRef&& self) {
        prefetchListsAhead(self);
        if (!self.takesPart()) {
            delayCooldowns(self, 1);
            return;
        }
        if (self.unit.isAsleep()) {
            if (openBareFrame(self)) {
                return;
            }
            self.wake();
        }
        self.readsPlayhead = true;
        play(self);
    });
}

[[gnu::noinline]] void finishUnits(Simulation& simulation) {
    const auto hasMoreToDo = [](const Table& table, const Unit& unit) {
        return (unit.statuses.head & unit.combo.head & unit.extras.head) != none ||
               mayComeToSleep(table, unit);
    };
    forEachAwakeUnit(simulation, hasMoreToDo, [](const UnitRef& self) {
        finishTick(self);
        if (!self.unit.extras.empty()) {
            ageLifetime(self);
        } else if (mayComeToSleep(self.table, self.unit) && isFast(self.simulation) &&
                   canSleep(self)) {
            putToSleep(self);
        }
    });
}

void runPlayAndMove(Simulation& simulation) {
    const bool hasGrabs = hasNeed(simulation, need::grabs);
    if (hasGrabs) {
        breakGrabs(simulation);
    }
    beginPhase(simulation);
    playUnits(simulation);
    ++simulation.world.playPhases;
    if (hasGrabs) {
        releaseGrabs(simulation);
    }
    copyFor(need::otherUnitsInMove, simulation);
    moveUnits(simulation);
    if (!simulation.scratch.recoils.empty()) {
        applyRecoils(simulation);
    }
    if (simulation.world.arena.pushBodies) {
        separateBodies(simulation);
    }
    if (hasGrabs) {
        settleGrabs(simulation);
    }
    moveProjectiles(simulation);
    simulation.world.pause = Pause::BeforeHit;
}

void runHitAndReact(Simulation& simulation) {
    followMaxHp(simulation);
    copyFor(need::otherUnits, simulation);
    findContacts(simulation);
    if (!simulation.scratch.insiders.empty()) {
        holdInsideStatuses(simulation);
    }
    if (!simulation.scratch.contacts.empty()) {
        takeSightings(simulation);
        resolveHits(simulation);
        startChildrenOnHits(simulation);
        runReact(simulation);
        settleGrabs(simulation);
    }
    if (!simulation.world.projectiles.empty()) {
        retireProjectiles(simulation);
    }
    finishUnits(simulation);
    if (!simulation.scratch.parents.empty() || !simulation.scratch.leavers.empty()) {
        settleSpawns(simulation);
    }
    followMaxHp(simulation);
    simulation.world.travels.clear();
    simulation.world.pause = Pause::BeforeTick;
    ++simulation.world.tick;
    simulation.tell(&WorldObserver::finishedTick);
}

void runPhases(Simulation& simulation, Pause pause) {
    const HookCollector collector(simulation);
    do {
        simulation.beginStage(Raiser::Phase);
        switch (simulation.world.pause) {
        case Pause::BeforeTick:
            runDecide(simulation);
            break;
        case Pause::BeforePlay:
            runPlayAndMove(simulation);
            break;
        case Pause::BeforeHit:
            runHitAndReact(simulation);
            break;
        }
    } while (simulation.world.pause != pause);
}

} // namespace

void runUntil(Simulation& simulation, Pause pause) {
    const std::size_t first = simulation.log.growing.events.size();
    runPhases(simulation, pause);
    if (simulation.detail.isInUse()) {
        simulation.detail.holdBack(simulation.log.growing, first);
    }
    simulation.beginStage(Raiser::Host);
}

void runAlone(const UnitRef& self, Pause pause) {
    UnitRef deciding = self;
    decidePlainly(deciding);
    if (pause != Pause::BeforePlay && self.takesPart()) {
        play(self.atPlayhead());
        delayCooldowns(self, -1);
        move(self);
    }
    if (pause == Pause::BeforeTick) {
        finishTick(self);
    }
}

} // namespace waza::runtime
