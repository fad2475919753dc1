#include "core/runtime/machine/column_scan.h"

#include "core/runtime/world/avx2.h"
#include "core/runtime/world/prefetch.h"

#include <ranges>
#include <type_traits>

namespace waza::runtime {
namespace {

using compiled::Signs;

constexpr Index rowsInBatch = RowSet::rowsInWord;

struct Scan {
    const Table& table;
    std::span<const compiled::Comparison> comparisons;
    int playPhases;
    Visits& visits;

    void list(std::uint64_t woken, Index first) const {
        const Unit* units = table.units.data();
        const UnitId* ids = table.ids.data();
        Index* next = visits.rows.data() + visits.count;
        forEachBit(woken, first, [&](Index row) {
            prefetch(units[row]);
            prefetch(ids[row]);
            *next++ = row;
        });
        visits.count = static_cast<Index>(next - visits.rows.data());
    }
};

Signs signOf(const compiled::Comparison& comparison, Fixed value) {
    return Signs{comparison.isEquality ? value.raw() == comparison.raw
                                       : value.raw() > comparison.raw};
}

/// For at most one batch, whose signs are known.
void listRows(const Scan& scan, Index first, Index count) {
    const Signs* signs = &scan.visits.signs[first % Visits::mostRows];
    const WakeConditions& wakeups = scan.table.wakeups;
    std::uint64_t woken = 0;
    for (Index i = 0; i < count; ++i) {
        const Index row = first + i;
        const Signs news = ((signs[i] ^ wakeups.seen[row]) & wakeups.watched[row]) |
                           Signs{wakeups.due[row] == scan.playPhases};
        woken |= std::uint64_t{news != 0} << i;
    }
    scan.list(woken, first);
}

template <class Value, class Count, class Convert>
void convertRows(const Value* __restrict values, Count count, Fixed* __restrict column,
                 const Convert& convert) {
    for (std::size_t i = 0; i < count; ++i) {
        column[i] = convert(values[i]);
    }
}

#ifdef WAZA_AVX2
[[WAZA_AVX2]] inline __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

/// All ones or all zeros for each of eight values, in the order 0 1 4 5 2 3 6 7.
template <bool IsEquality>
[[WAZA_AVX2]] inline __m256i compareEight(const Fixed* values, __m256i bound) {
    const __m256i low = load(values);
    const __m256i high = load(values + 4);
    return IsEquality
               ? _mm256_packs_epi32(_mm256_cmpeq_epi64(low, bound), _mm256_cmpeq_epi64(high, bound))
               : _mm256_packs_epi32(_mm256_cmpgt_epi64(low, bound),
                                    _mm256_cmpgt_epi64(high, bound));
}

constexpr std::size_t vectorsInBatch = rowsInBatch / 8;

/// Takes comparisons from the end while they are of one kind. With both kinds in one loop, GCC
/// would load a whole batch before it chose between them, and have too few registers for it.
template <bool IsEquality, std::size_t vectors>
[[WAZA_AVX2, gnu::always_inline]] inline void addSigns(const Scan& scan, Index first,
                                                       std::size_t& left, __m256i* found) {
    for (; left > 0 && scan.comparisons[left - 1].isEquality == IsEquality; --left) {
        const compiled::Comparison& comparison = scan.comparisons[left - 1];
        const Fixed* values = &scan.table.columns[comparison.column][first];
        const __m256i bound = _mm256_set1_epi64x(comparison.raw);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < vectors; ++i) {
            // Doubling shifts the earlier bits up, and taking -1 away adds this one.
            found[i] = _mm256_sub_epi32(_mm256_add_epi32(found[i], found[i]),
                                        compareEight<IsEquality>(values + 8 * i, bound));
        }
    }
}

[[WAZA_AVX2, gnu::always_inline]] inline __m256i storeSigns(Signs* signs, __m256i found) {
    const __m256i inOrder = _mm256_permute4x64_epi64(found, 0b11'01'10'00);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(signs), inOrder);
    return inOrder;
}

/// For less than a batch. It reads on past the last row, to the end of a vector.
[[WAZA_AVX2]] void scanRest(const Scan& scan, Index first, Index end) {
    for (Index row = first; row < end; row += Columns::cellsInVector) {
        __m256i found{};
        for (std::size_t left = scan.comparisons.size(); left > 0;) {
            addSigns<true, 1>(scan, row, left, &found);
            addSigns<false, 1>(scan, row, left, &found);
        }
        storeSigns(&scan.visits.signs[row % Visits::mostRows], found);
    }
    listRows(scan, first, end - first);
}

/// For a whole batch, whose signs stay in eight registers.
[[WAZA_AVX2]] void scanBatch(const Scan& scan, Index first) {
    __m256i found[vectorsInBatch] = {};
    for (std::size_t left = scan.comparisons.size(); left > 0;) {
        addSigns<true, vectorsInBatch>(scan, first, left, found);
        addSigns<false, vectorsInBatch>(scan, first, left, found);
    }
    const Signs* seen = &scan.table.wakeups.seen[first];
    const Signs* watched = &scan.table.wakeups.watched[first];
    const int* due = &scan.table.wakeups.due[first];
    Signs* signs = &scan.visits.signs[first % Visits::mostRows];
    const __m256i now = _mm256_set1_epi32(scan.playPhases);
    std::uint64_t quiet = 0;
#pragma GCC unroll 8
    for (Index i = 0; i < rowsInBatch; i += 8) {
        const __m256i inOrder = storeSigns(signs + i, found[i / 8]);
        const __m256i news = ((inOrder ^ load(seen + i)) & load(watched + i)) |
                             _mm256_cmpeq_epi32(load(due + i), now);
        const __m256i hasNone = _mm256_cmpeq_epi32(news, _mm256_setzero_si256());
        quiet |= static_cast<std::uint64_t>(_mm256_movemask_ps(_mm256_castsi256_ps(hasNone))) << i;
    }
    scan.list(~quiet, first);
}

/// At -O2, GCC makes vector code only of a loop whose count is a constant.
template <class Value, class Convert>
[[WAZA_AVX2, gnu::flatten]] void convertBatches(const Value* values, std::size_t count,
                                                Fixed* column, const Convert& convert) {
    for (std::size_t first = 0; first < count; first += rowsInBatch) {
        convertRows(values + first, std::integral_constant<Index, rowsInBatch>(), column + first,
                    convert);
    }
}
#endif

template <class Value, class Convert>
void convertAll(std::span<Fixed> column, std::span<const Value> values, const Convert& convert) {
    std::size_t done = 0;
#ifdef WAZA_AVX2
    if (values.size() >= rowsInBatch && hasAvx2()) {
        done = values.size() - values.size() % rowsInBatch;
        convertBatches(values.data(), done, column.data(), convert);
    }
#endif
    convertRows(values.data() + done, values.size() - done, column.data() + done, convert);
}

Fixed truthOf(bool truth) {
    return Fixed::fromRaw(truth ? Fixed::scale : 0);
}

} // namespace

Signs signsOf(const UnitRef& self, std::span<const compiled::Comparison> comparisons,
              Signs wanted) {
    Signs signs = 0;
    forEachBit(wanted, 0, [&](Index bit) {
        signs |= signOf(comparisons[bit], self[comparisons[bit].column]) << bit;
    });
    return signs;
}

void findVisits(const Table& table, const compiled::DecisionTable& decisions, Index first,
                int playPhases, Visits& visits) {
    const Index end = std::min(first + Visits::mostRows, static_cast<Index>(table.ids.size()));
    const Scan scan{table, decisions.comparisons, playPhases, visits};
    visits.count = 0;
#ifdef WAZA_AVX2
    if (hasAvx2()) {
        for (; end - first >= rowsInBatch; first += rowsInBatch) {
            scanBatch(scan, first);
        }
        if (first < end) {
            scanRest(scan, first, end);
        }
        return;
    }
#endif
    // By the column, which a compiler can make vector code of.
    const std::span<Signs> signs = std::span(visits.signs).first(end - first);
    std::ranges::fill(signs, 0);
    for (const compiled::Comparison comparison : std::views::reverse(scan.comparisons)) {
        const Fixed* value = table.columns[comparison.column] + first;
        for (Signs& each : signs) {
            each = each << 1U | signOf(comparison, *value++);
        }
    }
    for (; first < end; first += rowsInBatch) {
        listRows(scan, first, std::min(end - first, rowsInBatch));
    }
}

void fillColumn(std::span<Fixed> column, std::span<const Fixed> values, bool isTruth) {
    if (values.data() == column.data()) {
        return;
    }
    if (isTruth) {
        convertAll(column, values, [](const Fixed& value) { return truthOf(value.raw() != 0); });
    } else {
        std::ranges::copy(values, column.begin());
    }
}

void fillColumn(std::span<Fixed> column, std::span<const std::int32_t> values, bool isTruth) {
    if (isTruth) {
        convertAll(column, values, [](std::int32_t value) { return truthOf(value != 0); });
    } else {
        convertAll(column, values, [](std::int32_t value) { return Fixed(value); });
    }
}

} // namespace waza::runtime
