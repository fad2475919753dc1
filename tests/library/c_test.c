/* c_test KATANA: drives the shared library from plain C. */
#include "expect.h"

#include <stdlib.h>

enum { most = 64 };

struct Fight {
    waza_world* world;
    waza_unit hero;
    waza_unit rival;
};

static struct Fight faceOff(const waza_bundle* bundle, const waza_arena* arena) {
    struct Fight fight = {NULL, 0, 0};
    OK(waza_world_create(bundle, 1, arena, &fight.world));
    OK(waza_unit_spawn(fight.world, NAME("player"), 1, 0, &fight.hero));
    OK(waza_unit_spawn(fight.world, NAME("player"), 2, 0, &fight.rival));
    OK(waza_unit_set(fight.world, fight.rival, NAME("x"), waza_number_of(40.5)));
    return fight;
}

static waza_number valueOf(const waza_world* world, waza_unit unit, const char* variable) {
    waza_number value = 0;
    OK(waza_unit_get(world, unit, NAME(variable), &value));
    return value;
}

static uint64_t hashOf(const waza_world* world) {
    uint64_t hash = 0;
    OK(waza_world_hash(world, &hash));
    return hash;
}

/* The sum of the `damage` of the hero's Hit events over half a second. */
static waza_number strike(struct Fight fight) {
    waza_number damage = 0;
    OK(waza_unit_send(fight.world, fight.hero, NAME("attack"), NULL, 0));
    for (int tick = 0; tick < 30; ++tick) {
        waza_event events[most];
        waza_datum fields[most];
        int32_t count = 0;
        OK(waza_world_step(fight.world));
        OK(waza_world_events(fight.world, events, most, &count));
        for (int32_t i = 0; i < count; ++i) {
            int32_t size = 0;
            OK(waza_world_payload(fight.world, i, fields, most, &size));
            EXPECT(size, events[i].payload_size);
            if (events[i].type == WAZA_EVENT_HIT) {
                EXPECT(events[i].reason, WAZA_REASON_HIT);
                EXPECT(events[i].tick, 4);
                EXPECT(events[i].unit, fight.hero);
                EXPECT(events[i].other, fight.rival);
                EXPECT(fields[0].name, NAME("damage"));
                damage += fields[0].value;
            }
        }
    }
    return damage;
}

static void playsAndRollsBack(const waza_bundle* bundle) {
    const struct Fight fight = faceOff(bundle, NULL);
    int32_t size = 0;
    EXPECT(waza_world_snapshot(fight.world, NULL, 0, &size), WAZA_TOO_SMALL);
    uint8_t* start = malloc((size_t)size);
    OK(waza_world_snapshot(fight.world, start, size, &size));
    EXPECT(strike(fight), 12 * WAZA_ONE);
    EXPECT(valueOf(fight.world, fight.rival, "hp"), 88 * WAZA_ONE);
    const uint64_t after = hashOf(fight.world);

    start[size / 2] ^= 1U;
    EXPECT(waza_world_restore(fight.world, start, size), WAZA_DAMAGED_SNAPSHOT);
    EXPECT(hashOf(fight.world), after);
    start[size / 2] ^= 1U;
    OK(waza_world_restore(fight.world, start, size));
    EXPECT(valueOf(fight.world, fight.rival, "hp"), 100 * WAZA_ONE);
    strike(fight);
    EXPECT(hashOf(fight.world), after);

    const struct Fight other = faceOff(bundle, NULL);
    OK(waza_world_assign(other.world, fight.world));
    EXPECT(hashOf(other.world), after);
    free(start);
    waza_world_free(other.world);
    waza_world_free(fight.world);
}

static void takesEveryKindOfInput(const waza_bundle* bundle) {
    const struct Fight fight = faceOff(bundle, NULL);
    const waza_number health[] = {waza_number_of(50), waza_number_of(5)};
    const waza_datum revival = {NAME("hp"), waza_number_of(30), WAZA_DATUM_NUMBER, 0};
    waza_unit units[2] = {0, 0};
    waza_unit_info info;
    int32_t count = 0;
    OK(waza_world_units(fight.world, NAME("player"), units, 2, &count));
    EXPECT(units[1], fight.rival);
    OK(waza_world_set_column(fight.world, NAME("player"), NAME("hp"), health, 2));
    OK(waza_unit_hit(fight.world, fight.rival, fight.hero, waza_number_of(5), -1, 0));
    OK(waza_world_step(fight.world));
    OK(waza_unit_send(fight.world, fight.rival, NAME("revive"), &revival, 1));
    OK(waza_unit_set_target(fight.world, fight.rival, fight.hero));
    OK(waza_unit_set_button(fight.world, fight.hero, NAME("roll"), 1));
    OK(waza_world_step(fight.world));
    OK(waza_unit_read(fight.world, fight.rival, &info));
    EXPECT(info.last_state, NAME("dead"));
    EXPECT(info.target, fight.hero);
    EXPECT(info.sprite, NAME("idle_0"));
    EXPECT(valueOf(fight.world, fight.rival, "hp"), 30 * WAZA_ONE);
    OK(waza_unit_cooldown(fight.world, fight.hero, NAME("roll"), &count));
    EXPECT(count, 33);

    OK(waza_unit_add_status(fight.world, fight.hero, NAME("Armor"), 0));
    OK(waza_unit_stacks(fight.world, fight.hero, NAME("Armor"), &count));
    EXPECT(count, 1);
    OK(waza_unit_remove_status(fight.world, fight.hero, NAME("Armor")));
    OK(waza_unit_stacks(fight.world, fight.hero, NAME("Armor"), &count));
    EXPECT(count, 0);
    OK(waza_unit_set(fight.world, fight.hero, NAME("on_floor"), 0));
    EXPECT(valueOf(fight.world, fight.hero, "on_floor"), 0);
    OK(waza_unit_switch(fight.world, fight.hero, NAME("run"), 0));
    OK(waza_unit_read(fight.world, fight.hero, &info));
    EXPECT(info.skill, NAME("run"));
    waza_world_free(fight.world);
}

static void letsTheGameFindTheContacts(const waza_bundle* bundle) {
    const waza_arena arena = {WAZA_ARENA_OFF, 0, 0, 0, 0, 0, 0, NULL, NULL};
    const struct Fight fight = faceOff(bundle, &arena);
    waza_shape shapes[most];
    int32_t count = 0;
    OK(waza_unit_send(fight.world, fight.hero, NAME("attack"), NULL, 0));
    for (int tick = 0; tick < 6; ++tick) {
        OK(waza_world_step(fight.world));
    }
    EXPECT(valueOf(fight.world, fight.rival, "hp"), 100 * WAZA_ONE);
    OK(waza_world_step_to_hit(fight.world));
    OK(waza_world_shapes(fight.world, shapes, most, &count));
    for (int32_t i = 0; i < count; ++i) {
        if (shapes[i].use == WAZA_USE_HIT) {
            EXPECT(shapes[i].form, WAZA_FORM_SECTOR);
            OK(waza_unit_report_contact(fight.world, fight.rival, &shapes[i]));
        }
    }
    OK(waza_world_step(fight.world));
    EXPECT(valueOf(fight.world, fight.rival, "hp"), 88 * WAZA_ONE);
    waza_world_free(fight.world);
}

static void drawsAFarUnitOnEveryThirdTick(const waza_bundle* bundle) {
    const struct Fight fight = faceOff(bundle, NULL);
    int32_t turns = 0;
    int32_t isDue = 0;
    int32_t ticks = 0;
    OK(waza_world_set_detail(fight.world, 0, 0, waza_number_of(20)));
    for (int tick = 0; tick < 9 || !isDue; ++tick) {
        OK(waza_world_step(fight.world));
        OK(waza_unit_is_due_for_drawing(fight.world, fight.rival, &isDue));
        turns += tick < 9 ? isDue : 0;
    }
    EXPECT(turns, 3);
    OK(waza_unit_ticks_since_drawn(fight.world, fight.rival, &ticks));
    EXPECT(ticks, 3);
    OK(waza_world_set_full_detail(fight.world));
    OK(waza_world_step(fight.world));
    OK(waza_unit_is_due_for_drawing(fight.world, fight.rival, &isDue));
    EXPECT(isDue, 1);
    waza_world_free(fight.world);
}

static void refusesBadCalls(const waza_bundle* bundle) {
    const struct Fight fight = faceOff(bundle, NULL);
    waza_number value = 0;
    waza_unit_info info;
    int32_t count = 0;
    OK(waza_unit_despawn(fight.world, fight.rival));
    const uint64_t before = hashOf(fight.world);
    EXPECT(waza_unit_set(fight.world, fight.rival, NAME("x"), 0), WAZA_STALE_UNIT);
    EXPECT(waza_unit_get(fight.world, fight.rival, NAME("x"), &value), WAZA_STALE_UNIT);
    EXPECT(waza_unit_read(fight.world, UINT64_MAX, &info), WAZA_STALE_UNIT);
    EXPECT(waza_unit_send(fight.world, 0, NAME("attack"), NULL, 0), WAZA_STALE_UNIT);
    EXPECT(waza_unit_get(fight.world, fight.hero, NAME("hq"), &value), WAZA_UNKNOWN_VARIABLE);
    EXPECT(waza_unit_get(fight.world, fight.hero, NAME("hp"), NULL), WAZA_NULL_POINTER);
    EXPECT(waza_unit_get(NULL, fight.hero, NAME("hp"), &value), WAZA_NULL_POINTER);
    EXPECT(waza_unit_send(fight.world, fight.hero, NAME("attack"), NULL, 1), WAZA_NULL_POINTER);
    EXPECT(waza_unit_spawn(fight.world, NAME("player"), 3, 0, NULL), WAZA_NULL_POINTER);
    EXPECT(waza_world_step(NULL), WAZA_NULL_POINTER);
    EXPECT(waza_world_restore(fight.world, NULL, 0), WAZA_NULL_POINTER);
    EXPECT(waza_world_events(fight.world, NULL, -1, &count), WAZA_OUT_OF_RANGE);
    EXPECT(waza_world_payload(fight.world, 1000, NULL, 0, &count), WAZA_OUT_OF_RANGE);
    EXPECT(waza_world_set_reported(fight.world, 1000, 1), WAZA_OUT_OF_RANGE);
    EXPECT(waza_world_set_detail(NULL, 0, 0, 0), WAZA_NULL_POINTER);
    EXPECT(hashOf(fight.world), before);
    EXPECT(strcmp(waza_describe(WAZA_STALE_UNIT), "the unit is gone"), 0);
    EXPECT(strcmp(waza_describe(200), "an unknown fault"), 0);
    waza_world_free(fight.world);
    waza_world_free(NULL);
}

static void reportsBadData(void) {
    const char json[] = "{\"tracks\":\n  [技能";
    char report[200];
    waza_bundle* bundle = NULL;
    EXPECT(waza_bundle_parse(json, sizeof json - 1, &bundle, report, sizeof report), WAZA_BAD_DATA);
    EXPECT(strncmp(report, "bundle.json:2:4: error", 22), 0);
    EXPECT(waza_bundle_load("技能.json", &bundle, report, 5), WAZA_BAD_DATA);
    EXPECT(strcmp(report, "技"), 0);
    EXPECT(waza_bundle_load(NULL, &bundle, NULL, 0), WAZA_NULL_POINTER);
    EXPECT(bundle == NULL, 1);
}

static void reportsAnOverflow(void) {
    const char json[] = "{\"format\": \"waza\", \"version\": 1, \"characters\": [{\"name\": \"c\", "
                        "\"entry\": \"s\","
                        "\"states\": [{\"name\": \"s\", \"enter\": \"hp = hp * 1e14\"}]}]}";
    waza_bundle* bundle = NULL;
    waza_world* world = NULL;
    waza_unit unit = 0;
    waza_event events[most];
    char text[most] = "";
    int32_t count = 0;
    OK(waza_bundle_parse(json, sizeof json - 1, &bundle, NULL, 0));
    OK(waza_world_create(bundle, 0, NULL, &world));
    OK(waza_unit_spawn(world, NAME("c"), 1, 0, &unit));
    OK(waza_world_step(world));
    OK(waza_world_events(world, events, most, &count));
    for (int32_t i = 0; i < count; ++i) {
        if (events[i].type == WAZA_EVENT_PROBLEM && events[i].reason == WAZA_REASON_OVERFLOW) {
            int32_t length = 0;
            OK(waza_bundle_text(bundle, events[i].name, text, most, &length));
        }
    }
    EXPECT(strcmp(text, "hp = hp * 1e14"), 0);
    waza_world_free(world);
    waza_bundle_free(bundle);
}

static const char mageJson[] =
    "{\"format\": \"waza\", \"version\": 2,"
    "\"track_types\": [{\"name\": \"trail\", \"fields\": {\"width\": 3}},"
    "  {\"name\": \"rumble\", \"kind\": \"keyframes\", \"fields\": {\"force\": 5}}],"
    "\"statuses\": [{\"name\": \"Chill\", \"frames\": 10}],"
    "\"skills\": [{\"name\": \"bolt\", \"length\": 9, \"charges\": 2, \"recharge\": 20,"
    "  \"tracks\": [{\"type\": \"CustomClip\", \"custom_type\": \"trail\","
    "    \"clips\": [{\"start\": 0, \"end\": 1}]}, {\"type\": \"CustomKeyframe\","
    "    \"custom_type\": \"rumble\", \"keyframes\": [{\"frame\": 1}]}]}],"
    "\"characters\": [{\"name\": \"mage\", \"entry\": \"stand\","
    "  \"layers\": [{\"name\": \"arms\", \"entry\": \"ready\"}],"
    "  \"states\": [{\"name\": \"stand\"}, {\"name\": \"ready\", \"layer\": \"arms\"},"
    "    {\"name\": \"cast\", \"layer\": \"arms\", \"play\": \"bolt\", \"blocks\": \"main\"}],"
    "  \"transitions\": [{\"from\": \"ready\", \"to\": \"cast\"}]}]}";

/* The sum of a field over the last tick's events of this type. */
static waza_number sumOfField(const waza_world* world, int32_t type, const char* field) {
    waza_event events[most];
    waza_datum fields[most];
    waza_number sum = 0;
    int32_t count = 0;
    OK(waza_world_events(world, events, most, &count));
    for (int32_t i = 0; i < count; ++i) {
        int32_t size = 0;
        OK(waza_world_payload(world, i, fields, most, &size));
        for (int32_t place = 0; events[i].type == type && place < size; ++place) {
            sum += fields[place].name == NAME(field) ? fields[place].value : 0;
        }
    }
    return sum;
}

static void readsLayersStatusesChargesAndTracks(void) {
    waza_bundle* bundle = NULL;
    waza_world* world = NULL;
    waza_unit mage = 0;
    waza_layer layers[2];
    waza_status status;
    waza_charges charges;
    int32_t count = 0;
    OK(waza_bundle_parse(mageJson, sizeof mageJson - 1, &bundle, NULL, 0));
    OK(waza_world_create(bundle, 0, NULL, &world));
    OK(waza_unit_spawn(world, NAME("mage"), 1, 0, &mage));
    OK(waza_unit_add_status(world, mage, NAME("Chill"), mage));
    OK(waza_world_step(world));
    EXPECT(sumOfField(world, WAZA_EVENT_CLIP_BEGIN, "width"), 3 * WAZA_ONE);
    OK(waza_world_step(world));
    EXPECT(sumOfField(world, WAZA_EVENT_CLIP_END, "width"), 3 * WAZA_ONE);
    EXPECT(sumOfField(world, WAZA_EVENT_KEYFRAME, "force"), 5 * WAZA_ONE);

    EXPECT(waza_unit_layers(world, mage, layers, 1, &count), WAZA_TOO_SMALL);
    EXPECT(count, 2);
    OK(waza_unit_layers(world, mage, layers, 2, &count));
    EXPECT(layers[0].state, NAME("stand"));
    EXPECT(layers[0].is_blocked, 1);
    EXPECT(layers[1].name, NAME("arms"));
    EXPECT(layers[1].skill, NAME("bolt"));
    EXPECT(layers[1].frame, 1);
    OK(waza_unit_statuses(world, mage, &status, 1, &count));
    EXPECT(status.name, NAME("Chill"));
    EXPECT(status.source, mage);
    EXPECT(status.stacks, 1);
    EXPECT(status.frames_left, 8);
    OK(waza_unit_charges(world, mage, NAME("bolt"), &charges));
    EXPECT(charges.left, 1);
    EXPECT(charges.max, 2);
    EXPECT(charges.recharge, 18);

    EXPECT(waza_unit_layers(world, 0, layers, 2, &count), WAZA_STALE_UNIT);
    EXPECT(waza_unit_statuses(NULL, mage, &status, 1, &count), WAZA_NULL_POINTER);
    EXPECT(waza_unit_charges(world, mage, NAME("bolt"), NULL), WAZA_NULL_POINTER);
    waza_world_free(world);
    waza_bundle_free(bundle);
}

int main(int argc, char** argv) {
    waza_bundle* bundle = NULL;
    char text[most] = "";
    int32_t count = 0;
    if (argc != 2 || waza_bundle_load(argv[1], &bundle, NULL, 0) != WAZA_OK) {
        puts("usage: c_test KATANA");
        return 2;
    }
    OK(waza_bundle_fps(bundle, &count));
    EXPECT(count, 60);
    OK(waza_bundle_text(bundle, NAME("attack"), text, most, &count));
    EXPECT(strcmp(text, "attack"), 0);
    playsAndRollsBack(bundle);
    takesEveryKindOfInput(bundle);
    letsTheGameFindTheContacts(bundle);
    drawsAFarUnitOnEveryThirdTick(bundle);
    refusesBadCalls(bundle);
    reportsBadData();
    reportsAnOverflow();
    readsLayersStatusesChargesAndTracks();
    waza_bundle_free(bundle);
    printf("%d failures\n", failures);
    return failures == 0 ? 0 : 1;
}
