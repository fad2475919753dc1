#pragma once

#include "core/runtime/world/unit_ref.h"

// For loops down the rows of a world that does not fit in the cache. Nothing here changes a result.
namespace waza::runtime {

template <class T> void prefetch([[maybe_unused]] const T& value) {
#ifdef __GNUC__
    __builtin_prefetch(&value);
    // Without this, GCC drops each call of a function that does nothing but fetch.
    asm volatile("");
#endif
}

/// Of the units in the rows to come: their clips and statuses, which every phase reads.
void prefetchLists(const UnitRef& self);
/// Those, and all else that Play or Move reads of a unit.
void prefetchAll(const UnitRef& self);
/// Where their targets are, and what is most often read of those.
void prefetchTargets(const UnitRef& self);

} // namespace waza::runtime
