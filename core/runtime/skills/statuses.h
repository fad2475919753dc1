#pragma once

#include "core/runtime/machine/eval_context.h"

namespace waza::runtime {

inline constexpr Fixed shortestPeriod = Fixed::fromRaw(Fixed::scale / 100);

/// What the unit keeps about a status that a clip holds, or null.
inline AddedStatus* keptForClip(const UnitRef& self, Index status) {
    return self.world.statuses.find(self.extras().clipStatuses, status, &AddedStatus::status);
}

/// Visits the stacks that count: the added statuses, oldest first and each with its strongest
/// source first, then those that only a clip holds.
template <class Visit> void forEachHeldStatus(const UnitRef& self, const Visit& visit) {
    for (const AddedStatus& added : self.world.statuses.of(self.unit.statuses)) {
        if (added.counted > 0) {
            visit(added);
        }
    }
    self.forEachClip<compiled::HeldStatus>([&](const auto&, const compiled::HeldStatus& clip) {
        const compiled::HeldStatus* first = nullptr;
        self.forEachClip<compiled::HeldStatus>([&](const auto&, const auto& other) {
            first = first == nullptr && other.status == clip.status ? &other : first;
        });
        if (first == &clip && self.world.statuses.find(self.unit.statuses, clip.status,
                                                       &AddedStatus::status) == nullptr) {
            const AddedStatus* kept = keptForClip(self, clip.status);
            visit(kept != nullptr ? *kept : AddedStatus{.status = clip.status, .maker = self.id()});
        }
    });
}

int stacksOf(const UnitRef& self, Index status);
bool hasFlag(const UnitRef& self, model::StatusFlag flag);
/// The strongest stacks of a status that the unit holds.
std::optional<AddedStatus> strongestOf(const UnitRef& self, Index status);

/// What `status` keeps of the unit that makes it. The caller owns the list.
ListHandle valuesFor(Index status, const EvalContext& maker);

/// Takes over `makerValues`.
void addStatus(const UnitRef& self, Index status, UnitId maker, ListHandle makerValues);
void removeStatus(const UnitRef& self, Index status);
/// As a Status clip begins.
void holdStatus(const UnitRef& self, Index status);
/// Sets AddedStatus::counted for a unit's added statuses.
void countStacks(WorldState& world, ListHandle statuses);

/// The statuses' part of Play.
void ageStatuses(const UnitRef& self);
/// At the end of a tick.
void expireStatuses(const UnitRef& self);

} // namespace waza::runtime
