#pragma once

#include "core/runtime/combat/hit_state.h"
#include "core/runtime/machine/hook_queue.h"
#include "core/runtime/physics/indexed_arena.h"
#include "core/runtime/skills/projectile_state.h"
#include "core/runtime/world/columns.h"
#include "core/runtime/world/row_set.h"
#include "waza/world.h"

// All that a snapshot holds, and what only the fast path keeps. A new member of the former needs
// its line in snapshot/transfer.h.
namespace waza::runtime {

/// Where a tick stands between calls.
enum class Pause : std::uint8_t { BeforeTick, BeforePlay, BeforeHit };

enum class Sender : std::uint8_t { Host, Unit, Keyframe, Command };

struct PendingEvent {
    Name name;
    int decidesLeft = 1;
    Sender sender = Sender::Unit;
    bool isFresh = true;    ///< It came after step 2.3 began, and waits for the next one.
    std::uint8_t layer = 0; ///< Whose keyframe sent it.
    ListHandle payload;
};

/// One source's stacks of a status. Those of one status lie side by side, the strongest first.
struct AddedStatus {
    Index status = 0;
    int stacks = 1;
    int mostStacks = 1;  ///< `max_stacks`, as it read when they were added.
    int counted = 1;     ///< As many of them as the stronger ones leave room for.
    int framesLeft = -1; ///< -1: until removed.
    int age = 0;
    Fixed period;
    UnitId maker;
    ListHandle makerValues;
    std::int64_t area = 0; ///< The id of the area that renews it on each tick.
};

struct SkillLevel {
    Name family;
    int level = 0;
};

/// One that has run out may stay in its list.
struct Cooldown {
    Name timer;
    std::uint32_t end = 0; ///< By WorldState::playPhases. It may wrap.
};

/// The charges that a unit lacks of a skill.
struct SpentCharges {
    Name timer;
    int count = 0;
    int framesLeft = 0; ///< Until one comes back; 0 for never.
    int recharge = 0;
};

/// An event that the unit's handlers have yet to hear.
struct Occurrence {
    Name event;
    ListHandle payload;
    UnitId other;
    ListHandle otherValues;
    Index layer = 0; ///< That it came from.
    /// With one, the event is `on_add` or the like, and the other party is the status's source.
    Name status;
};

struct HeldButton {
    Name input;
    int since = 0; ///< The tick of the press.
};

/// What commands have made of a past press, release or direction.
struct StepUse {
    std::uint64_t claims = 0; ///< A bit for each command that was last found with it as a step.
    bool isUsedUp = false;    ///< One of those was taken.
};

/// A PastInput, and what commands need of it. A world's copy is mostly these, so the small members
/// lie in the padding of the large ones.
struct InputRecord {
    Name button;
    [[no_unique_address]] StepUse ofButton;
    bool isDown = false;
    bool isSampled = false; ///< Until then, its tick, its axes and the facing are not known.
    int tick = 0;
    [[no_unique_address]] StepUse ofStick;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t facing = 0; ///< 0 where it is not known.
};

/// Where something that is written for a unit that faces right stands: it is turned, then mirrored,
/// then moved.
struct Transform {
    Point origin;
    int facing = 1;
    Fixed turn; ///< Degrees clockwise.
};

struct FixedTransform {
    Index item = 0;
    Transform transform;
};

/// The amounts of a displacement, as its clip began, or how far a Warp clip has moved the unit.
struct Displacement {
    Index item = 0;
    Vector3 distance;
};

/// The fields of a team's own clip, as it began.
struct ClipValues {
    Index item = 0;
    ListHandle values;
};

/// A cross-fade from the skill before.
struct Fade {
    Name clip;
    Fixed seconds;
    int frames = 0; ///< 0 where there is none.
    int framesDone = 0;
    friend bool operator==(const Fade&, const Fade&) = default;
};

/// What only some skills need of their layer.
struct LayerExtras {
    ListHandle transforms, displacements, clipValues;
    // Under a skill with a `speed`.
    Fixed progress;     ///< The frames that the playhead is owed.
    int playedFrom = 0; ///< The stretch of the skill that this tick covers, in frameParts.
    int playedTo = 0;
    Fade fade;

    friend bool operator==(const LayerExtras&, const LayerExtras&) = default;
};

/// How a unit has moved on this tick. It counts only while the unit still stands at `end`.
struct Travel {
    Point step;
    Point end;
    Fixed climb;
};

/// A unit that a Spawn keyframe has asked for, and that comes at the end of the tick.
struct PendingSpawn {
    Index skill = 0;
    Index item = 0;
    Point position;
    int facing = 1;
    int lifetime = -1;
    ListHandle variables;
    Fixed heading;
};

enum class Fate : std::uint8_t {
    Stays,
    Dismissed, ///< It leaves at the end of this tick.
    Gone,      ///< It has left, and can only be read until the next tick begins.
};

/// What most units never need. A unit has one only while it does.
struct Extras {
    ListHandle occurrences, buttons, history, pendingSpawns, damages, charges;
    ListHandle clipStatuses; ///< The values and the beat of statuses that clips hold.
    /// The end of `history`, which is all that a command can still read, and the length of the
    /// whole. A snapshot leaves them out. See findRecentInputs().
    ListHandle recentInputs;
    int historySize = 0;
    std::optional<Point> aim;
    std::optional<Point> lockedAim; ///< Counts while a skill with `lock_aim` runs.
    Fixed height;
    Fixed rise; ///< Its speed upward.
    LayerExtras firstLayer;

    UnitId owner;
    UnitId victim;         ///< Whom an Attach clip would pin.
    Index victimLayer = 0; ///< The layer that hit that one.
    UnitId held;
    UnitId holder;
    Name breakOn;            ///< The event that would free it from its holder,
    int breakTicks = 0;      ///< for so many more ticks.
    bool isBreaking = false; ///< Between Decide and Play.
    int lifetime = -1;       ///< -1: no end.
    std::uint32_t spawns = 0;
    Fate fate = Fate::Stays;

    friend bool operator==(const Extras&, const Extras&) = default;
};

inline constexpr int frameParts = 100;

/// What a unit was told to begin with, in place of its character's entry.
struct Start {
    Index state = none;
    Index skill = none;
    friend bool operator==(const Start&, const Start&) = default;
};

/// What the held statuses do: compiled::flagBit()s, and `modifiesVariables`.
using StatusTraits = std::uint8_t;
inline constexpr StatusTraits modifiesVariables = 0x80;

inline StatusTraits traitsOf(const compiled::Status& status) {
    return status.flags | (status.modifiers.empty() ? 0 : modifiesVariables);
}

/// In Layer::clipMarks: a bit for each type of clip, and from here on the StatusTraits.
inline constexpr unsigned traitsShift = 24;

template <class Form> constexpr std::uint32_t bitOfType() {
    static_assert(compiled::Item::formCount <= traitsShift);
    return 1U << compiled::Item::indexOfForm<Form>();
}

inline std::uint32_t marksOf(const compiled::Character& character, const compiled::Item& clip) {
    const auto* held = clip.find<compiled::HeldStatus>();
    const std::uint32_t traits = held == nullptr ? 0 : traitsOf(character.statuses[held->status]);
    return 1U << clip.form() | traits << traitsShift;
}

/// What a layer has left over for its next turn in Decide.
enum class Due : std::uint8_t {
    Nothing,
    End,         ///< The event, which waits while the layer is blocked.
    Loop,        ///< The event.
    Interrupted, ///< The event. If no transition leaves the state, it goes back to its entry.
    Skill,       ///< It has come back to its entry, but could not start that state's skill.
};

/// One state machine of a unit: the state that it is in, and the skill that it plays.
struct Layer {
    Index state = none; ///< None until its first tick.
    Index last = none;
    Index skill = none; ///< The running skill, or the finished one while `finished` holds.
    // While its unit sleeps, these three stand still. UnitRef gives their present values.
    int playhead = 0;
    int opened = -1; ///< The frame last opened; -1 before a play's or a lap's first.
    int stateTicks = 0;
    /// Skills started, so that a projectile knows whether its own still runs.
    std::uint32_t plays = 0;
    std::uint16_t lap = 0; ///< Changes whenever the playhead goes back. It may wrap.
    /// In the skill's cues, no later than the next one to do. A snapshot leaves it out.
    std::uint16_t nextCue = 0;
    bool isRunning = false;
    bool connected = false;
    bool guarded = false;
    Due due = Due::Nothing;
    ListHandle clips, strikes, hitRecords;
    std::uint32_t clipMarks = 0; ///< The marksOf() each of `clips`. A snapshot leaves it out.
    ListHandle payload;          ///< Of the event that it last took.
};

/// Any but a unit's first.
struct OtherLayer {
    Layer layer;
    LayerExtras extras;
};

/// What a unit is beside its variables. The fast path mostly reads the first cache line.
struct alignas(64) Unit {
    Layer layer;
    int asleepSince =
        -1; ///< WorldState::playPhases when the layer's counters were right; -1 while awake.
    ListHandle pending, extras;
    ListHandle statuses, cooldowns, levels, knockback;
    ListHandle start, combo; ///< At most one each, as `extras` is.
    int freeze = 0;
    bool isFrozen = false;         ///< For the whole of this tick.
    bool hasAged = false;          ///< In its Play, once its timers have run.
    StatusTraits statusTraits = 0; ///< Of `statuses`. A snapshot leaves it out.
    bool mayLoseStatus = true;     ///< False only while none of `statuses` has run out. Likewise.
    std::uint32_t shots = 0;
    UnitId target;
    Name team;
    std::uint64_t keyHash = 0;

    bool isAsleep() const { return asleepSince >= 0; }
    /// Brings the three counters up to date, and sleeps on.
    void countSleep(int playPhases) {
        if (isAsleep()) {
            const int ticks = playPhases - std::exchange(asleepSince, playPhases);
            const int frames = ticks * static_cast<int>(layer.isRunning);
            layer.stateTicks += ticks;
            layer.playhead += frames;
            layer.opened = frames > 0 ? layer.playhead - 1 : layer.opened;
        }
    }
};

static_assert(sizeof(Unit) <= 128, "what only some units need belongs in Extras");

/// What makes Decide visit a table's units, and so wakes those that sleep, by row. See sleep.h. A
/// snapshot leaves it out.
struct WakeConditions {
    /// No comparison has this sign, so a unit that has seen it is visited in the next Decide.
    static constexpr std::uint32_t poke = 1U << 31U;

    /// What Decide needs to know of a sleeping unit's skill and events, ready to hand.
    struct Note {
        /// In `flags`, above the first two of compiled::Facts: what its next stop is.
        static constexpr std::uint8_t facts = 3, stopIsEnd = 4, stopIsPlain = 8;

        std::uint8_t flags = 0;
        /// It has at most one event pending, with no payload. This is that one's place among the
        /// facts, or 0.
        std::uint8_t heard = 0;
    };

    RowSet active;                       ///< Those awake, and those with a frame event to open.
    CopiedVector<std::uint32_t> seen;    ///< The signs of its comparisons when it last decided.
    CopiedVector<std::uint32_t> watched; ///< Those that could change what it decided.
    CopiedVector<int> due; ///< WorldState::playPhases at its next stop; awake, at its end.
    CopiedVector<Note> notes;

    void hear(Index row, std::uint8_t place) {
        notes[row].heard = place;
        seen[row] |= poke;
    }

    /// For a unit that is awake.
    void addRow() {
        active.add(static_cast<Index>(due.size()));
        seen.push_back(poke);
        watched.push_back(poke);
        due.push_back(-1);
        notes.emplace_back();
    }
};

/// A bit for each part of a tick that only some characters need.
using Needs = std::uint8_t;
namespace need {
inline constexpr Needs otherUnits = 1, otherUnitsInMove = 2, sightings = 4, grabs = 8, maxHp = 16;
} // namespace need

/// The units of one character: a row for each, with no gaps.
struct Table {
    const compiled::Character* character = nullptr; ///< The world's bundle keeps it.
    Index characterIndex = 0;
    Index otherLayerCount = 0;
    Needs needs = 0;
    bool isPinned = false; ///< State classes watch these units.
    Columns columns;
    CopiedVector<UnitId> ids;
    CopiedVector<Unit> units;
    CopiedVector<OtherLayer> otherLayers; ///< Each row's side by side.
    WakeConditions wakeups;
};

/// Where a UnitId points.
struct UnitSlot {
    std::uint32_t generation = 0;
    Index table = 0;   ///< In WorldState::tables.
    Index row = none;  ///< None while it is free.
    Index next = none; ///< In its key's bucket, or among the free slots.
    std::int64_t keyNumber = 0;
};

/// The units' names, by slot. A copy keeps the room that it has, so a rollback frees nothing.
class KeyNames {
public:
    KeyNames() = default;
    KeyNames(const KeyNames& other) = default;
    KeyNames(KeyNames&& other) = default;
    KeyNames& operator=(KeyNames&& other) = default;
    ~KeyNames() = default;
    KeyNames& operator=(const KeyNames& other) {
        if (this != &other) {
            for (Index slot = 0; slot < std::max(names_.size(), other.names_.size()); ++slot) {
                set(slot, other[slot]);
            }
        }
        return *this;
    }

    /// Empty for a unit that has a number.
    std::string_view operator[](Index slot) const {
        return slot < names_.size() ? std::string_view(names_[slot]) : std::string_view();
    }
    /// `name` must not be one of these.
    void set(Index slot, std::string_view name) {
        if (slot >= names_.size() && !name.empty()) {
            names_.resize(slot + 1);
        }
        if (slot < names_.size()) {
            names_[slot] = name;
        }
    }

private:
    std::vector<std::string> names_;
};

struct WorldState {
    std::uint64_t seed = 0;
    int tick = 0;
    Pause pause = Pause::BeforeTick;
    int playPhases = 0; ///< Since it was made or restored: the clock of sleep and cooldowns.
    IndexedArena arena;

    CopiedVector<Table> tables; ///< Of the characters that it has used, in the project's order.
    Needs needs = 0;            ///< Of all of those.
    CopiedVector<UnitSlot> unitSlots;
    Index freeSlot = none;
    /// It comes from a snapshot of version 1, whose recording names later units by counted ids.
    bool countsGenerations = false;
    KeyNames keyNames;
    CopiedVector<Index> keyBuckets;
    CopiedVector<Projectile> projectiles;
    CopiedVector<HostReport> reports;
    CopiedVector<Travel> travels; ///< By slot. Empty between ticks.
    bool hasLeavers = false;      ///< Some unit may be Gone.
    HookQueue hooks;

    Pool<Datum> data;
    Pool<PendingEvent> pending;
    Pool<AddedStatus> statuses;
    Pool<Index> items;
    Pool<HitRecord> hitRecords;
    Pool<Cooldown> cooldowns;
    Pool<SkillLevel> levels;
    Pool<Knockback> knockbacks;
    Pool<Extras> extras;
    Pool<Occurrence> occurrences;
    Pool<HeldButton> buttons;
    Pool<InputRecord> history;
    Pool<FixedTransform> transforms;
    Pool<PendingSpawn> pendingSpawns;
    Pool<Displacement> displacements;
    Pool<PendingDamage> damages;
    Pool<Start> starts;
    Pool<Combo> combos;
    Pool<SpentCharges> charges;
    Pool<ClipValues> clipValues;
    Pool<Projectile> children;
};

} // namespace waza::runtime
