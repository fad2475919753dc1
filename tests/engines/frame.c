/* frame KATANA UNITS TICKS: as frame.cpp, from plain C. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <waza/waza.h>

enum { most_units = 10000, most_events = 20 * most_units };

static waza_world* world = NULL;
static waza_name player, move_x, attack, damage, place_x, place_y;
static int32_t count = 0;
static int64_t checksum = 0;

static waza_unit units[most_units], attackers[most_units];
static int32_t moves[most_units];
static waza_number xs[most_units], ys[most_units];
static waza_unit_info infos[most_units];
static waza_event events[most_events];

static void spawn(void) {
    player = waza_name_of("player");
    move_x = waza_name_of("move_x");
    attack = waza_name_of("attack");
    damage = waza_name_of("damage");
    place_x = waza_name_of("x");
    place_y = waza_name_of("y");
    for (int32_t i = 0; i < count; ++i) {
        waza_unit unit = 0;
        const waza_number x = i / 2 * 400 + i % 2 * 40;
        waza_unit_spawn(world, player, i, 0, &unit);
        waza_unit_set(world, unit, place_x, x * WAZA_ONE);
        waza_unit_set(world, unit, waza_name_of("facing"), i % 2 == 0 ? WAZA_ONE : -WAZA_ONE);
        waza_unit_set(world, unit, waza_name_of("hp"), waza_number_of(1e6));
    }
}

static void frame(int32_t tick) {
    int32_t size = 0;
    waza_world_units(world, player, units, most_units, &count);
    for (int32_t i = 0; i < count; ++i) {
        moves[i] = (tick / 10 + i / 2) % 3 - 1;
        if ((tick + i * 7) % 45 == 0) {
            attackers[size++] = units[i];
        }
    }
    waza_world_set_whole_column(world, player, move_x, moves, count);
    waza_world_send(world, attackers, size, attack);
    waza_world_step(world);

    waza_world_events(world, events, most_events, &size);
    for (int32_t i = 0; i < size; ++i) {
        waza_number value = 0;
        if (events[i].type == WAZA_EVENT_HIT) {
            waza_world_field(world, i, damage, &value);
            checksum += value / WAZA_ONE;
        }
    }
    waza_world_column(world, player, place_x, xs, most_units, &size);
    waza_world_column(world, player, place_y, ys, most_units, &size);
    waza_world_read(world, units, count, infos);
    for (int32_t i = 0; i < count; ++i) {
        checksum += xs[i] / WAZA_ONE + ys[i] / WAZA_ONE + infos[i].frame + (infos[i].sprite != 0);
    }
}

static int64_t nanoseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int main(int argc, char** argv) {
    waza_bundle* bundle = NULL;
    uint64_t hash = 0;
    const int32_t ticks = argc == 4 ? (int32_t)strtol(argv[3], NULL, 10) : 0;
    count = argc == 4 ? (int32_t)strtol(argv[2], NULL, 10) : 0;
    if (ticks < 1 || count > most_units ||
        waza_bundle_load_with(argv[1], &bundle, NULL) != WAZA_OK) {
        fputs("usage: frame KATANA UNITS TICKS\n", stderr);
        return 2;
    }
    waza_world_create(bundle, 0, NULL, &world);
    spawn();
    for (int32_t tick = 0; tick < ticks; ++tick) {
        frame(tick);
    }
    const int64_t start = nanoseconds();
    for (int32_t tick = ticks; tick < 2 * ticks; ++tick) {
        frame(tick);
    }
    const int64_t each = (nanoseconds() - start) / ticks;
    waza_world_hash(world, &hash);
    printf("%" PRId64 " %" PRId64 " %016" PRIx64 "\n", each, checksum, hash);
    waza_world_free(world);
    waza_bundle_free(bundle);
    return 0;
}
