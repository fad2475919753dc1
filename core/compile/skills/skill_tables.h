#pragma once

#include "core/compile/sharing/boxed_variant.h"
#include "core/compile/sharing/equal_programs.h"
#include "core/model/model_asset.h"
#include "core/model/skill.h"

#include <algorithm>
#include <limits>
#include <span>

// A skill as the runtime reads it, for one character. Characters share what is equal (TablePool).
namespace waza::compiled {

using expr::Program;
using Actions = std::vector<expr::Action>;

using Index = std::uint32_t;
inline constexpr Index none = std::numeric_limits<Index>::max();

struct Push {
    Program distance;
    Program frames;
    Ease ease = Ease::Linear;
    model::PushDirection direction = model::PushDirection::Facing;
    friend bool operator==(const Push&, const Push&) = default;
};

constexpr std::uint8_t sideBit(model::Side side) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
}

/// Data of the attacker's skill that a hit's actions read on the victim.
struct CarriedData {
    Name key; ///< Among the attacker's values.
    Index slot = 0;
    friend bool operator==(const CarriedData&, const CarriedData&) = default;
};

struct Hit {
    Program damage, stun, stop, priority, juggle, chip, guardStun, every, launchUp, launchForward;
    Push push; ///< None where its distance is empty.
    Push guardPush;
    bool launches = false;
    model::Victims only = model::Victims::Any;
    Index group = 0; ///< The skill's first item of that group, or this item.
    Name groupName;  ///< None where it stands alone.
    Index status = none;
    Name reaction, effect, sound;
    Program when, heal;
    std::uint8_t affects = sideBit(model::Side::Enemies);
    bool flinches = true;
    bool isUnblockable = false;
    std::vector<Name> tags;
    Actions attackerActions, victimActions;
    std::vector<CarriedData> carriedData;
    model::PushDirection launchDirection = model::PushDirection::Facing;
    model::GuardHeight guardHeight = model::GuardHeight::High;
    Program maxVictims;
    model::Pick pick = model::Pick::Nearest;
    friend bool operator==(const Hit&, const Hit&) = default;
};

/// A shape that may change inside its clip, or follow bones.
struct ClipShape {
    model::Shape first;
    /// Null for a flat shape with no keys and no heights, which is `first` throughout.
    std::shared_ptr<const model::KeyedShape> keyed;
    bool interpolate = false;
    bool isSolid = false;   ///< On some frame it is a sphere, a capsule or a cuboid.
    Index boneIndex = none; ///< In Skill::bones.
    Index endBoneIndex = none;

    std::span<const model::ShapeKey> keys() const {
        return keyed ? keyed->keys : std::span<const model::ShapeKey>();
    }
    friend bool operator==(const ClipShape& a, const ClipShape& b) {
        return a.boneIndex == b.boneIndex && a.endBoneIndex == b.endBoneIndex &&
               a.first == b.first && a.interpolate == b.interpolate &&
               (a.keyed && b.keyed ? sameValue(viewOf(*a.keyed), viewOf(*b.keyed))
                                   : a.keyed == b.keyed);
    }
};

/// `offset` frames into the clip.
inline model::Shape shapeAt(const ClipShape& shape, int offset) {
    return shape.keyed ? shapeAt(*shape.keyed, offset) : shape.first;
}

inline model::Solid solidAt(const ClipShape& shape, int offset) {
    return shape.keyed ? solidAt(*shape.keyed, offset) : model::Solid();
}

struct Mount {
    Fixed elevation;
    Index bone = none;
    friend bool operator==(const Mount&, const Mount&) = default;
};

struct Aiming {
    model::Toward toward = model::Toward::Facing;
    model::Anchor anchor = model::Anchor::Unit;
    Program reach;
    bool isFixed = false; ///< A clip keeps the stance with which it began.
    friend bool operator==(const Aiming&, const Aiming&) = default;
};

struct PayloadField {
    Name name;
    Program value;
    friend bool operator==(const PayloadField&, const PayloadField&) = default;
};

struct StateKey {
    Index leaf = none;
    friend bool operator==(const StateKey&, const StateKey&) = default;
};

struct FrameEvent {
    Name event;
    std::vector<PayloadField> data;
    Actions actions;
    friend bool operator==(const FrameEvent&, const FrameEvent&) = default;
};

struct Window {
    Name name;
    friend bool operator==(const Window&, const Window&) = default;
};

struct HeldStatus {
    Index status = none;
    friend bool operator==(const HeldStatus&, const HeldStatus&) = default;
};

struct HitBox {
    ClipShape shape;
    Hit hit;
    Aiming aiming;
    friend bool operator==(const HitBox&, const HitBox&) = default;
};

struct HurtBox {
    ClipShape shape;
    friend bool operator==(const HurtBox&, const HurtBox&) = default;
};

struct Strike {
    Program range;
    Name event;
    Hit hit;
    friend bool operator==(const Strike&, const Strike&) = default;
};

struct Animation {
    Name sprite;
    Name sheet;
    Point offset;
    Name clip; ///< Of a model.
    Fixed from, to;
    int blend = 0;
    /// These point into Character::model, and are null where nothing is baked.
    const std::vector<model::RootKey>* root = nullptr;
    std::vector<const model::BonePath*> paths; ///< By Skill::bones.
    friend bool operator==(const Animation&, const Animation&) = default;
};

struct Motion {
    model::MotionMode mode = model::MotionMode::Velocity;
    Program x, y, endX, endY;
    Ease ease = Ease::Linear;
    bool gravity = true;
    Aiming aiming;
    Program up;
    friend bool operator==(const Motion&, const Motion&) = default;
};

struct Projectile {
    Point origin;
    Program vx, vy, gravity, lifetime, pierce;
    Name look;
    model::Shape shape;
    Hit hit;
    Aiming aiming;
    Program homing, arc;
    model::Solid solid;
    Mount mount;
    Program up, count, spread, bounces, bounceRange, bounceDamage, strength;
    model::StartedOn startedOn = model::StartedOn::End;
    std::vector<Index> children; ///< The items that it starts.

    // Of an area.
    bool isArea = false;
    bool follows = false;
    bool hits = true; ///< Its hit has some effect.
    Program period;
    Index insideStatus = none;
    friend bool operator==(const Projectile&, const Projectile&) = default;
};

/// A projectile that stands still, and is never spent.
struct Area : Projectile {
    friend bool operator==(const Area&, const Area&) = default;
};

struct CustomClip {
    std::vector<PayloadField> data;
    friend bool operator==(const CustomClip&, const CustomClip&) = default;
};

struct CustomKeyframe : CustomClip {
    friend bool operator==(const CustomKeyframe&, const CustomKeyframe&) = default;
};

struct Effect {
    Name effect;
    Point origin;
    bool attached = true;
    Aiming aiming;
    Mount mount;
    friend bool operator==(const Effect&, const Effect&) = default;
};

struct Sound {
    std::vector<Name> sounds;
    Fixed volume;
    std::uint64_t salt = 0;
    friend bool operator==(const Sound&, const Sound&) = default;
};

struct Spawn {
    Name character, team, state;
    Point origin;
    Aiming aiming;
    Program lifetime;
    std::vector<PayloadField> variables;
    friend bool operator==(const Spawn&, const Spawn&) = default;
};

/// The compiled form of a track type that needs none of its own: the model's item, and a program
/// for each expression in its table of fields.
template <class Source> struct AsWritten : Source {
    std::vector<std::pair<std::size_t, Program>> programs; ///< By Field::offset.

    const Program& program(Expression Source::* field) const {
        const Source& source = *this;
        const auto offset =
            static_cast<std::size_t>(reinterpret_cast<const char*>(&(source.*field)) -
                                     reinterpret_cast<const char*>(&source));
        return std::ranges::find(programs, offset, [](const auto& each) { return each.first; })
            ->second;
    }
    friend bool operator==(const AsWritten& a, const AsWritten& b) {
        return a.programs == b.programs && sameValue(viewOf<Source>(a), viewOf<Source>(b));
    }
};

using Camera = AsWritten<model::CameraClip>;
using Repeat = AsWritten<model::RepeatClip>;
using Attach = AsWritten<model::AttachClip>;
using Warp = AsWritten<model::WarpClip>;

// These are never defined. They only say which form each track type has.
template <class Source> AsWritten<Source> formOf(const Source&);
StateKey formOf(const model::StateKey&);
FrameEvent formOf(const model::EventKey&);
Window formOf(const model::WindowClip&);
HeldStatus formOf(const model::StatusClip&);
HitBox formOf(const model::HitBoxClip&);
HurtBox formOf(const model::HurtBoxClip&);
Strike formOf(const model::StrikeKey&);
Animation formOf(const model::AnimationClip&);
Motion formOf(const model::MotionClip&);
Projectile formOf(const model::ProjectileKey&);
Effect formOf(const model::EffectClip&);
Sound formOf(const model::SoundKey&);
Spawn formOf(const model::SpawnKey&);
Area formOf(const model::AreaKey&);
CustomClip formOf(const model::CustomClip&);
CustomKeyframe formOf(const model::CustomKeyframe&);
template <class... Sources>
BoxedVariant<decltype(formOf(Sources()))...> formsOf(const model::ItemsOfOneType<Sources...>&);

/// A clip, or a keyframe, whose `start` and `end` are both its frame.
struct Item : decltype(formsOf(model::TrackItems())) {
    Name track; ///< The track's type.
    ObjectId source = 0;
    int start = 0;
    int end = 0;
    Index when = none; ///< In Skill::conditions.
    friend bool operator==(const Item&, const Item&) = default;
};

/// Null unless it is a Projectile or an Area keyframe.
inline const Projectile* projectileIn(const Item& item) {
    return item.is<Area>() ? &item.as<Area>() : item.find<Projectile>();
}

/// Something to do on opening a frame. Their order is the order of doing.
struct Cue {
    enum class Kind : std::uint8_t { End, Begin, Fire };

    int frame = 0;
    Kind kind = Kind::Fire;
    Index item = 0;
    friend auto operator<=>(const Cue&, const Cue&) = default;
};

struct SkillDatum {
    Index slot = none; ///< In Character::dataNames.
    Program value;
    friend bool operator==(const SkillDatum&, const SkillDatum&) = default;
};

struct Cost {
    Index variable = 0;
    Program amount;
    friend bool operator==(const Cost&, const Cost&) = default;
};

struct Bone {
    Name name;
    const model::BonePath* rest = nullptr;
    friend bool operator==(const Bone&, const Bone&) = default;
};

struct Skill {
    Name name;
    ObjectId source = 0;
    Name family;    ///< Its last base, or itself: the owner of its level.
    Name timer;     ///< Its cooldown group, or else its family: the owner of cooldown and charges.
    Index rank = 0; ///< Its place in the project, which breaks ties between hits.
    int length = 1;
    bool loop = false;
    bool isOffensive = false; ///< It hits, spawns or holds.
    Program cooldown, charges, recharge;
    model::CooldownStart cooldownStarts = model::CooldownStart::Start;
    std::vector<Name> tags;
    std::vector<Bone> bones;
    bool hasRootMotion = false; ///< Or a Warp clip.
    std::vector<Cost> cost;
    std::vector<SkillDatum> data; ///< Lowest slot first.
    std::vector<Program> conditions;
    std::vector<Item> items; ///< In the file's order.
    std::vector<Cue> cues;
    std::vector<Cue> stateKeys; ///< Apart, since they act in Decide.
    std::vector<Index> windows;
    Program speed;
    std::vector<int> halts; ///< Playheads that no speed passes in one tick, in order.
    bool locksAim = false;
    bool repeats = false;
    bool takesVictim = false; ///< It has an Attach clip before any hit of its own.
    friend bool operator==(const Skill&, const Skill&) = default;
};

} // namespace waza::compiled
