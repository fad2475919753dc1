#include "core/c_api/boundary.h"
#include "waza/saved_game.h"

using namespace waza;
using namespace waza::c_api;

namespace {

waza_result readArena(const waza_arena& given, Arena& arena) {
    for (const waza_result result : {checkArray(given.walls, given.wall_count),
                                     checkArray(given.platforms, given.platform_count)}) {
        if (result != WAZA_OK) {
            return result;
        }
    }
    if (given.kind < 0 || given.kind > WAZA_ARENA_3D) {
        return WAZA_OUT_OF_RANGE;
    }
    arena.kind = static_cast<ArenaKind>(given.kind);
    arena.floor = given.floor != 0;
    arena.pushBodies = given.push_bodies != 0;
    arena.findHits = given.find_hits != 0;
    arena.friction = Fixed::fromRaw(given.friction);
    arena.walls.clear();
    arena.platforms.clear();
    for (const waza_box& wall : std::span(given.walls, given.wall_count)) {
        arena.walls.push_back(boxOf(wall));
    }
    for (const waza_box& platform : std::span(given.platforms, given.platform_count)) {
        const Box box = boxOf(platform);
        arena.platforms.push_back({box.x, box.y, box.width});
    }
    return WAZA_OK;
}

waza_shape plainShape(const LiveShape& shape) {
    return {static_cast<std::int32_t>(shape.use),
            static_cast<std::int32_t>(shape.form),
            handleOf(shape.unit),
            shape.id,
            plainBox(shape.box),
            shape.direction.raw(),
            shape.spread.raw()};
}

waza_solid plainSolid(const LiveSolid& solid) {
    const auto plain = [](Vector3 place) {
        return waza_vector3{place.x.raw(), place.y.raw(), place.z.raw()};
    };
    return {static_cast<std::int32_t>(solid.use),
            static_cast<std::int32_t>(solid.form),
            handleOf(solid.unit),
            solid.id,
            plain(solid.from),
            plain(solid.to),
            {plain(solid.halfAxes[0]), plain(solid.halfAxes[1]), plain(solid.halfAxes[2])},
            solid.radius.raw(),
            solid.direction.raw(),
            solid.spread.raw()};
}

waza_projectile plainProjectile(const LiveProjectile& shot) {
    return {shot.id,
            handleOf(shot.owner),
            shot.look.hash(),
            shot.position.x.raw(),
            shot.position.y.raw(),
            shot.height.raw(),
            shot.velocity.x.raw(),
            shot.velocity.y.raw(),
            shot.turn.raw(),
            shot.facing,
            shot.age};
}

waza_result resultOf(Stepped stepped) {
    return stepped == Stepped::Paused ? WAZA_PAUSED : WAZA_OK;
}

/// `read` is a function of a World and bytes, which returns a Fault.
template <class Read>
waza_result readBytes(waza_world* world, const uint8_t* bytes, int32_t count, const Read& read) {
    return guarded(
        [&]() -> waza_result {
            return count < 0 ? WAZA_OUT_OF_RANGE
                             : static_cast<waza_result>(
                                   read(world->world, std::as_bytes(std::span(bytes, count))));
        },
        world, bytes);
}

} // namespace

waza_result waza_world_create(const waza_bundle* bundle, uint64_t seed, const waza_arena* arena,
                              waza_world** world) {
    return guarded(
        [&] {
            Arena ground;
            const waza_result result = arena == nullptr ? WAZA_OK : readArena(*arena, ground);
            if (result == WAZA_OK) {
                *world = new waza_world{World(bundle->bundle, seed, std::move(ground))};
            }
            return result;
        },
        bundle, world);
}

waza_result waza_world_copy(const waza_world* source, waza_world** world) {
    return guarded([&] { *world = new waza_world{source->world}; }, source, world);
}

void waza_world_free(waza_world* world) {
    delete world;
}

waza_result waza_world_assign(waza_world* world, const waza_world* source) {
    return guarded([&] { world->world = source->world; }, world, source);
}

waza_result waza_world_bundle(const waza_world* world, waza_bundle** bundle) {
    return guarded([&] { *bundle = new waza_bundle{world->world.bundle()}; }, world, bundle);
}

waza_result waza_world_reload(waza_world* world, const waza_bundle* bundle) {
    return guarded([&] { return world->world.reload(bundle->bundle); }, world, bundle);
}

waza_result waza_world_set_arena(waza_world* world, const waza_arena* arena) {
    return guarded(
        [&] {
            const waza_result result = readArena(*arena, world->arena);
            return result == WAZA_OK ? static_cast<waza_result>(world->world.setArena(world->arena))
                                     : result;
        },
        world, arena);
}

waza_result waza_world_arena(waza_world* world, waza_arena* arena) {
    return guarded(
        [&] {
            const Arena& now = world->world.arena();
            world->walls.resize(now.walls.size());
            std::ranges::transform(now.walls, world->walls.begin(), plainBox);
            world->platforms.clear();
            for (const Platform& platform : now.platforms) {
                world->platforms.push_back(plainBox({platform.x, platform.y, platform.width, 0}));
            }
            *arena = {.kind = static_cast<std::int32_t>(now.kind),
                      .floor = now.floor ? 1 : 0,
                      .push_bodies = now.pushBodies ? 1 : 0,
                      .find_hits = now.findHits ? 1 : 0,
                      .friction = now.friction.raw(),
                      .wall_count = static_cast<std::int32_t>(now.walls.size()),
                      .platform_count = static_cast<std::int32_t>(now.platforms.size()),
                      .walls = world->walls.data(),
                      .platforms = world->platforms.data()};
        },
        world, arena);
}

waza_result waza_world_step(waza_world* world) {
    return guarded([&] { return resultOf(world->world.step()); }, world);
}

waza_result waza_world_step_to_hit(waza_world* world) {
    return guarded([&] { return resultOf(world->world.stepToHit()); }, world);
}

waza_result waza_world_tick(const waza_world* world, int32_t* tick) {
    return guarded([&] { *tick = world->world.tick(); }, world, tick);
}

waza_result waza_world_set_detail(waza_world* world, waza_number x, waza_number y,
                                  waza_number distance) {
    const Point camera{Fixed::fromRaw(x), Fixed::fromRaw(y)};
    return guarded([&] { world->world.setDetail(camera, Fixed::fromRaw(distance)); }, world);
}

waza_result waza_world_set_full_detail(waza_world* world) {
    return guarded([&] { world->world.setFullDetail(); }, world);
}

waza_result waza_world_shapes(waza_world* world, waza_shape* shapes, int32_t capacity,
                              int32_t* count) {
    return guarded(
        [&] {
            world->world.listShapes(world->shapes);
            return copyOut(world->shapes, shapes, capacity, count, plainShape);
        },
        world, count);
}

waza_result waza_world_solids(waza_world* world, waza_solid* solids, int32_t capacity,
                              int32_t* count) {
    return guarded(
        [&] {
            world->world.listSolids(world->solids);
            return copyOut(world->solids, solids, capacity, count, plainSolid);
        },
        world, count);
}

waza_result waza_world_projectiles(waza_world* world, waza_projectile* projectiles,
                                   int32_t capacity, int32_t* count) {
    return guarded(
        [&] {
            world->world.listProjectiles(world->projectiles);
            return copyOut(world->projectiles, projectiles, capacity, count, plainProjectile);
        },
        world, count);
}

waza_result waza_world_snapshot(const waza_world* world, uint8_t* bytes, int32_t capacity,
                                int32_t* count) {
    return guarded(
        [&] { return copyOut(world->world.snapshot(), bytes, capacity, count, plainByte); }, world,
        count);
}

waza_result waza_world_restore(waza_world* world, const uint8_t* bytes, int32_t count) {
    return readBytes(world, bytes, count, std::mem_fn(&World::restore));
}

waza_result waza_world_save_game(const waza_world* world, uint8_t* bytes, int32_t capacity,
                                 int32_t* count) {
    return guarded(
        [&] { return copyOut(saveGame(world->world), bytes, capacity, count, plainByte); }, world,
        count);
}

waza_result waza_world_load_game(waza_world* world, const uint8_t* bytes, int32_t count) {
    return readBytes(world, bytes, count, loadGame);
}

waza_result waza_world_hash(const waza_world* world, uint64_t* hash) {
    return guarded([&] { *hash = world->world.hash(); }, world, hash);
}
