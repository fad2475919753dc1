/* c_game_test KATANA: what a whole game needs around its fights, from plain C. */
#include "expect.h"

enum { most = 64, most_bytes = 1 << 18 };

static uint8_t bytes[most_bytes];

/* A bundle whose skill `slam` has this `power`. */
static waza_bundle* wrestler(int power) {
    char json[1024];
    waza_bundle* bundle = NULL;
    const int size = snprintf(
        json, sizeof json,
        "{\"format\": \"waza\", \"version\": 2,"
        "\"skills\": [{\"name\": \"slam\", \"length\": 20, \"data\": {\"power\": %d}, \"tracks\": ["
        "  {\"type\": \"Window\", \"clips\": [{\"start\": 0, \"end\": 9, \"name\": \"open\"}]}]}],"
        "\"characters\": [{\"name\": \"ox\", \"entry\": \"stand\", \"inputs\": {\"go\": {}},"
        "  \"variables\": {\"hp\": 40},"
        "  \"states\": [{\"name\": \"stand\"}, {\"name\": \"slam\", \"play\": \"slam\"},"
        "    {\"name\": \"broken\", \"enter\": \"x = 1 / y\"}],"
        "  \"transitions\": [{\"from\": \"stand\", \"to\": \"slam\", \"on\": \"go\"}]}]}",
        power);
    OK(waza_bundle_parse_with(json, size, NULL, &bundle, NULL));
    return bundle;
}

static uint64_t hashOf(const waza_world* world) {
    uint64_t hash = 0;
    OK(waza_world_hash(world, &hash));
    return hash;
}

static waza_number powerOf(const waza_world* world, waza_unit unit) {
    waza_number power = 0;
    OK(waza_unit_skill_data(world, unit, NAME("power"), &power));
    return power / WAZA_ONE;
}

/* The place of the last step's first event of this type, or -1. */
static int32_t indexOf(const waza_world* world, int32_t type) {
    waza_event events[most];
    int32_t count = 0;
    OK(waza_world_events(world, events, most, &count));
    for (int32_t i = 0; i < count; ++i) {
        if (events[i].type == type) {
            return i;
        }
    }
    return -1;
}

static void givesDiagnosticsInParts(void) {
    const char json[] =
        "{\"format\": \"waza\", \"version\": 2, \"characters\": [\n"
        "{\"name\": \"c\", \"entry\": \"idel\", \"states\": [{\"name\": \"idle\"}]}]}";
    waza_bundle* bundle = NULL;
    waza_diagnostics* list = NULL;
    waza_diagnostic problems[most];
    int32_t count = 0;
    EXPECT(waza_bundle_parse_with(json, sizeof json - 1, "技.json", &bundle, &list), WAZA_BAD_DATA);
    OK(waza_diagnostics_list(list, problems, most, &count));
    EXPECT(count, 1);
    EXPECT(problems[0].severity, WAZA_SEVERITY_ERROR);
    SAME(problems[0].code, "unknown-state");
    SAME(problems[0].file, "技.json");
    SAME(problems[0].pointer, "/characters/0/entry");
    SAME(problems[0].suggestion, "idle");
    SAME(problems[0].arguments[0], "idel");
    EXPECT(problems[0].line, 2);
    CHECK(strstr(problems[0].text, problems[0].message) != NULL);
    CHECK(bundle == NULL);
    waza_diagnostics_free(list);
    EXPECT(waza_bundle_parse_with(json, -1, NULL, &bundle, NULL), WAZA_OUT_OF_RANGE);
}

static void outlastsABalancePatch(void) {
    waza_bundle* before = wrestler(5);
    waza_bundle* after = wrestler(9);
    waza_bundle* playing = NULL;
    waza_world* world = NULL;
    waza_world* patched = NULL;
    waza_unit ox = 0;
    uint64_t prints[3] = {0, 0, 0};
    int32_t count = 0;
    OK(waza_world_create(before, 0, NULL, &world));
    OK(waza_world_create(after, 0, NULL, &patched));
    OK(waza_unit_spawn_with(world, NAME("ox"), 0, "牛", 0, NAME("slam"), 0, &ox));
    OK(waza_world_step(world));
    EXPECT(powerOf(world, ox), 5);

    OK(waza_world_snapshot(world, bytes, most_bytes, &count));
    EXPECT(waza_world_restore(patched, bytes, count), WAZA_OTHER_DATA);
    OK(waza_world_save_game(world, bytes, most_bytes, &count));
    EXPECT(waza_world_load_game(patched, bytes, count - 1), WAZA_DAMAGED_SNAPSHOT);
    OK(waza_world_load_game(patched, bytes, count));
    EXPECT(powerOf(patched, ox), 9);

    OK(waza_world_reload(world, after));
    EXPECT(powerOf(world, ox), 9);
    OK(waza_world_bundle(world, &playing));
    OK(waza_bundle_fingerprint(before, &prints[0]));
    OK(waza_bundle_fingerprint(after, &prints[1]));
    OK(waza_bundle_fingerprint(playing, &prints[2]));
    CHECK(prints[0] != prints[1] && prints[1] == prints[2]);
    waza_world_free(patched);
    waza_world_free(world);
    waza_bundle_free(playing);
    waza_bundle_free(after);
    waza_bundle_free(before);
}

static void readsAllOfAUnit(void) {
    waza_bundle* bundle = wrestler(5);
    waza_world* world = NULL;
    waza_diagnostics* list = NULL;
    waza_diagnostic problem;
    waza_unit units[2] = {0, 0};
    waza_unit ox = 0;
    waza_input input;
    waza_name names[most];
    waza_number x = 0;
    waza_number y = 0;
    int64_t key = -1;
    int32_t answer = 0;
    char text[most] = "";
    OK(waza_bundle_names(bundle, WAZA_NAME_INPUT, NAME("ox"), names, most, &answer));
    CHECK(answer == 1 && names[0] == NAME("go"));
    EXPECT(waza_bundle_names(bundle, 99, 0, names, most, &answer), WAZA_OUT_OF_RANGE);
    OK(waza_world_create(bundle, 0, NULL, &world));
    OK(waza_unit_spawn_with(world, NAME("ox"), 0, "牛", 0, 0, 0, &ox));
    OK(waza_unit_spawn_with(world, NAME("ox"), 7, NULL, 0, NAME("broken"), 0, &units[0]));
    OK(waza_unit_set_button(world, ox, NAME("go"), 1));
    OK(waza_unit_set_aim(world, ox, 3, 4));
    OK(waza_unit_set_level(world, ox, NAME("slam"), 2));
    OK(waza_world_step(world));

    OK(waza_world_explain(world, indexOf(world, WAZA_EVENT_PROBLEM), &list));
    OK(waza_diagnostics_list(list, &problem, 1, &answer));
    SAME(problem.code, "division-by-zero");
    waza_diagnostics_free(list);
    EXPECT(waza_world_explain(world, indexOf(world, WAZA_EVENT_ENTER), &list), WAZA_WRONG_TYPE);

    OK(waza_world_all_units(world, units, 2, &answer));
    EXPECT(units[1], ox);
    OK(waza_unit_key(world, units[0], &key, NULL, 0, &answer));
    CHECK(key == 7 && answer == 0);
    OK(waza_unit_key(world, ox, &key, text, most, &answer));
    SAME(text, "牛");
    OK(waza_unit_window(world, ox, NAME("open"), &answer));
    EXPECT(answer, 1);
    OK(waza_unit_is_button_down(world, ox, NAME("go"), &answer));
    EXPECT(answer, 1);
    OK(waza_unit_inputs(world, ox, &input, 1, &answer));
    CHECK(input.button == NAME("go") && input.is_down == 1 && input.tick == 0);
    OK(waza_unit_max_hp(world, ox, &x));
    EXPECT(x, 40 * WAZA_ONE);
    OK(waza_unit_aim(world, ox, &answer, &x, &y));
    CHECK(answer == 1 && x == 3 && y == 4);
    OK(waza_unit_clear_aim(world, ox));
    OK(waza_unit_aim(world, ox, &answer, &x, &y));
    CHECK(answer == 0 && x == 0 && y == 0);
    OK(waza_unit_holder(world, ox, &units[1]));
    EXPECT(units[1], 0);
    EXPECT(waza_world_column(world, NAME("ox"), NAME("hq"), &x, 1, &answer), WAZA_UNKNOWN_VARIABLE);
    OK(waza_unit_exists(world, ox, &answer));
    EXPECT(answer, 1);
    OK(waza_unit_despawn(world, ox));
    OK(waza_unit_exists(world, ox, &answer));
    EXPECT(answer, 0);
    waza_world_free(world);
    waza_bundle_free(bundle);
}

static waza_world* faceOff(const waza_bundle* katana, waza_unit* hero, waza_unit* rival) {
    waza_world* world = NULL;
    OK(waza_world_create(katana, 1, NULL, &world));
    OK(waza_unit_spawn(world, NAME("player"), 1, 0, hero));
    OK(waza_unit_spawn(world, NAME("player"), 2, 0, rival));
    OK(waza_unit_set(world, *rival, NAME("x"), 40 * WAZA_ONE));
    OK(waza_unit_send(world, *hero, NAME("attack"), NULL, 0));
    return world;
}

/* Steps to the tick on which the hero's attack lands, and gives the place of its event. */
static int32_t stepToTheHit(waza_world* world) {
    for (int tick = 0; tick < 5; ++tick) {
        OK(waza_world_step(world));
    }
    return indexOf(world, WAZA_EVENT_HIT);
}

static void hearsAReplayedHitOnce(const waza_bundle* katana) {
    waza_unit hero = 0;
    waza_unit rival = 0;
    waza_world* world = faceOff(katana, &hero, &rival);
    waza_world* start = NULL;
    waza_filter* filter = NULL;
    uint64_t ids[2] = {0, 1};
    uint32_t source = 0;
    int32_t answer = 0;
    OK(waza_filter_create(60, &filter));
    OK(waza_world_copy(world, &start));
    for (int round = 0; round < 2; ++round) {
        OK(waza_world_assign(world, start));
        const int32_t hit = stepToTheHit(world);
        OK(waza_world_event_id(world, hit, &ids[round]));
        OK(waza_filter_is_new(filter, world, hit, &answer));
        EXPECT(answer, round == 0);
    }
    EXPECT(ids[0], ids[1]);
    OK(waza_filter_clear(filter));
    OK(waza_filter_is_new(filter, world, indexOf(world, WAZA_EVENT_HIT), &answer));
    EXPECT(answer, 1);
    OK(waza_world_event_source(world, indexOf(world, WAZA_EVENT_HIT), &source));
    CHECK(source != 0);
    OK(waza_unit_combo(world, rival, &answer));
    EXPECT(answer, 1);

    OK(waza_world_assign(world, start));
    OK(waza_unit_set_team(world, hero, NAME("red")));
    OK(waza_unit_set_team(world, rival, NAME("red")));
    EXPECT(stepToTheHit(world), -1);
    EXPECT(waza_filter_is_new(filter, world, -1, &answer), WAZA_OUT_OF_RANGE);
    waza_filter_free(filter);
    waza_world_free(start);
    waza_world_free(world);
}

static void listsAllPayloadsAtOnce(const waza_bundle* katana) {
    waza_unit hero = 0;
    waza_unit rival = 0;
    waza_world* world = faceOff(katana, &hero, &rival);
    waza_event events[most];
    waza_datum fields[4 * most];
    waza_projectile shot;
    int32_t count = 0;
    int32_t first = 0;
    const int32_t hit = stepToTheHit(world);
    OK(waza_world_events(world, events, most, &count));
    OK(waza_world_payloads(world, fields, 4 * most, &count));
    for (int32_t i = 0; i < hit; ++i) {
        first += events[i].payload_size;
    }
    CHECK(fields[first].name == NAME("damage") && fields[first].value == 12 * WAZA_ONE);
    EXPECT(waza_world_payloads(world, fields, count - 1, &first), WAZA_TOO_SMALL);
    EXPECT(first, count);
    OK(waza_world_projectiles(world, &shot, 1, &count));
    EXPECT(count, 0);

    OK(waza_unit_hit_with(world, hero, rival, WAZA_ONE, -1, 0, NAME("stagger")));
    OK(waza_world_set_reported(world, WAZA_EVENT_HIT, 0));
    OK(waza_world_step(world));
    EXPECT(indexOf(world, WAZA_EVENT_HIT), -1);
    OK(waza_unit_get(world, hero, NAME("hp"), &fields[0].value));
    EXPECT(fields[0].value, 99 * WAZA_ONE);
    waza_world_free(world);
}

static void recordsAndLinks(const waza_bundle* katana) {
    waza_unit hero = 0;
    waza_unit rival = 0;
    waza_world* world = faceOff(katana, &hero, &rival);
    waza_world* unwatched = faceOff(katana, &hero, &rival);
    waza_recorder* recorder = NULL;
    waza_link* link = NULL;
    waza_diagnostics* list = NULL;
    int32_t size = 0;
    int32_t answer = 1;
    OK(waza_recorder_create(world, &recorder));
    OK(waza_link_create(world, "from C", &link));
    OK(waza_link_problems(link, &list));
    OK(waza_diagnostics_list(list, NULL, 0, &answer));
    waza_diagnostics_free(list);
    stepToTheHit(world);
    stepToTheHit(unwatched);
    EXPECT(hashOf(world), hashOf(unwatched));
    OK(waza_link_is_attached(link, &answer));
    EXPECT(answer, 0);
    OK(waza_recorder_ticks(recorder, &answer));
    EXPECT(answer, 5);

    OK(waza_recorder_bytes(recorder, bytes, most_bytes, &size));
    OK(waza_recorder_save(recorder, "录像.wazarec", NULL));
    FILE* saved = fopen("录像.wazarec", "rb");
    EXPECT(saved == NULL ? 0 : fread(bytes, 1, most_bytes, saved), size);
    CHECK(saved != NULL && fclose(saved) == 0);
    EXPECT(waza_recorder_save(recorder, "录像.wazarec/inside", &list), WAZA_NOT_SAVED);
    EXPECT(waza_diagnostics_list(list, NULL, 0, &answer), WAZA_TOO_SMALL);
    waza_diagnostics_free(list);
    EXPECT(remove("录像.wazarec"), 0);

    OK(waza_recorder_restart(recorder));
    OK(waza_recorder_ticks(recorder, &answer));
    EXPECT(answer, 0);
    EXPECT(waza_recorder_set_memory_limit(recorder, -1), WAZA_OUT_OF_RANGE);
    OK(waza_recorder_set_memory_limit(recorder, 12000));
    for (int tick = 0; tick < 1000; ++tick) {
        OK(waza_world_step(world));
    }
    OK(waza_recorder_ticks(recorder, &answer));
    CHECK(answer > 0 && answer < 500);
    waza_world_free(world);
    waza_link_free(link);
    waza_recorder_free(recorder);
    waza_world_free(unwatched);
}

static void pacesTicks(void) {
    waza_pacer* pacer = NULL;
    double owed = 0;
    int32_t ticks = 0;
    EXPECT(waza_pacer_create(0, &pacer), WAZA_OUT_OF_RANGE);
    OK(waza_pacer_create(8, &pacer));
    OK(waza_pacer_set_max_ticks(pacer, 3));
    OK(waza_pacer_ticks_for(pacer, 0.625, &ticks));
    OK(waza_pacer_owed(pacer, &owed));
    CHECK(ticks == 3 && owed == 2);
    OK(waza_pacer_drop_owed(pacer));
    OK(waza_pacer_ticks_for(pacer, 0, &ticks));
    EXPECT(ticks, 0);
    waza_pacer_free(pacer);
}

static void listsTheArt(waza_bundle* katana) {
    static waza_sprite sprites[16 * most];
    waza_effect effects[most];
    waza_sound sounds[most];
    waza_art* art = NULL;
    int32_t count = 0;
    int32_t shown = 0;
    OK(waza_art_create(katana, &art));
    waza_bundle_free(katana);
    OK(waza_art_effects(art, effects, most, &count));
    OK(waza_art_sprites(art, sprites, 16 * most, &count));
    for (int32_t i = 0; i < count; ++i) {
        CHECK(strstr(sprites[i].image, ".png") != NULL && sprites[i].rect.width > 0);
        shown += sprites[i].sheet == effects[0].sheet &&
                 sprites[i].name == effects[0].sprites[effects[0].sprite_count - 1];
    }
    EXPECT(shown, 1);
    OK(waza_art_sounds(art, sounds, most, &count));
    CHECK(strstr(sounds[0].file, ".wav") != NULL);
    waza_art_free(art);
}

int main(int argc, char** argv) {
    waza_bundle* katana = NULL;
    if (argc != 2 || waza_bundle_load_with(argv[1], &katana, NULL) != WAZA_OK) {
        puts("usage: c_game_test KATANA");
        return 2;
    }
    givesDiagnosticsInParts();
    outlastsABalancePatch();
    readsAllOfAUnit();
    hearsAReplayedHitOnce(katana);
    listsAllPayloadsAtOnce(katana);
    recordsAndLinks(katana);
    pacesTicks();
    listsTheArt(katana);
    return failures == 0 ? 0 : 1;
}
