#pragma once

#include "core/debug/measure/attacker_setup.h"
#include "core/debug/preview/hit_volumes.h"
#include "core/model/scenario.h"
#include "core/runtime/world/unit_ref.h"

// One play of a skill against a dummy, and what was seen in it.
namespace waza::debug {

struct SkillProbe {
    enum class Defence : std::uint8_t { Open, Guarding, Untouchable };

    Arena arena;
    model::Unit attacker;
    AttackerControls controls;
    int level = 1;
    std::string dummy;               ///< Its character.
    Vector3 place;                   ///< Off the floor, it is held there until it is hit.
    std::vector<std::string> guards; ///< The statuses that it holds while it is Guarding.
    Defence defence = Defence::Open;
    bool isImmortal = false;
    bool aimsAtDummy = false; ///< Otherwise the attacker aims straight ahead.
    Key attackerKey = 1;
    Key dummyKey = 2;
};

struct LandedHit {
    ObjectId source = 0;
    Fixed stun; ///< The dummy's, just after it.
};

struct ProbeReport {
    std::optional<int> frames;     ///< The ticks of the skill's first lap. None if that never ends.
    std::vector<int> activeFrames; ///< Rising.
    std::optional<Fixed> reach; ///< None for a skill or a projectile that outlasts the measuring.
    std::vector<HitVolume> volumes; ///< Of every tick.
    Map<Fixed> cost;
    int cooldown = 0;
    std::optional<int> cooldownDelay; ///< The ticks before it started, if an action was seen to.
    int charges = 0;
    int recharge = 0;

    int hits = 0;
    std::vector<LandedHit> landed; ///< Each once, in the order in which they last landed.
    int firstHitTick = 0;
    Fixed damage;
    bool isTakenAsMeant = true; ///< The first hit was guarded if, and only if, the dummy guards.
    bool keepsHitting = false;  ///< It still did when the measuring ended.
    bool hasKilled = false;
    /// The ticks by which the attacker can act before the dummy. None if the dummy is never
    /// stopped, or either of them never recovers.
    std::optional<int> advantage;
};

/// The world of a probe, before its first tick.
struct ProbeFight {
    ProbeFight(const Bundle& bundle, const SkillProbe& probe);

    /// Call it before each tick until the dummy is hit.
    void holdDummyAloft();
    /// Stops it from doing more. It stays in the world, since its projectiles may read it.
    void retireAttacker();

    /// The layer that plays the skill. The attacker must be there.
    runtime::UnitRef player() const;
    /// What runs there, if the attacker is there.
    Name running() const;

    World world;
    UnitId attacker;
    UnitId dummy;
    compiled::Index layer = 0;
    std::vector<std::string> offStage;
    Vector3 place; ///< The dummy's.
};

ProbeReport spar(const Bundle& bundle, const SkillProbe& probe);

} // namespace waza::debug
