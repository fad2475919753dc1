#pragma once

#include "core/compile/sharing/shared_table.h"
#include "core/compile/skills/skill_tables.h"

#include <bit>

namespace waza::compiled {

/// Finds a row of a table by its name, in constant time. `nameOf(row)` gives the rows' names.
class NameIndex {
public:
    NameIndex() = default;
    template <class NameOf>
    NameIndex(std::size_t rows, const NameOf& nameOf)
        : slots_(std::vector<Index>(std::bit_ceil(2 * rows + 1), none)) {
        for (Index row = 0; row < rows; ++row) {
            if (const Name name = nameOf(row); name && find(name, nameOf) == none) {
                slots_.edit()[slotOf(name, nameOf)] = row;
            }
        }
    }

    /// The first row of that name, or `none`.
    template <class NameOf> Index find(Name name, const NameOf& nameOf) const {
        return slots_[slotOf(name, nameOf)];
    }

private:
    friend class TablePool;

    template <class NameOf> std::size_t slotOf(Name name, const NameOf& nameOf) const {
        const std::size_t mask = slots_.size() - 1;
        auto slot = static_cast<std::size_t>(name.hash()) & mask;
        while (slots_[slot] != none && nameOf(slots_[slot]) != name) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    SharedTable<Index> slots_{std::vector<Index>{none}};
};

} // namespace waza::compiled
