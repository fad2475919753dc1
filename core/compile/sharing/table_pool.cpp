#include "core/compile/sharing/table_pool.h"

#include "core/base/random.h"
#include "core/compile/decision_table.h"

namespace waza::compiled {
namespace {

/// Keeps the search short where every character compiles a part in a way of its own.
constexpr std::size_t mostVariants = 32;

template <class Value> bool areEqual(const Value& a, const Value& b) {
    return a == b;
}

template <class Value>
bool areEqual(const std::shared_ptr<Value>& a, const std::shared_ptr<Value>& b) {
    return *a == *b;
}

/// Makes `value` the equal one among `variants`, or else adds what `keep` makes of it.
template <class Value, class Keep>
void intern(Value& value, std::vector<Value>& variants, const Keep& keep) {
    const auto found =
        std::ranges::find_if(variants, [&](const Value& each) { return areEqual(each, value); });
    if (found != variants.end()) {
        value = *found;
        return;
    }
    value = keep(value);
    if (variants.size() == mostVariants) {
        variants.erase(variants.begin());
    }
    variants.push_back(value);
}

/// A copy has no spare capacity in any of its vectors.
constexpr auto trimmed = []<class Value>(const std::shared_ptr<Value>& value) {
    return std::make_shared<Value>(*value);
};

template <class Row> std::uint64_t keyOfRow(const Row& row) {
    if constexpr (std::is_integral_v<Row>) {
        return row;
    } else if constexpr (requires { row.source; }) {
        return row.source;
    } else if constexpr (requires { row.firstId; }) {
        return row.firstId;
    } else if constexpr (requires { row.hash(); }) {
        return row.hash();
    } else {
        return reinterpret_cast<std::uintptr_t>(row.get());
    }
}

std::uint64_t keyOfDecisions(const DecisionTable& decisions) {
    std::uint64_t key = decisions.entries.size();
    for (const SkillSchedule& schedule : decisions.schedules) {
        key = mix(key, static_cast<std::uint64_t>(schedule.length));
    }
    return key;
}

} // namespace

void TablePool::shareForms(Skill& skill) {
    for (Item& item : skill.items) {
        intern(item, std::get<Seen<Item>>(seen_)[item.source], std::identity());
    }
}

template <class Row> void TablePool::shareTable(SharedTable<Row>& table) {
    std::uint64_t key = 0;
    for (const Row& row : table) {
        key = mix(key, keyOfRow(row));
    }
    intern(table, std::get<Seen<SharedTable<Row>>>(seen_)[key], [](const SharedTable<Row>& rows) {
        return SharedTable(std::vector<Row>(rows.begin(), rows.end()));
    });
}

template <class Row> void TablePool::shareRows(SharedRows<Row>& rows) {
    for (std::shared_ptr<Row>& row : rows.pointers.edit()) {
        intern(row, std::get<Seen<std::shared_ptr<Row>>>(seen_)[row->name.hash()], trimmed);
    }
    shareTable(rows.pointers);
}

void TablePool::share(Character& character) {
    for (std::size_t skill = 0; skill < character.skills.size(); ++skill) {
        shareForms(character.skills.edit(skill));
    }
    shareRows(character.skills);
    shareRows(character.statuses);
    shareTable(character.states);
    shareTable(character.transitions);
    shareTable(character.itemRuns);
    shareTable(character.eventNames);
    shareTable(character.variablesByName.slots_);
    if (auto& decisions = character.decisions) {
        auto& seen = std::get<Seen<std::shared_ptr<const DecisionTable>>>(seen_);
        intern(decisions, seen[keyOfDecisions(*decisions)], trimmed);
    }
}

} // namespace waza::compiled
