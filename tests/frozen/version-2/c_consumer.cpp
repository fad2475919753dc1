#include <waza/waza.h>

#include <algorithm>
#include <cstddef>
#include <initializer_list>

// What version 2 added: the constants, the layouts and the signatures.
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

static_assert(countFrom(-7, {WAZA_NOT_SAVED, WAZA_UNSUPPORTED, WAZA_PAUSED}));
static_assert(countFrom(35, {WAZA_EVENT_KEYFRAME, WAZA_EVENT_STATUS_RESISTED, WAZA_EVENT_BOUNCE,
                             WAZA_EVENT_CLASH, WAZA_EVENT_CORNER_PUSH, WAZA_EVENT_DROP}));
static_assert(countFrom(28, {WAZA_REASON_OVERFLOW, WAZA_REASON_GRAB_FAILED, WAZA_REASON_GRAB_BROKEN,
                             WAZA_REASON_NO_ROOM, WAZA_REASON_CLASHED, WAZA_REASON_MAX_VICTIMS,
                             WAZA_REASON_TOO_MANY_PROJECTILES}));
static_assert(countFrom(3, {WAZA_ARENA_3D}));
static_assert(countFrom(0, {WAZA_SOLID_SPHERE, WAZA_SOLID_CAPSULE, WAZA_SOLID_BOX,
                            WAZA_SOLID_CYLINDER, WAZA_SOLID_SECTOR}));
static_assert(countFrom(0, {WAZA_SEVERITY_WARNING, WAZA_SEVERITY_ERROR}));
static_assert(countFrom(0, {WAZA_FORWARD_PLUS_Z, WAZA_FORWARD_MINUS_Z, WAZA_FORWARD_PLUS_X,
                            WAZA_FORWARD_MINUS_X}));
static_assert(countFrom(0,
                        {WAZA_NAME_CHARACTER, WAZA_NAME_SKILL, WAZA_NAME_STATUS, WAZA_NAME_EVENT,
                         WAZA_NAME_VARIABLE, WAZA_NAME_STATE, WAZA_NAME_INPUT, WAZA_NAME_LAYER}));

static_assert(lieAt({offsetof(waza_diagnostic, severity), offsetof(waza_diagnostic, line),
                     offsetof(waza_diagnostic, column), offsetof(waza_diagnostic, span_start),
                     offsetof(waza_diagnostic, span_length),
                     offsetof(waza_diagnostic, argument_count), offsetof(waza_diagnostic, code),
                     offsetof(waza_diagnostic, message), offsetof(waza_diagnostic, text),
                     offsetof(waza_diagnostic, file), offsetof(waza_diagnostic, pointer),
                     offsetof(waza_diagnostic, suggestion), offsetof(waza_diagnostic, pattern),
                     offsetof(waza_diagnostic, arguments), sizeof(waza_diagnostic)},
                    {0, 4, 8, 12, 16, 20, 24, 32, 40, 48, 56, 64, 72, 80, 88}));
static_assert(lieAt({offsetof(waza_vector3, x), offsetof(waza_vector3, y),
                     offsetof(waza_vector3, z), sizeof(waza_vector3)},
                    {0, 8, 16, 24}));
static_assert(
    lieAt({offsetof(waza_solid, use), offsetof(waza_solid, form), offsetof(waza_solid, unit),
           offsetof(waza_solid, id), offsetof(waza_solid, from), offsetof(waza_solid, to),
           offsetof(waza_solid, half_axes), offsetof(waza_solid, radius),
           offsetof(waza_solid, direction), offsetof(waza_solid, spread), sizeof(waza_solid)},
          {0, 4, 8, 16, 24, 48, 72, 144, 152, 160, 168}));
static_assert(lieAt(
    {offsetof(waza_layer, name), offsetof(waza_layer, state), offsetof(waza_layer, last_state),
     offsetof(waza_layer, skill), offsetof(waza_layer, frame), offsetof(waza_layer, is_blocked),
     offsetof(waza_layer, sheet), offsetof(waza_layer, sprite), offsetof(waza_layer, offset_x),
     offsetof(waza_layer, offset_y), offsetof(waza_layer, clip), offsetof(waza_layer, fading_clip),
     offsetof(waza_layer, mask), offsetof(waza_layer, seconds),
     offsetof(waza_layer, fading_seconds), offsetof(waza_layer, weight), sizeof(waza_layer)},
    {0, 8, 16, 24, 32, 36, 40, 48, 56, 64, 72, 80, 88, 96, 104, 112, 120}));
static_assert(lieAt({offsetof(waza_status, name), offsetof(waza_status, icon),
                     offsetof(waza_status, effect), offsetof(waza_status, source),
                     offsetof(waza_status, stacks), offsetof(waza_status, frames_left),
                     sizeof(waza_status)},
                    {0, 8, 16, 24, 32, 36, 40}));
static_assert(lieAt({offsetof(waza_charges, left), offsetof(waza_charges, max),
                     offsetof(waza_charges, recharge), sizeof(waza_charges)},
                    {0, 4, 8, 12}));
static_assert(lieAt({offsetof(waza_input, button), offsetof(waza_input, tick),
                     offsetof(waza_input, is_down), offsetof(waza_input, x),
                     offsetof(waza_input, y), sizeof(waza_input)},
                    {0, 8, 12, 16, 20, 24}));
static_assert(lieAt({offsetof(waza_sprite, sheet), offsetof(waza_sprite, name),
                     offsetof(waza_sprite, rect), offsetof(waza_sprite, origin_x),
                     offsetof(waza_sprite, origin_y), offsetof(waza_sprite, is_rotated),
                     offsetof(waza_sprite, flip_x), offsetof(waza_sprite, flip_y),
                     offsetof(waza_sprite, image), sizeof(waza_sprite)},
                    {0, 8, 16, 48, 56, 64, 68, 72, 80, 88}));
static_assert(lieAt({offsetof(waza_effect, name), offsetof(waza_effect, sheet),
                     offsetof(waza_effect, hold), offsetof(waza_effect, loops),
                     offsetof(waza_effect, sprite_count), offsetof(waza_effect, sprites),
                     sizeof(waza_effect)},
                    {0, 8, 16, 20, 24, 32, 40}));
static_assert(lieAt({offsetof(waza_sound, name), offsetof(waza_sound, file), sizeof(waza_sound)},
                    {0, 8, 16}));
static_assert(lieAt({offsetof(waza_clip, name), offsetof(waza_clip, file),
                     offsetof(waza_clip, animation), sizeof(waza_clip)},
                    {0, 8, 16, 24}));
static_assert(lieAt({offsetof(waza_model, name), offsetof(waza_model, scale),
                     offsetof(waza_model, forward), offsetof(waza_model, hidden_mesh_count),
                     offsetof(waza_model, clip_count), offsetof(waza_model, character_count),
                     offsetof(waza_model, file), offsetof(waza_model, root_bone),
                     offsetof(waza_model, hidden_meshes), offsetof(waza_model, clips),
                     offsetof(waza_model, characters), sizeof(waza_model)},
                    {0, 8, 16, 20, 24, 28, 32, 40, 48, 56, 64, 72}));

static_assert(is<waza_result(const waza_diagnostics*, waza_diagnostic*, int32_t, int32_t*)>(
    waza_diagnostics_list));
static_assert(is<void(waza_diagnostics*)>(waza_diagnostics_free));
static_assert(
    is<waza_result(const char*, waza_bundle**, waza_diagnostics**)>(waza_bundle_load_with));
static_assert(is<waza_result(const char*, int32_t, const char*, waza_bundle**, waza_diagnostics**)>(
    waza_bundle_parse_with));
static_assert(is<waza_result(const waza_bundle*, uint64_t*)>(waza_bundle_fingerprint));
static_assert(is<waza_result(const waza_bundle*, int32_t, waza_name, waza_name*, int32_t,
                             int32_t*)>(waza_bundle_names));
static_assert(is<waza_result(const waza_bundle*, waza_art**)>(waza_art_create));
static_assert(is<void(waza_art*)>(waza_art_free));
static_assert(is<waza_result(const waza_art*, waza_sprite*, int32_t, int32_t*)>(waza_art_sprites));
static_assert(is<waza_result(const waza_art*, waza_effect*, int32_t, int32_t*)>(waza_art_effects));
static_assert(is<waza_result(const waza_art*, waza_sound*, int32_t, int32_t*)>(waza_art_sounds));
static_assert(is<waza_result(const waza_art*, waza_model*, int32_t, int32_t*)>(waza_art_models));
static_assert(is<waza_result(const waza_world*, waza_world**)>(waza_world_copy));
static_assert(is<waza_result(const waza_world*, waza_bundle**)>(waza_world_bundle));
static_assert(is<waza_result(waza_world*, const waza_bundle*)>(waza_world_reload));
static_assert(is<waza_result(waza_world*, const waza_arena*)>(waza_world_set_arena));
static_assert(is<waza_result(waza_world*, waza_arena*)>(waza_world_arena));
static_assert(
    is<waza_result(waza_world*, waza_number, waza_number, waza_number)>(waza_world_set_detail));
static_assert(is<waza_result(waza_world*)>(waza_world_set_full_detail));
static_assert(is<waza_result(waza_world*, waza_solid*, int32_t, int32_t*)>(waza_world_solids));
static_assert(
    is<waza_result(const waza_world*, uint8_t*, int32_t, int32_t*)>(waza_world_save_game));
static_assert(is<waza_result(waza_world*, const uint8_t*, int32_t)>(waza_world_load_game));
static_assert(
    is<waza_result(const waza_world*, waza_datum*, int32_t, int32_t*)>(waza_world_payloads));
static_assert(
    is<waza_result(const waza_world*, int32_t, waza_name, waza_number*)>(waza_world_field));
static_assert(is<waza_result(const waza_world*, int32_t, uint64_t*)>(waza_world_event_id));
static_assert(is<waza_result(const waza_world*, int32_t, uint32_t*)>(waza_world_event_source));
static_assert(is<waza_result(const waza_world*, int32_t, waza_diagnostics**)>(waza_world_explain));
static_assert(
    is<waza_result(const waza_world*, waza_unit*, int32_t, int32_t*)>(waza_world_all_units));
static_assert(
    is<waza_result(const waza_world*, int64_t, const char*, waza_unit*)>(waza_world_find));
static_assert(is<waza_result(const waza_world*, waza_name, waza_name, waza_number*, int32_t,
                             int32_t*)>(waza_world_column));
static_assert(is<waza_result(waza_world*, waza_name, waza_name, const int32_t*, int32_t)>(
    waza_world_set_whole_column));
static_assert(is<waza_result(waza_world*, const waza_unit*, int32_t, waza_name)>(waza_world_send));
static_assert(is<waza_result(const waza_world*, const waza_unit*, int32_t, waza_unit_info*)>(
    waza_world_read));
static_assert(is<waza_result(waza_world*, waza_name, int64_t, const char*, waza_name, waza_name,
                             waza_name, waza_unit*)>(waza_unit_spawn_with));
static_assert(is<waza_result(waza_world*, waza_unit, waza_name)>(waza_unit_set_team));
static_assert(is<waza_result(waza_world*, waza_unit, waza_unit, waza_number, waza_number, int32_t,
                             waza_name)>(waza_unit_hit_with));
static_assert(is<waza_result(const waza_world*, waza_unit, int32_t*)>(waza_unit_exists));
static_assert(is<waza_result(const waza_world*, waza_unit, int64_t*, char*, int32_t, int32_t*)>(
    waza_unit_key));
static_assert(is<waza_result(const waza_world*, waza_unit, waza_number*)>(waza_unit_heading));
static_assert(is<waza_result(const waza_world*, waza_unit, waza_number*)>(waza_unit_max_hp));
static_assert(
    is<waza_result(const waza_world*, waza_unit, waza_name, waza_number*)>(waza_unit_skill_data));
static_assert(is<waza_result(const waza_world*, waza_unit, waza_name, int32_t*)>(waza_unit_window));
static_assert(
    is<waza_result(const waza_world*, waza_unit, waza_name, waza_charges*)>(waza_unit_charges));
static_assert(is<waza_result(const waza_world*, waza_unit, int32_t*)>(waza_unit_combo));
static_assert(is<waza_result(const waza_world*, waza_unit, waza_unit*)>(waza_unit_holder));
static_assert(is<waza_result(const waza_world*, waza_unit, int32_t*, waza_number*, waza_number*)>(
    waza_unit_aim));
static_assert(
    is<waza_result(const waza_world*, waza_unit, waza_name, int32_t*)>(waza_unit_is_button_down));
static_assert(
    is<waza_result(const waza_world*, waza_unit, int32_t*)>(waza_unit_is_due_for_drawing));
static_assert(is<waza_result(const waza_world*, waza_unit, int32_t*)>(waza_unit_ticks_since_drawn));
static_assert(
    is<waza_result(waza_world*, waza_unit, waza_input*, int32_t, int32_t*)>(waza_unit_inputs));
static_assert(
    is<waza_result(waza_world*, waza_unit, waza_layer*, int32_t, int32_t*)>(waza_unit_layers));
static_assert(
    is<waza_result(waza_world*, waza_unit, waza_status*, int32_t, int32_t*)>(waza_unit_statuses));
static_assert(is<waza_result(int32_t, waza_pacer**)>(waza_pacer_create));
static_assert(is<void(waza_pacer*)>(waza_pacer_free));
static_assert(is<waza_result(waza_pacer*, double, int32_t*)>(waza_pacer_ticks_for));
static_assert(is<waza_result(waza_pacer*, int32_t)>(waza_pacer_set_max_ticks));
static_assert(is<waza_result(const waza_pacer*, double*)>(waza_pacer_owed));
static_assert(is<waza_result(waza_pacer*)>(waza_pacer_drop_owed));
static_assert(is<waza_result(int32_t, waza_filter**)>(waza_filter_create));
static_assert(is<void(waza_filter*)>(waza_filter_free));
static_assert(
    is<waza_result(waza_filter*, const waza_world*, int32_t, int32_t*)>(waza_filter_is_new));
static_assert(is<waza_result(waza_filter*)>(waza_filter_clear));
static_assert(is<waza_result(waza_world*, waza_recorder**)>(waza_recorder_create));
static_assert(is<void(waza_recorder*)>(waza_recorder_free));
static_assert(is<waza_result(waza_recorder*)>(waza_recorder_restart));
static_assert(is<waza_result(waza_recorder*, int32_t)>(waza_recorder_set_memory_limit));
static_assert(is<waza_result(const waza_recorder*, int32_t*)>(waza_recorder_ticks));
static_assert(
    is<waza_result(const waza_recorder*, uint8_t*, int32_t, int32_t*)>(waza_recorder_bytes));
static_assert(
    is<waza_result(const waza_recorder*, const char*, waza_diagnostics**)>(waza_recorder_save));
static_assert(is<waza_result(waza_world*, const char*, waza_link**)>(waza_link_create));
static_assert(is<void(waza_link*)>(waza_link_free));
static_assert(is<waza_result(const waza_link*, waza_diagnostics**)>(waza_link_problems));
static_assert(is<waza_result(const waza_link*, int32_t*)>(waza_link_is_attached));

} // namespace
