#include "core/runtime/skills/statuses.h"

#include "core/runtime/machine/actions.h"
#include "core/runtime/skills/stacking.h"

namespace waza::runtime {
namespace {

constexpr Name onAdd("on_add");
constexpr Name onExpire("on_expire");
constexpr Name onRemove("on_remove");

const compiled::Actions& actionsOf(const compiled::Status& rules, Name moment) {
    if (moment == onAdd) {
        return rules.onAdd;
    }
    return moment == onExpire ? rules.onExpire : rules.onRemove;
}

/// They run with the unit's handlers, so that none runs in the middle of another action.
void noteActions(const UnitRef& self, Name moment, const AddedStatus& stacks) {
    const compiled::Status& rules = self.character.statuses[stacks.status];
    if (!actionsOf(rules, moment).empty()) {
        self.world.occurrences.append(self.editExtras().occurrences,
                                      {moment,
                                       {},
                                       stacks.maker,
                                       self.world.data.copy(stacks.makerValues),
                                       self.layerIndex,
                                       rules.name});
    }
}

int clipsThatHold(const UnitRef& self, Index status) {
    int clips = 0;
    self.forEachLayer([&](const UnitRef& each) {
        each.forEachClip<compiled::HeldStatus>(
            [&](const compiled::Item&, const compiled::HeldStatus& clip) {
                clips += clip.status == status ? 1 : 0;
            });
    });
    return clips;
}

/// A status is removed when the last of its stacks is.
template <class Test> void dropStacks(const UnitRef& self, Reason reason, const Test& goes) {
    Pool<AddedStatus>& pool = self.world.statuses;
    std::vector<AddedStatus>& touched = self.simulation.scratch.statuses;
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
        if (touched.empty() || touched.back().status != added.status) {
            touched.push_back(added);
        } else {
            self.world.data.clear(added.makerValues);
        }
        return true;
    });
    for (AddedStatus& strongest : touched) {
        if (pool.find(self.unit.statuses, strongest.status, &AddedStatus::status) == nullptr) {
            if (self.emit({.type = EventType::StatusRemoved,
                           .reason = reason,
                           .name = self.character.statuses[strongest.status].name}) &&
                strongest.area != 0) {
                self.simulation.log.growing.extend({"area"_name, strongest.area});
            }
            if (clipsThatHold(self, strongest.status) == 0) {
                noteActions(self, reason == Reason::Expired ? onExpire : onRemove, strongest);
            }
        }
        self.world.data.clear(strongest.makerValues);
    }
    if (!touched.empty()) {
        self.unit.statusTraits = countStacks(self.world, self.character, self.unit.statuses);
    }
}

Fixed periodOf(const EvalContext& context, const compiled::Status& rules) {
    const Fixed period = context.value(rules.period);
    return period <= 0 ? 0 : std::max(period, shortestPeriod);
}

/// How many periods ended on the tick that brought the stacks to their age.
int periodsDue(const AddedStatus& added) {
    if (added.period <= 0 || added.age <= 0) {
        return 0;
    }
    const std::int64_t period = added.period.raw();
    const std::int64_t sinceLast = added.age * Fixed::scale % period;
    return sinceLast >= Fixed::scale
               ? 0
               : static_cast<int>((Fixed::scale - 1 - sinceLast) / period) + 1;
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

bool hasStatusTagged(const UnitRef& self, Name tag) {
    bool isHeld = false;
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        isHeld = isHeld || std::ranges::count(self.character.statuses[held.status].tags, tag) > 0;
    });
    return isHeld;
}

std::optional<Name> immunityTo(const UnitRef& self, Index status) {
    const auto covers = [&](const compiled::Immunity& immunity) {
        return std::ranges::count(immunity.statuses, status) > 0 ||
               compiled::haveCommonName(immunity.tags, self.character.statuses[status].tags);
    };
    std::optional<Name> cause =
        covers(self.character.immunity) ? std::optional(Name()) : std::nullopt;
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        if (const compiled::Status& rules = self.character.statuses[held.status];
            !cause && covers(rules.immunity)) {
            cause = rules.name;
        }
    });
    return cause;
}

Index findStatusThatBlocks(const UnitRef& self, const compiled::Skill& skill, bool ofOthersOnly) {
    Index found = none;
    forEachHeldStatus(self, [&](const AddedStatus& held) {
        if (found == none && !(ofOthersOnly && held.maker == self.id()) &&
            compiled::haveCommonName(self.character.statuses[held.status].blockedTags,
                                     skill.tags)) {
            found = held.status;
        }
    });
    return found;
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
        const Index variable = character.columnOf(name);
        const Fixed value =
            variable != none ? maker.variable(variable) : maker.skillData(character.dataSlot(name));
        maker.self.world.data.append(values, {name, value});
    }
    return values;
}

void addStatus(const UnitRef& self, Index status, UnitId maker, ListHandle makerValues,
               std::int64_t area) {
    const compiled::Status& rules = self.character.statuses[status];
    if (const std::optional<Name> immunity = immunityTo(self, status)) {
        self.emit({.type = EventType::StatusResisted,
                   .other = maker,
                   .name = rules.name,
                   .detail = *immunity});
        self.world.data.clear(makerValues);
        return;
    }
    EvalContext context(self);
    context.makerValues = makerValues;
    const int timed = rules.frames ? context.frames(rules.frames) : -1;
    const AddedStatus fresh{.status = status,
                            .mostStacks = std::max(context.frames(rules.maxStacks), 1),
                            .framesLeft = area != 0 ? 1 : timed,
                            .period = periodOf(context, rules),
                            .maker = maker,
                            .makerValues = makerValues,
                            .area = area};
    self.wake();
    noteActions(self, onAdd, fresh);
    addStacks(self, fresh);
    self.unit.mayLoseStatus = true;
    if (self.emit({.type = EventType::StatusAdded, .other = maker, .name = rules.name},
                  {{"stacks"_name, stacksOf(self, status)}}) &&
        area != 0) {
        self.simulation.log.growing.extend({"area"_name, area});
    }
}

void removeStatus(const UnitRef& self, Index status) {
    dropStacks(self, Reason::Removed,
               [&](const AddedStatus& added) { return added.status == status; });
}

void removeStatusesTagged(const UnitRef& self, Name tag) {
    dropStacks(self, Reason::Removed, [&](const AddedStatus& added) {
        return std::ranges::count(self.character.statuses[added.status].tags, tag) > 0;
    });
}

void holdStatus(const UnitRef& self, Index status) {
    const compiled::Status& rules = self.character.statuses[status];
    if (!rules.period && rules.sourceReads.empty() && !rules.hasActions()) {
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
    noteActions(self, onAdd, *kept);
}

void releaseStatus(const UnitRef& self, Index status, bool isInterrupted) {
    const AddedStatus* kept = keptForClip(self, status);
    // The clip that ends is still among the active ones.
    if (kept != nullptr && clipsThatHold(self, status) <= 1 &&
        self.world.statuses.find(self.unit.statuses, status, &AddedStatus::status) == nullptr) {
        noteActions(self, isInterrupted ? onRemove : onExpire, *kept);
    }
}

ObjectId runStatusActions(const UnitRef& self, const Occurrence& noted) {
    const StatusSource source{compiled::indexOf(self.character.statuses, noted.status),
                              noted.other};
    if (source.status == none) {
        return 0;
    }
    const compiled::Status& rules = self.character.statuses[source.status];
    self.emit({.type = EventType::Handler,
               .other = noted.other,
               .name = noted.event,
               .detail = rules.name,
               .source = rules.source});
    EvalContext context(self);
    context.makerValues = noted.otherValues;
    context.source = &source;
    // What one status turns into is from the same source.
    OtherParty author{.other = noted.other, .isAuthor = true};
    context.otherParty = &author;
    run(context, actionsOf(rules, noted.event));
    return rules.source;
}

void ageStatuses(const UnitRef& self) {
    Pool<AddedStatus>& pool = self.world.statuses;
    bool mayBeDue = false;
    bool hasRunOut = false;
    for (AddedStatus& added : pool.of(self.unit.statuses)) {
        ++added.age;
        added.framesLeft -= added.framesLeft > 0 ? 1 : 0;
        mayBeDue = mayBeDue || periodsDue(added) > 0;
        hasRunOut = hasRunOut || added.framesLeft == 0;
    }
    self.unit.mayLoseStatus = hasRunOut;
    if (!self.extras().clipStatuses.empty()) {
        mayBeDue = true;
        pool.removeIf(self.editExtras().clipStatuses, [&](AddedStatus& kept) {
            ++kept.age;
            const bool hasEnded = clipsThatHold(self, kept.status) == 0;
            if (hasEnded) {
                self.world.data.clear(kept.makerValues);
            }
            return hasEnded;
        });
    }
    if (!mayBeDue) {
        return;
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
    if (self.world.statuses.find(self.unit.statuses, 0, &AddedStatus::framesLeft) != nullptr) {
        dropStacks(self, Reason::Expired,
                   [](const AddedStatus& added) { return added.framesLeft == 0; });
    }
}

} // namespace waza::runtime
