#include "core/runtime/tick.h"

#include "core/runtime/blows.h"
#include "core/runtime/detail.h"
#include "core/runtime/machine.h"
#include "core/runtime/movement.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"
#include "core/runtime/timeline.h"

namespace waza::runtime {
namespace {

void decideUnlessFrozen(const Actor& actor) {
    Unit& unit = actor.unit;
    unit.isFrozen = unit.freeze > 0;
    if (unit.isFrozen) {
        --unit.freeze;
    } else {
        decide(actor.atPlayhead());
    }
}

/// A unit that was spawned in a pause waits for the next tick.
bool takesPart(const Actor& actor) {
    return !actor.unit.isAsleep && !actor.unit.isFrozen && actor.hasStarted();
}

void finishTick(const Actor& actor) {
    Unit& unit = actor.unit;
    if (!unit.statuses.empty()) {
        expireStatuses(actor);
    }
    if (unit.combo > 0 && unit.freeze == 0 && actor[column::stun] <= 0 &&
        actor[column::onFloor] != 0) {
        unit.combo = 0;
        unit.juggle = 0;
    }
}

void beginPhase(Simulation& simulation) {
    for (Index table = 0; table < simulation.world.tables.size(); ++table) {
        if (!simulation.project().characters[table]->targetReads.empty()) {
            for (Index row = 0; row < simulation.world.tables[table].ids.size(); ++row) {
                copyTargetValues({simulation, table, row});
            }
        }
    }
}

void runDecide(Simulation& simulation) {
    if (simulation.world.detail) {
        forEachActor(simulation, chooseDetail);
    }
    beginPhase(simulation);
    forEachActor(simulation, [](const Actor& actor) {
        if (!actor.unit.isAsleep) {
            decideUnlessFrozen(actor);
        }
    });
    simulation.world.pause = Pause::BeforePlay;
}

void runPlayAndMove(Simulation& simulation) {
    beginPhase(simulation);
    forEachActor(simulation, [](const Actor& actor) {
        if (takesPart(actor)) {
            play(actor.atPlayhead());
        }
    });
    beginPhase(simulation);
    forEachActor(simulation, [](const Actor& actor) {
        if (takesPart(actor)) {
            move(actor);
        }
    });
    if (simulation.world.arena.pushBodies) {
        separateBodies(simulation);
    }
    moveProjectiles(simulation);
    simulation.world.pause = Pause::BeforeHit;
}

void runHitAndReact(Simulation& simulation) {
    beginPhase(simulation);
    findContacts(simulation);
    landContacts(simulation);
    for (const Shock& shock : simulation.scratch.shocks) {
        copyTargetValues(*actorOf(simulation, shock.victim));
    }
    for (const Shock& shock : simulation.scratch.shocks) {
        react(*actorOf(simulation, shock.victim), shock);
    }
    retireProjectiles(simulation);
    forEachActor(simulation, [](const Actor& actor) {
        if (actor.unit.isAsleep) {
            actor.unit.isAsleep = false;
            ++actor.unit.ticksBehind;
        } else {
            finishTick(actor);
        }
    });
    simulation.world.pause = Pause::BeforeTick;
    ++simulation.world.tick;
}

} // namespace

void runUntil(Simulation& simulation, Pause pause) {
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
