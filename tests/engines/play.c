/* play SAMPLES SCRIPT: as play.cpp, from plain C. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <waza/waza.h>

enum { most_words = 6, most_walls = 8, line_size = 1024, mark_capacity = 1 << 16 };

static const char* samples = NULL;
static waza_world* world = NULL;
static const char* words[most_words];
static uint8_t mark[mark_capacity];
static int32_t mark_size = 0;

static int is(const char* command) {
    return strcmp(words[0], command) == 0;
}

static waza_name name(int word) {
    return waza_name_of(words[word]);
}

static waza_number number(int word) {
    return waza_number_of(strtod(words[word], NULL));
}

static int32_t whole(int word) {
    return (int32_t)strtol(words[word], NULL, 10);
}

static waza_unit unit(int word) {
    waza_unit found = 0;
    waza_world_find(world, 0, words[word], &found);
    return found;
}

static waza_result start(void) {
    const waza_arena arena = {.kind = whole(3), .floor = 1, .push_bodies = 1, .find_hits = 1};
    char path[2 * line_size];
    waza_bundle* bundle = NULL;
    snprintf(path, sizeof path, "%s/%s", samples, words[1]);
    waza_result result = waza_bundle_load_with(path, &bundle, NULL);
    if (result == WAZA_OK) {
        waza_world_free(world);
        result = waza_world_create(bundle, strtoull(words[2], NULL, 10), &arena, &world);
        waza_bundle_free(bundle);
    }
    return result;
}

static waza_result addWall(void) {
    waza_box walls[most_walls];
    waza_arena arena;
    if (waza_world_arena(world, &arena) != WAZA_OK || arena.wall_count == most_walls) {
        return WAZA_TOO_SMALL;
    }
    for (int32_t i = 0; i < arena.wall_count; ++i) {
        walls[i] = arena.walls[i];
    }
    walls[arena.wall_count++] = (waza_box){number(1), number(2), number(3), number(4)};
    arena.walls = walls;
    return waza_world_set_arena(world, &arena);
}

static waza_result step(void) {
    for (int32_t i = 0; i < whole(1); ++i) {
        int32_t tick = 0;
        int32_t events = 0;
        uint64_t hash = 0;
        waza_world_tick(world, &tick);
        waza_world_step(world);
        waza_world_hash(world, &hash);
        waza_world_events(world, NULL, 0, &events);
        printf("%" PRId32 " %016" PRIx64 " %" PRId32 "\n", tick, hash, events);
    }
    return WAZA_OK;
}

static waza_result give(void) {
    if (is("set")) {
        return waza_unit_set(world, unit(1), name(2), number(3));
    }
    if (is("press") || is("release")) {
        return waza_unit_set_button(world, unit(1), name(2), is("press"));
    }
    if (is("send")) {
        const waza_datum field = {name(3), number(4), WAZA_DATUM_NUMBER, 0};
        return waza_unit_send(world, unit(1), name(2), &field, field.name != 0);
    }
    if (is("aim")) {
        return waza_unit_set_aim(world, unit(1), number(2), number(3));
    }
    if (is("status")) {
        return waza_unit_add_status(world, unit(1), name(2), 0);
    }
    return is("hit") ? waza_unit_hit(world, unit(1), unit(2), number(3), -1, 0) : WAZA_BAD_DATA;
}

static waza_result run(void) {
    waza_unit spawned = 0;
    if (is("") || is("#")) {
        return WAZA_OK;
    }
    if (is("world")) {
        return start();
    }
    if (is("wall")) {
        return addWall();
    }
    if (is("spawn")) {
        return waza_unit_spawn_with(world, name(2), 0, words[1], name(3), 0, 0, &spawned);
    }
    if (is("mark")) {
        return waza_world_snapshot(world, mark, mark_capacity, &mark_size);
    }
    if (is("rewind")) {
        return waza_world_restore(world, mark, mark_size);
    }
    return is("step") ? step() : give();
}

int main(int argc, char** argv) {
    FILE* script = argc == 3 ? fopen(argv[2], "r") : NULL;
    char line[line_size];
    waza_result result = WAZA_OK;
    if (script == NULL) {
        fputs("usage: play SAMPLES SCRIPT\n", stderr);
        return 2;
    }
    samples = argv[1];
    while (result == WAZA_OK && fgets(line, sizeof line, script) != NULL) {
        for (int i = 0; i < most_words; ++i) {
            const char* word = strtok(i == 0 ? line : NULL, " \r\n");
            words[i] = word == NULL ? "" : word;
        }
        result = run();
    }
    if (result != WAZA_OK) {
        fprintf(stderr, "%s %s: %s\n", words[0], words[1], waza_describe(result));
    }
    fclose(script);
    waza_world_free(world);
    return result == WAZA_OK ? 0 : 1;
}
