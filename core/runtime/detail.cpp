#include "core/runtime/detail.h"

#include "core/runtime/bodies.h"
#include "core/runtime/pending.h"
#include "core/runtime/rest.h"
#include "core/runtime/statuses.h"
#include "core/runtime/targets.h"
#include "core/runtime/tick.h"

#include <utility>

namespace waza::runtime {
namespace {

bool isArming(const Actor& actor, Name event) {
    return std::ranges::find(actor.character.armingEvents, event) !=
           actor.character.armingEvents.end();
}

bool canTouchNobody(const Actor& actor) {
    const Unit& unit = actor.unit;
    if (!actor.hasStarted() || unit.watchers > 0 || berthOf(actor.world, unit.target) != nullptr ||
        actor.table.isPinned || mayPushBodies(actor)) {
        return false;
    }
    const Extras& extras = actor.extras();
    if (actor.character.retargets || actor.character.despawns || actor.character.takesDamage ||
        extras.lifetime >= 0 || extras.fate != Fate::Stays || extras.held || extras.holder ||
        berthOf(actor.world, extras.owner) != nullptr) {
        return false;
    }
    for (const PendingEvent& event : actor.world.pending.of(unit.pending)) {
        if (isArming(actor, event.name)) {
            return false;
        }
    }
    return actor.character.states[unit.state].isCalm && (!unit.isRunning || actor.skill().isCalm);
}

void applyNow(const Actor& actor, const LateInput& input) {
    switch (input.kind) {
    case LateInput::Kind::Set:
        actor[input.index] = input.value;
        break;
    case LateInput::Kind::Send:
        post(actor, input.event, Sender::Host, input.payload);
        break;
    case LateInput::Kind::AddStatus:
        copyTargetValues(actor);
        addStatus(actor, input.index, {}, {});
        break;
    case LateInput::Kind::RemoveStatus:
        removeStatus(actor, input.index);
        break;
    }
}

void applyLateInputs(const Actor& actor) {
    actor.world.lateInputs.removeIf(actor.unit.lateInputs, [&](const LateInput& input) {
        if (input.tick <= actor.tick) {
            applyNow(actor, input);
        }
        return input.tick <= actor.tick;
    });
}

bool hasSeekers(const Simulation& simulation) {
    for (Index table = 0; table < simulation.world.tables.size(); ++table) {
        if (simulation.project().characters[table]->seeks &&
            !simulation.world.tables[table].ids.empty()) {
            return true;
        }
    }
    return false;
}

void sleepOrCatchUp(const Actor& actor) {
    const Detail& detail = *actor.world.detail;
    const bool isDue = isDueForVisit(actor.unit, actor.tick);
    const auto isFar = [&] {
        const Point offset = actor.position() - detail.camera;
        return std::max(abs(offset.x), abs(offset.y)) > abs(detail.distance) ||
               squaredLength(offset) > squaredLength({detail.distance, 0});
    };
    // Resting is cheaper than lagging, and comes on time.
    if (!isDue && isFar() && canTouchNobody(actor) && !canRest(actor)) {
        actor.unit.isAsleep = true;
    } else {
        catchUp(actor);
    }
}

} // namespace

void chooseDetail(Simulation& simulation) {
    if (hasSeekers(simulation)) {
        return;
    }
    forEachActiveActor(simulation, sleepOrCatchUp);
    // A projectile's events are its maker's, and must not overtake the others of their tick.
    for (const Projectile& projectile : simulation.world.projectiles) {
        const std::optional<Actor> maker = actorOf(simulation, projectile.from.unit);
        if (maker && std::exchange(maker->unit.isAsleep, false)) {
            catchUp(*maker);
        }
    }
}

void wakeForSeekers(Simulation& simulation) {
    if (simulation.world.detail && hasSeekers(simulation)) {
        forEachActor(simulation, catchUp);
    }
}

void catchUp(const Actor& actor) {
    Unit& unit = actor.unit;
    const bool wasAsleep = std::exchange(unit.isAsleep, false);
    Actor past = actor;
    past.readsPlayhead = false;
    for (past.tick -= std::exchange(unit.ticksBehind, 0); past.tick < actor.tick; ++past.tick) {
        applyLateInputs(past);
        runAlone(past, Pause::BeforeTick);
    }
    applyLateInputs(past);
    if (wasAsleep) {
        runAlone(past, actor.world.pause);
    }
}

void deliver(const Actor& actor, const LateInput& input) {
    const bool moves = input.kind == LateInput::Kind::Set &&
                       (input.index == column::x || input.index == column::y);
    const bool arms = input.kind == LateInput::Kind::Send && isArming(actor, input.event);
    if (actor.unit.ticksBehind > 0 && actor.world.pause == Pause::BeforeTick && !moves && !arms) {
        actor.world.lateInputs.append(actor.unit.lateInputs, input).tick = actor.tick;
    } else {
        catchUp(actor);
        applyNow(actor, input);
    }
}

std::optional<Box> whereItMayBeHit(const Actor& actor) {
    const compiled::Character& character = actor.character;
    if (!character.hurtReach) {
        return std::nullopt;
    }
    // With no promise of a top speed, it may be anywhere.
    const Fixed anywhere = Fixed::max() / 4;
    const Fixed reach = character.maxSpeed ? *character.hurtReach +
                                                 *character.maxSpeed * (actor.unit.ticksBehind + 1)
                                           : anywhere;
    return Box{actor[column::x] - reach, actor[column::y] - reach, reach + reach, reach + reach};
}

} // namespace waza::runtime
