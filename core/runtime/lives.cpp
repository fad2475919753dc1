#include "core/runtime/lives.h"

#include "core/runtime/aim.h"
#include "core/runtime/holds.h"
#include "core/runtime/pending.h"
#include "core/runtime/timeline.h"
#include "core/runtime/walls.h"

#include <array>
#include <charconv>

namespace waza::runtime {
namespace {

template <class Whole> void appendDigits(std::string& text, Whole number) {
    std::array<char, 24> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

/// `owner/character#1`. It depends on the owner alone, and so not on the order of spawning.
Key keyForChild(const Actor& owner, Name character) {
    // Summons of summons would lengthen it for ever.
    constexpr std::size_t longestStem = 64;
    std::string& text = owner.simulation.scratch.key;
    const Key stem = keyOf(owner.world, owner.id());
    do {
        text.clear();
        if (stem.name.empty()) {
            appendDigits(text, stem.number);
        } else if (stem.name.size() > longestStem) {
            appendDigits(text, owner.unit.keyHash);
        } else {
            text += stem.name;
        }
        text += '/';
        text += owner.simulation.project().text(character);
        text += '#';
        appendDigits(text, ++owner.editExtras().spawns);
    } while (findKey(owner.world, text));
    return text;
}

/// How many more units Spawn tracks may make now.
std::size_t roomForSummons(Simulation& simulation) {
    std::size_t summons = 0;
    std::size_t others = 0;
    forEachActor(simulation,
                 [&](const Actor& actor) { ++(actor.extras().owner ? summons : others); });
    const std::size_t most = limits::summons + limits::summonsPerUnit * others;
    return most - std::min(summons, most);
}

/// Adding a row moves the others, so the owner is looked up again after it.
void giveBirth(Simulation& simulation, UnitId ownerId, const Birth& birth, std::size_t& room) {
    const Actor asker = *actorOf(simulation, ownerId);
    const compiled::Item& item = asker.character.skills[birth.skill].items[birth.item];
    const auto& rules = std::get<compiled::Spawn>(item.does);
    const Index table = simulation.project().characterIndex(rules.character);
    if (table == none) {
        return;
    }
    if (room == 0) {
        asker.emit({.type = EventType::Problem,
                    .reason = Reason::TooManyUnits,
                    .name = rules.character,
                    .source = item.source});
        return;
    }
    --room;
    const compiled::Character& character = *simulation.project().characters[table];
    const Actor child = *actorOf(simulation, addUnit(simulation.world, table, character,
                                                     keyForChild(asker, rules.character)));
    const Unit& owner = actorOf(simulation, ownerId)->unit;
    child.unit.team = rules.team ? rules.team : sideOf(owner.team, owner.keyHash);
    if (const Index state = compiled::indexOf(character.states, rules.state); state != none) {
        simulation.world.starts.assign(child.unit.start, {character.states[state].leaf});
    }
    child[column::x] = birth.position.x;
    child[column::y] = birth.position.y;
    child[column::facing] = birth.facing;
    for (const Datum& given : simulation.world.data.of(birth.variables)) {
        if (const Index variable = compiled::indexOf(character.variables, given.name);
            variable != none) {
            child[variable] = given.value;
        }
    }
    child.editExtras().lifetime = birth.lifetime;
    child.editExtras().owner = ownerId;
    child.unit.target = owner.target;
    child.emit({.type = EventType::Spawn,
                .other = ownerId,
                .name = rules.character,
                .source = item.source},
               {{"x", child[column::x]}, {"y", child[column::y]}});
}

void stopActing(const Actor& actor) {
    if (actor.layer.isRunning) {
        endSkill(actor, Reason::Interrupted);
    }
    breakHolds(actor);
}

void clearStatuses(WorldState& world, Chain& statuses) {
    world.statuses.removeIf(statuses, [&](AddedStatus& each) {
        world.data.clear(each.makerValues);
        return true;
    });
}

void clearExtras(const Actor& actor) {
    WorldState& world = actor.world;
    Extras& extras = actor.editExtras();
    world.occurrences.removeIf(extras.occurrences, [&](Occurrence& each) {
        world.data.clear(each.payload);
        world.data.clear(each.otherValues);
        return true;
    });
    world.births.removeIf(extras.births, [&](Birth& each) {
        world.data.clear(each.variables);
        return true;
    });
    world.buttons.clear(extras.buttons);
    world.history.clear(extras.history);
    world.stances.clear(extras.stances);
    world.displacements.clear(extras.displacements);
    world.damages.clear(extras.damages);
    clearStatuses(world, extras.clipStatuses);
    world.extras.clear(actor.unit.extras);
}

} // namespace

void askForUnit(const Actor& actor, Index item) {
    const auto& rules = std::get<compiled::Spawn>(actor.skill().items[item].does);
    const Reading reading(actor);
    const Stance stance = stanceOf(reading, rules.aiming, Sight::PhaseStart);
    const compiled::Project& project = actor.simulation.project();
    const Index table = project.characterIndex(rules.character);
    const Point wanted = stance.origin + pointed(rules.origin, stance);
    // One that is called to the target's side comes from there.
    const Actor from = rules.aiming.anchor == model::Anchor::Target && !rules.aiming.reach
                           ? actorOf(actor.simulation, actor.unit.target).value_or(actor)
                           : actor;
    const std::optional<Point> place =
        table == none ? wanted : spawnPoint(from, *project.characters[table], wanted);
    if (!place) {
        actor.emit({.type = EventType::Problem,
                    .reason = Reason::NoRoom,
                    .name = rules.character,
                    .source = actor.skill().items[item].source});
        return;
    }
    Birth birth{actor.layer.skill, item, *place, stance.facing,
                rules.lifetime ? std::max(reading.frames(rules.lifetime), 1) : -1};
    for (const auto& [name, program] : rules.variables) {
        actor.world.data.append(birth.variables, {name, reading.value(program)});
    }
    actor.world.births.append(actor.editExtras().births, birth);
}

void ageLife(const Actor& actor) {
    Extras& extras = actor.editExtras();
    if (!extras.births.empty()) {
        actor.simulation.scratch.parents.push_back(actor.id());
    }
    extras.lifetime -= extras.lifetime > 0 ? 1 : 0;
    if (extras.lifetime == 0 || extras.fate == Fate::Dismissed) {
        actor.simulation.scratch.leavers.push_back(actor.id());
    }
}

void settleLives(Simulation& simulation) {
    WorldState& world = simulation.world;
    Scratch& scratch = simulation.scratch;
    std::size_t room = scratch.parents.empty() ? 0 : roomForSummons(simulation);
    sortByKey(world, scratch.parents);
    for (const UnitId parent : scratch.parents) {
        for (Chain births = std::exchange(actorOf(simulation, parent)->editExtras().births, {});
             !births.empty();) {
            Birth birth = world.births.takeFirst(births);
            giveBirth(simulation, parent, birth, room);
            world.data.clear(birth.variables);
        }
    }
    sortByKey(world, scratch.leavers);
    for (const UnitId unit : scratch.leavers) {
        const Actor actor = *actorOf(simulation, unit);
        stopActing(actor);
        actor.emit(
            {.type = EventType::Despawn,
             .reason = actor.extras().fate == Fate::Dismissed ? Reason::Removed : Reason::Expired});
        actor.editExtras().fate = Fate::Gone;
        world.hasLeavers = true;
    }
    scratch.parents.clear();
    scratch.leavers.clear();
}

void removeLeavers(Simulation& simulation) {
    std::vector<UnitId>& leavers = simulation.scratch.leavers;
    forEachActiveActor(simulation, [&](const Actor& actor) {
        if (actor.extras().fate == Fate::Gone) {
            leavers.push_back(actor.id());
        }
    });
    sortByKey(simulation.world, leavers);
    for (const UnitId unit : leavers) {
        despawn(*actorOf(simulation, unit));
    }
    leavers.clear();
    simulation.world.hasLeavers = false;
}

void despawn(const Actor& actor) {
    WorldState& world = actor.world;
    Unit& unit = actor.unit;
    stopActing(actor);
    dropPending(actor, [](const PendingEvent&) { return true; });
    clearStatuses(world, unit.statuses);
    if (actor.id().index < world.travels.size()) {
        world.travels[actor.id().index] = {};
    }
    world.data.clear(unit.payload);
    world.counts.clear(unit.cooldowns);
    world.counts.clear(unit.levels);
    world.carries.clear(unit.carry);
    world.starts.clear(unit.start);
    world.combos.clear(unit.combo);
    if (!unit.extras.empty()) {
        clearExtras(actor);
    }
    removeUnit(world, actor.id());
}

} // namespace waza::runtime
