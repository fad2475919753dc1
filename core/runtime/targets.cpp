#include "core/runtime/targets.h"

#include "core/runtime/fetch.h"
#include "core/runtime/reading.h"

#include <tuple>
#include <utility>

namespace waza::runtime {
namespace {

/// The column that holds just what valueOf() gives for `name`, or null.
[[gnu::always_inline]] inline const std::vector<Fixed>* plainColumn(const Simulation& simulation,
                                                                    Index table, Name name) {
    const auto& variables = simulation.project().characters[table]->variables;
    const Index variable = compiled::indexOf(variables, name);
    return variable == none || variables[variable].isModified
               ? nullptr
               : &simulation.world.tables[table].columns[variable];
}

/// Down the columns, since a large world's units do not fit in the cache.
void sight(Simulation& simulation, Index index, Sightings& seen) {
    const Table& table = simulation.world.tables[index];
    const std::vector<Name>& names = simulation.project().targetReads;
    const Fixed* hp = table.columns[column::hp].data();
    const Fixed* x = table.columns[column::x].data();
    const Fixed* y = table.columns[column::y].data();
    for (Index row = 0; row < table.ids.size(); ++row) {
        if (constexpr Index ahead = 32; row + ahead < table.ids.size()) {
            fetchAhead(table.units[row + ahead].team);
            fetchAhead(seen.units[table.ids[row + ahead].index]);
        }
        const Unit& unit = table.units[row];
        const bool isGone = simulation.world.hasLeavers &&
                            Actor(simulation, index, row).extras().fate == Fate::Gone;
        Sighting& sighting = seen.units[table.ids[row].index];
        sighting.unit = table.ids[row];
        sighting.position.x = x[row];
        sighting.position.y = y[row];
        sighting.side = sideOf(unit.team, unit.keyHash);
        sighting.isAlive = hp[row] > 0 && !isGone;
    }
    for (std::size_t i = 0; i < names.size() && !table.ids.empty(); ++i) {
        const std::vector<Fixed>* values = plainColumn(simulation, index, names[i]);
        for (Index row = 0; row < table.ids.size(); ++row) {
            seen.values[i * seen.units.size() + table.ids[row].index] =
                values != nullptr ? (*values)[row]
                                  : valueOf(Actor(simulation, index, row), names[i]);
        }
    }
}

/// An input that runs actions stands outside the phases, and takes them only if it must.
Sightings& sightingsOf(Simulation& simulation) {
    Sightings& seen = simulation.scratch.sightings;
    if (seen.areTaken) {
        return seen;
    }
    const WorldState& world = simulation.world;
    seen.units.resize(world.berths.size());
    seen.values.resize(seen.units.size() * simulation.project().targetReads.size());
    for (Index berth = world.freeBerth; berth != none; berth = world.berths[berth].next) {
        seen.units[berth] = {};
    }
    for (Index table = 0; table < world.tables.size(); ++table) {
        sight(simulation, table, seen);
    }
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

void copyTargetValues(const Actor& actor) {
    const auto copy = [&](const std::vector<compiled::TargetRead>& reads, UnitId from) {
        const Berth* other = berthOf(actor.world, from);
        for (const compiled::TargetRead& read : reads) {
            if (other == nullptr) {
                actor[read.column] = 0;
            } else if (const auto* values =
                           plainColumn(actor.simulation, other->table, read.name)) {
                actor[read.column] = (*values)[other->row];
            } else {
                actor[read.column] =
                    valueOf(Actor(actor.simulation, other->table, other->row), read.name);
            }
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
    actor.unit.target = target;
    const std::vector<Name>& names = actor.simulation.project().targetReads;
    for (const compiled::TargetRead& read : actor.character.targetReads) {
        const auto slot =
            static_cast<std::size_t>(std::ranges::find(names, read.name) - names.begin());
        const Sightings* seen = target ? &sightingsOf(actor.simulation) : nullptr;
        actor[read.column] =
            seen == nullptr ? 0 : seen->values[slot * seen->units.size() + target.index];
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
    // Of two as near, the one further ahead, and then the one further up.
    const auto rank = [&](const Sighting& each) {
        const Point way = each.position - actor.position();
        return std::tuple(squaredLength(way), -faced(way.x, actor.facing()), way.y);
    };
    const Sighting* nearest = nullptr;
    Wide least = squaredLength({range, 0});
    for (const Index index : seen.grid.overlapping(squareAround(actor.position(), range))) {
        const Sighting& each = seen.units[seen.living[index]];
        const Wide apart = squaredLength(each.position - actor.position());
        if (each.side == side || apart > least) {
            continue;
        }
        if (nearest == nullptr || apart < least ||
            std::pair(rank(each), keyOf(actor.world, each.unit)) <
                std::pair(rank(*nearest), keyOf(actor.world, nearest->unit))) {
            nearest = &each;
            least = apart;
        }
    }
    return nearest == nullptr ? UnitId() : nearest->unit;
}

} // namespace waza::runtime
