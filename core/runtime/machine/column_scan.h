#pragma once

#include "core/compile/decision_table.h"
#include "core/runtime/world/unit_ref.h"

// Work down whole columns, with AVX2 where the processor has it.
namespace waza::runtime {

/// The units that Decide must visit among some rows of a table.
struct Visits {
    /// Few enough that the units fetched ahead are still in the nearest cache at their turn.
    static constexpr Index mostRows = 512;

    std::array<compiled::Signs, mostRows> signs; ///< Of each row, from the first.
    std::array<Index, mostRows> rows;
    Index count;
};

/// Of one unit. Those that are not `wanted` are 0.
compiled::Signs signsOf(const UnitRef& self, std::span<const compiled::Comparison> comparisons,
                        compiled::Signs wanted);

/// Makes the comparisons for the rows from `first`, a multiple of Visits::mostRows. It lists the
/// units that see a watched sign change, or that are due at `playPhases`.
[[gnu::noinline]] void findVisits(const Table& table, const compiled::DecisionTable& decisions,
                                  Index first, int playPhases, Visits& visits);

/// `column` is as long as `values`. In a column of truth values, all but 0 become 1.
void fillColumn(std::span<Fixed> column, std::span<const Fixed> values, bool isTruth);
void fillColumn(std::span<Fixed> column, std::span<const std::int32_t> values, bool isTruth);

} // namespace waza::runtime
