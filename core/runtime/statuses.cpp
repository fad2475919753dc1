#include "core/runtime/statuses.h"

#include "core/runtime/actions.h"

namespace waza::runtime {
namespace {

constexpr int forever = -1;

bool lastsAsLong(const AddedStatus& one, const AddedStatus& other) {
    return one.framesLeft == forever ||
           (other.framesLeft != forever && one.framesLeft >= other.framesLeft);
}

/// A status is removed when the last of its stacks is.
template <class Test> void dropStacks(const Actor& actor, Reason reason, const Test& goes) {
    Pool<AddedStatus>& pool = actor.world.statuses;
    std::vector<Index>& touched = actor.simulation.scratch.statuses;
    touched.clear();
    AddedStatus leaver{.status = none};
    pool.removeIf(actor.unit.statuses, [&](AddedStatus& added) {
        if (!goes(added)) {
            // Stacks that have waited take over on the same beat.
            added.age =
                added.status == leaver.status && added.counted == 0 ? leaver.age : added.age;
            return false;
        }
        leaver = added.counted > 0 ? added : leaver;
        actor.world.data.clear(added.makerValues);
        if (touched.empty() || touched.back() != added.status) {
            touched.push_back(added.status);
        }
        return true;
    });
    for (const Index status : touched) {
        if (pool.find(actor.unit.statuses, status, &AddedStatus::status) == nullptr) {
            actor.emit({.type = EventType::StatusRemoved,
                        .reason = reason,
                        .name = actor.character.statuses[status].name});
        }
    }
    if (!touched.empty()) {
        countStacks(actor.world, actor.unit.statuses);
    }
}

Fixed periodOf(const Reading& reading, const compiled::Status& rules) {
    const Fixed period = reading.value(rules.period);
    return period <= 0 ? 0 : std::max(period, shortestPeriod);
}

/// How much one stack would change the unit as it is now, and then the size of what `each` reads
/// of its source. The second tells apart two heals on a unit that is at full health.
using Strength = std::pair<Fixed, Fixed>;

Strength strengthOf(const Actor& actor, const AddedStatus& stack) {
    const compiled::Status& rules = actor.character.statuses[stack.status];
    if (rules.sourceReads.empty()) {
        return {};
    }
    const StatusSource source{stack.status, stack.maker, 1};
    Reading reading = quietReading(actor);
    reading.makerValues = stack.makerValues;
    reading.source = &source;
    Fixed strength;
    for (const compiled::Modifier& modifier : rules.modifiers) {
        if (modifier.variable != none) {
            // A variable that is 0 now would hide every difference between two scales.
            const Fixed stored = actor[modifier.variable] == 0 ? 1 : actor[modifier.variable];
            strength += abs(
                (stored + reading.value(modifier.add)) * reading.value(modifier.scale, 1) - stored);
        }
    }
    strength += stack.period > 0 ? effectOf(reading, rules.each) / stack.period : 0;
    // Handlers are weighed on a hit of 100.
    reading.payload = {};
    actor.world.data.append(reading.payload, {"damage", 100});
    for (const compiled::Handler& handler : rules.handlers) {
        strength += effectOf(reading, handler.actions);
    }
    actor.world.data.clear(reading.payload);
    Fixed size;
    for (const expr::Action& action : rules.each) {
        for (const expr::Node& node : action.value.nodes) {
            size += node.op == expr::Op::SourceValue ? abs(reading.read(node)) : 0;
        }
    }
    return {strength, size};
}

/// The age that new stacks start at: that of their source's, or of those whose place they would
/// take. So no number of sources makes `each` run more or less often than its period says.
int beatFor(const Actor& actor, const AddedStatus& fresh) {
    int total = 0;
    int weakest = 0;
    for (const AddedStatus& held : actor.world.statuses.of(actor.unit.statuses)) {
        if (held.status == fresh.status && held.counted > 0) {
            if (held.maker == fresh.maker) {
                return held.age;
            }
            total += held.counted;
            weakest = held.age;
        }
    }
    return total >= fresh.mostStacks ? weakest : 0;
}

/// Takes the maker's earlier stacks into `fresh`, where they lose nothing by it. True if `earlier`
/// is then to go.
bool joins(AddedStatus& fresh, Strength strength, const AddedStatus& earlier,
           Strength earlierStrength) {
    if (earlier.maker != fresh.maker) {
        return false;
    }
    if (strength < earlierStrength ||
        (strength > earlierStrength && !lastsAsLong(fresh, earlier))) {
        return false;
    }
    fresh.stacks = std::min(fresh.stacks + earlier.stacks, fresh.mostStacks);
    fresh.framesLeft = lastsAsLong(fresh, earlier) ? fresh.framesLeft : earlier.framesLeft;
    return true;
}

/// Puts `fresh` among the stacks of its status: behind the stronger, and behind older equals. Gives
/// its place in the unit's list.
std::size_t insertByStrength(const Actor& actor, AddedStatus fresh) {
    Pool<AddedStatus>& pool = actor.world.statuses;
    const Strength strength = strengthOf(actor, fresh);
    fresh.age = beatFor(actor, fresh);
    std::size_t seen = 0;
    std::optional<std::size_t> place;
    bool isPlaced = false;
    pool.removeIf(actor.unit.statuses, [&](AddedStatus& earlier) {
        if (earlier.status != fresh.status) {
            ++seen;
            return false;
        }
        const Strength earlierStrength = strengthOf(actor, earlier);
        const bool goes = joins(fresh, strength, earlier, earlierStrength);
        if (!isPlaced) {
            isPlaced = goes || earlierStrength < strength;
            place = isPlaced ? seen : seen + 1;
        }
        if (goes) {
            actor.world.data.clear(earlier.makerValues);
        }
        seen += goes ? 0 : 1;
        return goes;
    });
    pool.insert(actor.unit.statuses, place.value_or(seen), fresh);
    return place.value_or(seen);
}

/// Forgets the stacks from `place` on that can never count, as enough stronger ones last as long.
void dropOutclassed(const Actor& actor, Index status, std::size_t place) {
    Pool<AddedStatus>& pool = actor.world.statuses;
    std::size_t seen = 0;
    pool.removeIf(actor.unit.statuses, [&](AddedStatus& weaker) {
        if (seen++ < place || weaker.status != status) {
            return false;
        }
        std::int64_t ahead = 0;
        for (auto each = pool.of(actor.unit.statuses); &*each != &weaker; ++each) {
            ahead += (*each).status == status && lastsAsLong(*each, weaker) ? (*each).stacks : 0;
        }
        if (ahead >= weaker.mostStacks) {
            actor.world.data.clear(weaker.makerValues);
        }
        return ahead >= weaker.mostStacks;
    });
}

bool isHeldByClip(const Actor& actor, Index status) {
    bool isHeld = false;
    actor.forEachClip<compiled::HeldStatus>(
        [&](const auto&, const compiled::HeldStatus& clip) { isHeld |= clip.status == status; });
    return isHeld;
}

/// How many periods ended on the tick that brought the stacks to their age.
int periodsDue(const AddedStatus& added) {
    const auto ended = [&](int age) { return Fixed(age).raw() / added.period.raw(); };
    return added.period > 0 && added.age > 0
               ? static_cast<int>(ended(added.age) - ended(added.age - 1))
               : 0;
}

/// Runs `each` for one source, with the values and the beat of its strongest stacks.
void runPeriods(const Actor& actor, StatusSource source) {
    std::optional<AddedStatus> strongest;
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        if (held.status == source.status && held.maker == source.unit) {
            source.stacks += held.counted;
            strongest = strongest.value_or(held);
        }
    });
    if (!strongest) {
        return;
    }
    Reading reading(actor);
    reading.makerValues = actor.world.data.copy(strongest->makerValues);
    reading.source = &source;
    for (int left = periodsDue(*strongest); left > 0 && actor[column::hp] > 0; --left) {
        run(reading, actor.character.statuses[source.status].each);
    }
    actor.world.data.clear(reading.makerValues);
}

} // namespace

int stacksOf(const Actor& actor, Index status) {
    int stacks = 0;
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        stacks += held.status == status ? held.counted : 0;
    });
    return stacks;
}

bool hasFlag(const Actor& actor, model::StatusFlag flag) {
    unsigned flags = 0;
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        flags |= actor.character.statuses[held.status].flags;
    });
    return (flags & compiled::flagBit(flag)) != 0;
}

std::optional<AddedStatus> strongestOf(const Actor& actor, Index status) {
    std::optional<AddedStatus> first;
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        if (held.status == status && !first) {
            first = held;
        }
    });
    return first;
}

Chain valuesFor(Index status, const Reading& maker) {
    Chain values;
    if (status == none) {
        return values;
    }
    const compiled::Character& character = maker.actor.character;
    for (const Name name : character.statuses[status].sourceReads) {
        const Index variable = compiled::indexOf(character.variables, name);
        const Fixed value =
            variable != none ? maker.variable(variable) : maker.skillData(character.dataSlot(name));
        maker.actor.world.data.append(values, {name, value});
    }
    return values;
}

void addStatus(const Actor& actor, Index status, UnitId maker, Chain makerValues) {
    const compiled::Status& rules = actor.character.statuses[status];
    Reading reading(actor);
    reading.makerValues = makerValues;
    const AddedStatus fresh{.status = status,
                            .mostStacks = std::max(reading.frames(rules.maxStacks), 1),
                            .framesLeft = rules.frames ? reading.frames(rules.frames) : forever,
                            .period = periodOf(reading, rules),
                            .maker = maker,
                            .makerValues = makerValues};
    dropOutclassed(actor, status, insertByStrength(actor, fresh));
    countStacks(actor.world, actor.unit.statuses);
    actor.emit({.type = EventType::StatusAdded, .other = maker, .name = rules.name},
               {{"stacks", stacksOf(actor, status)}});
}

void removeStatus(const Actor& actor, Index status) {
    dropStacks(actor, Reason::Removed,
               [&](const AddedStatus& added) { return added.status == status; });
}

void holdStatus(const Actor& actor, Index status) {
    const compiled::Status& rules = actor.character.statuses[status];
    if (!rules.period && rules.sourceReads.empty()) {
        return;
    }
    Reading reading(actor);
    reading.makerValues = valuesFor(status, reading);
    const Fixed period = periodOf(reading, rules);
    // One clip that follows another at once, as in a loop, keeps the beat.
    AddedStatus* kept = keptForClip(actor, status);
    if (kept == nullptr) {
        kept = &actor.world.statuses.append(actor.editExtras().clipStatuses,
                                            {.status = status, .maker = actor.id()});
    }
    actor.world.data.clear(kept->makerValues);
    kept->makerValues = reading.makerValues;
    kept->period = period;
}

void countStacks(WorldState& world, Chain statuses) {
    Index status = none;
    int total = 0;
    for (AddedStatus& added : world.statuses.of(statuses)) {
        total = std::exchange(status, added.status) == added.status ? total : 0;
        added.counted = std::min(added.stacks, std::max(added.mostStacks - total, 0));
        total += added.counted;
    }
}

void ageStatuses(const Actor& actor) {
    Pool<AddedStatus>& pool = actor.world.statuses;
    for (AddedStatus& added : pool.of(actor.unit.statuses)) {
        ++added.age;
        added.framesLeft -= added.framesLeft > 0 ? 1 : 0;
    }
    if (!actor.extras().clipStatuses.empty()) {
        pool.removeIf(actor.editExtras().clipStatuses, [&](AddedStatus& kept) {
            ++kept.age;
            const bool hasEnded = !isHeldByClip(actor, kept.status);
            if (hasEnded) {
                actor.world.data.clear(kept.makerValues);
            }
            return hasEnded;
        });
    }
    // `each` may add and remove statuses, its own too, so this list is a copy.
    std::vector<StatusSource>& due = actor.simulation.scratch.dueStatuses;
    due.clear();
    forEachHeldStatus(actor, [&](const AddedStatus& held) {
        const StatusSource source{held.status, held.maker};
        if (periodsDue(held) > 0 && std::ranges::find(due, source) == due.end()) {
            due.push_back(source);
        }
    });
    for (const StatusSource& source : due) {
        runPeriods(actor, source);
    }
}

void expireStatuses(const Actor& actor) {
    dropStacks(actor, Reason::Expired,
               [](const AddedStatus& added) { return added.framesLeft == 0; });
}

} // namespace waza::runtime
