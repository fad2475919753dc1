#pragma once

#include "core/runtime/world/pool.h"

#include <bit>

namespace waza::runtime {

/// Calls `visit` with `first` plus the place of each bit that is set, lowest first.
template <class Visit> void forEachBit(std::uint64_t bits, Index first, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(first + static_cast<Index>(std::countr_zero(bits)));
    }
}

/// Some rows of a table, as a bit for each.
class RowSet {
public:
    static constexpr Index rowsInWord = 64;

    /// It grows by a row at a time.
    void add(Index row) {
        if (row / rowsInWord == words_.size()) {
            words_.push_back(0);
        }
        words_[row / rowsInWord] |= bitOf(row);
    }
    void remove(Index row) { words_[row / rowsInWord] &= ~bitOf(row); }
    bool empty() const {
        return std::ranges::all_of(words_, [](std::uint64_t word) { return word == 0; });
    }
    bool contains(Index row) const { return (wordAt(row) & bitOf(row)) != 0; }
    /// The 64 rows that `row` is among.
    std::uint64_t wordAt(Index row) const { return words_[row / rowsInWord]; }

    /// In order. `visit` may remove the row that it is given.
    template <class Visit> void forEach(const Visit& visit) const {
        for (Index word = 0; word < words_.size(); ++word) {
            forEachBit(words_[word], word * rowsInWord, visit);
        }
    }

private:
    static std::uint64_t bitOf(Index row) { return std::uint64_t{1} << (row % rowsInWord); }

    CopiedVector<std::uint64_t> words_;
};

} // namespace waza::runtime
