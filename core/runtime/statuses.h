#pragma once

#include "core/runtime/reading.h"

namespace waza::runtime {

/// Visits each status once: the added ones, oldest first, then those that only a clip holds.
template <class Visit> void forEachHeldStatus(const Actor& actor, const Visit& visit) {
    for (const AddedStatus& added : actor.world.statuses.of(actor.unit.statuses)) {
        visit(added);
    }
    actor.forEachClip<compiled::HeldStatus>([&](const auto&, const compiled::HeldStatus& clip) {
        const compiled::HeldStatus* first = nullptr;
        actor.forEachClip<compiled::HeldStatus>([&](const auto&, const auto& other) {
            first = first == nullptr && other.status == clip.status ? &other : first;
        });
        if (first == &clip && actor.world.statuses.find(actor.unit.statuses, clip.status,
                                                        &AddedStatus::status) == nullptr) {
            visit(AddedStatus{clip.status});
        }
    });
}

int stacksOf(const Actor& actor, Index status);
bool hasFlag(const Actor& actor, model::StatusFlag flag);

/// What `status` keeps of the unit that makes it. The caller owns the chain.
Chain valuesFor(Index status, const Reading& maker);

/// Takes over `makerValues`.
void addStatus(const Actor& actor, Index status, UnitId maker, Chain makerValues);
void removeStatus(const Actor& actor, Index status);

/// The statuses' part of Play.
void ageStatuses(const Actor& actor);
/// At the end of a tick.
void expireStatuses(const Actor& actor);

} // namespace waza::runtime
