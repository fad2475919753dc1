#pragma once

#include "waza/diagnostic.h"
#include "waza/fixed.h"
#include "waza/name.h"

#include <cstdint>

namespace waza {

/// A unit of one world. It goes stale when the unit is despawned, and is not given out again.
///
/// A rollback brings back the ids of its moment. That of a unit whose spawn it undoes is stale,
/// until a unit of the same key and character is spawned in the same place in the order.
struct UnitId {
    std::uint32_t index = 0; ///< Small, and so fit to index an array. Later units use it again.
    std::uint32_t generation = 0; ///< 0 for no unit. Otherwise it may be any 32 bits.

    /// False for no unit. True does not mean that the unit is still there.
    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr auto operator<=>(UnitId, UnitId) = default;
};

/// One named value of a payload.
struct Datum {
    /// What `value` stands for.
    enum class Kind : std::uint8_t { Number, Truth, Text };

    Name name;                ///< The field's.
    Fixed value;              ///< A boolean is 1 or 0.
    Kind kind = Kind::Number; ///< How to read the value.

    /// A Datum that holds true or false.
    static constexpr Datum ofTruth(Name name, bool truth) {
        return {name, truth ? 1 : 0, Kind::Truth};
    }
    /// A Datum that holds a text, as its Name.
    static constexpr Datum ofText(Name name, Name text) {
        return {name, Fixed::fromRaw(static_cast<std::int64_t>(text.hash())), Kind::Text};
    }
    /// The value, where `kind` is Text.
    constexpr Name text() const { return Name::fromHash(static_cast<std::uint64_t>(value.raw())); }
    friend constexpr bool operator==(const Datum&, const Datum&) = default;
};

/// What happened. Each line says what Event's members hold, and then the payload's fields.
/// Later releases add types at the end, so ignore those that you do not know.
///
/// Switches, skills, clips and sprites of any layer but the first have the field `layer`. In a 3D
/// arena, `z` stands beside each `x` and `y` of a place.
enum class EventType : std::uint8_t {
    Switch,     ///< Precedes a switch's other events. name: to; detail: from; reason; source.
    Enter,      ///< name: a state or group.
    Exit,       ///< name: a state or group.
    Refresh,    ///< name: the leaf; detail: the event; source: the transition.
    SkillStart, ///< name: the skill.
    SkillEnd,   ///< name: the skill; reason: Finished or Interrupted.
    /// name: the track's type; source: the clip. On a team's own track: its fields, and an `id`
    /// that no other open clip of the unit has.
    ClipBegin,
    ClipEnd,    ///< Likewise, with the same values.
    FrameEvent, ///< name: the event; detail: the skill. Its `data`.
    /// unit: attacker; other: victim; name: skill; reason. damage, x, y, combo; and guard_height,
    /// if it passed a guard of the wrong height. The action `damage` has no skill, and `detail` is
    /// then its status, or else "damage".
    Hit,
    StatusAdded,     ///< name: the status; other: its maker. stacks, and area if one holds it.
    StatusRemoved,   ///< name: the status; reason: Removed or Expired. area, if one held it.
    Sprite,          ///< name: the sprite; detail: its sheet. x, y: its offset.
    Effect,          ///< name: the effect. x, y, facing, frames (0: once), attached, turn, bone.
    Sound,           ///< name: the sound. volume.
    Camera,          ///< shake, flash, frames.
    ProjectileStart, ///< name: its look; detail: the skill. id, x, y, facing.
    ProjectileEnd,   ///< name: its look; reason: Expired, Spent, Blocked or Clashed. id, x, y,
                     ///< facing.
    Displace,        ///< With the arena off: how far pushes and Motion carry the unit. x, y.
    Problem,         ///< A fault in the data that shows only in play. See Bundle::explain().
    Send,            ///< Off by default. name: an event that became pending. Its payload.
    InputExpired, ///< Off by default. name: an event not taken in time, or (Interrupted) replaced.
    Miss,         ///< Off by default. A hit reached `other` and did not land; reason.
    Handler, ///< A handler is about to act. name: its event; other: the other party; source. For a
             ///< status's `on_add` and the like, detail: the status.
    HitChanged,   ///< By the victim's handler. unit, other, name: as in Hit; source: it. from, to.
    HitCancelled, ///< Likewise, in place of Hit. detail: the event raised on both. x, y.
    Heal,         ///< other: the healer. amount: what `hp` rose by.
    Command,      ///< name: the command that was recognised; detail: its last button; source.
    Repeat,       ///< name: the skill; source: the Repeat clip that went back to its start.
    Target,       ///< An action changed the unit's target. other: the new one, if any.
    Spawn,    ///< By a Spawn track. unit: the new one; other: its owner; name: its character. x, y.
    Despawn,  ///< reason: Expired or Removed. It can be read until the next tick begins.
    Attach,   ///< unit: the holder; other: the victim; source: the clip.
    Detach,   ///< unit: the holder; other: the victim; reason: GrabBroken or None.
    Reload,   ///< Of no unit. World::bundle() is another now, so its art may be too.
    Keyframe, ///< On a team's own track. name: the track's type; detail: the skill. Its fields.
    /// name: a status that was not added; other: its maker; detail: the status that gives the
    /// immunity, or none where the character has it.
    StatusResisted,
    Bounce, ///< A projectile goes on. name: its look; detail: the skill; other: to whom. id, x, y,
            ///< facing.
    Clash,  ///< One for each of two projectiles, likewise. other: the other's owner. And strength:
            ///< what is left.
    CornerPush, ///< unit: an attacker that is carried back; other: its victim, at a wall.
    Drop,       ///< The unit drops through a platform.
};

/// Why, or how, an event came about.
enum class Reason : std::uint8_t {
    None,           ///< The event's type has no reasons.
    Entry,          ///< Switch: the unit's first tick.
    Transition,     ///< Switch: a transition, in Decide.
    Reaction,       ///< Switch: a transition, in React.
    Keyframe,       ///< Switch: a State keyframe.
    Forced,         ///< Switch: the host or a script.
    Finished,       ///< SkillEnd.
    Interrupted,    ///< SkillEnd. Switch: back to the entry; source: the state that interrupts, if
                    ///< any.
    Hit,            ///< Hit: it landed in full.
    Armor,          ///< Hit: the victim took the damage and played on.
    Guard,          ///< Hit: the victim guarded.
    Removed,        ///< StatusRemoved, Despawn, ProjectileEnd: by an action, input or reload.
    Expired,        ///< StatusRemoved, ProjectileEnd, Despawn: its time ran out.
    Spent,          ///< ProjectileEnd: it had no pierce left.
    Blocked,        ///< ProjectileEnd: by a wall or the floor.
    Invulnerable,   ///< Miss.
    SameTeam,       ///< Miss.
    AlreadyHit,     ///< Miss: this play of the skill has hit that victim.
    Dead,           ///< Miss: the victim has no hp.
    WrongHeight,    ///< Miss: the hit is `only` for the grounded, or the airborne.
    JuggleBudget,   ///< Miss: the combo has used up the victim's budget.
    DivisionByZero, ///< Problem.
    Cycle,          ///< Problem: redirects or State keyframes never settle. The payload names them.
    Help,           ///< Hit: it did no damage, to an ally or the unit itself.
    NotAffected,    ///< Miss: the victim is an enemy, and the hit `affects` none.
    ConditionFalse, ///< Miss: the hit's `when` does not hold.
    HandlerLoop,    ///< Problem: handlers keep sending each other events. name: one of them.
    TooManyUnits,   ///< Problem: a Spawn keyframe made no unit. name: the character.
    Overflow,       ///< Problem: a result was beyond the largest number. name: the expression.
    GrabFailed,     ///< Miss: a grab got no hold, as one of the two is taken or was hit.
    GrabBroken,     ///< Miss: two units grabbed each other. Detach: the victim broke free.
    NoRoom,         ///< Problem: a summon fits nowhere between the walls. name: the character.
    Clashed,        ///< ProjectileEnd: it had no strength left.
    MaxVictims,     ///< Miss: the hit's `max_victims` went to others.
    TooManyProjectiles, ///< Problem: a projectile or an area started no other. name: the skill.
};

/// Plain ids and numbers. World::payload() gives its fields.
struct Event {
    EventType type = EventType::Switch; ///< Says what the other members hold.
    Reason reason = Reason::None;       ///< Why, or how.
    std::uint16_t payloadSize = 0;      ///< The number of its fields.
    std::int32_t tick = 0; ///< When it happened, which level of detail can make up to 2 ticks ago.
    UnitId unit;           ///< Whom it is about.
    UnitId other;          ///< The second party, if there is one.
    Name name;             ///< What it is about: a state, a skill, a status.
    Name detail;           ///< A second name, for the types that have one.
    ObjectId source = 0;   ///< The clip, keyframe, transition or state behind it.
    std::uint32_t payloadStart = 0; ///< For World::payload() and World::eventId().
};

} // namespace waza
