#pragma once

#include "core/runtime/reading.h"

namespace waza::runtime {

inline constexpr Fixed shortestPeriod = Fixed::fromRaw(Fixed::scale / 100);

/// What the unit keeps about a status that a clip holds, or null.
inline AddedStatus* keptForClip(const Actor& actor, Index status) {
    return actor.world.statuses.find(actor.extras().clipStatuses, status, &AddedStatus::status);
}

/// Visits the stacks that count: the added statuses, oldest first and each with its strongest
/// source first, then those that only a clip holds.
template <class Visit> void forEachHeldStatus(const Actor& actor, const Visit& visit) {
    for (const AddedStatus& added : actor.world.statuses.of(actor.unit.statuses)) {
        if (added.counted > 0) {
            visit(added);
        }
    }
    actor.forEachClip<compiled::HeldStatus>([&](const auto&, const compiled::HeldStatus& clip) {
        const compiled::HeldStatus* first = nullptr;
        actor.forEachClip<compiled::HeldStatus>([&](const auto&, const auto& other) {
            first = first == nullptr && other.status == clip.status ? &other : first;
        });
        if (first == &clip && actor.world.statuses.find(actor.unit.statuses, clip.status,
                                                        &AddedStatus::status) == nullptr) {
            const AddedStatus* kept = keptForClip(actor, clip.status);
            visit(kept != nullptr ? *kept
                                  : AddedStatus{.status = clip.status, .maker = actor.id()});
        }
    });
}

int stacksOf(const Actor& actor, Index status);
bool hasFlag(const Actor& actor, model::StatusFlag flag);
/// The strongest stacks of a status that the unit holds.
std::optional<AddedStatus> strongestOf(const Actor& actor, Index status);

/// What `status` keeps of the unit that makes it. The caller owns the chain.
Chain valuesFor(Index status, const Reading& maker);

/// Takes over `makerValues`.
void addStatus(const Actor& actor, Index status, UnitId maker, Chain makerValues);
void removeStatus(const Actor& actor, Index status);
/// As a Status clip begins.
void holdStatus(const Actor& actor, Index status);
/// Sets AddedStatus::counted for a unit's added statuses.
void countStacks(WorldState& world, Chain statuses);

/// The statuses' part of Play.
void ageStatuses(const Actor& actor);
/// At the end of a tick.
void expireStatuses(const Actor& actor);

} // namespace waza::runtime
