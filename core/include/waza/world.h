#pragma once

#include "waza/arena.h"
#include "waza/bundle.h"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace waza {

namespace runtime {
struct Simulation;
}

/// Why a call was refused. A refused call changes nothing.
enum class Fault : std::uint8_t {
    None,             ///< It was not.
    StaleUnit,        ///< The unit was despawned, or never was.
    UnknownCharacter, ///< The bundle has no such character.
    UnknownVariable,  ///< The unit's character has no such variable.
    UnknownState,     ///< The unit's character has no such state.
    UnknownSkill,     ///< The unit's character never plays that skill.
    UnknownStatus,    ///< The bundle has no such status.
    UnknownField,     ///< The event is declared, and has no such field.
    WrongType,        ///< A number for a boolean, or the like.
    WrongSize,        ///< Not one value for each unit, or a payload of more than 1,000 fields.
    DuplicateKey,     ///< Another unit has that key.
    DamagedSnapshot,  ///< The bytes are not a whole snapshot.
    OtherData,        ///< The snapshot is of other characters or skills; or see World::reload().
    AlreadyStarted,   ///< A Machine takes no more states, skills or variables once it runs.
    BadData,          ///< What was given to a Machine breaks a rule of the format.
    UnknownInput,     ///< The unit's character has no such entry in `inputs`.
    InsideTick,       ///< stepToHit() has begun a tick, which step() has yet to finish.
};

/// What came of a step.
enum class Stepped : std::uint8_t {
    Ran,    ///< As far as it was asked to.
    Paused, ///< The editor holds the game through a Link. No time passed: try again next frame.
};

/// A few English words for a log.
std::string_view describe(Fault fault);

/// A unit's stable identity: a name, or a number of the host's. It breaks the last ties and decides
/// the unit's random draws, so that the order of spawning does not. Numbers sort before names.
struct Key {
    /// The number 0.
    constexpr Key() = default;
    /// A number.
    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    constexpr Key(Whole whole) : number(static_cast<std::int64_t>(whole)) {}
    /// A name, in any of its three forms. A key only points to the text; a world keeps a copy.
    constexpr Key(std::string_view text) : name(text) {}
    constexpr Key(const char* text) : name(text) {}
    Key(const std::string& text) : name(text) {}

    std::string_view name;   ///< Empty for a number.
    std::int64_t number = 0; ///< 0 for a name.
    friend constexpr auto operator<=>(const Key&, const Key&) = default;
};

/// What World::spawn() may be told beside the character and the key.
struct SpawnOptions {
    Name team;  ///< By default, the unit is a team of its own.
    Name state; ///< Entered in place of the character's entry.
    Name skill; ///< Played in place of the first state's own.
};

/// A new unit, or why there is none.
struct Spawned {
    UnitId unit;               ///< None with a fault.
    Fault fault = Fault::None; ///< None with a unit.
};

/// A hit that no skill made: a trap, a fall, a test.
struct DirectHit {
    UnitId attacker;           ///< May be none.
    Fixed damage;              ///< As a hit's `damage`.
    std::optional<Fixed> stun; ///< Frames. None leaves the victim's `stun` alone.
    int stop = 0;              ///< Ticks of hit-stop.
    Name reaction;             ///< As a hit's `reaction`.
};

/// A shape that is active now, in the arena's coordinates.
struct LiveShape {
    /// Where a unit can be hit, where its skill hits, or where its projectile does.
    enum class Use : std::uint8_t { Hurt, Hit, Projectile };
    /// A sector is a slice of a circle.
    enum class Form : std::uint8_t { Box, Circle, Sector };

    Use use = Use::Hurt;   ///< What it is for.
    Form form = Form::Box; ///< How to read the last three members.
    UnitId unit;           ///< Whose it is.
    std::int64_t id = 0;   ///< For World::reportContact(); 0 for a hurt shape.
    ObjectId source = 0;   ///< The clip or keyframe; 0 for the character's body.
    Box box;               ///< The box itself, or the square around the disc of a circle or sector.
    Fixed
        direction; ///< Degrees clockwise: of a sector from the +x axis, of a box about its middle.
    Fixed spread;  ///< Of a sector, in degrees.
};

/// A shape with depth that is active now, in the arena's coordinates. Outside a 3D arena it is as
/// it is seen, with a z of 0.
struct LiveSolid {
    /// A cylinder or a slice of one stands upright.
    enum class Form : std::uint8_t { Sphere, Capsule, Box, Cylinder, Sector };

    LiveShape::Use use = LiveShape::Use::Hurt; ///< What it is for.
    Form form = Form::Sphere;                  ///< How to read the last members.
    UnitId unit;                               ///< Whose it is.
    std::int64_t id = 0;                       ///< As in its LiveShape.
    ObjectId source = 0;                       ///< Likewise.
    Vector3 from; ///< The middle of a sphere or a box, or else one end of the axis.
    Vector3 to;   ///< The other end. That of a cylinder is its top.
    Fixed radius; ///< 0 for a box.
    std::array<Vector3, 3> halfAxes; ///< Of a box: from its middle to three of its faces.
    Fixed direction;                 ///< Of a sector, as in LiveShape.
    Fixed spread;                    ///< Likewise.
};

/// A projectile in flight, or an area.
struct LiveProjectile {
    std::int64_t id = 0; ///< As in its events and its LiveShape.
    UnitId owner;        ///< The unit that fired it, which may be gone.
    Name look;           ///< The effect that draws it.
    Point position;      ///< In the arena.
    Point velocity;      ///< In pixels for each tick.
    int facing = 1;      ///< 1 for right, -1 for left.
    int age = 0;         ///< The frames that it has flown.
    Fixed turn;          ///< Degrees clockwise by which to turn its look, before that is mirrored.
    Fixed height;        ///< Above the ground of a top-down or 3D arena.
};

/// A change of a unit's buttons or axes.
struct PastInput {
    int tick = 0;        ///< When the unit took it in.
    Name button;         ///< None where only the axes changed.
    bool isDown = false; ///< Of the button.
    int x = 0;           ///< Where the axes point from then on: -1 left, 0, or 1 right.
    int y = 0;           ///< -1 up, 0, or 1 down.
};

/// The picture that a unit shows.
struct Pose {
    Name sheet;   ///< Where the sprite is.
    Name sprite;  ///< None where the data gives none.
    Point offset; ///< For a unit that faces right.
};

/// A moment of a model's animation.
struct ClipTime {
    Name clip;     ///< None for the rest pose or, past the first layer, for no pose.
    Fixed seconds; ///< From the start of that clip.
};

/// One of a unit's state machines, and what it shows. Draw each over the one before.
struct LiveLayer {
    Name name;              ///< The first is "main".
    Name state;             ///< As World::state().
    Name lastState;         ///< As World::lastState().
    Name skill;             ///< As World::skill().
    int frame = 0;          ///< As World::frame().
    bool isBlocked = false; ///< By a state of another layer.
    Pose pose;              ///< Only the first layer has a rest sprite.
    ClipTime playing;       ///< Play it in place: the unit's position has the root motion.
    ClipTime fading;        ///< What it cross-fades from.
    Fixed weight = 1;       ///< Of `playing`, from 0 to 1. The rest is that of `fading`.
    Name mask;              ///< The bone from which down it shows; none for all.
};

/// A status that a unit holds.
struct LiveStatus {
    Name name;           ///< The status.
    int stacks = 0;      ///< As World::stacks().
    int framesLeft = -1; ///< Until its last stack goes; -1 while no timer decides that.
    UnitId source;       ///< Of its strongest stacks. It may be gone.
    Name icon;           ///< An effect that stands for it in a list.
    Name effect;         ///< An effect to show on the unit.
};

/// What a unit has left of a skill with `charges`.
struct Charges {
    int left = 0;     ///< The uses that it has now.
    int max = 0;      ///< 0 for a skill with no charges.
    int recharge = 0; ///< Frames until the next comes back; 0 where none is on its way.
};

/// Units and all that happens to them: a function of the bundle, the seed and the inputs alone.
///
/// A copy is a whole, separate world, and assigning one to another is a rollback. Worlds share
/// nothing that changes. Give inputs, call step(), then read events().
class World {
public:
    /// With no units, before tick 0. Equal seeds give equal random draws.
    explicit World(Bundle bundle, std::uint64_t seed = 0, Arena arena = {});
    /// A world that was moved from may only be assigned to, or destroyed.
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    // Inputs.

    /// The unit enters its first state on the next tick.
    Spawned spawn(Name character, Key key, const SpawnOptions& options = {});
    /// Its running skill ends as interrupted. Its projectiles fly on.
    Fault despawn(UnitId unit);
    /// Sets a number variable, or a truth variable to 1 or 0.
    Fault set(UnitId unit, Name variable, Fixed value);
    /// Sets a truth variable.
    Fault setTruth(UnitId unit, Name variable, bool value);
    /// Sets a variable of all units(character), in that order. For a truth variable, 0 is false.
    Fault setColumn(Name character, Name variable, std::span<const Fixed> values);
    /// The same for whole numbers, which are quicker to take in.
    Fault setColumn(Name character, Name variable, std::span<const std::int32_t> values);
    /// Makes an event pending. A declared event's missing fields take their defaults.
    Fault send(UnitId unit, Name event, std::span<const Datum> payload = {});
    /// Sends an event to each of them, or to none if one is stale.
    Fault send(std::span<const UnitId> units, Name event);
    /// Presses or releases one of the character's `inputs`; as it is already, nothing happens. A
    /// press sends its event. Axes are variables: give them with set() or setColumn().
    Fault setButton(UnitId unit, Name input, bool isDown);
    /// A point of the arena. With none, the unit aims straight ahead.
    Fault setAim(UnitId unit, std::optional<Point> aim);
    /// Adds one stack. `maker` is whose values `source.NAME` reads.
    Fault addStatus(UnitId unit, Name status, UnitId maker = {});
    /// Takes all added stacks.
    Fault removeStatus(UnitId unit, Name status);
    /// Switches at once, whatever the transitions, costs and cooldowns say. Groups and redirects
    /// count. A switch to the current state only refreshes it, unless it names a skill.
    Fault switchTo(UnitId unit, Name state, Name skill = {});
    /// `UnitId{}` clears the target.
    Fault setTarget(UnitId unit, UnitId target);
    /// `Name{}` makes the unit a team of its own.
    Fault setTeam(UnitId unit, Name team);
    /// Levels count from 1. A skill shares its level with its base.
    Fault setLevel(UnitId unit, Name skill, int level);
    /// The hit lands in the next Hit phase, by the same rules as any other.
    Fault hit(UnitId victim, const DirectHit& direct);
    /// Says that the host's physics found `shape` touching `victim`. See Arena::findHits.
    Fault reportContact(const LiveShape& shape, UnitId victim);
    /// Changes the arena at once: a door, a lift. Another `kind` is refused as Fault::WrongType.
    ///
    /// A wall or a platform has moved if it keeps its size, and goes no farther than its own
    /// length. It then carries those who stand on it. A wall that closes on a unit pushes it out,
    /// ahead of itself or else by the shortest free way. With no such way, the unit stays.
    Fault setArena(const Arena& arena);

    /// Turns on level of detail, or moves its camera. A unit farther than `distance` is due for
    /// drawing on every third tick, and its presentation events wait for that, so they are up to
    /// two ticks late. Sorted by tick, the events are those of a run without it. No fight changes.
    void setDetail(Point camera, Fixed distance);
    /// Turns level of detail off. The events that wait come with the next step.
    void setFullDetail();
    /// Whether the last step brought the unit's presentation events. For a near unit, each does.
    bool isDueForDrawing(UnitId unit) const;
    /// The ticks since it was due before the last step: from 1 to 3. Advance its animation by
    /// these.
    int ticksSinceDrawn(UnitId unit) const;

    /// Goes on with other data, between ticks. Units keep their ids, and by name their states,
    /// variables, statuses and cooldowns. A running skill whose timing differs is interrupted, and
    /// starts again for free. A unit whose state is gone starts at its entry on the next tick.
    /// Data that lacks a present unit's character, or has another fps(), is refused.
    Fault reload(const Bundle& bundle);

    // Time.

    /// Runs one tick, or the rest of one that stepToHit() began.
    Stepped step();
    /// Runs a tick up to its Hit phase, for a host that moves the units or finds the contacts.
    Stepped stepToHit();
    /// The tick that runs next, or is paused. It counts from 0.
    int tick() const;

    /// What happened in the last step() or stepToHit(), and in the inputs before it. Good until the
    /// next one, whatever inputs come between.
    std::span<const Event> events() const;
    /// The fields of one of events().
    std::span<const Datum> payload(const Event& event) const;
    /// One field of one of events(); 0 if it has none of that name.
    Fixed field(const Event& event, Name name) const;
    /// Identifies one of events(), or a copy of one, and is never 0. The same happening has the
    /// same id when its tick is replayed, and on another machine, even if its place or its damage
    /// differs. No two events of a tick share one. See EventFilter.
    std::uint64_t eventId(const Event& event) const;
    /// Chooses whether events() holds this type. No choice changes a fight, and no assignment or
    /// restore() undoes one.
    void setReported(EventType type, bool wanted);

    // Reading. A stale unit or an unknown name gives 0, false or none.

    /// The data that it plays now.
    const Bundle& bundle() const;
    /// Where its units move now.
    const Arena& arena() const;
    /// False for a stale unit.
    bool contains(UnitId unit) const;
    /// The unit that was spawned with that key.
    UnitId find(Key key) const;
    /// Its name is good until the next spawn or despawn.
    Key key(UnitId unit) const;
    /// All units, lowest key first.
    std::vector<UnitId> units() const;
    /// A character's units, in the order of its columns. A spawn or despawn changes it.
    std::span<const UnitId> units(Name character) const;
    /// A variable of all units(character), as it is stored: before any status modifies it.
    std::span<const Fixed> column(Name character, Name variable) const;

    /// What it was spawned as.
    Name character(UnitId unit) const;
    /// A variable as expressions read it. A boolean is 1 or 0.
    Fixed get(UnitId unit, Name variable) const;
    /// The leaf that its first layer is in, which the next four calls read too. None before its
    /// first tick.
    Name state(UnitId unit) const;
    /// The leaf before that.
    Name lastState(UnitId unit) const;
    /// The running skill.
    Name skill(UnitId unit) const;
    /// The frame last opened; the skill's length once it has finished.
    int frame(UnitId unit) const;
    /// The running skill's data, at the unit's level.
    Fixed skillData(UnitId unit, Name name) const;
    /// Whether a Window clip of that name covers the frame of any layer.
    bool window(UnitId unit, Name name) const;
    /// How many times it holds the status.
    int stacks(UnitId unit, Name status) const;
    /// Frames until a transition may start the skill again.
    int cooldown(UnitId unit, Name skill) const;
    /// The charges that it has of a skill.
    Charges charges(UnitId unit, Name skill) const;
    /// Ticks of hit-stop to come.
    int freeze(UnitId unit) const;
    /// The hits that it has taken in the present combo.
    int combo(UnitId unit) const;
    /// Whom its expressions read as `target`.
    UnitId target(UnitId unit) const;
    /// The unit whose Spawn track made it.
    UnitId owner(UnitId unit) const;
    /// The unit whose Attach clip pins it.
    UnitId holder(UnitId unit) const;
    /// The point that its skills aim at. None while that is straight ahead.
    std::optional<Point> aim(UnitId unit) const;
    /// How far it is above the ground of a top-down or 3D arena.
    Fixed height(UnitId unit) const;
    /// The way it faces, in degrees from +x toward +y. To turn it, set its variable `heading`.
    Fixed heading(UnitId unit) const;
    /// The most that healing brings `hp` to.
    Fixed maxHp(UnitId unit) const;
    /// Whether that button is down.
    bool isButtonDown(UnitId unit, Name input) const;
    /// Replaces the content of `inputs` with the unit's last 64, oldest first.
    void listInputs(UnitId unit, std::vector<PastInput>& inputs) const;
    /// Its active Animation clip, else the last of its finished skill, else its rest sprite.
    Pose pose(UnitId unit) const;
    /// Replaces the content of `layers` with the unit's, the first one first.
    void listLayers(UnitId unit, std::vector<LiveLayer>& layers) const;
    /// Replaces the content of `statuses` with those that the unit holds, oldest first.
    void listStatuses(UnitId unit, std::vector<LiveStatus>& statuses) const;
    /// Replaces the content of `solids` with the active spheres, capsules and cuboids, and in a 3D
    /// arena with all other shapes too.
    void listSolids(std::vector<LiveSolid>& solids) const;
    /// Replaces the content of `shapes` with every active hit and hurt shape. One that
    /// listSolids() has is given as the box around it.
    void listShapes(std::vector<LiveShape>& shapes) const;
    /// Replaces the content of `projectiles` with those in flight.
    void listProjectiles(std::vector<LiveProjectile>& projectiles) const;

    // Snapshots.

    /// The whole world as bytes that any machine can restore.
    std::vector<std::byte> snapshot() const;
    /// Unit ids from the time of the snapshot are good again. events() is empty afterwards.
    Fault restore(std::span<const std::byte> snapshot);
    /// Equal on all machines for equal worlds, in whatever order the units were spawned.
    std::uint64_t hash() const;

    /// For Waza's own tools: no part of the public interface.
    runtime::Simulation& internals() const { return *simulation_; }

private:
    std::unique_ptr<runtime::Simulation> simulation_;
};

} // namespace waza
