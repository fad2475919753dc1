#pragma once

#include "core/compile/shortcuts.h"
#include "core/runtime/actor.h"

// Work down whole columns, with AVX2 where the processor has it.
namespace waza::runtime {

/// The units that Decide must visit among some rows of a table.
struct Visits {
    /// Few enough that the units fetched ahead are still in the nearest cache at their turn.
    static constexpr Index mostRows = 1024;

    std::array<compiled::Signs, mostRows> signs; ///< Of each row, from the first.
    std::array<Index, mostRows> rows;
    Index count;
};

/// Of one unit.
compiled::Signs signsOf(const Table& table, std::span<const compiled::Comparison> comparisons,
                        Index row);

/// Makes the comparisons for the rows from `first`, a multiple of Visits::mostRows. It lists the
/// units that are awake, that see a watched sign change, or that are due at `playPhases`.
[[gnu::noinline]] void findVisits(const Table& table, const compiled::Shortcuts& shortcuts,
                                  Index first, int playPhases, Visits& visits);

/// `column` is as long as `values`. In a column of truth values, all but 0 become 1.
void fillColumn(std::span<Fixed> column, std::span<const Fixed> values, bool isTruth);
void fillColumn(std::span<Fixed> column, std::span<const std::int32_t> values, bool isTruth);

template <class T> void fetchAhead([[maybe_unused]] const T& value) {
#ifdef __GNUC__
    __builtin_prefetch(&value);
#endif
}

/// For a loop down the rows. A unit's lists lie anywhere in their pools, where the processor cannot
/// foresee them.
inline void fetchListsAhead(const Actor& actor) {
    constexpr Index rowsAhead = 6;
    if (actor.row + 2 * rowsAhead >= actor.table.units.size()) {
        return;
    }
    const Unit* next = &actor.unit + rowsAhead;
    fetchAhead(next[rowsAhead].state);
    fetchAhead(next[rowsAhead].keyHash);
    if (!next->clips.empty()) {
        fetchAhead(*actor.world.items.of(next->clips));
    }
    if (!next->statuses.empty()) {
        fetchAhead(*actor.world.statuses.of(next->statuses));
    }
}

/// Likewise for the targets: first where each is, and later what is most often read of it.
inline void fetchTargetsAhead(const Actor& actor) {
    constexpr Index rowsAhead = 8;
    if (actor.row + 2 * rowsAhead >= actor.table.units.size()) {
        return;
    }
    const Unit* next = &actor.unit + rowsAhead;
    if (const Index berth = next[rowsAhead].target.index; berth < actor.world.berths.size()) {
        fetchAhead(actor.world.berths[berth]);
    }
    if (const Berth* berth = berthOf(actor.world, next->target)) {
        for (const Index variable : {column::hp, column::x, column::y}) {
            fetchAhead(actor.world.tables[berth->table].columns[variable][berth->row]);
        }
    }
}

} // namespace waza::runtime
