#include "core/runtime/roster.h"

#include "core/base/random.h"

#include <bit>

namespace waza::runtime {
namespace {

constexpr std::size_t keysInBucket = 2;

Key keyAt(const WorldState& world, Index berth) {
    const std::string_view name = world.keyNames[berth];
    return name.empty() ? Key(world.berths[berth].keyNumber) : Key(name);
}

std::size_t bucketOf(const WorldState& world, Key key) {
    return hashOf(key) & (world.keyBuckets.size() - 1);
}

void fileUnderKey(WorldState& world, Index berth) {
    Index& bucket = world.keyBuckets[bucketOf(world, keyAt(world, berth))];
    world.berths[berth].next = bucket;
    bucket = berth;
}

template <class T> void fillGapFromEnd(std::vector<T>& rows, Index row) {
    rows[row] = rows.back();
    rows.pop_back();
}

void fillGapFromEnd(Alarms& alarms, Index row) {
    const auto last = static_cast<Index>(alarms.due.size() - 1);
    alarms.active.contains(last) ? alarms.active.add(row) : alarms.active.remove(row);
    alarms.active.remove(last);
    fillGapFromEnd(alarms.seen, row);
    fillGapFromEnd(alarms.watched, row);
    fillGapFromEnd(alarms.due, row);
    fillGapFromEnd(alarms.notes, row);
}

} // namespace

Key keyOf(const WorldState& world, UnitId unit) {
    return berthOf(world, unit) == nullptr ? Key() : keyAt(world, unit.index);
}

std::uint64_t hashOf(Key key) {
    return mix(Name(key.name).hash(), static_cast<std::uint64_t>(key.number));
}

UnitId findKey(const WorldState& world, Key key) {
    Index berth = world.keyBuckets.empty() ? none : world.keyBuckets[bucketOf(world, key)];
    while (berth != none && keyAt(world, berth) != key) {
        berth = world.berths[berth].next;
    }
    return berth == none ? UnitId() : UnitId{berth, world.berths[berth].generation};
}

UnitId addUnit(WorldState& world, Index tableIndex, const compiled::Character& character, Key key) {
    Index index = world.freeBerth;
    if (index == none) {
        index = static_cast<Index>(world.berths.size());
        world.berths.emplace_back();
    } else {
        world.freeBerth = world.berths[index].next;
    }
    Table& table = world.tables[tableIndex];
    Berth& berth = world.berths[index];
    berth = {berth.generation + 1, tableIndex, static_cast<Index>(table.ids.size()), none,
             key.number};
    table.ids.push_back({index, berth.generation});
    table.units.push_back({.keyHash = hashOf(key)});
    table.alarms.addRow();
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        table.columns[i].push_back(character.variables[i].initial);
    }
    world.keyNames.set(index, key.name);
    if (world.berths.size() > world.keyBuckets.size() * keysInBucket) {
        rebuildKeyBuckets(world);
    } else {
        fileUnderKey(world, index);
    }
    return table.ids.back();
}

void removeUnit(WorldState& world, UnitId unit) {
    Berth& berth = world.berths[unit.index];
    Index* link = &world.keyBuckets[bucketOf(world, keyAt(world, unit.index))];
    while (*link != unit.index) {
        link = &world.berths[*link].next;
    }
    *link = berth.next;
    world.keyNames.set(unit.index, {});
    Table& table = world.tables[berth.table];
    const Index row = berth.row;
    world.berths[table.ids.back().index].row = row;
    fillGapFromEnd(table.ids, row);
    fillGapFromEnd(table.units, row);
    fillGapFromEnd(table.alarms, row);
    for (std::vector<Fixed>& column : table.columns) {
        fillGapFromEnd(column, row);
    }
    berth = {berth.generation, 0, none, world.freeBerth};
    world.freeBerth = unit.index;
}

void rebuildKeyBuckets(WorldState& world) {
    world.keyBuckets.assign(std::bit_ceil(world.berths.size() / keysInBucket + 1), none);
    for (const Table& table : world.tables) {
        for (const UnitId unit : table.ids) {
            fileUnderKey(world, unit.index);
        }
    }
}

} // namespace waza::runtime
