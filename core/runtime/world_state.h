#pragma once

#include "core/runtime/pool.h"
#include "waza/world.h"

// All that a snapshot holds. A new member needs its line in snapshot.cpp.
namespace waza::runtime {

/// Where a tick stands between calls.
enum class Pause : std::uint8_t { BeforeTick, BeforePlay, BeforeHit };

enum class Sender : std::uint8_t { Host, Unit, Keyframe };

struct PendingEvent {
    Name name;
    int decidesLeft = 1;
    Sender sender = Sender::Unit;
    bool isFresh = true; ///< It came after step 2.3 began, and waits for the next one.
    Chain payload;
};

struct AddedStatus {
    Index status = 0;
    int stacks = 1;
    int framesLeft = -1; ///< -1: until removed.
    int period = 0;
    int age = 0;
    UnitId maker;
    Chain makerValues;
};

/// A victim that a clip, a group or a projectile has hit.
struct Struck {
    Index group = 0;
    UnitId victim;
    int framesToAgain = 0; ///< 0: never again.
};

/// A cooldown or a level.
struct SkillCount {
    Name family;
    int count = 0;
};

struct Carry {
    Point distance;
    int frames = 1;
    int framesDone = 0;
    Ease ease = Ease::Linear;
};

/// An input that waits for a unit that level of detail has left behind.
struct LateInput {
    enum class Kind : std::uint8_t { Set, Send, AddStatus, RemoveStatus };

    Kind kind = Kind::Set;
    int tick = 0;
    Index index = 0; ///< The variable or the status.
    Name event;
    Fixed value;
    Chain payload;
};

/// What a unit is beside its variables.
struct Unit {
    Index state = none; ///< None until its first tick.
    Index last = none;
    Index skill = none; ///< The running skill, or the finished one while `finished` holds.
    int playhead = 0;
    int opened = -1; ///< The frame last opened; -1 before a play's or a lap's first.
    int stateTicks = 0;
    int freeze = 0;
    bool isRunning = false;
    bool connected = false;
    bool guarded = false;
    bool isFrozen = false; ///< For the whole of this tick.
    bool isAsleep = false; ///< Level of detail skips this tick.
    std::uint8_t ticksBehind = 0;
    Chain pending, payload, statuses, clips, strikes, struck, cooldowns, levels, carry, lateInputs;
    Index startState = none;
    Index startSkill = none;
    std::uint32_t plays =
        0; ///< Skills started, so that a projectile knows whether its own still runs.
    std::uint32_t shots = 0;
    int combo = 0;
    int watchers = 0; ///< Units that target it.
    Fixed juggle;
    UnitId target;
    Name team;
    std::uint64_t keyHash = 0;
};

/// The units of one character: a row for each, with no gaps.
struct Table {
    std::vector<UnitId> ids;
    std::vector<Unit> units;
    std::vector<std::vector<Fixed>> columns;
    bool isPinned = false; ///< State classes watch these units, so they never lag.
};

/// Where a UnitId points.
struct Berth {
    std::uint32_t generation = 0;
    Index table = 0;
    Index row = none;  ///< None while it is free.
    Index next = none; ///< In its key's bucket, or among the free berths.
    std::int64_t keyNumber = 0;
};

struct BlowPush {
    bool isGiven = false;
    Fixed distance;
    int frames = 1;
    Ease ease = Ease::Linear;
    model::PushDirection direction = model::PushDirection::Facing;
};

/// A hit's fields, with its expressions worked out.
struct Blow {
    Fixed damage, chip, priority, juggle;
    std::optional<Fixed> stun, guardStun;
    std::optional<Point> launch; ///< The velocity, for an attacker that faces right.
    int stop = 0;
    int every = 0;
    BlowPush push, guardPush;
    model::Victims only = model::Victims::Any;
    Index status = none;
    Name reaction, effect, sound;
};

/// Who a blow is from, as they were when it was made.
struct Striker {
    UnitId unit;
    std::uint64_t keyHash = 0;
    Name team;
    bool ignoresTeams = false;
    Point position;
    int facing = 1;
};

struct Projectile {
    std::int64_t id = 0;
    Striker from; ///< Its position is the projectile's own.
    Index table = 0;
    Index skill = 0;
    Index item = 0;
    std::uint32_t play = 0;
    Point velocity;
    Fixed gravity;
    int age = 0;
    int lifetime = 0;
    int hitsLeft = 1;
    int freeze = 0;
    Blow blow;
    Chain struck;
    Chain makerValues;
};

/// A contact or a blow from the host, kept for the Hit phase.
struct HostReport {
    UnitId attacker;
    UnitId victim;
    std::int64_t shape = 0; ///< 0 for a direct hit.
    Blow blow;
};

struct Detail {
    Point camera;
    Fixed distance;
};

struct WorldState {
    std::uint64_t seed = 0;
    int tick = 0;
    Pause pause = Pause::BeforeTick;
    Arena arena;
    std::optional<Detail> detail;

    std::vector<Table> tables; ///< One for each character.
    std::vector<Berth> berths;
    Index freeBerth = none;
    std::vector<std::string> keyNames; ///< By berth; shorter where the last ones have numbers.
    std::vector<Index> keyBuckets;
    std::vector<Projectile> projectiles;
    std::vector<HostReport> reports;

    Pool<Datum> data;
    Pool<PendingEvent> pending;
    Pool<AddedStatus> statuses;
    Pool<Index> items;
    Pool<Struck> struck;
    Pool<SkillCount> counts;
    Pool<Carry> carries;
    Pool<LateInput> lateInputs;
};

} // namespace waza::runtime
