#include "core/runtime/skills/statuses.h"

#include "core/runtime/machine/actions.h"

namespace waza::runtime {
namespace {

constexpr int forever = -1;

bool lastsAsLong(const AddedStatus& one, const AddedStatus& other) {
    return one.framesLeft == forever ||
           (other.framesLeft != forever && one.framesLeft >= other.framesLeft);
}

/// A status is removed when the last of its stacks is.
template <class Test> void dropStacks(const UnitRef& self, Reason reason, const Test& goes) {
    Pool<AddedStatus>& pool = self.world.statuses;
    std::vector<Index>& touched = self.simulation.scratch.statuses;
    touched.clear();
    AddedStatus leaver{.status = none};
    pool.removeIf(self.unit.statuses, [&](AddedStatus& added) {
        if (!goes(added)) {
            // Stacks that have waited take over on the same beat.
            added.age =
                added.status == leaver.status && added.counted == 0 ? leaver.age : added.age;
            return false;
        }
        leaver = added.counted > 0 ? added : leaver;
        self.world.data.clear(added.makerValues);
        if (touched.empty() || touched.back() != added.status) {
            touched.push_back(added.status);
        }
        return true;
    });
    for (const Index status : touched) {
        if (pool.find(self.unit.statuses, status, &AddedStatus::status) == nullptr) {
            self.emit({.type = EventType::StatusRemoved,
                       .reason = reason,
                       .name = self.character.statuses[status].name});
        }
    }
    if (!touched.empty()) {
        countStacks(self.world, self.unit.statuses);
    }
}

Fixed periodOf(const EvalContext& context, const compiled::Status& rules) {
    const Fixed period = context.value(rules.period);
    return period <= 0 ? 0 : std::max(period, shortestPeriod);
}

/// How much one stack would change the unit as it is now, and then the size of what `each` reads
/// of its source. The second tells apart two heals on a unit that is at full health.
using Strength = std::pair<Fixed, Fixed>;

Strength strengthOf(const UnitRef& self, const AddedStatus& stack) {
    const compiled::Status& rules = self.character.statuses[stack.status];
    if (rules.sourceReads.empty()) {
        return {};
    }
    const StatusSource source{stack.status, stack.maker, 1};
    EvalContext context = quietContext(self);
    context.makerValues = stack.makerValues;
    context.source = &source;
    Fixed strength;
    for (const compiled::Modifier& modifier : rules.modifiers) {
        if (modifier.variable != none) {
            // A variable that is 0 now would hide every difference between two scales.
            const Fixed stored = self[modifier.variable] == 0 ? 1 : self[modifier.variable];
            strength += abs(
                (stored + context.value(modifier.add)) * context.value(modifier.scale, 1) - stored);
        }
    }
    strength += stack.period > 0 ? effectOf(context, rules.each) / stack.period : 0;
    // Handlers are weighed on a hit of 100.
    context.payload = {};
    self.world.data.append(context.payload, {"damage", 100});
    for (const compiled::Handler& handler : rules.handlers) {
        strength += effectOf(context, handler.actions);
    }
    self.world.data.clear(context.payload);
    Fixed size;
    for (const expr::Action& action : rules.each) {
        for (const expr::Node& node : action.value.nodes) {
            size += node.op == expr::Op::SourceValue ? abs(context.read(node)) : 0;
        }
    }
    return {strength, size};
}

/// The age that new stacks start at: that of their source's, or of those whose place they would
/// take. So no number of sources makes `each` run more or less often than its period says.
int beatFor(const UnitRef& self, const AddedStatus& fresh) {
    int total = 0;
    int weakest = 0;
    for (const AddedStatus& held : self.world.statuses.of(self.unit.statuses)) {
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
std::size_t insertByStrength(const UnitRef& self, AddedStatus fresh) {
    Pool<AddedStatus>& pool = self.world.statuses;
    const Strength strength = strengthOf(self, fresh);
    fresh.age = beatFor(self, fresh);
    std::size_t seen = 0;
    std::optional<std::size_t> place;
    bool isPlaced = false;
    pool.removeIf(self.unit.statuses, [&](AddedStatus& earlier) {
        if (earlier.status != fresh.status) {
            ++seen;
            return false;
        }
        const Strength earlierStrength = strengthOf(self, earlier);
        const bool goes = joins(fresh, strength, earlier, earlierStrength);
        if (!isPlaced) {
            isPlaced = goes || earlierStrength < strength;
            place = isPlaced ? seen : seen + 1;
        }
        if (goes) {
            self.world.data.clear(earlier.makerValues);
        }
        seen += goes ? 0 : 1;
        return goes;
    });
    pool.insert(self.unit.statuses, place.value_or(seen), fresh);
    return place.value_or(seen);
}

/// Forgets the stacks from `place` on that can never count, as enough stronger ones last as long.
void dropOutclassed(const UnitRef& self, Index status, std::size_t place) {
    Pool<AddedStatus>& pool = self.world.statuses;
    std::size_t seen = 0;
    pool.removeIf(self.unit.statuses, [&](AddedStatus& weaker) {
        if (seen++ < place || weaker.status != status) {
            return false;
        }
        std::int64_t ahead = 0;
        for (auto each = pool.of(self.unit.statuses); &*each != &weaker; ++each) {
            ahead += (*each).status == status && lastsAsLong(*each, weaker) ? (*each).stacks : 0;
        }
        if (ahead >= weaker.mostStacks) {
            self.world.data.clear(weaker.makerValues);
        }
        return ahead >= weaker.mostStacks;
    });
}

bool isHeldByClip(const UnitRef& self, Index status) {
    bool isHeld = false;
    self.forEachClip<compiled::HeldStatus>(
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
void runPeriods(const UnitRef& self, StatusSource source) {
    std::optional<AddedStatus> strongest;
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        if (held.status == source.status && held.maker == source.unit) {
            source.stacks += held.counted;
            strongest = strongest.value_or(held);
        }
    });
    if (!strongest) {
        return;
    }
    EvalContext context(self);
    context.makerValues = self.world.data.copy(strongest->makerValues);
    context.source = &source;
    for (int left = periodsDue(*strongest); left > 0 && self[column::hp] > 0; --left) {
        run(context, self.character.statuses[source.status].each);
    }
    self.world.data.clear(context.makerValues);
}

} // namespace

int stacksOf(const UnitRef& self, Index status) {
    int stacks = 0;
    forEachHeldStatus(
        self, [&](const AddedStatus& held) { stacks += held.status == status ? held.counted : 0; });
    return stacks;
}

bool hasFlag(const UnitRef& self, model::StatusFlag flag) {
    unsigned flags = 0;
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        flags |= self.character.statuses[held.status].flags;
    });
    return (flags & compiled::flagBit(flag)) != 0;
}

std::optional<AddedStatus> strongestOf(const UnitRef& self, Index status) {
    std::optional<AddedStatus> first;
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        if (held.status == status && !first) {
            first = held;
        }
    });
    return first;
}

ListHandle valuesFor(Index status, const EvalContext& maker) {
    ListHandle values;
    if (status == none) {
        return values;
    }
    const compiled::Character& character = maker.self.character;
    for (const Name name : character.statuses[status].sourceReads) {
        const Index variable = compiled::indexOf(character.variables, name);
        const Fixed value =
            variable != none ? maker.variable(variable) : maker.skillData(character.dataSlot(name));
        maker.self.world.data.append(values, {name, value});
    }
    return values;
}

void addStatus(const UnitRef& self, Index status, UnitId maker, ListHandle makerValues) {
    const compiled::Status& rules = self.character.statuses[status];
    EvalContext context(self);
    context.makerValues = makerValues;
    const AddedStatus fresh{.status = status,
                            .mostStacks = std::max(context.frames(rules.maxStacks), 1),
                            .framesLeft = rules.frames ? context.frames(rules.frames) : forever,
                            .period = periodOf(context, rules),
                            .maker = maker,
                            .makerValues = makerValues};
    dropOutclassed(self, status, insertByStrength(self, fresh));
    countStacks(self.world, self.unit.statuses);
    self.emit({.type = EventType::StatusAdded, .other = maker, .name = rules.name},
              {{"stacks", stacksOf(self, status)}});
}

void removeStatus(const UnitRef& self, Index status) {
    dropStacks(self, Reason::Removed,
               [&](const AddedStatus& added) { return added.status == status; });
}

void holdStatus(const UnitRef& self, Index status) {
    const compiled::Status& rules = self.character.statuses[status];
    if (!rules.period && rules.sourceReads.empty()) {
        return;
    }
    EvalContext context(self);
    context.makerValues = valuesFor(status, context);
    const Fixed period = periodOf(context, rules);
    // One clip that follows another at once, as in a loop, keeps the beat.
    AddedStatus* kept = keptForClip(self, status);
    if (kept == nullptr) {
        kept = &self.world.statuses.append(self.editExtras().clipStatuses,
                                           {.status = status, .maker = self.id()});
    }
    self.world.data.clear(kept->makerValues);
    kept->makerValues = context.makerValues;
    kept->period = period;
}

void countStacks(WorldState& world, ListHandle statuses) {
    Index status = none;
    int total = 0;
    for (AddedStatus& added : world.statuses.of(statuses)) {
        total = std::exchange(status, added.status) == added.status ? total : 0;
        added.counted = std::min(added.stacks, std::max(added.mostStacks - total, 0));
        total += added.counted;
    }
}

void ageStatuses(const UnitRef& self) {
    Pool<AddedStatus>& pool = self.world.statuses;
    for (AddedStatus& added : pool.of(self.unit.statuses)) {
        ++added.age;
        added.framesLeft -= added.framesLeft > 0 ? 1 : 0;
    }
    if (!self.extras().clipStatuses.empty()) {
        pool.removeIf(self.editExtras().clipStatuses, [&](AddedStatus& kept) {
            ++kept.age;
            const bool hasEnded = !isHeldByClip(self, kept.status);
            if (hasEnded) {
                self.world.data.clear(kept.makerValues);
            }
            return hasEnded;
        });
    }
    // `each` may add and remove statuses, its own too, so this list is a copy.
    std::vector<StatusSource>& due = self.simulation.scratch.dueStatuses;
    due.clear();
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        const StatusSource source{held.status, held.maker};
        if (periodsDue(held) > 0 && std::ranges::find(due, source) == due.end()) {
            due.push_back(source);
        }
    });
    for (const StatusSource& source : due) {
        runPeriods(self, source);
    }
}

void expireStatuses(const UnitRef& self) {
    dropStacks(self, Reason::Expired,
               [](const AddedStatus& added) { return added.framesLeft == 0; });
}

} // namespace waza::runtime
