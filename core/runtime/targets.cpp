#include "core/runtime/targets.h"

#include "core/runtime/detail.h"
#include "core/runtime/reading.h"

#include <utility>

namespace waza::runtime {
namespace {

/// An input that runs actions stands outside the phases, and takes them only if it must.
Sightings& sightingsOf(Simulation& simulation) {
    Sightings& seen = simulation.scratch.sightings;
    if (seen.areTaken) {
        return seen;
    }
    const std::vector<Name>& names = simulation.project().targetReads;
    seen.units.assign(simulation.world.berths.size(), {});
    seen.values.resize(seen.units.size() * names.size());
    forEachActor(simulation, [&](const Actor& actor) {
        const UnitId id = actor.id();
        seen.units[id.index] = {id, actor.position(), sideOf(actor.unit.team, actor.unit.keyHash),
                                actor[column::hp] > 0 && actor.extras().fate != Fate::Gone};
        for (std::size_t i = 0; i < names.size(); ++i) {
            seen.values[id.index * names.size() + i] = valueOf(actor, names[i]);
        }
    });
    seen.areTaken = true;
    seen.areIndexed = false;
    return seen;
}

/// With area even where `reach` is 0.
Box squareAround(Point middle, Fixed reach) {
    const Fixed half = std::min(reach, Fixed::max() / 4) + 1;
    return {middle.x - half, middle.y - half, half + half, half + half};
}

void indexLiving(Sightings& seen) {
    seen.grid.clear();
    seen.living.clear();
    for (const Sighting& each : seen.units) {
        if (each.isAlive) {
            seen.living.push_back(each.unit.index);
            seen.grid.add(squareAround(each.position, 0));
        }
    }
    seen.grid.index();
    seen.areIndexed = true;
}

} // namespace

void follow(Simulation& simulation, UnitId& link, UnitId unit) {
    if (const std::optional<Actor> old = actorOf(simulation, std::exchange(link, unit))) {
        --old->unit.watchers;
    }
    if (const std::optional<Actor> chosen = actorOf(simulation, unit)) {
        catchUp(*chosen);
        ++chosen->unit.watchers;
    }
}

void copyTargetValues(const Actor& actor) {
    const auto copy = [&](const std::vector<compiled::TargetRead>& reads, UnitId from) {
        const std::optional<Actor> other = actorOf(actor.simulation, from);
        for (const compiled::TargetRead& read : reads) {
            actor[read.column] = other ? valueOf(*other, read.name) : 0;
        }
    };
    copy(actor.character.targetReads, actor.unit.target);
    if (!actor.character.ownerReads.empty()) {
        copy(actor.character.ownerReads, actor.extras().owner);
    }
}

void takeSightings(Simulation& simulation) {
    const compiled::Project& project = simulation.project();
    bool areWanted = project.retargetsVictims && simulation.world.pause == Pause::BeforeHit;
    for (Index table = 0; table < project.characters.size() && !areWanted; ++table) {
        areWanted =
            project.characters[table]->retargets && !simulation.world.tables[table].ids.empty();
    }
    simulation.scratch.sightings.areTaken = false;
    if (areWanted) {
        sightingsOf(simulation);
    }
}

void pickTarget(const Actor& actor, UnitId target) {
    const auto known = [&](UnitId unit) {
        return berthOf(actor.world, unit) == nullptr ? UnitId() : unit;
    };
    target = known(target);
    if (target == known(actor.unit.target)) {
        return;
    }
    follow(actor.simulation, actor.unit.target, target);
    const std::vector<Name>& names = actor.simulation.project().targetReads;
    for (const compiled::TargetRead& read : actor.character.targetReads) {
        const auto slot =
            static_cast<std::size_t>(std::ranges::find(names, read.name) - names.begin());
        actor[read.column] =
            target ? sightingsOf(actor.simulation).values[target.index * names.size() + slot] : 0;
    }
    actor.emit({.type = EventType::Target, .other = target});
}

UnitId nearestEnemy(const Actor& actor, Fixed range) {
    if (range < 0) {
        return {};
    }
    Sightings& seen = sightingsOf(actor.simulation);
    if (!seen.areIndexed) {
        indexLiving(seen);
    }
    const Name side = sideOf(actor.unit.team, actor.unit.keyHash);
    UnitId nearest;
    Wide least = squaredLength({range, 0});
    for (const Index index : seen.grid.overlapping(squareAround(actor.position(), range))) {
        const Sighting& each = seen.units[seen.living[index]];
        const Wide apart = squaredLength(each.position - actor.position());
        if (each.side != side &&
            (apart < least || (apart == least && (!nearest || keyOf(actor.world, each.unit) <
                                                                  keyOf(actor.world, nearest))))) {
            nearest = each.unit;
            least = apart;
        }
    }
    return nearest;
}

} // namespace waza::runtime
