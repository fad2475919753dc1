#include "core/runtime/reload.h"

#include "core/runtime/holds.h"
#include "core/runtime/hook_collector.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"
#include "core/runtime/switching.h"
#include "core/runtime/targets.h"
#include "core/runtime/timeline.h"

#include <ranges>

// First the old data ends what the new one has no place for. Then every index is looked up again by
// its name.
namespace waza::runtime {
namespace {

template <class Row>
Index byName(const std::vector<Row>& before, Index index, const std::vector<Row>& after) {
    return index == none ? none : compiled::indexOf(after, before[index].name);
}

bool hasSameTiming(const compiled::Skill& before, const compiled::Skill& after) {
    const auto timingOf = [](const compiled::Item& item) {
        return std::tuple(item.does.index(), item.start, item.end);
    };
    return before.length == after.length && before.loop == after.loop &&
           bool(before.speed) == bool(after.speed) &&
           std::ranges::equal(before.items, after.items, {}, timingOf, timingOf);
}

/// One character, in the old data and in the new.
struct Succession {
    const compiled::Character& before;
    const compiled::Character& after;

    Index skill(Index old) const { return byName(before.skills, old, after.skills); }
    Index status(Index old) const { return byName(before.statuses, old, after.statuses); }
    /// A leaf may have become a group.
    Index leaf(Index old) const {
        const Index state = byName(before.states, old, after.states);
        return state == none ? none : after.states[state].leaf;
    }

    /// The Projectile keyframe that has as many others before it in its skill.
    Index keyframe(const Projectile& projectile) const {
        const auto fires = [](const compiled::Item& item) {
            return std::holds_alternative<compiled::Projectile>(item.does);
        };
        const Index heir = skill(projectile.skill);
        auto earlier = std::ranges::count_if(
            std::span(before.skills[projectile.skill].items).first(projectile.item), fires);
        for (Index item = 0; heir != none && item < after.skills[heir].items.size(); ++item) {
            if (fires(after.skills[heir].items[item]) && earlier-- == 0) {
                return item;
            }
        }
        return none;
    }
};

/// A unit whose state is to play its skill again.
struct Replay {
    UnitId unit;
    Index skill = none; ///< In the new data, if it is still there.
};

class Reload {
public:
    Reload(Simulation& simulation, Bundle next)
        : simulation_(simulation), world_(simulation.world), old_(simulation.bundle),
          next_(std::move(next)) {}

    bool hasPlaceForEveryUnit() const {
        for (Index table = 0; table < world_.tables.size(); ++table) {
            if (!world_.tables[table].ids.empty() && heirOf(table) == none) {
                return false;
            }
        }
        return true;
    }

    void run() {
        const HookCollector collector(simulation_);
        forEachActor(simulation_, [](const Actor& actor) { actor.rouse(); });
        forEachActor(simulation_, [this](const Actor& actor) { endWhatIsLost(actor); });
        releaseHolds(simulation_);
        withdrawProjectiles(simulation_, [this](const Projectile& projectile) {
            return heirOf(projectile.table) == none ||
                   successionOf(projectile.table).keyframe(projectile) == none;
        });
        // A contact names a shape by its place in the old tables.
        std::erase_if(world_.reports, [](const HostReport& report) { return report.shape != 0; });

        for (Projectile& projectile : world_.projectiles) {
            const Succession change = successionOf(projectile.table);
            projectile.item = change.keyframe(projectile);
            projectile.skill = change.skill(projectile.skill);
            projectile.blow.status = change.status(projectile.blow.status);
            projectile.table = heirOf(projectile.table);
        }
        moveTables();
        simulation_.bundle = next_;
        simulation_.scratch.sightings.areTaken = false;
        simulation_.log.add({.type = EventType::Reload, .tick = world_.tick});
        for (const Replay& replay : replays_) {
            playAgain(replay);
        }
    }

private:
    Index heirOf(Index table) const {
        return next_.tables().characterIndex(old_.tables().characters[table]->name);
    }
    Succession successionOf(Index table) const {
        return {*old_.tables().characters[table], *next_.tables().characters[heirOf(table)]};
    }

    void endWhatIsLost(const Actor& actor) {
        Unit& unit = actor.unit;
        Layer& layer = actor.layer;
        const Succession change = successionOf(berthOf(world_, actor.id())->table);
        const bool keepsState = change.leaf(layer.state) != none;
        const Index heir = change.skill(layer.skill);
        if (layer.isRunning && (!keepsState || heir == none ||
                                !hasSameTiming(actor.skill(), change.after.skills[heir]))) {
            endSkill(actor, Reason::Interrupted);
            if (keepsState) {
                replays_.push_back({actor.id(), heir});
            }
        }
        if (actor.hasStarted() && !keepsState) {
            for (const Index left : std::views::reverse(actor.character.states[layer.state].path)) {
                actor.emit({.type = EventType::Exit, .name = actor.stateName(left)});
            }
            layer.skill = none;
            world_.starts.clear(unit.start);
            unit.freeze = 0;
        }
        for (Index status = 0; !unit.statuses.empty() && status < change.before.statuses.size();
             ++status) {
            if (change.status(status) == none) {
                removeStatus(actor, status);
            }
        }
    }

    void moveTables() {
        std::vector<Table> tables(next_.tables().characters.size());
        for (Index index = 0; index < tables.size(); ++index) {
            tables[index].columns.resize(next_.tables().characters[index]->variables.size());
        }
        for (Index index = 0; index < world_.tables.size(); ++index) {
            if (heirOf(index) == none) {
                continue;
            }
            Table& table = tables[heirOf(index)] = std::move(world_.tables[index]);
            moveColumns(table, successionOf(index));
            for (Unit& unit : table.units) {
                moveUnit(unit, successionOf(index));
            }
            for (const UnitId id : table.ids) {
                world_.berths[id.index].table = heirOf(index);
            }
        }
        world_.tables = std::move(tables);
    }

    static void moveColumns(Table& table, const Succession& change) {
        std::vector<std::vector<Fixed>> columns;
        for (const compiled::Variable& variable : change.after.variables) {
            const Index old = compiled::indexOf(change.before.variables, variable.name);
            if (old != none && change.before.variables[old].type == variable.type) {
                columns.push_back(std::move(table.columns[old]));
            } else {
                columns.emplace_back(table.ids.size(), variable.initial);
            }
        }
        if ((change.before.maxHp == none) == (change.after.maxHp == none)) {
            columns[change.after.knownMaxHp] = std::move(table.columns[change.before.knownMaxHp]);
        }
        table.columns = std::move(columns);
    }

    void moveUnit(Unit& unit, const Succession& change) {
        Layer& layer = unit.layer;
        for (Index* state : {&layer.state, &layer.last}) {
            *state = change.leaf(*state);
        }
        layer.skill = change.skill(layer.skill);
        const Start start = world_.starts.valueOf(unit.start);
        world_.starts.assign(unit.start, {change.leaf(start.state), change.skill(start.skill)});
        for (AddedStatus& added : world_.statuses.of(unit.statuses)) {
            added.status = change.status(added.status);
        }
        for (Extras& extras : world_.extras.of(unit.extras)) {
            world_.statuses.removeIf(extras.clipStatuses, [&](AddedStatus& kept) {
                kept.status = change.status(kept.status);
                if (kept.status == none) {
                    world_.data.clear(kept.makerValues);
                }
                return kept.status == none;
            });
        }
    }

    /// Without its skill, a state that waits for the skill's end would never be left.
    void playAgain(const Replay& replay) {
        const Actor actor = *actorOf(simulation_, replay.unit);
        copyTargetValues(actor);
        const Index skill =
            replay.skill != none ? replay.skill : skillToPlay(Reading(actor), actor.layer.state);
        actor.layer.connected = actor.layer.guarded = false;
        ++actor.layer.plays;
        if (skill != none) {
            startSkill(actor, skill);
        }
    }

    Simulation& simulation_;
    WorldState& world_;
    Bundle old_;
    Bundle next_;
    std::vector<Replay> replays_;
};

} // namespace

Fault reload(Simulation& simulation, const Bundle& next) {
    Reload change(simulation, next);
    if (simulation.world.pause != Pause::BeforeTick) {
        return Fault::InsideTick;
    }
    if (next.fps() != simulation.bundle.fps()) {
        return Fault::OtherData;
    }
    if (!change.hasPlaceForEveryUnit()) {
        return Fault::UnknownCharacter;
    }
    change.run();
    simulation.tell(&Tap::jumped);
    return Fault::None;
}

} // namespace waza::runtime
