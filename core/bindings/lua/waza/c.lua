-- Written by generate.py from waza.h. Do not edit it.
local ffi = require("ffi")

ffi.cdef([[
typedef struct waza_bundle waza_bundle;
typedef struct waza_world waza_world;
typedef struct waza_diagnostics waza_diagnostics;
typedef struct waza_art waza_art;
typedef struct waza_pacer waza_pacer;
typedef struct waza_filter waza_filter;
typedef struct waza_recorder waza_recorder;
typedef struct waza_link waza_link;
typedef int64_t waza_number;
typedef uint64_t waza_name;
typedef uint64_t waza_unit;
typedef int32_t waza_result;
typedef struct { int32_t severity; int32_t line; int32_t column; int32_t span_start; int32_t
    span_length; int32_t argument_count; const char* code; const char* message; const char* text;
    const char* file; const char* pointer; const char* suggestion; const char* pattern; const char*
    const* arguments; } waza_diagnostic;
typedef struct { waza_name name; waza_number value; int32_t kind; int32_t padding; } waza_datum;
typedef struct { int32_t type; int32_t reason; int32_t tick; int32_t payload_size; waza_unit unit;
    waza_unit other; waza_name name; waza_name detail; } waza_event;
typedef struct { waza_number x; waza_number y; waza_number width; waza_number height; } waza_box;
typedef struct { int32_t kind; int32_t floor; int32_t push_bodies; int32_t find_hits; waza_number
    friction; int32_t wall_count; int32_t platform_count; const waza_box* walls; const waza_box*
    platforms; } waza_arena;
typedef struct { waza_name character; waza_name state; waza_name last_state; waza_name skill;
    waza_name sheet; waza_name sprite; waza_number offset_x; waza_number offset_y; waza_number
    height; waza_unit target; waza_unit owner; int32_t frame; int32_t freeze; } waza_unit_info;
typedef struct { int32_t use; int32_t form; waza_unit unit; int64_t id; waza_box box; waza_number
    direction; waza_number spread; } waza_shape;
typedef struct { int64_t id; waza_unit owner; waza_name look; waza_number x; waza_number y;
    waza_number height; waza_number vx; waza_number vy; waza_number turn; int32_t facing; int32_t
    age; } waza_projectile;
typedef struct { waza_number x; waza_number y; waza_number z; } waza_vector3;
typedef struct { int32_t use; int32_t form; waza_unit unit; int64_t id; waza_vector3 from;
    waza_vector3 to; waza_vector3 half_axes[3]; waza_number radius; waza_number direction;
    waza_number spread; } waza_solid;
typedef struct { waza_name name; waza_name state; waza_name last_state; waza_name skill; int32_t
    frame; int32_t is_blocked; waza_name sheet; waza_name sprite; waza_number offset_x; waza_number
    offset_y; waza_name clip; waza_name fading_clip; waza_name mask; waza_number seconds;
    waza_number fading_seconds; waza_number weight; } waza_layer;
typedef struct { waza_name name; waza_name icon; waza_name effect; waza_unit source; int32_t stacks;
    int32_t frames_left; } waza_status;
typedef struct { int32_t left; int32_t max; int32_t recharge; } waza_charges;
typedef struct { waza_name button; int32_t tick; int32_t is_down; int32_t x; int32_t y; }
    waza_input;
typedef struct { waza_name sheet; waza_name name; waza_box rect; waza_number origin_x; waza_number
    origin_y; int32_t is_rotated; int32_t flip_x; int32_t flip_y; const char* image; } waza_sprite;
typedef struct { waza_name name; waza_name sheet; int32_t hold; int32_t loops; int32_t sprite_count;
    const waza_name* sprites; } waza_effect;
typedef struct { waza_name name; const char* file; } waza_sound;
typedef struct { waza_name name; const char* file; const char* animation; } waza_clip;
typedef struct { waza_name name; waza_number scale; int32_t forward; int32_t hidden_mesh_count;
    int32_t clip_count; int32_t character_count; const char* file; const char* root_bone; const
    char* const* hidden_meshes; const waza_clip* clips; const waza_name* characters; } waza_model;
const char* waza_describe(waza_result result);
waza_name waza_name_of(const char* text);
waza_number waza_number_of(double value);
waza_result waza_diagnostics_list(const waza_diagnostics* diagnostics, waza_diagnostic* items,
    int32_t capacity, int32_t* count);
void waza_diagnostics_free(waza_diagnostics* diagnostics);
waza_result waza_bundle_load_with(const char* path, waza_bundle** bundle, waza_diagnostics**
    diagnostics);
waza_result waza_bundle_parse_with(const char* json, int32_t size, const char* file_name,
    waza_bundle** bundle, waza_diagnostics** diagnostics);
waza_result waza_bundle_load(const char* path, waza_bundle** bundle, char* report, int32_t
    capacity);
waza_result waza_bundle_parse(const char* json, int32_t size, waza_bundle** bundle, char* report,
    int32_t capacity);
void waza_bundle_free(waza_bundle* bundle);
waza_result waza_bundle_fps(const waza_bundle* bundle, int32_t* fps);
waza_result waza_bundle_fingerprint(const waza_bundle* bundle, uint64_t* fingerprint);
waza_result waza_bundle_text(const waza_bundle* bundle, waza_name name, char* text, int32_t
    capacity, int32_t* count);
waza_result waza_bundle_names(const waza_bundle* bundle, int32_t kind, waza_name character,
    waza_name* names, int32_t capacity, int32_t* count);
waza_result waza_art_create(const waza_bundle* bundle, waza_art** art);
void waza_art_free(waza_art* art);
waza_result waza_art_sprites(const waza_art* art, waza_sprite* sprites, int32_t capacity, int32_t*
    count);
waza_result waza_art_effects(const waza_art* art, waza_effect* effects, int32_t capacity, int32_t*
    count);
waza_result waza_art_sounds(const waza_art* art, waza_sound* sounds, int32_t capacity, int32_t*
    count);
waza_result waza_art_models(const waza_art* art, waza_model* models, int32_t capacity, int32_t*
    count);
waza_result waza_world_create(const waza_bundle* bundle, uint64_t seed, const waza_arena* arena,
    waza_world** world);
waza_result waza_world_copy(const waza_world* source, waza_world** world);
void waza_world_free(waza_world* world);
waza_result waza_world_assign(waza_world* world, const waza_world* source);
waza_result waza_world_bundle(const waza_world* world, waza_bundle** bundle);
waza_result waza_world_reload(waza_world* world, const waza_bundle* bundle);
waza_result waza_world_set_arena(waza_world* world, const waza_arena* arena);
waza_result waza_world_arena(waza_world* world, waza_arena* arena);
waza_result waza_world_step(waza_world* world);
waza_result waza_world_step_to_hit(waza_world* world);
waza_result waza_world_tick(const waza_world* world, int32_t* tick);
waza_result waza_world_set_detail(waza_world* world, waza_number x, waza_number y, waza_number
    distance);
waza_result waza_world_set_full_detail(waza_world* world);
waza_result waza_world_shapes(waza_world* world, waza_shape* shapes, int32_t capacity, int32_t*
    count);
waza_result waza_world_solids(waza_world* world, waza_solid* solids, int32_t capacity, int32_t*
    count);
waza_result waza_world_projectiles(waza_world* world, waza_projectile* projectiles, int32_t
    capacity, int32_t* count);
waza_result waza_world_snapshot(const waza_world* world, uint8_t* bytes, int32_t capacity, int32_t*
    count);
waza_result waza_world_restore(waza_world* world, const uint8_t* bytes, int32_t count);
waza_result waza_world_save_game(const waza_world* world, uint8_t* bytes, int32_t capacity, int32_t*
    count);
waza_result waza_world_load_game(waza_world* world, const uint8_t* bytes, int32_t count);
waza_result waza_world_hash(const waza_world* world, uint64_t* hash);
waza_result waza_world_events(const waza_world* world, waza_event* events, int32_t capacity,
    int32_t* count);
waza_result waza_world_payload(const waza_world* world, int32_t index, waza_datum* fields, int32_t
    capacity, int32_t* count);
waza_result waza_world_payloads(const waza_world* world, waza_datum* fields, int32_t capacity,
    int32_t* count);
waza_result waza_world_field(const waza_world* world, int32_t index, waza_name name, waza_number*
    value);
waza_result waza_world_event_id(const waza_world* world, int32_t index, uint64_t* id);
waza_result waza_world_event_source(const waza_world* world, int32_t index, uint32_t* source);
waza_result waza_world_explain(const waza_world* world, int32_t index, waza_diagnostics**
    diagnostics);
waza_result waza_world_set_reported(waza_world* world, int32_t type, int32_t wanted);
waza_result waza_world_units(const waza_world* world, waza_name character, waza_unit* units, int32_t
    capacity, int32_t* count);
waza_result waza_world_all_units(const waza_world* world, waza_unit* units, int32_t capacity,
    int32_t* count);
waza_result waza_world_find(const waza_world* world, int64_t key, const char* key_name, waza_unit*
    unit);
waza_result waza_world_column(const waza_world* world, waza_name character, waza_name variable,
    waza_number* values, int32_t capacity, int32_t* count);
waza_result waza_world_set_column(waza_world* world, waza_name character, waza_name variable, const
    waza_number* values, int32_t count);
waza_result waza_world_set_whole_column(waza_world* world, waza_name character, waza_name variable,
    const int32_t* values, int32_t count);
waza_result waza_world_send(waza_world* world, const waza_unit* units, int32_t count, waza_name
    event);
waza_result waza_world_read(const waza_world* world, const waza_unit* units, int32_t count,
    waza_unit_info* infos);
waza_result waza_unit_spawn(waza_world* world, waza_name character, int64_t key, waza_name team,
    waza_unit* unit);
waza_result waza_unit_spawn_with(waza_world* world, waza_name character, int64_t key, const char*
    key_name, waza_name team, waza_name state, waza_name skill, waza_unit* unit);
waza_result waza_unit_despawn(waza_world* world, waza_unit unit);
waza_result waza_unit_set(waza_world* world, waza_unit unit, waza_name variable, waza_number value);
waza_result waza_unit_send(waza_world* world, waza_unit unit, waza_name event, const waza_datum*
    payload, int32_t count);
waza_result waza_unit_set_button(waza_world* world, waza_unit unit, waza_name input, int32_t
    is_down);
waza_result waza_unit_set_aim(waza_world* world, waza_unit unit, waza_number x, waza_number y);
waza_result waza_unit_clear_aim(waza_world* world, waza_unit unit);
waza_result waza_unit_set_target(waza_world* world, waza_unit unit, waza_unit target);
waza_result waza_unit_set_team(waza_world* world, waza_unit unit, waza_name team);
waza_result waza_unit_set_level(waza_world* world, waza_unit unit, waza_name skill, int32_t level);
waza_result waza_unit_add_status(waza_world* world, waza_unit unit, waza_name status, waza_unit
    maker);
waza_result waza_unit_remove_status(waza_world* world, waza_unit unit, waza_name status);
waza_result waza_unit_switch(waza_world* world, waza_unit unit, waza_name state, waza_name skill);
waza_result waza_unit_hit(waza_world* world, waza_unit victim, waza_unit attacker, waza_number
    damage, waza_number stun, int32_t stop);
waza_result waza_unit_hit_with(waza_world* world, waza_unit victim, waza_unit attacker, waza_number
    damage, waza_number stun, int32_t stop, waza_name reaction);
waza_result waza_unit_report_contact(waza_world* world, waza_unit victim, const waza_shape* shape);
waza_result waza_unit_exists(const waza_world* world, waza_unit unit, int32_t* exists);
waza_result waza_unit_key(const waza_world* world, waza_unit unit, int64_t* key, char* key_name,
    int32_t capacity, int32_t* count);
waza_result waza_unit_get(const waza_world* world, waza_unit unit, waza_name variable, waza_number*
    value);
waza_result waza_unit_read(const waza_world* world, waza_unit unit, waza_unit_info* info);
waza_result waza_unit_heading(const waza_world* world, waza_unit unit, waza_number* degrees);
waza_result waza_unit_max_hp(const waza_world* world, waza_unit unit, waza_number* hp);
waza_result waza_unit_skill_data(const waza_world* world, waza_unit unit, waza_name name,
    waza_number* value);
waza_result waza_unit_window(const waza_world* world, waza_unit unit, waza_name name, int32_t*
    is_open);
waza_result waza_unit_stacks(const waza_world* world, waza_unit unit, waza_name status, int32_t*
    stacks);
waza_result waza_unit_cooldown(const waza_world* world, waza_unit unit, waza_name skill, int32_t*
    frames);
waza_result waza_unit_charges(const waza_world* world, waza_unit unit, waza_name skill,
    waza_charges* charges);
waza_result waza_unit_combo(const waza_world* world, waza_unit unit, int32_t* hits);
waza_result waza_unit_holder(const waza_world* world, waza_unit unit, waza_unit* holder);
waza_result waza_unit_aim(const waza_world* world, waza_unit unit, int32_t* has_aim, waza_number* x,
    waza_number* y);
waza_result waza_unit_is_button_down(const waza_world* world, waza_unit unit, waza_name input,
    int32_t* is_down);
waza_result waza_unit_is_due_for_drawing(const waza_world* world, waza_unit unit, int32_t* is_due);
waza_result waza_unit_ticks_since_drawn(const waza_world* world, waza_unit unit, int32_t* ticks);
waza_result waza_unit_inputs(waza_world* world, waza_unit unit, waza_input* inputs, int32_t
    capacity, int32_t* count);
waza_result waza_unit_layers(waza_world* world, waza_unit unit, waza_layer* layers, int32_t
    capacity, int32_t* count);
waza_result waza_unit_statuses(waza_world* world, waza_unit unit, waza_status* statuses, int32_t
    capacity, int32_t* count);
waza_result waza_pacer_create(int32_t fps, waza_pacer** pacer);
void waza_pacer_free(waza_pacer* pacer);
waza_result waza_pacer_ticks_for(waza_pacer* pacer, double seconds, int32_t* ticks);
waza_result waza_pacer_set_max_ticks(waza_pacer* pacer, int32_t ticks);
waza_result waza_pacer_owed(const waza_pacer* pacer, double* ticks);
waza_result waza_pacer_drop_owed(waza_pacer* pacer);
waza_result waza_filter_create(int32_t ticks, waza_filter** filter);
void waza_filter_free(waza_filter* filter);
waza_result waza_filter_is_new(waza_filter* filter, const waza_world* world, int32_t index, int32_t*
    is_new);
waza_result waza_filter_clear(waza_filter* filter);
waza_result waza_recorder_create(waza_world* world, waza_recorder** recorder);
void waza_recorder_free(waza_recorder* recorder);
waza_result waza_recorder_restart(waza_recorder* recorder);
waza_result waza_recorder_set_memory_limit(waza_recorder* recorder, int32_t bytes);
waza_result waza_recorder_ticks(const waza_recorder* recorder, int32_t* ticks);
waza_result waza_recorder_bytes(const waza_recorder* recorder, uint8_t* bytes, int32_t capacity,
    int32_t* count);
waza_result waza_recorder_save(const waza_recorder* recorder, const char* path, waza_diagnostics**
    diagnostics);
waza_result waza_link_create(waza_world* world, const char* name, waza_link** link);
void waza_link_free(waza_link* link);
waza_result waza_link_problems(const waza_link* link, waza_diagnostics** diagnostics);
waza_result waza_link_is_attached(const waza_link* link, int32_t* is_attached);
]])

return ffi.load("waza_c")
