#include "core/debug/measure/skill_probe.h"

#include "core/base/arithmetic.h"
#include "core/debug/measure/readiness.h"
#include "core/runtime/machine/eval_context.h"
#include "core/runtime/skills/projectiles.h"

#include <algorithm>

namespace waza::debug {
namespace {

// Beyond the skill's own length: for hit-stop, projectiles in flight, and the dummy to get up.
constexpr int mostSecondsAfterSkill = 30;
// A state that a hit leads to is entered in React, or else in one of the next Decide phases.
constexpr int mostTicksToReact = 2;
// The Strike that applyPreviewSetup() adds to a throw is no object of the project.
constexpr ObjectId grantedGrab = 0;
constexpr int immortalHp = 1'000'000'000;

bool occurred(const World& world, EventType type, UnitId unit, Name skill) {
    return std::ranges::any_of(world.events(), [&](const Event& event) {
        return event.type == type && event.unit == unit && event.name == skill;
    });
}

/// Turns a unit along the ground: freely if it has a heading, and else left or right.
void turnToward(World& world, UnitId unit, ArenaKind arena, Point way) {
    const Fixed heading = way.y == 0 ? Fixed(way.x > 0 ? 0 : 180) : degreesOf(way);
    const bool hasTurned =
        arena == ArenaKind::ThreeD && world.set(unit, "heading", heading) == Fault::None;
    world.set(unit, "facing", hasTurned || way.x > 0 ? 1 : -1);
}

/// Ticks on which a hit keeps the dummy from acting.
struct Stoppage {
    int start = 0;
    std::optional<int> end; ///< The first on which it can again.
};

/// Once the dummy could act again, later hits add nothing to the attacker's lead; nor does the wait
/// for a hit that lands after the attacker has recovered.
std::optional<int> advantageOf(const std::vector<Stoppage>& stoppages, int attackerFree) {
    if (stoppages.empty()) {
        return std::nullopt;
    }
    const auto later = std::ranges::upper_bound(stoppages, attackerFree, {}, &Stoppage::start);
    const Stoppage& decisive = later == stoppages.begin() ? *later : *std::prev(later);
    return decisive.end ? std::optional(*decisive.end - std::max(attackerFree, decisive.start))
                        : std::nullopt;
}

class ProbeRun {
public:
    ProbeRun(const Bundle& bundle, const SkillProbe& probe)
        : probe_(&probe), fight_(bundle, probe), skill_(probe.attacker.skill),
          attackerReadiness_(fight_.world, fight_.attacker, false, fight_.layer),
          // Its guard is forced on it, so its graph may not provide for blockstun.
          dummyReadiness_(fight_.world, fight_.dummy,
                          probe.defence == SkillProbe::Defence::Guarding) {}

    ProbeReport play() {
        readPrice();
        const int wait = mostSecondsAfterSkill * fight_.world.bundle().fps();
        end_ = tables_->length + wait;
        while (fight_.world.tick() < end_ && !isOver()) {
            playTick();
        }
        if (hasEnded_) {
            report_.frames = frames_;
        }
        if (isShooting_ || !hasEnded_) {
            report_.reach.reset();
            report_.keepsHitting = !report_.hasKilled && lastHitTick_ > end_ - wait / 2;
        }
        if (attackerFree_) {
            report_.advantage = advantageOf(stoppages_, *attackerFree_);
        }
        return std::move(report_);
    }

private:
    void readPrice() {
        const runtime::UnitRef self = fight_.player();
        const runtime::EvalContext context =
            quietContext(self).withSkill(indexOf(self.character.skills, skill_));
        const compiled::Skill& skill = self.character.skills[context.skill];
        tables_ = &skill;
        report_.cooldown = context.frames(skill.cooldown);
        report_.charges = context.frames(skill.charges);
        report_.recharge = context.frames(skill.recharge);
        for (const compiled::Cost& cost : skill.cost) {
            report_.cost.push_back({std::string(fight_.world.bundle().text(
                                        self.character.variables[cost.variable].name)),
                                    context.value(cost.amount)});
        }
    }

    bool isDummyStopped() const { return !stoppages_.empty() && !stoppages_.back().end; }
    bool mayYetReact(int tick) const {
        return report_.hits > 0 && tick <= lastHitTick_ + mostTicksToReact;
    }

    bool isOver() const {
        return report_.hasKilled || !fight_.world.contains(fight_.dummy) ||
               (hasEnded_ && !isShooting_ && !isDummyStopped() &&
                !mayYetReact(fight_.world.tick()));
    }

    void playTick() {
        const int tick = fight_.world.tick();
        if (report_.hits == 0) {
            fight_.holdDummyAloft();
        }
        // The tick may take the attacker out of its skill, which must then be seen from before.
        const std::optional<World> before =
            hasEnded_ || report_.hits == 0 ? std::nullopt : std::optional(fight_.world);
        watchDummy(tick, dummyReadiness_.stepToHit(fight_.world));
        if (!hasEnded_ && (occurred(fight_.world, EventType::SkillEnd, fight_.attacker, skill_) ||
                           fight_.running() != skill_)) {
            endSkill(before);
        }
        watchSkill();
        fight_.world.step();
        countHits(tick);
        if (!hasEnded_ && isPlayedOut()) {
            endSkill(fight_.world);
        }
        const runtime::Simulation& simulation = fight_.world.internals();
        isShooting_ =
            std::ranges::any_of(simulation.world.projectiles, [&](const runtime::Projectile& each) {
                return each.from.unit == fight_.attacker &&
                       skillOf(simulation, each).name == skill_;
            });
        if (const int left = fight_.world.cooldown(fight_.attacker, skill_);
            left > 0 && !report_.cooldownDelay) {
            report_.cooldownDelay = std::max(fight_.world.tick() + left - report_.cooldown, 0);
        }
    }

    void watchDummy(int tick, bool canAct) {
        if (report_.hits == 0) {
            dummyReadiness_.noteUndisturbed(fight_.world);
        } else if (canAct && isDummyStopped()) {
            stoppages_.back().end = tick;
        } else if (!canAct && !isDummyStopped() && mayYetReact(tick)) {
            stoppages_.push_back({tick});
        }
    }

    /// Between ticks: whether the next one would end the skill, or begin another lap.
    bool isPlayedOut() const {
        const std::optional<runtime::UnitRef> self =
            refOf(fight_.world.internals(), fight_.attacker, fight_.layer);
        if (!self || self->playhead() != tables_->length || self->unit.freeze > 0) {
            return false;
        }
        if (!tables_->repeats) {
            return true;
        }
        World next = fight_.world;
        next.step();
        return !occurred(next, EventType::Repeat, fight_.attacker, skill_);
    }

    /// What the attacker does next is played only in `sequel`, so that none of it is counted.
    void endSkill(std::optional<World> sequel) {
        hasEnded_ = true;
        if (sequel && probe_->defence != SkillProbe::Defence::Untouchable) {
            sequel->setTruth(fight_.attacker, probe_->controls.hasPlayed, true);
            attackerFree_ = recoveryIn(*sequel);
        }
        fight_.retireAttacker();
    }

    /// The first tick on which it can act. None if it goes on attacking by itself.
    std::optional<int> recoveryIn(World& world) const {
        for (; world.tick() < end_ && world.contains(fight_.attacker); world.step()) {
            if (attackerReadiness_.stepToHit(world)) {
                const runtime::UnitRef self =
                    *refOf(world.internals(), fight_.attacker, fight_.layer);
                const bool attacks = self.layer.isRunning && self.skill().isOffensive;
                return attacks ? std::nullopt : std::optional(world.tick());
            }
        }
        return std::nullopt;
    }

    /// Before the Hit phase, while the tick's Strikes are still listed.
    void watchSkill() {
        bool isActive = std::ranges::any_of(fight_.world.events(), [&](const Event& event) {
            return event.type == EventType::ProjectileStart && event.unit == fight_.attacker &&
                   event.detail == skill_;
        });
        volumes_.clear();
        addHitVolumes(fight_.world, fight_.attacker, volumes_);
        for (HitVolume& volume : volumes_) {
            if (isOfSkill(volume.source)) {
                isActive = isActive || !volume.isProjectile;
                // A sweep is sampled to a quarter of a pixel, so the fraction means nothing.
                reachTo(volume.isSolid ? Fixed((volume.front + Fixed(1) / 2).toInt())
                                       : volume.front);
                report_.volumes.push_back(std::move(volume));
            }
        }
        if (hasEnded_) {
            return;
        }
        const runtime::UnitRef self = fight_.player();
        for (const compiled::Index item : self.world.items.of(self.layer.strikes)) {
            if (self.skill().items[item].source == grantedGrab) {
                continue;
            }
            isActive = true;
            const auto& strike = self.skill().items[item].as<compiled::Strike>();
            reachTo(self.position().x + quietContext(self).value(strike.range));
        }
        // A player counts ticks, which a speed or a Repeat clip makes differ from frames.
        if (!self.unit.isFrozen) {
            if (isActive) {
                report_.activeFrames.push_back(frames_);
            }
            ++frames_;
        }
    }

    void reachTo(Fixed x) { report_.reach = std::max(report_.reach.value_or(x), x); }

    bool isOfSkill(ObjectId item) const {
        return std::ranges::count(tables_->items, item, &compiled::Item::source) > 0;
    }

    /// Not one on the attacker itself, nor a status's damage.
    bool isHitOfSkill(const Event& event) const {
        return event.type == EventType::Hit && event.unit == fight_.attacker &&
               event.other == fight_.dummy && event.name == skill_ && event.source != grantedGrab &&
               isOfSkill(event.source);
    }

    void countHits(int tick) {
        for (const Event& event : fight_.world.events()) {
            if (!isHitOfSkill(event)) {
                continue;
            }
            if (report_.hits++ == 0) {
                const bool guards = probe_->defence == SkillProbe::Defence::Guarding;
                report_.isTakenAsMeant =
                    (event.reason == Reason::Guard) == guards && event.reason != Reason::Help;
                report_.firstHitTick = tick;
            }
            report_.damage += fight_.world.field(event, "damage");
            std::erase_if(report_.landed, [&](auto hit) { return hit.source == event.source; });
            report_.landed.push_back({event.source, fight_.world.get(fight_.dummy, "stun")});
            lastHitTick_ = tick;
        }
        report_.hasKilled = report_.hits > 0 && fight_.world.get(fight_.dummy, "hp") <= 0;
    }

    const SkillProbe* probe_;
    ProbeFight fight_;
    Name skill_;
    const compiled::Skill* tables_ = nullptr;
    Readiness attackerReadiness_;
    Readiness dummyReadiness_;
    int end_ = 0; ///< The tick at which the measuring gives up.
    int frames_ = 0;
    int lastHitTick_ = 0;
    std::optional<int> attackerFree_; ///< The first tick on which it could act.
    std::vector<Stoppage> stoppages_;
    bool hasEnded_ = false;
    bool isShooting_ = false;
    std::vector<HitVolume> volumes_;
    ProbeReport report_;
};

} // namespace

ProbeFight::ProbeFight(const Bundle& bundle, const SkillProbe& probe)
    : world(bundle, 0, probe.arena),
      attacker(world
                   .spawn(probe.attacker.character, probe.attackerKey,
                          {.state = probe.attacker.state, .skill = probe.attacker.skill})
                   .unit),
      dummy(world.spawn(probe.dummy, probe.dummyKey).unit), offStage(probe.controls.offStage),
      place(probe.place) {
    using enum SkillProbe::Defence;
    const auto& states = player().character.states;
    if (const compiled::Index state = indexOf(states, probe.attacker.state);
        state != compiled::none) {
        layer = states[state].layer;
    }
    // A character's default place would shift every distance.
    world.set(attacker, "x", 0);
    world.set(attacker, "y", 0);
    turnToward(world, attacker, probe.arena.kind, {1, 0});
    world.setLevel(attacker, probe.attacker.skill, probe.level);
    world.setTarget(attacker, dummy);
    world.addStatus(attacker, "Invulnerable");
    world.set(dummy, "x", probe.place.x);
    world.set(dummy, "y", probe.place.y);
    turnToward(world, dummy, probe.arena.kind, Point() - onGround(place));
    world.setTarget(dummy, attacker);
    if (probe.defence == Untouchable) {
        world.addStatus(dummy, "Invulnerable");
    } else if (probe.defence == Guarding) {
        for (const std::string& guard : probe.guards) {
            world.addStatus(dummy, guard);
        }
    }
    if (probe.aimsAtDummy) {
        world.setAim(attacker, onGround(place));
    }
    if (probe.isImmortal) {
        world.set(dummy, "max_hp", immortalHp);
        world.set(dummy, "hp", immortalHp);
    }
}

runtime::UnitRef ProbeFight::player() const {
    return refOf(world.internals(), attacker, layer).value();
}

Name ProbeFight::running() const {
    return world.contains(attacker) && player().layer.isRunning ? player().skill().name : Name();
}

void ProbeFight::holdDummyAloft() {
    if (const std::optional<runtime::UnitRef> held = refOf(world.internals(), dummy);
        held && place.z != 0) {
        held->editExtras().height = place.z;
        held->editExtras().rise = 0;
    } else if (place.y != 0) {
        world.set(dummy, "y", place.y);
        world.set(dummy, "vy", 0);
    }
}

void ProbeFight::retireAttacker() {
    for (const std::string& state : offStage) {
        world.switchTo(attacker, state);
    }
    world.set(attacker, "vx", 0);
}

ProbeReport spar(const Bundle& bundle, const SkillProbe& probe) {
    return ProbeRun(bundle, probe).play();
}

} // namespace waza::debug
