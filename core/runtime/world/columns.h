#pragma once

#include "core/runtime/world/pool.h"

namespace waza::runtime {

/// A table's variables: each has a column, and all lie in one block.
class Columns {
public:
    /// So many cells from any row on can be read, whatever they hold.
    static constexpr Index cellsInVector = 8;

    Columns() = default;
    Columns(std::size_t count, std::size_t rows) : count_(static_cast<Index>(count)) {
        reserve(0, rows);
    }

    Index size() const { return count_; }
    /// From a cell to the same row's in the next column.
    std::ptrdiff_t stride() const { return stride_; }
    Fixed* operator[](Index column) { return cells_.data() + column * stride_; }
    const Fixed* operator[](Index column) const { return cells_.data() + column * stride_; }

    /// For one more than `rows`.
    void makeRoom(std::size_t rows) {
        if (static_cast<std::ptrdiff_t>(rows) == stride_) {
            reserve(rows, rows + rows / 4 + 1);
        }
    }

private:
    void reserve(std::size_t kept, std::size_t rows) {
        // An odd number of cache lines, so that a row's cells do not compete for one set.
        constexpr std::size_t line = 8;
        const std::size_t stride = rows < 8 * line ? rows : ((rows + line - 1) / line | 1U) * line;
        CopiedVector<Fixed> cells;
        cells.resize(count_ * stride + cellsInVector - 1);
        for (Index column = 0; column < count_; ++column) {
            std::copy_n((*this)[column], kept, cells.data() + column * stride);
        }
        cells_ = std::move(cells);
        stride_ = static_cast<std::ptrdiff_t>(stride);
    }

    CopiedVector<Fixed> cells_;
    std::ptrdiff_t stride_ = 0;
    Index count_ = 0;
};

} // namespace waza::runtime
