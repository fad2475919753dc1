#include "core/runtime/tick.h"

#include "core/runtime/blows.h"
#include "core/runtime/bodies.h"
#include "core/runtime/buttons.h"
#include "core/runtime/fetch.h"
#include "core/runtime/handlers.h"
#include "core/runtime/health.h"
#include "core/runtime/holds.h"
#include "core/runtime/hook_collector.h"
#include "core/runtime/lives.h"
#include "core/runtime/machine.h"
#include "core/runtime/movement.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/quick.h"
#include "core/runtime/statuses.h"
#include "core/runtime/targets.h"
#include "core/runtime/timeline.h"

namespace waza::runtime {
namespace {

/// `signs` are of the unit's comparisons, where the fast path has made them.
void decideUnlessFrozen(const Actor& actor, std::optional<compiled::Signs> signs = {}) {
    Unit& unit = actor.unit;
    if (actor.character.axes || !actor.extras().history.empty()) {
        sampleInputs(actor);
    }
    unit.isFrozen = unit.freeze > 0;
    if (unit.isFrozen) {
        --unit.freeze;
        runHandlers(actor);
    } else if (!signs || !hasNothingToDecide(actor, *signs)) {
        decide(actor.atPlayhead());
    }
}

bool isFast(const Simulation& simulation) {
    return simulation.takesShortcuts && simulation.observer == nullptr;
}

/// A unit that was spawned in a pause waits for the next tick.
bool takesPart(const Actor& actor) {
    return !actor.unit.isFrozen && actor.hasStarted();
}

/// With the arena off, gravity is the host's, and only `on_floor` tells.
bool isFalling(const Actor& actor) {
    return actor[column::onFloor] == 0 && (actor.world.arena.kind == ArenaKind::Off ||
                                           quietReading(actor).value(actor.character.gravity) > 0);
}

void finishTick(const Actor& actor) {
    Unit& unit = actor.unit;
    if (!unit.statuses.empty()) {
        expireStatuses(actor);
    }
    if (!unit.combo.empty() && unit.freeze == 0 && actor[column::stun] <= 0 && !isFalling(actor)) {
        actor.world.combos.clear(unit.combo);
    }
    if (!unit.extras.empty() && actor.extras() == Extras()) {
        actor.world.extras.clear(unit.extras);
    }
}

void copyAllTargetValues(Simulation& simulation) {
    const auto readsOthers = [](const compiled::Character& character) {
        return !character.targetReads.empty() || !character.ownerReads.empty();
    };
    forEachActorOf(simulation, readsOthers, [](const Actor& actor) {
        fetchTargetsAhead(actor);
        copyTargetValues(actor);
    });
}

/// One in which actions run.
void beginPhase(Simulation& simulation) {
    copyAllTargetValues(simulation);
    takeSightings(simulation);
}

/// Visits the victim and the attacker of each contact; some more than once.
template <class Visit> void forEachParty(Simulation& simulation, const Visit& visit) {
    for (const Contact& contact : simulation.scratch.contacts) {
        visit(*actorOf(simulation, contact.victim));

        const std::optional<Actor> attacker = actorOf(simulation, contact.from.unit);
        if (attacker && !attacker->extras().occurrences.empty()) {
            visit(*attacker);
        }
    }
}

void runReact(Simulation& simulation) {
    std::vector<Shock>& shocks = simulation.scratch.shocks;
    forEachParty(simulation, copyTargetValues);
    for (const Shock& shock : shocks) {
        copyTargetValues(*actorOf(simulation, shock.unit));
    }
    takeSightings(simulation);
    forEachParty(simulation, runHandlers);
    for (auto first = shocks.begin(); first != shocks.end();) {
        const auto last = std::find_if(first, shocks.end(),
                                       [&](const Shock& each) { return each.unit != first->unit; });
        react(*actorOf(simulation, first->unit), {first, last});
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
    simulation.detail.beginTick(simulation);
    beginPhase(simulation);
    if (isFast(simulation)) {
        for (Index table = 0; table < simulation.world.tables.size(); ++table) {
            decideTable(simulation, table, [](const Actor& actor, compiled::Signs signs) {
                decideUnlessFrozen(actor, signs);
            });
        }
    } else {
        forEachActor(simulation, [](const Actor& actor) {
            actor.rouse();
            decideUnlessFrozen(actor);
        });
    }
    simulation.world.pause = Pause::BeforePlay;
}

void runPlayAndMove(Simulation& simulation) {
    beginPhase(simulation);
    forEachActiveActor(simulation, [](const Actor& actor) {
        if (takesPart(actor) && !(actor.unit.isResting() && openBareFrame(actor))) {
            fetchAllAhead(actor);
            actor.rouse();
            play(actor.atPlayhead());
        }
    });
    ++simulation.world.playPhases;
    releaseHolds(simulation);
    copyAllTargetValues(simulation);
    const auto moveIfItTakesPart = [](const Actor& actor) {
        fetchAllAhead(actor);
        if (takesPart(actor)) {
            move(actor);
        }
    };
    if (simulation.world.arena.kind == ArenaKind::Off) {
        forEachActiveActor(simulation, moveIfItTakesPart);
    } else {
        forEachActor(simulation, moveIfItTakesPart);
    }
    if (simulation.world.arena.pushBodies) {
        separateBodies(simulation);
    }
    settleHolds(simulation);
    moveProjectiles(simulation);
    simulation.world.pause = Pause::BeforeHit;
}

void runHitAndReact(Simulation& simulation) {
    followMaxHp(simulation);
    copyAllTargetValues(simulation);
    findContacts(simulation);
    if (!simulation.scratch.contacts.empty()) {
        takeSightings(simulation);
        landContacts(simulation);
        runReact(simulation);
        settleHolds(simulation);
    }
    retireProjectiles(simulation);
    forEachActiveActor(simulation, [](const Actor& actor) {
        fetchListsAhead(actor);
        finishTick(actor);
        if (!actor.unit.extras.empty()) {
            ageLife(actor);
        } else if (isFast(actor.simulation) && canRest(actor)) {
            rest(actor);
        }
    });
    settleLives(simulation);
    followMaxHp(simulation);
    simulation.world.travels.clear();
    simulation.world.pause = Pause::BeforeTick;
    ++simulation.world.tick;
    simulation.tell(&Tap::finishedTick);
}

void runPhases(Simulation& simulation, Pause pause) {
    const HookCollector collector(simulation);
    do {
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
    simulation.detail.holdBack(simulation.log.growing, first);
}

void runAlone(const Actor& actor, Pause pause) {
    decideUnlessFrozen(actor);
    if (pause != Pause::BeforePlay && takesPart(actor)) {
        play(actor.atPlayhead());
        move(actor);
    }
    if (pause == Pause::BeforeTick) {
        finishTick(actor);
    }
}

} // namespace waza::runtime
