#include "core/c_api/boundary.h"

using namespace waza;
using namespace waza::c_api;

namespace {

/// Runs `call` with the caller's array as a span, as guarded() does.
template <class Item, class Call>
waza_result withArray(const waza_world* world, const Item* items, int32_t count, const Call& call) {
    const waza_result result = checkArray(items, count);
    return result != WAZA_OK ? result
                             : guarded([&] { return call(std::span(items, count)); }, world);
}

} // namespace

waza_result waza_world_units(const waza_world* world, waza_name character, waza_unit* units,
                             int32_t capacity, int32_t* count) {
    return guarded(
        [&] {
            return copyOut(world->world.units(nameOf(character)), units, capacity, count, handleOf);
        },
        world, count);
}

waza_result waza_world_all_units(const waza_world* world, waza_unit* units, int32_t capacity,
                                 int32_t* count) {
    return guarded([&] { return copyOut(world->world.units(), units, capacity, count, handleOf); },
                   world, count);
}

waza_result waza_world_find(const waza_world* world, int64_t key, const char* key_name,
                            waza_unit* unit) {
    return guarded([&] { *unit = handleOf(world->world.find(keyOf(key, key_name))); }, world, unit);
}

waza_result waza_world_column(const waza_world* world, waza_name character, waza_name variable,
                              waza_number* values, int32_t capacity, int32_t* count) {
    return guarded(
        [&]() -> waza_result {
            const std::span<const Fixed> column =
                world->world.column(nameOf(character), nameOf(variable));
            return column.size() != world->world.units(nameOf(character)).size()
                       ? WAZA_UNKNOWN_VARIABLE
                       : copyOut(column, values, capacity, count,
                                 [](Fixed value) { return value.raw(); });
        },
        world, count);
}

waza_result waza_world_set_column(waza_world* world, waza_name character, waza_name variable,
                                  const waza_number* values, int32_t count) {
    return withArray(world, values, count, [&](std::span<const waza_number> given) {
        world->column.resize(given.size());
        std::ranges::transform(given, world->column.begin(), Fixed::fromRaw);
        return world->world.setColumn(nameOf(character), nameOf(variable), world->column);
    });
}

waza_result waza_world_set_whole_column(waza_world* world, waza_name character, waza_name variable,
                                        const int32_t* values, int32_t count) {
    return withArray(world, values, count, [&](std::span<const int32_t> given) {
        return world->world.setColumn(nameOf(character), nameOf(variable), given);
    });
}

waza_result waza_world_send(waza_world* world, const waza_unit* units, int32_t count,
                            waza_name event) {
    return withArray(world, units, count, [&](std::span<const waza_unit> given) {
        world->units.resize(given.size());
        std::ranges::transform(given, world->units.begin(), idOf);
        return world->world.send(world->units, nameOf(event));
    });
}

waza_result waza_world_read(const waza_world* world, const waza_unit* units, int32_t count,
                            waza_unit_info* infos) {
    if (const waza_result result = checkArray(infos, count); result != WAZA_OK) {
        return result;
    }
    return withArray(world, units, count, [&](std::span<const waza_unit> given) {
        for (const waza_unit unit : given) {
            // Made in place, since in WebAssembly a copy of this size is a call.
            new (infos++) waza_unit_info(infoOf(world->world, idOf(unit)));
        }
    });
}
