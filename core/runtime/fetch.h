#pragma once

#include "core/runtime/actor.h"

// For loops down the rows of a world that does not fit in the cache. Nothing here changes a result.
namespace waza::runtime {

template <class T> void fetchAhead([[maybe_unused]] const T& value) {
#ifdef __GNUC__
    __builtin_prefetch(&value);
    // Without this, GCC drops each call of a function that does nothing but fetch.
    asm volatile("");
#endif
}

/// Of the units in the rows to come: their clips and statuses, which every phase reads.
void fetchListsAhead(const Actor& actor);
/// Those, and all else that Play or Move reads of a unit.
void fetchAllAhead(const Actor& actor);
/// Where their targets are, and what is most often read of those.
void fetchTargetsAhead(const Actor& actor);

} // namespace waza::runtime
