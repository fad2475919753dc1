/* Waza's C interface, for engines and languages that are not C++. Link the library waza_c.
 *
 * Each function names the C++ function that it stands for, whose header has the rules. Texts are
 * UTF-8. A function that returns a waza_result has changed nothing unless that is WAZA_OK. A
 * pointer may be null only where its comment says so. Each waza_*_free() ignores null.
 *
 * A list is copied to the caller's array of `capacity` items, and `*count` is set to its length. If
 * it does not fit, nothing is copied and the result is WAZA_TOO_SMALL; so ask with a null array
 * and a capacity of 0 to learn the length.
 *
 * Later releases add functions and constants. They change no struct.
 *
 * These parts of the C++ interface have no twin here:
 * - Director::*, Machine::*, State::*, StateId::*, Unit::* and Payload::* write states as C++
 *   classes. In another language, read the events and give inputs.
 * - Fixed::*, Name::*, Key::*, Datum::* and Result::* wrap values that are plain integers, texts
 *   and structs here.
 * - hasGroundPlane() and hasErrors() only compare a member with a constant.
 * - Bundle::Bundle(), Bundle::tables() and World::internals() are for Waza's own tools. */
#ifndef WAZA_H
#define WAZA_H

/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C. */
#include <stdint.h>

#ifndef WAZA_API
#define WAZA_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** A checked project. It never changes, so threads may share it. */
typedef struct waza_bundle waza_bundle;
/** Units, and all that happens to them. One thread may use it at a time. */
typedef struct waza_world waza_world;
/** The errors and warnings of one call. */
typedef struct waza_diagnostics waza_diagnostics;
/** The pictures, sounds and models that a bundle names. */
typedef struct waza_art waza_art;
/** Turns seconds into whole ticks. */
typedef struct waza_pacer waza_pacer;
/** Tells an event that is new from one that a rollback plays again. */
typedef struct waza_filter waza_filter;
/** Keeps all that a world is given, for the editor to play again. */
typedef struct waza_recorder waza_recorder;
/** Lets the editor attach to a world. */
typedef struct waza_link waza_link;

/** A count of 0.0001: WAZA_ONE is 1. A boolean is WAZA_ONE or 0. */
typedef int64_t waza_number;
/** The number 1. */
#define WAZA_ONE 10000
/** A name's hash, from waza_name_of(). 0 is none. */
typedef uint64_t waza_name;
/** A unit of one world, which goes stale when it is despawned. 0 is none. */
typedef uint64_t waza_unit;

/** WAZA_OK, or why a call was refused. waza_describe() has words for each. */
typedef int32_t waza_result;
/** The values of a waza_result. Those above 0 are waza::Fault's. */
enum {
    WAZA_NOT_SAVED = -7,     /**< A file could not be written. */
    WAZA_UNSUPPORTED = -6,   /**< The library was built without the live link. */
    WAZA_PAUSED = -5,        /**< The editor holds the game. Step again on the next frame. */
    WAZA_OUT_OF_MEMORY = -4, /**< A world that this befalls is fit only to be freed. */
    WAZA_TOO_SMALL = -3,     /**< The list is longer than the capacity. */
    WAZA_OUT_OF_RANGE = -2,  /**< A negative count, or an index or a constant that is unknown. */
    WAZA_NULL_POINTER = -1,  /**< A pointer that is needed was null. */
    WAZA_OK,                 /**< The call was carried out. */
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
    WAZA_INSIDE_TICK,
};

/** The values of waza_event's `type`. waza::EventType says what each one carries. */
enum {
    WAZA_EVENT_SWITCH,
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
    WAZA_EVENT_RELOAD,
    WAZA_EVENT_KEYFRAME,
    WAZA_EVENT_STATUS_RESISTED,
    WAZA_EVENT_BOUNCE,
    WAZA_EVENT_CLASH,
    WAZA_EVENT_CORNER_PUSH,
    WAZA_EVENT_DROP,
};

/** The values of waza_event's `reason`, as waza::Reason. */
enum {
    WAZA_REASON_NONE,
    WAZA_REASON_ENTRY,
    WAZA_REASON_TRANSITION,
    WAZA_REASON_REACTION,
    WAZA_REASON_KEYFRAME,
    WAZA_REASON_FORCED,
    WAZA_REASON_FINISHED,
    WAZA_REASON_INTERRUPTED,
    WAZA_REASON_HIT,
    WAZA_REASON_ARMOR,
    WAZA_REASON_GUARD,
    WAZA_REASON_REMOVED,
    WAZA_REASON_EXPIRED,
    WAZA_REASON_SPENT,
    WAZA_REASON_BLOCKED,
    WAZA_REASON_INVULNERABLE,
    WAZA_REASON_SAME_TEAM,
    WAZA_REASON_ALREADY_HIT,
    WAZA_REASON_DEAD,
    WAZA_REASON_WRONG_HEIGHT,
    WAZA_REASON_JUGGLE_BUDGET,
    WAZA_REASON_DIVISION_BY_ZERO,
    WAZA_REASON_CYCLE,
    WAZA_REASON_HELP,
    WAZA_REASON_NOT_AFFECTED,
    WAZA_REASON_CONDITION_FALSE,
    WAZA_REASON_HANDLER_LOOP,
    WAZA_REASON_TOO_MANY_UNITS,
    WAZA_REASON_OVERFLOW,
    WAZA_REASON_GRAB_FAILED,
    WAZA_REASON_GRAB_BROKEN,
    WAZA_REASON_NO_ROOM,
    WAZA_REASON_CLASHED,
    WAZA_REASON_MAX_VICTIMS,
    WAZA_REASON_TOO_MANY_PROJECTILES,
};

/** The values of waza_datum's `kind`. */
enum { WAZA_DATUM_NUMBER, WAZA_DATUM_TRUTH, WAZA_DATUM_TEXT };
/** The values of waza_arena's `kind`, as waza::ArenaKind. */
enum { WAZA_ARENA_SIDE, WAZA_ARENA_TOP_DOWN, WAZA_ARENA_OFF, WAZA_ARENA_3D };
/** The values of waza_shape's `use`. */
enum { WAZA_USE_HURT, WAZA_USE_HIT, WAZA_USE_PROJECTILE };
/** The values of waza_shape's `form`. */
enum { WAZA_FORM_BOX, WAZA_FORM_CIRCLE, WAZA_FORM_SECTOR };

/** The values of waza_solid's `form`. */
enum {
    WAZA_SOLID_SPHERE,
    WAZA_SOLID_CAPSULE,
    WAZA_SOLID_BOX,
    WAZA_SOLID_CYLINDER,
    WAZA_SOLID_SECTOR
};

/** The values of waza_diagnostic's `severity`. */
enum { WAZA_SEVERITY_WARNING, WAZA_SEVERITY_ERROR };
/** The values of waza_model's `forward`, as waza::ModelArt::Forward. */
enum { WAZA_FORWARD_PLUS_Z, WAZA_FORWARD_MINUS_Z, WAZA_FORWARD_PLUS_X, WAZA_FORWARD_MINUS_X };

/** What waza_bundle_names() lists, as waza::NameKind. */
enum {
    WAZA_NAME_CHARACTER,
    WAZA_NAME_SKILL,
    WAZA_NAME_STATUS,
    WAZA_NAME_EVENT,
    WAZA_NAME_VARIABLE,
    WAZA_NAME_STATE,
    WAZA_NAME_INPUT,
    WAZA_NAME_LAYER,
};

/** One problem, as waza::Diagnostic. Its texts are never null, and last as long as its list. */
typedef struct waza_diagnostic {
    int32_t severity;                /**< A WAZA_SEVERITY_ constant. */
    int32_t line, column;            /**< From 1, or 0 where it is not known. */
    int32_t span_start, span_length; /**< The bytes at fault, where the place is an expression. */
    int32_t argument_count;          /**< The length of `arguments`. */
    const char* code;                /**< Stable across releases: `unknown-state`. */
    const char* message;             /**< The cause and, where known, the fix. */
    const char* text;                /**< A line for a log, with the place and the code too. */
    const char* file;                /**< Where the cause is. */
    const char* pointer;             /**< A JSON pointer into that file. */
    const char* suggestion;          /**< The nearest valid name, if there is one. */
    const char* pattern;             /**< English, with `{0}`, `{1}` for the arguments. */
    const char* const* arguments;    /**< Names and numbers from the data. */
} waza_diagnostic;

/** One field of a payload. */
typedef struct waza_datum {
    waza_name name;    /**< The field's. */
    waza_number value; /**< For a text, its waza_name. */
    int32_t kind;      /**< A WAZA_DATUM_ constant. */
    int32_t padding;   /**< Not read. */
} waza_datum;

/** Something that happened, as waza::Event. */
typedef struct waza_event {
    int32_t type;         /**< A WAZA_EVENT_ constant, which says what the last four hold. */
    int32_t reason;       /**< A WAZA_REASON_ constant. */
    int32_t tick;         /**< When it happened. */
    int32_t payload_size; /**< The count of its fields; see waza_world_payload(). */
    waza_unit unit;
    waza_unit other;
    waza_name name;
    waza_name detail;
} waza_event;

/** An upright rectangle in pixels, from its top left corner. y grows downward. */
typedef struct waza_box {
    waza_number x, y, width, height;
} waza_box;

/** Where units move, as waza::Arena. Its arrays are copied. */
typedef struct waza_arena {
    int32_t kind;              /**< A WAZA_ARENA_ constant. */
    int32_t floor;             /**< Not 0: a side arena has ground at y = 0. */
    int32_t push_bodies;       /**< Not 0: bodies push each other apart. */
    int32_t find_hits;         /**< 0 where the game calls waza_unit_report_contact(). */
    waza_number friction;      /**< Speed lost on each tick on the ground. */
    int32_t wall_count;        /**< The length of `walls`. */
    int32_t platform_count;    /**< The length of `platforms`. */
    const waza_box* walls;     /**< Solid on all sides. */
    const waza_box* platforms; /**< Their heights are not read. */
} waza_arena;

/** What a unit is doing. */
typedef struct waza_unit_info {
    waza_name character;  /**< What it was spawned as. */
    waza_name state;      /**< Its leaf; 0 before its first tick. */
    waza_name last_state; /**< The leaf before that. */
    waza_name skill;      /**< The running one. */
    waza_name sheet;      /**< Where the sprite is. */
    waza_name sprite;     /**< The picture to show, moved by the offset when it faces right. */
    waza_number offset_x, offset_y; /**< Of the sprite, in pixels. */
    waza_number height;             /**< Above the ground of a top-down or 3D arena. */
    waza_unit target;               /**< Whom its expressions read as `target`. */
    waza_unit owner;                /**< The unit whose Spawn track made it. */
    int32_t frame;                  /**< The running skill's frame last opened. */
    int32_t freeze;                 /**< Ticks of hit-stop to come. */
} waza_unit_info;

/** An active hit or hurt shape, as waza::LiveShape. */
typedef struct waza_shape {
    int32_t use;  /**< A WAZA_USE_ constant. */
    int32_t form; /**< A WAZA_FORM_ constant. */
    waza_unit unit;
    int64_t id;
    waza_box box;
    waza_number direction, spread;
} waza_shape;

/** A projectile in flight, as waza::LiveProjectile. */
typedef struct waza_projectile {
    int64_t id;
    waza_unit owner;
    waza_name look;
    waza_number x, y, height, vx, vy, turn;
    int32_t facing;
    int32_t age;
} waza_projectile;

/** A place or an offset in a 3D arena, as waza::Vector3. */
typedef struct waza_vector3 {
    waza_number x, y, z;
} waza_vector3;

/** An active shape with depth, as waza::LiveSolid. */
typedef struct waza_solid {
    int32_t use;  /**< A WAZA_USE_ constant. */
    int32_t form; /**< A WAZA_SOLID_ constant. */
    waza_unit unit;
    int64_t id;
    waza_vector3 from, to;
    waza_vector3 half_axes[3];
    waza_number radius, direction, spread;
} waza_solid;

/** One of a unit's state machines, as waza::LiveLayer. */
typedef struct waza_layer {
    waza_name name, state, last_state, skill;
    int32_t frame;
    int32_t is_blocked;
    waza_name sheet, sprite;
    waza_number offset_x, offset_y;
    waza_name clip, fading_clip, mask;
    waza_number seconds, fading_seconds, weight;
} waza_layer;

/** A status that a unit holds, as waza::LiveStatus. */
typedef struct waza_status {
    waza_name name, icon, effect;
    waza_unit source;
    int32_t stacks;
    int32_t frames_left;
} waza_status;

/** What a unit has left of a skill with charges, as waza::Charges. */
typedef struct waza_charges {
    int32_t left, max, recharge;
} waza_charges;

/** A change of a unit's buttons or axes, as waza::PastInput. */
typedef struct waza_input {
    waza_name button;
    int32_t tick;
    int32_t is_down;
    int32_t x, y;
} waza_input;

/** One picture, as waza::Art::Sprite. Its pointers, and those below, last as long as the art. */
typedef struct waza_sprite {
    waza_name sheet, name;
    waza_box rect;
    waza_number origin_x, origin_y;
    int32_t is_rotated, flip_x, flip_y;
    const char* image;
} waza_sprite;

/** A short animation, as waza::Art::Effect. */
typedef struct waza_effect {
    waza_name name, sheet;
    int32_t hold;
    int32_t loops;
    int32_t sprite_count;
    const waza_name* sprites;
} waza_effect;

/** A WAV file, as waza::Art::Sound. */
typedef struct waza_sound {
    waza_name name;
    const char* file;
} waza_sound;

/** An animation of a model, as waza::ModelArt::Clip. */
typedef struct waza_clip {
    waza_name name;
    const char* file;
    const char* animation;
} waza_clip;

/** A glTF character, as waza::ModelArt. */
typedef struct waza_model {
    waza_name name;
    waza_number scale;
    int32_t forward; /**< A WAZA_FORWARD_ constant. */
    int32_t hidden_mesh_count, clip_count, character_count;
    const char* file;
    const char* root_bone;
    const char* const* hidden_meshes;
    const waza_clip* clips;
    const waza_name* characters;
} waza_model;

/* Values. */

/** describe(): a few English words for a log. They last as long as the library. */
WAZA_API const char* waza_describe(waza_result result);
/** The same on every machine, so work each out once. Null or empty gives 0. */
WAZA_API waza_name waza_name_of(const char* text);
/** The nearest number. */
WAZA_API waza_number waza_number_of(double value);
/** Lists the problems, with Diagnostic::message() and Diagnostic::toString() of each. */
WAZA_API waza_result waza_diagnostics_list(const waza_diagnostics* diagnostics,
                                           waza_diagnostic* items, int32_t capacity,
                                           int32_t* count);
/** Frees the texts too. */
WAZA_API void waza_diagnostics_free(waza_diagnostics* diagnostics);

/* Bundles. */

/** Bundle::load(): reads an export or a project. With errors, the result is WAZA_BAD_DATA. Either
 * way `*diagnostics` gets a list to free, unless `diagnostics` is null. */
WAZA_API waza_result waza_bundle_load_with(const char* path, waza_bundle** bundle,
                                           waza_diagnostics** diagnostics);
/** Bundle::parse(): the same from `size` bytes of JSON. `file_name` may be null. */
WAZA_API waza_result waza_bundle_parse_with(const char* json, int32_t size, const char* file_name,
                                            waza_bundle** bundle, waza_diagnostics** diagnostics);
/** As waza_bundle_load_with(), with the problems as text. `report`, which may be null, gets one on
 * each line, cut to `capacity` bytes with the final 0. */
WAZA_API waza_result waza_bundle_load(const char* path, waza_bundle** bundle, char* report,
                                      int32_t capacity);
/** As waza_bundle_load(), from `size` bytes of JSON in memory. */
WAZA_API waza_result waza_bundle_parse(const char* json, int32_t size, waza_bundle** bundle,
                                       char* report, int32_t capacity);
/** Its worlds and its art live on. */
WAZA_API void waza_bundle_free(waza_bundle* bundle);
/** Bundle::fps(): ticks in a second. */
WAZA_API waza_result waza_bundle_fps(const waza_bundle* bundle, int32_t* fps);
/** Bundle::fingerprint(): equal for peers that have the same data and rules. */
WAZA_API waza_result waza_bundle_fingerprint(const waza_bundle* bundle, uint64_t* fingerprint);
/** Bundle::text(): lists the bytes of a name's text, with no final 0. A name that the project lacks
 * has none. */
WAZA_API waza_result waza_bundle_text(const waza_bundle* bundle, waza_name name, char* text,
                                      int32_t capacity, int32_t* count);
/** Bundle::names(): lists the names of a WAZA_NAME_ kind. With `character` 0, those of all. */
WAZA_API waza_result waza_bundle_names(const waza_bundle* bundle, int32_t kind, waza_name character,
                                       waza_name* names, int32_t capacity, int32_t* count);

/* Art. */

/** artOf() and modelsOf(): copies the lists. Call it once, after loading. */
WAZA_API waza_result waza_art_create(const waza_bundle* bundle, waza_art** art);
/** Frees the texts too. */
WAZA_API void waza_art_free(waza_art* art);
/** Lists the pictures. */
WAZA_API waza_result waza_art_sprites(const waza_art* art, waza_sprite* sprites, int32_t capacity,
                                      int32_t* count);
/** Lists the effects. */
WAZA_API waza_result waza_art_effects(const waza_art* art, waza_effect* effects, int32_t capacity,
                                      int32_t* count);
/** Lists the sounds. */
WAZA_API waza_result waza_art_sounds(const waza_art* art, waza_sound* sounds, int32_t capacity,
                                     int32_t* count);
/** Lists the models. */
WAZA_API waza_result waza_art_models(const waza_art* art, waza_model* models, int32_t capacity,
                                     int32_t* count);

/* Worlds. */

/** World::World(): makes an empty world. A null `arena` is an endless floor. */
WAZA_API waza_result waza_world_create(const waza_bundle* bundle, uint64_t seed,
                                       const waza_arena* arena, waza_world** world);
/** Makes a separate world that is equal to `source`. */
WAZA_API waza_result waza_world_copy(const waza_world* source, waza_world** world);
/** Its recorders and links may be freed before or after. */
WAZA_API void waza_world_free(waza_world* world);
/** Makes `world` equal to `source`: the quick way to roll back. */
WAZA_API waza_result waza_world_assign(waza_world* world, const waza_world* source);
/** World::bundle(): gives the data that it plays now, as a bundle to free. */
WAZA_API waza_result waza_world_bundle(const waza_world* world, waza_bundle** bundle);
/** World::reload(): goes on with other data. */
WAZA_API waza_result waza_world_reload(waza_world* world, const waza_bundle* bundle);
/** World::setArena(): opens a door, or moves a platform. */
WAZA_API waza_result waza_world_set_arena(waza_world* world, const waza_arena* arena);
/** World::arena(). Its arrays belong to the world, and are good until this is next called. */
WAZA_API waza_result waza_world_arena(waza_world* world, waza_arena* arena);
/** World::step(): runs one tick, or the rest of one. Under a link, it may be WAZA_PAUSED. */
WAZA_API waza_result waza_world_step(waza_world* world);
/** World::stepToHit(): runs a tick up to its Hit phase, for a game that moves the units or finds
 * the contacts. */
WAZA_API waza_result waza_world_step_to_hit(waza_world* world);
/** World::tick(): the tick that runs next. */
WAZA_API waza_result waza_world_tick(const waza_world* world, int32_t* tick);
/** World::setDetail(): turns on level of detail, or moves its camera. */
WAZA_API waza_result waza_world_set_detail(waza_world* world, waza_number x, waza_number y,
                                           waza_number distance);
/** World::setFullDetail(): turns level of detail off. */
WAZA_API waza_result waza_world_set_full_detail(waza_world* world);
/** World::listShapes(): every active hit and hurt shape. */
WAZA_API waza_result waza_world_shapes(waza_world* world, waza_shape* shapes, int32_t capacity,
                                       int32_t* count);
/** World::listSolids(): the active shapes that have depth. */
WAZA_API waza_result waza_world_solids(waza_world* world, waza_solid* solids, int32_t capacity,
                                       int32_t* count);
/** World::listProjectiles(): the projectiles in flight, and the areas. */
WAZA_API waza_result waza_world_projectiles(waza_world* world, waza_projectile* projectiles,
                                            int32_t capacity, int32_t* count);
/** World::snapshot(): lists the bytes of the whole world, which any machine can restore. */
WAZA_API waza_result waza_world_snapshot(const waza_world* world, uint8_t* bytes, int32_t capacity,
                                         int32_t* count);
/** World::restore(): refuses a snapshot that is damaged, or was made with other data. */
WAZA_API waza_result waza_world_restore(waza_world* world, const uint8_t* bytes, int32_t count);
/** saveGame(): lists the bytes of a saved game, which outlasts a change of the data. */
WAZA_API waza_result waza_world_save_game(const waza_world* world, uint8_t* bytes, int32_t capacity,
                                          int32_t* count);
/** loadGame(): goes on from a saved game, with the world's own data. */
WAZA_API waza_result waza_world_load_game(waza_world* world, const uint8_t* bytes, int32_t count);
/** World::hash(): equal on all machines for equal worlds. */
WAZA_API waza_result waza_world_hash(const waza_world* world, uint64_t* hash);

/* Events. An `index` is a place in the list of waza_world_events(). */

/** World::events(): lists what happened in the last step. */
WAZA_API waza_result waza_world_events(const waza_world* world, waza_event* events,
                                       int32_t capacity, int32_t* count);
/** World::payload(): lists the fields of one event. */
WAZA_API waza_result waza_world_payload(const waza_world* world, int32_t index, waza_datum* fields,
                                        int32_t capacity, int32_t* count);
/** Lists the fields of all events, in their order: `payload_size` of them for each. */
WAZA_API waza_result waza_world_payloads(const waza_world* world, waza_datum* fields,
                                         int32_t capacity, int32_t* count);
/** World::field(): one field of one event; 0 if it has none of that name. */
WAZA_API waza_result waza_world_field(const waza_world* world, int32_t index, waza_name name,
                                      waza_number* value);
/** World::eventId(): the same when a rollback plays the event again. */
WAZA_API waza_result waza_world_event_id(const waza_world* world, int32_t index, uint64_t* id);
/** The clip, keyframe, transition or state behind an event. A clip's beginning and its end have the
 * same one, until the data is reloaded. */
WAZA_API waza_result waza_world_event_source(const waza_world* world, int32_t index,
                                             uint32_t* source);
/** Bundle::explain(): words for a WAZA_EVENT_PROBLEM, as a list of one to free. */
WAZA_API waza_result waza_world_explain(const waza_world* world, int32_t index,
                                        waza_diagnostics** diagnostics);
/** World::setReported(): chooses whether the list of events holds this type. */
WAZA_API waza_result waza_world_set_reported(waza_world* world, int32_t type, int32_t wanted);

/* Many units at once. */

/** World::units(): lists a character's units, in the order of its columns. */
WAZA_API waza_result waza_world_units(const waza_world* world, waza_name character,
                                      waza_unit* units, int32_t capacity, int32_t* count);
/** World::units(): lists all units, lowest key first. */
WAZA_API waza_result waza_world_all_units(const waza_world* world, waza_unit* units,
                                          int32_t capacity, int32_t* count);
/** World::find(): the unit with that key, or 0. The key is `key_name` unless that is null. */
WAZA_API waza_result waza_world_find(const waza_world* world, int64_t key, const char* key_name,
                                     waza_unit* unit);
/** World::column(): lists a variable of all of a character's units, before any status modifies it.
 */
WAZA_API waza_result waza_world_column(const waza_world* world, waza_name character,
                                       waza_name variable, waza_number* values, int32_t capacity,
                                       int32_t* count);
/** World::setColumn(): sets a variable of all of a character's units. */
WAZA_API waza_result waza_world_set_column(waza_world* world, waza_name character,
                                           waza_name variable, const waza_number* values,
                                           int32_t count);
/** World::setColumn(): the same for whole numbers, where 1 is 1. They are quicker to take in. */
WAZA_API waza_result waza_world_set_whole_column(waza_world* world, waza_name character,
                                                 waza_name variable, const int32_t* values,
                                                 int32_t count);
/** World::send(): sends an event to each of the units, or to none if one is stale. */
WAZA_API waza_result waza_world_send(waza_world* world, const waza_unit* units, int32_t count,
                                     waza_name event);
/** Fills `count` items of `infos` as waza_unit_read() would. That of a stale unit is all 0. */
WAZA_API waza_result waza_world_read(const waza_world* world, const waza_unit* units, int32_t count,
                                     waza_unit_info* infos);

/* A unit's inputs. */

/** World::spawn(). `key` is the unit's stable number, the same on every machine. With `team` 0 it
 * stands alone. */
WAZA_API waza_result waza_unit_spawn(waza_world* world, waza_name character, int64_t key,
                                     waza_name team, waza_unit* unit);
/** The same, with a first `state` and `skill`, which may be 0. The key is `key_name` unless that is
 * null. */
WAZA_API waza_result waza_unit_spawn_with(waza_world* world, waza_name character, int64_t key,
                                          const char* key_name, waza_name team, waza_name state,
                                          waza_name skill, waza_unit* unit);
/** World::despawn(): its running skill ends as interrupted. Its projectiles fly on. */
WAZA_API waza_result waza_unit_despawn(waza_world* world, waza_unit unit);
/** World::set() and World::setTruth(). For a truth variable, 0 is false. */
WAZA_API waza_result waza_unit_set(waza_world* world, waza_unit unit, waza_name variable,
                                   waza_number value);
/** World::send(): makes an event pending, with `count` fields. With none, `payload` may be null. */
WAZA_API waza_result waza_unit_send(waza_world* world, waza_unit unit, waza_name event,
                                    const waza_datum* payload, int32_t count);
/** World::setButton(): presses or releases one of the character's inputs. */
WAZA_API waza_result waza_unit_set_button(waza_world* world, waza_unit unit, waza_name input,
                                          int32_t is_down);
/** World::setAim(): aims at a point of the arena. */
WAZA_API waza_result waza_unit_set_aim(waza_world* world, waza_unit unit, waza_number x,
                                       waza_number y);
/** Aims straight ahead again. */
WAZA_API waza_result waza_unit_clear_aim(waza_world* world, waza_unit unit);
/** World::setTarget(). 0 clears the target. */
WAZA_API waza_result waza_unit_set_target(waza_world* world, waza_unit unit, waza_unit target);
/** World::setTeam(). 0 makes the unit a team of its own. */
WAZA_API waza_result waza_unit_set_team(waza_world* world, waza_unit unit, waza_name team);
/** World::setLevel(). Levels count from 1. */
WAZA_API waza_result waza_unit_set_level(waza_world* world, waza_unit unit, waza_name skill,
                                         int32_t level);
/** World::addStatus(): adds one stack. `maker` may be 0. */
WAZA_API waza_result waza_unit_add_status(waza_world* world, waza_unit unit, waza_name status,
                                          waza_unit maker);
/** World::removeStatus(): takes all added stacks. */
WAZA_API waza_result waza_unit_remove_status(waza_world* world, waza_unit unit, waza_name status);
/** World::switchTo(): switches at once, whatever the transitions say. `skill` may be 0. */
WAZA_API waza_result waza_unit_switch(waza_world* world, waza_unit unit, waza_name state,
                                      waza_name skill);
/** World::hit(): lands a hit that no skill made. `attacker` may be 0, and a negative `stun` gives
 * none. */
WAZA_API waza_result waza_unit_hit(waza_world* world, waza_unit victim, waza_unit attacker,
                                   waza_number damage, waza_number stun, int32_t stop);
/** The same, with the hit's `reaction`, which may be 0. */
WAZA_API waza_result waza_unit_hit_with(waza_world* world, waza_unit victim, waza_unit attacker,
                                        waza_number damage, waza_number stun, int32_t stop,
                                        waza_name reaction);
/** World::reportContact(): says that the game's physics found `shape` touching `victim`. */
WAZA_API waza_result waza_unit_report_contact(waza_world* world, waza_unit victim,
                                              const waza_shape* shape);

/* Reading a unit. A truth is 1 or 0, and a stale unit gives WAZA_STALE_UNIT. */

/** World::contains(): 0 for a stale unit, with the result WAZA_OK. */
WAZA_API waza_result waza_unit_exists(const waza_world* world, waza_unit unit, int32_t* exists);
/** World::key(): gives its number, and lists the bytes of its name, with no final 0. */
WAZA_API waza_result waza_unit_key(const waza_world* world, waza_unit unit, int64_t* key,
                                   char* key_name, int32_t capacity, int32_t* count);
/** World::get(): reads a variable as expressions do. */
WAZA_API waza_result waza_unit_get(const waza_world* world, waza_unit unit, waza_name variable,
                                   waza_number* value);
/** World::character(), World::state(), World::lastState(), World::skill(), World::pose(),
 * World::height(), World::target(), World::owner(), World::frame() and World::freeze(). */
WAZA_API waza_result waza_unit_read(const waza_world* world, waza_unit unit, waza_unit_info* info);
/** World::heading(): the way it faces, in degrees from +x toward +y. */
WAZA_API waza_result waza_unit_heading(const waza_world* world, waza_unit unit,
                                       waza_number* degrees);
/** World::maxHp(): the most that healing brings `hp` to. */
WAZA_API waza_result waza_unit_max_hp(const waza_world* world, waza_unit unit, waza_number* hp);
/** World::skillData(): the running skill's data, at the unit's level. */
WAZA_API waza_result waza_unit_skill_data(const waza_world* world, waza_unit unit, waza_name name,
                                          waza_number* value);
/** World::window(): whether a Window clip of that name covers the frame of any layer. */
WAZA_API waza_result waza_unit_window(const waza_world* world, waza_unit unit, waza_name name,
                                      int32_t* is_open);
/** World::stacks(): how many times it holds a status. */
WAZA_API waza_result waza_unit_stacks(const waza_world* world, waza_unit unit, waza_name status,
                                      int32_t* stacks);
/** World::cooldown(): frames until a transition may start the skill again. */
WAZA_API waza_result waza_unit_cooldown(const waza_world* world, waza_unit unit, waza_name skill,
                                        int32_t* frames);
/** World::charges(): the charges that it has of a skill. */
WAZA_API waza_result waza_unit_charges(const waza_world* world, waza_unit unit, waza_name skill,
                                       waza_charges* charges);
/** World::combo(): the hits that it has taken in the present combo. */
WAZA_API waza_result waza_unit_combo(const waza_world* world, waza_unit unit, int32_t* hits);
/** World::holder(): the unit whose Attach clip pins it, or 0. */
WAZA_API waza_result waza_unit_holder(const waza_world* world, waza_unit unit, waza_unit* holder);
/** World::aim(). While it aims straight ahead, all three are 0. */
WAZA_API waza_result waza_unit_aim(const waza_world* world, waza_unit unit, int32_t* has_aim,
                                   waza_number* x, waza_number* y);
/** World::isButtonDown(). */
WAZA_API waza_result waza_unit_is_button_down(const waza_world* world, waza_unit unit,
                                              waza_name input, int32_t* is_down);
/** World::isDueForDrawing(): whether the last step brought its presentation events. */
WAZA_API waza_result waza_unit_is_due_for_drawing(const waza_world* world, waza_unit unit,
                                                  int32_t* is_due);
/** World::ticksSinceDrawn(): the ticks since it was due before the last step, from 1 to 3. */
WAZA_API waza_result waza_unit_ticks_since_drawn(const waza_world* world, waza_unit unit,
                                                 int32_t* ticks);
/** World::listInputs(): its last 64, oldest first. */
WAZA_API waza_result waza_unit_inputs(waza_world* world, waza_unit unit, waza_input* inputs,
                                      int32_t capacity, int32_t* count);
/** World::listLayers(): its layers, the first one first. */
WAZA_API waza_result waza_unit_layers(waza_world* world, waza_unit unit, waza_layer* layers,
                                      int32_t capacity, int32_t* count);
/** World::listStatuses(): the statuses that it holds, oldest first. */
WAZA_API waza_result waza_unit_statuses(waza_world* world, waza_unit unit, waza_status* statuses,
                                        int32_t capacity, int32_t* count);

/* Time. */

/** Pacer::Pacer(): for a bundle's `fps`, which must be at least 1. */
WAZA_API waza_result waza_pacer_create(int32_t fps, waza_pacer** pacer);
/** Frees it. */
WAZA_API void waza_pacer_free(waza_pacer* pacer);
/** Pacer::ticksFor(): the ticks to run now. What is over the limit stays owed. */
WAZA_API waza_result waza_pacer_ticks_for(waza_pacer* pacer, double seconds, int32_t* ticks);
/** Pacer::setMaxTicks(): the most that one call gives; at first half a second's worth. */
WAZA_API waza_result waza_pacer_set_max_ticks(waza_pacer* pacer, int32_t ticks);
/** Pacer::owed(): time not yet run, in ticks. Below 1, it is how far to interpolate. */
WAZA_API waza_result waza_pacer_owed(const waza_pacer* pacer, double* ticks);
/** Pacer::dropOwed(): gives up catching up, as after a pause. */
WAZA_API waza_result waza_pacer_drop_owed(waza_pacer* pacer);

/* Rollback. */

/** EventFilter::EventFilter(): it remembers the events of so many ticks, at least 1. */
WAZA_API waza_result waza_filter_create(int32_t ticks, waza_filter** filter);
/** Frees it. */
WAZA_API void waza_filter_free(waza_filter* filter);
/** EventFilter::isNew(): 1 the first time that it is asked about an event, and then 0. */
WAZA_API waza_result waza_filter_is_new(waza_filter* filter, const waza_world* world, int32_t index,
                                        int32_t* is_new);
/** EventFilter::clear(): forgets them all, as for a new match. */
WAZA_API waza_result waza_filter_clear(waza_filter* filter);

/* Recordings. */

/** Recorder::Recorder(): starts with the world as it is. */
WAZA_API waza_result waza_recorder_create(waza_world* world, waza_recorder** recorder);
/** Stops recording. */
WAZA_API void waza_recorder_free(waza_recorder* recorder);
/** Recorder::restart(): drops what it has, and starts with the world as it is. */
WAZA_API waza_result waza_recorder_restart(waza_recorder* recorder);
/** Recorder::setMemoryLimit(): the most bytes that it keeps, 32 MiB at first. It drops its oldest
 * ticks for that. A negative number is WAZA_OUT_OF_RANGE. */
WAZA_API waza_result waza_recorder_set_memory_limit(waza_recorder* recorder, int32_t bytes);
/** Recorder::ticks(): the whole ticks that it has. */
WAZA_API waza_result waza_recorder_ticks(const waza_recorder* recorder, int32_t* ticks);
/** Recorder::bytes(): lists the content of a `.wazarec` file. */
WAZA_API waza_result waza_recorder_bytes(const waza_recorder* recorder, uint8_t* bytes,
                                         int32_t capacity, int32_t* count);
/** Recorder::save(): writes that file, wholly or not at all. If it cannot, the result is
 * WAZA_NOT_SAVED. `diagnostics` is as for waza_bundle_load_with(). */
WAZA_API waza_result waza_recorder_save(const waza_recorder* recorder, const char* path,
                                        waza_diagnostics** diagnostics);

/* The live link. Of the static libraries, waza_link has these. Nothing listens before a link is
 * made. */

/** Link::Link(): the editor lists the game as `name`, which may be null. A library that was built
 * with WAZA_LINK off gives WAZA_UNSUPPORTED. */
WAZA_API waza_result waza_link_create(waza_world* world, const char* name, waza_link** link);
/** Stops listening. */
WAZA_API void waza_link_free(waza_link* link);
/** Link::problems(): why no editor can attach, as a list to free. It is empty if one can. */
WAZA_API waza_result waza_link_problems(const waza_link* link, waza_diagnostics** diagnostics);
/** Link::isAttached(): whether an editor is watching. */
WAZA_API waza_result waza_link_is_attached(const waza_link* link, int32_t* is_attached);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, performance-enum-size) */

#endif
