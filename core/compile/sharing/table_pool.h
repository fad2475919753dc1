#pragma once

#include "core/compile/tables.h"

#include <unordered_map>

namespace waza::compiled {

/// Lets characters hold one copy of what compiles alike for them, such as a skill that several play
/// or the states of a common base.
class TablePool {
public:
    /// Replaces each part of the character that equals one of an earlier character.
    void share(Character& character);

private:
    /// Values by a key that equal ones have in common.
    template <class Value> using Seen = std::unordered_map<std::uint64_t, std::vector<Value>>;

    void shareForms(Skill& skill);
    template <class Row> void shareRows(SharedRows<Row>& rows);
    template <class Row> void shareTable(SharedTable<Row>& table);

    std::tuple<Seen<Item>, Seen<std::shared_ptr<Skill>>, Seen<std::shared_ptr<Status>>,
               Seen<SharedRows<Skill>::Pointers>, Seen<SharedRows<Status>::Pointers>,
               Seen<SharedTable<State>>, Seen<SharedTable<Transition>>, Seen<SharedTable<ItemRun>>,
               Seen<SharedTable<Name>>, Seen<SharedTable<Index>>,
               Seen<std::shared_ptr<const DecisionTable>>>
        seen_;
};

} // namespace waza::compiled
