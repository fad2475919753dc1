#include "core/runtime/fetch.h"

namespace waza::runtime {
namespace {

// Rows ahead. What is fetched at one distance tells where to fetch at the next.
constexpr Index farAhead = 32;
constexpr Index midAhead = 18;
constexpr Index nearAhead = 6;

/// False in a table that fits in the cache, and in the last rows of any.
bool isWorthFetching(const Actor& actor) {
    constexpr std::size_t fewestRows = 512;
    const std::size_t rows = actor.table.ids.size();
    return rows >= fewestRows && actor.row + farAhead + midAhead < rows;
}

/// A chain lies anywhere in its pool, where the processor cannot foresee it.
template <class T, class Member> void fetchChain(const Actor& actor, Pool<T>& pool, Member member) {
    const Unit* units = &actor.unit;
    const auto fetchLink = [&](Chain chain) {
        if (!chain.empty()) {
            // A link may lie across two lines of the cache.
            fetchAhead(*pool.of(chain));
            fetchAhead(pool.of(chain).next());
        }
    };
    fetchLink(std::invoke(member, units[midAhead]));
    if (const Chain chain = std::invoke(member, units[nearAhead]); !chain.empty()) {
        fetchLink({pool.of(chain).next()});
    }
}

void fetchUnit(const Actor& actor) {
    const Unit& unit = (&actor.unit)[farAhead];
    fetchAhead(unit.layer);
    fetchAhead(unit.keyHash);
}

} // namespace

void fetchListsAhead(const Actor& actor) {
    if (!isWorthFetching(actor)) {
        return;
    }
    fetchUnit(actor);
    fetchChain(actor, actor.world.items, [](const Unit& unit) { return unit.layer.clips; });
    fetchChain(actor, actor.world.statuses, &Unit::statuses);
}

void fetchAllAhead(const Actor& actor) {
    if (!isWorthFetching(actor)) {
        return;
    }
    fetchListsAhead(actor);
    fetchChain(actor, actor.world.counts, &Unit::cooldowns);
    fetchChain(actor, actor.world.struck, [](const Unit& unit) { return unit.layer.struck; });
    fetchChain(actor, actor.world.carries, &Unit::carry);
    fetchChain(actor, actor.world.extras, &Unit::extras);
    // There are more columns than a processor follows by itself. Each row fetches its share.
    constexpr Index rowsPerLine = 64 / sizeof(Fixed);
    const auto& columns = actor.table.columns;
    for (std::size_t i = actor.row % rowsPerLine; i < columns.size(); i += rowsPerLine) {
        fetchAhead(columns[i][actor.row + farAhead]);
    }
}

void fetchTargetsAhead(const Actor& actor) {
    if (!isWorthFetching(actor)) {
        return;
    }
    const Unit* units = &actor.unit;
    fetchAhead(units[farAhead + midAhead].target);
    if (const Index berth = units[farAhead].target.index; berth < actor.world.berths.size()) {
        fetchAhead(actor.world.berths[berth]);
    }
    if (const Berth* berth = berthOf(actor.world, units[midAhead].target)) {
        for (const Index variable : {column::hp, column::x, column::y}) {
            fetchAhead(actor.world.tables[berth->table].columns[variable][berth->row]);
        }
    }
}

} // namespace waza::runtime
