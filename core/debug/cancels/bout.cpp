#include "core/debug/cancels/bout.h"

#include "core/base/arithmetic.h"
#include "core/debug/history/unit_view.h"
#include "core/recording/script.h"
#include "core/runtime/skills/projectiles.h"

#include <algorithm>

namespace waza::debug {

Fixed Bout::distance() const {
    const auto apart = [&](Name axis) {
        return world().get(opponent(), axis) - world().get(attacker(), axis);
    };
    return length(Point{apart("x"), hasGroundPlane(world().arena().kind) ? apart("y") : Fixed()});
}

void Bout::watchFirst(Name skill, int tick) {
    first_ = {attacker(), skill};
    firstDue_ = tick;
}

void Bout::watchSecond(UnitId unit, Name skill) {
    second_ = {unit, skill};
}

void Bout::watchVictim(UnitId victim, std::shared_ptr<const Readiness> readiness) {
    victim_ = victim;
    readiness_ = std::move(readiness);
}

void Bout::giveInputs(World& world) const {
    if (world.tick() == firstDue_) {
        world.removeStatus(attacker(), "Invulnerable");
    }
    // Each player keeps the pointer on the other.
    for (const auto& [unit, other] :
         {std::pair(attacker(), opponent()), {opponent(), attacker()}}) {
        if (const std::optional<runtime::UnitRef> mark = refOf(world.internals(), other)) {
            world.setAim(unit, onGround(markOn(*mark)));
        }
    }
    for (const auto& [sequence, due] : inputs_) {
        for (const model::Step& step : sequence->steps) {
            if (due + step.tick == world.tick()) {
                recording::applyStep(world, step);
            }
        }
    }
}

World Bout::withInputs() const {
    World next = world();
    giveInputs(next);
    return next;
}

void Bout::step() {
    World& world = fight_.world;
    const int now = world.tick();
    if (!first_.hit) {
        fight_.holdDummyAloft();
    }
    giveInputs(world);
    starts_.clear();
    if (first_.hit && readiness_) {
        if (victim_ == opponent() && (world.combo(victim_) > 0 || world.holder(victim_))) {
            lastInCombo_ = now;
        }
        if (!readiness_->stepToHit(world)) {
            lastHelpless_ = now;
        }
        noteEvents();
    }
    world.step();
    noteEvents();
    // To Readiness, a unit that attacks is one that can act.
    const bool isCutShortNow = first_.end == now && second_.hit == now;
    if (first_.hit && victim_ == attacker() && (!first_.end || isCutShortNow)) {
        lastHelpless_ = now;
    }
}

void Bout::stepTo(int tick) {
    while (this->tick() < tick) {
        step();
    }
}

void Bout::noteEvents() {
    for (const Event& event : world().events()) {
        if (event.type == EventType::Switch || event.type == EventType::SkillStart) {
            starts_.push_back(event);
        }
        note(event);
    }
}

void Bout::note(const Event& event) {
    const auto isOf = [&](const SkillPlay& play, Name skill) {
        return event.unit == play.unit && skill == play.skill;
    };
    if (event.type == EventType::Hit) {
        noteHit(event);
    } else if (event.type == EventType::SkillStart) {
        noteStart(event);
    }
    for (SkillPlay* play : {&first_, &second_}) {
        if (!play->start || play->end) {
            continue;
        }
        if (event.type == EventType::SkillEnd && isOf(*play, event.name)) {
            play->end = event.tick;
        } else if (event.type == EventType::ProjectileStart && isOf(*play, event.detail)) {
            play->shot = play->shot.value_or(event.tick);
        }
    }
}

void Bout::noteStart(const Event& start) {
    if (start.unit == first_.unit && start.name == first_.skill && start.tick == firstDue_) {
        first_.start = start.tick;
        return;
    }
    if (start.unit != second_.unit || !first_.start || second_.start || intruder_) {
        return;
    }
    if (start.name == second_.skill) {
        second_.start = start.tick;
    } else if (const auto layer = layerPlaying(world(), start.unit, start.name);
               layer && layer->skill()->isOffensive && !layer->skill()->loop) {
        intruder_ = start.name;
    }
}

void Bout::noteHit(const Event& hit) {
    const auto isOf = [&](const SkillPlay& play) {
        return play.start && hit.unit == play.unit && hit.name == play.skill &&
               hit.other == (play.unit == attacker() ? opponent() : attacker()) &&
               hit.reason != Reason::Help;
    };
    // Where a skill follows itself, the first one's projectile may still be on its way.
    const bool isOfFirst =
        isOf(first_) && (!isOf(second_) || !first_.hit || (first_.shot && !second_.shot));
    if (!isOfFirst && !isOf(second_)) {
        return;
    }
    SkillPlay& play = isOfFirst ? first_ : second_;
    if (!play.hit) {
        play.hit = hit.tick;
        play.isGuarded = hit.reason == Reason::Guard;
    }
    play.lastHit = hit.tick;
}

bool Bout::isOver(const SkillPlay& play) const {
    const runtime::Simulation& simulation = world().internals();
    return play.end &&
           std::ranges::none_of(simulation.world.projectiles, [&](const runtime::Projectile& each) {
               return each.from.unit == play.unit && skillOf(simulation, each).name == play.skill;
           });
}

void forEachStart(Bout bout, UnitId unit, const Move& move, int first, int end,
                  const std::function<bool(Bout&)>& visit) {
    const auto isWanted = [&](const Event& event) {
        return event.unit == unit &&
               (move.skill ? event.type == EventType::SkillStart && event.name == move.skill
                           : event.type == EventType::Switch && event.name == move.state);
    };
    const int lead = move.inputs->lead();
    Bout trial = bout;
    for (int tick = std::max(first, bout.tick() + lead); tick < end; ++tick) {
        bout.stepTo(tick - lead);
        trial = bout;
        trial.give(*move.inputs, tick);
        trial.stepTo(tick + 1);
        if (std::ranges::any_of(trial.starts(), isWanted) && visit(trial)) {
            return;
        }
    }
}

} // namespace waza::debug
