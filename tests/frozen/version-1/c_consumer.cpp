#include <waza/waza.h>

#include <algorithm>
#include <cstddef>
#include <initializer_list>

// What a compiled C or C# program depends on: the constants, the layouts and the signatures.
namespace {

constexpr bool countFrom(int first, std::initializer_list<int> values) {
    for (const int value : values) {
        if (value != first++) {
            return false;
        }
    }
    return true;
}

constexpr bool lieAt(std::initializer_list<std::size_t> offsets,
                     std::initializer_list<std::size_t> wanted) {
    return std::ranges::equal(offsets, wanted);
}

template <class Signature> constexpr bool is(Signature* /*function*/) {
    return true;
}

static_assert(WAZA_ONE == 10000);
static_assert(countFrom(-4, {WAZA_OUT_OF_MEMORY,
                             WAZA_TOO_SMALL,
                             WAZA_OUT_OF_RANGE,
                             WAZA_NULL_POINTER,
                             WAZA_OK,
                             WAZA_STALE_UNIT,
                             WAZA_UNKNOWN_CHARACTER,
                             WAZA_UNKNOWN_VARIABLE,
                             WAZA_UNKNOWN_STATE,
                             WAZA_UNKNOWN_SKILL,
                             WAZA_UNKNOWN_STATUS,
                             WAZA_UNKNOWN_FIELD,
                             WAZA_WRONG_TYPE,
                             WAZA_WRONG_SIZE,
                             WAZA_DUPLICATE_KEY,
                             WAZA_DAMAGED_SNAPSHOT,
                             WAZA_OTHER_DATA,
                             WAZA_ALREADY_STARTED,
                             WAZA_BAD_DATA,
                             WAZA_UNKNOWN_INPUT,
                             WAZA_INSIDE_TICK}));
static_assert(countFrom(0, {WAZA_EVENT_SWITCH,
                            WAZA_EVENT_ENTER,
                            WAZA_EVENT_EXIT,
                            WAZA_EVENT_REFRESH,
                            WAZA_EVENT_SKILL_START,
                            WAZA_EVENT_SKILL_END,
                            WAZA_EVENT_CLIP_BEGIN,
                            WAZA_EVENT_CLIP_END,
                            WAZA_EVENT_FRAME_EVENT,
                            WAZA_EVENT_HIT,
                            WAZA_EVENT_STATUS_ADDED,
                            WAZA_EVENT_STATUS_REMOVED,
                            WAZA_EVENT_SPRITE,
                            WAZA_EVENT_EFFECT,
                            WAZA_EVENT_SOUND,
                            WAZA_EVENT_CAMERA,
                            WAZA_EVENT_PROJECTILE_START,
                            WAZA_EVENT_PROJECTILE_END,
                            WAZA_EVENT_DISPLACE,
                            WAZA_EVENT_PROBLEM,
                            WAZA_EVENT_SEND,
                            WAZA_EVENT_INPUT_EXPIRED,
                            WAZA_EVENT_MISS,
                            WAZA_EVENT_HANDLER,
                            WAZA_EVENT_HIT_CHANGED,
                            WAZA_EVENT_HIT_CANCELLED,
                            WAZA_EVENT_HEAL,
                            WAZA_EVENT_COMMAND,
                            WAZA_EVENT_REPEAT,
                            WAZA_EVENT_TARGET,
                            WAZA_EVENT_SPAWN,
                            WAZA_EVENT_DESPAWN,
                            WAZA_EVENT_ATTACH,
                            WAZA_EVENT_DETACH,
                            WAZA_EVENT_RELOAD}));
static_assert(countFrom(0, {WAZA_REASON_NONE,          WAZA_REASON_ENTRY,
                            WAZA_REASON_TRANSITION,    WAZA_REASON_REACTION,
                            WAZA_REASON_KEYFRAME,      WAZA_REASON_FORCED,
                            WAZA_REASON_FINISHED,      WAZA_REASON_INTERRUPTED,
                            WAZA_REASON_HIT,           WAZA_REASON_ARMOR,
                            WAZA_REASON_GUARD,         WAZA_REASON_REMOVED,
                            WAZA_REASON_EXPIRED,       WAZA_REASON_SPENT,
                            WAZA_REASON_BLOCKED,       WAZA_REASON_INVULNERABLE,
                            WAZA_REASON_SAME_TEAM,     WAZA_REASON_ALREADY_HIT,
                            WAZA_REASON_DEAD,          WAZA_REASON_WRONG_HEIGHT,
                            WAZA_REASON_JUGGLE_BUDGET, WAZA_REASON_DIVISION_BY_ZERO,
                            WAZA_REASON_CYCLE,         WAZA_REASON_HELP,
                            WAZA_REASON_NOT_AFFECTED,  WAZA_REASON_CONDITION_FALSE,
                            WAZA_REASON_HANDLER_LOOP,  WAZA_REASON_TOO_MANY_UNITS}));
static_assert(countFrom(0, {WAZA_DATUM_NUMBER, WAZA_DATUM_TRUTH, WAZA_DATUM_TEXT}));
static_assert(countFrom(0, {WAZA_ARENA_SIDE, WAZA_ARENA_TOP_DOWN, WAZA_ARENA_OFF}));
static_assert(countFrom(0, {WAZA_USE_HURT, WAZA_USE_HIT, WAZA_USE_PROJECTILE}));
static_assert(countFrom(0, {WAZA_FORM_BOX, WAZA_FORM_CIRCLE, WAZA_FORM_SECTOR}));

static_assert(lieAt({offsetof(waza_datum, name), offsetof(waza_datum, value),
                     offsetof(waza_datum, kind), offsetof(waza_datum, padding), sizeof(waza_datum)},
                    {0, 8, 16, 20, 24}));
static_assert(lieAt({offsetof(waza_event, type), offsetof(waza_event, reason),
                     offsetof(waza_event, tick), offsetof(waza_event, payload_size),
                     offsetof(waza_event, unit), offsetof(waza_event, other),
                     offsetof(waza_event, name), offsetof(waza_event, detail), sizeof(waza_event)},
                    {0, 4, 8, 12, 16, 24, 32, 40, 48}));
static_assert(lieAt({offsetof(waza_box, x), offsetof(waza_box, y), offsetof(waza_box, width),
                     offsetof(waza_box, height), sizeof(waza_box)},
                    {0, 8, 16, 24, 32}));
static_assert(lieAt({offsetof(waza_arena, kind), offsetof(waza_arena, floor),
                     offsetof(waza_arena, push_bodies), offsetof(waza_arena, find_hits),
                     offsetof(waza_arena, friction), offsetof(waza_arena, wall_count),
                     offsetof(waza_arena, platform_count), offsetof(waza_arena, walls),
                     offsetof(waza_arena, platforms), sizeof(waza_arena)},
                    {0, 4, 8, 12, 16, 24, 28, 32, 40, 48}));
static_assert(lieAt({offsetof(waza_unit_info, character), offsetof(waza_unit_info, state),
                     offsetof(waza_unit_info, last_state), offsetof(waza_unit_info, skill),
                     offsetof(waza_unit_info, sheet), offsetof(waza_unit_info, sprite),
                     offsetof(waza_unit_info, offset_x), offsetof(waza_unit_info, offset_y),
                     offsetof(waza_unit_info, height), offsetof(waza_unit_info, target),
                     offsetof(waza_unit_info, owner), offsetof(waza_unit_info, frame),
                     offsetof(waza_unit_info, freeze), sizeof(waza_unit_info)},
                    {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 92, 96}));
static_assert(lieAt({offsetof(waza_shape, use), offsetof(waza_shape, form),
                     offsetof(waza_shape, unit), offsetof(waza_shape, id),
                     offsetof(waza_shape, box), offsetof(waza_shape, direction),
                     offsetof(waza_shape, spread), sizeof(waza_shape)},
                    {0, 4, 8, 16, 24, 56, 64, 72}));
static_assert(lieAt({offsetof(waza_projectile, id), offsetof(waza_projectile, owner),
                     offsetof(waza_projectile, look), offsetof(waza_projectile, x),
                     offsetof(waza_projectile, y), offsetof(waza_projectile, height),
                     offsetof(waza_projectile, vx), offsetof(waza_projectile, vy),
                     offsetof(waza_projectile, turn), offsetof(waza_projectile, facing),
                     offsetof(waza_projectile, age), sizeof(waza_projectile)},
                    {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 76, 80}));

static_assert(is<const char*(waza_result)>(waza_describe));
static_assert(is<waza_name(const char*)>(waza_name_of));
static_assert(is<waza_number(double)>(waza_number_of));
static_assert(is<waza_result(const char*, waza_bundle**, char*, int32_t)>(waza_bundle_load));
static_assert(
    is<waza_result(const char*, int32_t, waza_bundle**, char*, int32_t)>(waza_bundle_parse));
static_assert(is<void(waza_bundle*)>(waza_bundle_free));
static_assert(is<waza_result(const waza_bundle*, int32_t*)>(waza_bundle_fps));
static_assert(
    is<waza_result(const waza_bundle*, waza_name, char*, int32_t, int32_t*)>(waza_bundle_text));
static_assert(is<waza_result(const waza_bundle*, uint64_t, const waza_arena*, waza_world**)>(
    waza_world_create));
static_assert(is<void(waza_world*)>(waza_world_free));
static_assert(is<waza_result(waza_world*, const waza_world*)>(waza_world_assign));
static_assert(is<waza_result(waza_world*)>(waza_world_step));
static_assert(is<waza_result(waza_world*)>(waza_world_step_to_hit));
static_assert(is<waza_result(const waza_world*, int32_t*)>(waza_world_tick));
static_assert(
    is<waza_result(const waza_world*, waza_event*, int32_t, int32_t*)>(waza_world_events));
static_assert(is<waza_result(const waza_world*, int32_t, waza_datum*, int32_t, int32_t*)>(
    waza_world_payload));
static_assert(is<waza_result(waza_world*, int32_t, int32_t)>(waza_world_set_reported));
static_assert(
    is<waza_result(const waza_world*, waza_name, waza_unit*, int32_t, int32_t*)>(waza_world_units));
static_assert(is<waza_result(waza_world*, waza_name, waza_name, const waza_number*, int32_t)>(
    waza_world_set_column));
static_assert(is<waza_result(waza_world*, waza_shape*, int32_t, int32_t*)>(waza_world_shapes));
static_assert(
    is<waza_result(waza_world*, waza_projectile*, int32_t, int32_t*)>(waza_world_projectiles));
static_assert(is<waza_result(const waza_world*, uint8_t*, int32_t, int32_t*)>(waza_world_snapshot));
static_assert(is<waza_result(waza_world*, const uint8_t*, int32_t)>(waza_world_restore));
static_assert(is<waza_result(const waza_world*, uint64_t*)>(waza_world_hash));
static_assert(
    is<waza_result(waza_world*, waza_name, int64_t, waza_name, waza_unit*)>(waza_unit_spawn));
static_assert(is<waza_result(waza_world*, waza_unit)>(waza_unit_despawn));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name, waza_number)>(waza_unit_set));
static_assert(
    is<waza_result(const waza_world*, waza_unit, waza_name, waza_number*)>(waza_unit_get));
static_assert(
    is<waza_result(waza_world*, waza_unit, waza_name, const waza_datum*, int32_t)>(waza_unit_send));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name, int32_t)>(waza_unit_set_button));
static_assert(is<waza_result(waza_world*, waza_unit, waza_number, waza_number)>(waza_unit_set_aim));
static_assert(is<waza_result(waza_world*, waza_unit)>(waza_unit_clear_aim));
static_assert(is<waza_result(waza_world*, waza_unit, waza_unit)>(waza_unit_set_target));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name, int32_t)>(waza_unit_set_level));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name, waza_unit)>(waza_unit_add_status));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name)>(waza_unit_remove_status));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name, waza_name)>(waza_unit_switch));
static_assert(is<waza_result(waza_world*, waza_unit, waza_unit, waza_number, waza_number, int32_t)>(
    waza_unit_hit));
static_assert(is<waza_result(waza_world*, waza_unit, const waza_shape*)>(waza_unit_report_contact));
static_assert(is<waza_result(const waza_world*, waza_unit, waza_unit_info*)>(waza_unit_read));
static_assert(is<waza_result(const waza_world*, waza_unit, waza_name, int32_t*)>(waza_unit_stacks));
static_assert(
    is<waza_result(const waza_world*, waza_unit, waza_name, int32_t*)>(waza_unit_cooldown));

} // namespace
