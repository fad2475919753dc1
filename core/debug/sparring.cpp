#include "core/debug/sparring.h"

#include "core/base/arithmetic.h"
#include "core/runtime/reading.h"

#include <algorithm>

namespace waza::debug {
namespace {

// Beyond the skill's own length: for hit-stop, projectiles in flight, and the dummy to get up.
constexpr int mostSecondsAfterSkill = 30;
constexpr int immortalHp = 1'000'000'000;

Fixed frontOf(const LiveShape& shape) {
    const Fixed radius = shape.box.width / 2;
    if (shape.form != LiveShape::Form::Sector) {
        return shape.box.x + shape.box.width;
    }
    const Fixed turn = abs(shape.direction % 360);
    const Fixed offAhead = std::max(std::min(turn, 360 - turn) - shape.spread / 2, Fixed());
    return shape.box.x + radius + radius * std::max(direction(offAhead).x, Fixed());
}

class SparringMatch {
public:
    SparringMatch(const Bundle& bundle, const Sparring& sparring)
        : sparring_(&sparring), ring_(bundle, sparring), skill_(sparring.performer.skill) {}

    SparringReport play() {
        readPrice();
        const int end = length_ + mostSecondsAfterSkill * ring_.world.bundle().fps();
        while (ring_.world.tick() < end && !isOver()) {
            playTick();
        }
        if (isShooting_) {
            report_.reach.reset();
        }
        if (report_.hits > 0 && performerFree_ && dummyFree_) {
            report_.advantage = *dummyFree_ - *performerFree_;
        }
        return std::move(report_);
    }

private:
    void readPrice() {
        const runtime::Actor actor = *actorOf(ring_.world.internals(), ring_.performer);
        const runtime::Reading reading =
            quietReading(actor).withSkill(indexOf(actor.character.skills, skill_));
        const compiled::Skill& skill = actor.character.skills[reading.skill];
        length_ = skill.length;
        report_.cooldown = reading.frames(skill.cooldown);
        for (const compiled::Cost& cost : skill.cost) {
            report_.cost.push_back({std::string(ring_.world.bundle().text(
                                        actor.character.variables[cost.variable].name)),
                                    reading.value(cost.amount)});
        }
    }

    bool isOver() const {
        return report_.hasKilled || !ring_.world.contains(ring_.dummy) ||
               (performerFree_ && !isShooting_ && (report_.hits == 0 || dummyFree_));
    }

    void playTick() {
        const int tick = ring_.world.tick();
        if (report_.hits == 0) {
            ring_.holdDummyAloft();
        }
        const bool isShaken = ring_.world.freeze(ring_.dummy) > 0 ||
                              ring_.world.get(ring_.dummy, "stun") > 0 ||
                              (report_.hits > 0 && ring_.world.get(ring_.dummy, "on_floor") == 0);
        ring_.world.stepToHit();
        if (report_.hits == 0) {
            restingState_ = ring_.world.state(ring_.dummy);
        } else if (!dummyFree_ && !isShaken && isDummyItself()) {
            dummyFree_ = tick;
        }
        watchSkill(tick);
        ring_.world.step();
        countHits(tick);
        if (!performerFree_ && isPlayedOut_ && ring_.world.freeze(ring_.performer) == 0) {
            retirePerformer(tick + 1);
        }
        ring_.world.listProjectiles(projectiles_);
        isShooting_ = std::ranges::find(projectiles_, ring_.performer, &LiveProjectile::owner) !=
                      projectiles_.end();
    }

    /// A flinch, a fall and a getting up are skills that neither loop nor attack.
    bool isDummyItself() const {
        if (!ring_.world.contains(ring_.dummy)) {
            return false;
        }
        const runtime::Actor dummy = *actorOf(ring_.world.internals(), ring_.dummy);
        return ring_.world.state(ring_.dummy) == restingState_ || !dummy.unit.isRunning ||
               dummy.skill().loop || dummy.skill().isOffensive;
    }

    /// It leaves the stage, so that nothing that it does next is counted. Its projectiles fly on.
    void retirePerformer(int freeTick) {
        performerFree_ = freeTick;
        ring_.world.despawn(ring_.performer);
    }

    /// Before the Hit phase, while the tick's Strikes are still listed.
    void watchSkill(int tick) {
        const auto occurred = [&](EventType type) {
            return std::ranges::any_of(ring_.world.events(), [&](const Event& event) {
                return event.type == type && event.unit == ring_.performer;
            });
        };
        if (!performerFree_ &&
            (occurred(EventType::SkillEnd) || ring_.world.skill(ring_.performer) != skill_)) {
            retirePerformer(tick);
        }
        bool isActive = occurred(EventType::ProjectileStart);
        ring_.world.listShapes(shapes_);
        for (const LiveShape& shape : shapes_) {
            if (shape.unit == ring_.performer && shape.use != LiveShape::Use::Hurt) {
                isActive = isActive || shape.use == LiveShape::Use::Hit;
                report_.shapes.push_back(shape);
                reachTo(frontOf(shape));
            }
        }
        if (performerFree_) {
            return;
        }
        const runtime::Actor actor = *actorOf(ring_.world.internals(), ring_.performer);
        for (const compiled::Index item : actor.world.items.of(actor.unit.strikes)) {
            isActive = true;
            const auto& strike = std::get<compiled::Strike>(actor.skill().items[item].does);
            reachTo(actor.position().x + quietReading(actor).value(strike.range));
        }
        // At another speed, a player counts the ticks for which it plays.
        const int frame =
            actor.skill().speed ? report_.frames - (actor.unit.isFrozen ? 1 : 0) : actor.frame();
        if (isActive && frame >= report_.frames) {
            report_.activeFrames.push_back(frame);
        }
        report_.frames = frame + 1;
        isPlayedOut_ = actor.playhead() == length_;
    }

    void reachTo(Fixed x) { report_.reach = std::max(report_.reach.value_or(x), x); }

    void countHits(int tick) {
        for (const Event& event : ring_.world.events()) {
            if (event.type != EventType::Hit || event.unit != ring_.performer) {
                continue;
            }
            if (report_.hits++ == 0) {
                const bool guards = sparring_->stance == Sparring::Stance::Guarding;
                report_.isTakenAsMeant = event.reason == (guards ? Reason::Guard : Reason::Hit);
                report_.firstHitTick = tick;
            }
            report_.damage += ring_.world.field(event, "damage");
            dummyFree_.reset();
        }
        report_.hasKilled = report_.hits > 0 && ring_.world.get(ring_.dummy, "hp") <= 0;
    }

    const Sparring* sparring_;
    Ring ring_;
    Name skill_;
    int length_ = 0;
    Name restingState_;
    std::optional<int> performerFree_; ///< The first tick on which it could act.
    std::optional<int> dummyFree_;
    bool isPlayedOut_ = false;
    bool isShooting_ = false;
    std::vector<LiveShape> shapes_;
    std::vector<LiveProjectile> projectiles_;
    SparringReport report_;
};

} // namespace

Ring::Ring(const Bundle& bundle, const Sparring& sparring)
    : world(bundle, 0, sparring.arena),
      performer(world
                    .spawn(sparring.performer.character, 1,
                           {.state = sparring.performer.state, .skill = sparring.performer.skill})
                    .unit),
      dummy(world.spawn(sparring.dummy, 2).unit), dummyY(sparring.place.y) {
    using enum Sparring::Stance;
    // A character's default place would shift every distance.
    world.set(performer, "x", 0);
    world.set(performer, "y", 0);
    world.set(performer, "facing", 1);
    world.setLevel(performer, sparring.performer.skill, sparring.level);
    world.setTarget(performer, dummy);
    world.addStatus(performer, "Invulnerable");
    world.set(dummy, "x", sparring.place.x);
    world.set(dummy, "y", sparring.place.y);
    world.set(dummy, "facing", sparring.place.x < 0 ? 1 : -1);
    world.setTarget(dummy, performer);
    if (sparring.stance != Open) {
        world.addStatus(dummy, sparring.stance == Guarding ? "Guard" : "Invulnerable");
    }
    if (sparring.isImmortal) {
        world.set(dummy, "hp", immortalHp);
    }
}

void Ring::holdDummyAloft() {
    if (dummyY != 0) {
        world.set(dummy, "y", dummyY);
        world.set(dummy, "vy", 0);
    }
}

SparringReport spar(const Bundle& bundle, const Sparring& sparring) {
    return SparringMatch(bundle, sparring).play();
}

} // namespace waza::debug
