#include "core/runtime/timeline.h"

#include "core/runtime/actions.h"
#include "core/runtime/aim.h"
#include "core/runtime/handlers.h"
#include "core/runtime/lives.h"
#include "core/runtime/movement.h"
#include "core/runtime/pending.h"
#include "core/runtime/projectiles.h"
#include "core/runtime/statuses.h"

namespace waza::runtime {
namespace {

using compiled::Cue;
using compiled::Item;

/// What each track type does as a clip begins or a keyframe fires.
struct Trigger {
    const Actor& actor;
    const Item& item;
    Index index;

    void tell(EventType type, Name name, Name detail, std::initializer_list<Datum> payload) const {
        actor.emit({.type = type, .name = name, .detail = detail, .source = item.source}, payload);
    }

    void frameEvent(Name event, Chain data, const compiled::Actions& actions) const {
        const Chain payload = withDefaults(actor, event, data);
        actor.emit({.type = EventType::FrameEvent,
                    .name = event,
                    .detail = actor.skill().name,
                    .source = item.source},
                   payload);
        run(Reading(actor), actions);
        post(actor, event, Sender::Keyframe, payload);
    }

    void operator()(const compiled::FrameEvent& key) const {
        Chain data;
        for (const auto& [name, program] : key.data) {
            actor.world.data.append(data, compiled::datumOf(name, Reading(actor).value(program),
                                                            program.nodes.back().type));
        }
        frameEvent(key.event, data, key.actions);
    }

    void operator()(const compiled::Strike& key) const {
        actor.world.items.append(actor.layer.strikes, index);
        if (key.event) {
            frameEvent(key.event, {}, {});
        }
    }

    void operator()(const compiled::Projectile& /*key*/) const { fireProjectile(actor, index); }

    void operator()(const compiled::Animation& clip) const {
        tell(EventType::Sprite, clip.sprite, clip.sheet,
             {{"x", clip.offset.x}, {"y", clip.offset.y}});
    }

    void operator()(const compiled::Effect& clip) const {
        const Stance stance = stanceOf(Reading(actor), clip.aiming, Sight::PhaseStart);
        const Point at = stance.origin + pointed(clip.origin, stance);
        const bool isWanted =
            actor.emit({.type = EventType::Effect, .name = clip.effect, .source = item.source},
                       {{"x", at.x},
                        {"y", at.y},
                        {"facing", stance.facing},
                        {"frames", item.end - item.start},
                        Datum::ofTruth("attached", clip.attached)});
        if (isWanted && stance.turn != 0) {
            actor.simulation.log.growing.extend({"turn", stance.turn});
        }
    }

    void operator()(const compiled::Spawn& /*key*/) const { askForUnit(actor, index); }
    void operator()(const compiled::HitBox& clip) const { fixStance(clip.aiming); }
    void operator()(const compiled::Motion& clip) const {
        fixStance(clip.aiming);
        beginMotion(actor, index, clip);
    }
    void operator()(const compiled::HeldStatus& clip) const { holdStatus(actor, clip.status); }

    void fixStance(const compiled::Aiming& aiming) const {
        if (aiming.isFixed) {
            const Stance stance = stanceOf(Reading(actor), aiming, Sight::PhaseStart);
            actor.world.stances.append(actor.editExtras().stances, {index, stance});
        }
    }

    void operator()(const compiled::Sound& key) const {
        if (!key.sounds.empty()) {
            tell(EventType::Sound, key.sounds[draw(actor, key.salt) % key.sounds.size()], {},
                 {{"volume", key.volume}});
        }
    }

    void operator()(const compiled::Camera& clip) const {
        tell(EventType::Camera, {}, {},
             {{"shake", clip.shake}, {"flash", clip.flash}, {"frames", item.end - item.start}});
    }

    /// The others act while they are among the unit's active clips.
    template <class Other> void operator()(const Other& /*clip*/) const {}
};

template <class Test> void endClips(const Actor& actor, const Test& ends) {
    actor.world.items.removeIf(actor.layer.clips, [&](Index index) {
        const Item& item = actor.skill().items[index];
        if (!ends(item)) {
            return false;
        }
        if (!actor.unit.extras.empty()) {
            const auto isOfClip = [&](const auto& kept) { return kept.item == index; };
            actor.world.stances.removeIf(actor.editExtras().stances, isOfClip);
            actor.world.displacements.removeIf(actor.editExtras().displacements, isOfClip);
        }
        actor.emit({.type = EventType::ClipEnd, .name = item.track, .source = item.source});
        return true;
    });
}

void rewindTo(const Actor& actor, int frame) {
    actor.layer.playhead = frame;
    actor.layer.opened = frame - 1;
    ++actor.layer.lap;
    if (actor.skill().speed) {
        actor.editExtras().playedTo = frame * frameParts;
    }
}

/// Goes back to frame 0. The old lap's clips last until that frame is opened.
void startLap(const Actor& actor) {
    rewindTo(actor, 0);
    actor.world.struck.clear(actor.layer.struck);
}

void openNewFrame(const Actor& actor) {
    // React opens a new skill's first frame ahead of time, and a slow skill stays on a frame.
    if (actor.layer.opened != actor.layer.playhead) {
        ageStruck(actor.world, actor.layer.struck);
        openFrame(actor);
    }
}

Fixed speedOf(const Reading& reading) {
    return std::clamp<Fixed>(reading.value(reading.actor.character.skills[reading.skill].speed), 0,
                             limits::skillSpeed);
}

/// The frames that a finished skill was still owed, as frames of the running one. A speed that no
/// play can keep up with leaves at most one play to make up for.
Fixed progressAfter(const Actor& actor, Index finished) {
    if (finished == none || actor.extras().progress == 0) {
        return 0;
    }
    const Reading reading = quietReading(actor);
    const Fixed owed = share(actor.extras().progress, speedOf(reading).raw(),
                             speedOf(reading.withSkill(finished)).raw());
    return std::min<Fixed>(owed, std::min(actor.skill().length, limits::skillSpeed));
}

/// Opens each frame that the speed passes. At a halt it stops, and makes up for that later.
void playAtSpeed(const Actor& actor) {
    Layer& layer = actor.layer;
    const compiled::Skill& skill = actor.skill();
    Fixed owed = actor.extras().progress + speedOf(Reading(actor));
    const int halt = *std::ranges::upper_bound(skill.halts, layer.playhead);
    openNewFrame(actor);
    while (owed >= 1 && layer.playhead < halt) {
        openNewFrame(actor);
        ++layer.playhead;
        owed -= 1;
    }
    Extras& extras = actor.editExtras();
    extras.progress = std::min<Fixed>(owed, limits::skillSpeed);
    const int part = layer.opened == layer.playhead ? toFrames(owed * frameParts) : 0;
    extras.playedFrom = std::exchange(extras.playedTo, layer.playhead * frameParts + part);
}

void runTimers(const Actor& actor) {
    if (Fixed& stun = actor[column::stun]; stun != 0) {
        stun = std::max(stun - 1, Fixed());
    }
    actor.world.counts.removeIf(actor.unit.cooldowns,
                                [](SkillCount& cooldown) { return --cooldown.count <= 0; });
    if (!actor.unit.statuses.empty() || !actor.extras().clipStatuses.empty()) {
        ageStatuses(actor);
    }
    ++actor.layer.stateTicks;
}

} // namespace

void startSkill(const Actor& actor, Index skill, Index finished) {
    actor.layer.skill = skill;
    actor.layer.isRunning = true;
    startLap(actor);
    if (actor.skill().speed) {
        const Fixed progress = progressAfter(actor, finished);
        actor.editExtras().progress = progress;
    }
    if (actor.skill().locksAim) {
        actor.editExtras().lockedAim = actor.extras().aim;
    }
    actor.emit({.type = EventType::SkillStart,
                .name = actor.skill().name,
                .source = actor.skill().source});
}

Name finishOrLoop(const Actor& actor) {
    constexpr Name end("end");
    constexpr Name loop("loop");
    const bool loops = actor.skill().loop;
    loops ? startLap(actor) : endSkill(actor, Reason::Finished);
    actor.emit({.type = EventType::Send, .name = loops ? loop : end});
    return loops ? loop : end;
}

void repeatRange(const Actor& actor) {
    const Item* range = nullptr;
    actor.forEachClip<compiled::Repeat>([&](const Item& item, const compiled::Repeat& clip) {
        if (item.end == actor.layer.playhead && actor.layer.opened < item.end &&
            Reading(actor).holds(clip.program(&model::RepeatClip::condition))) {
            range = &item;
        }
    });
    if (range == nullptr) {
        return;
    }
    rewindTo(actor, range->start);
    actor.world.struck.removeIf(actor.layer.struck, [&](const Struck& each) {
        return actor.skill().items[each.group].start >= range->start;
    });
    actor.emit({.type = EventType::Repeat, .name = actor.skill().name, .source = range->source});
}

void endSkill(const Actor& actor, Reason reason) {
    Unit& unit = actor.unit;
    Layer& layer = actor.layer;
    endClips(actor, [](const Item&) { return true; });
    actor.world.items.clear(layer.strikes);
    actor.world.struck.clear(layer.struck);
    actor.emit({.type = EventType::SkillEnd,
                .reason = reason,
                .name = actor.skill().name,
                .source = actor.skill().source});
    layer.isRunning = false;
    if (reason == Reason::Interrupted) {
        layer.skill = none;
        dropPending(actor,
                    [](const PendingEvent& event) { return event.sender == Sender::Keyframe; });
        return;
    }
    // What a finished skill sent is not the next skill's to drop.
    for (PendingEvent& event : actor.world.pending.of(unit.pending)) {
        event.sender = event.sender == Sender::Keyframe ? Sender::Unit : event.sender;
    }
}

void openFrame(const Actor& actor) {
    Layer& layer = actor.layer;
    const compiled::Skill& skill = actor.skill();
    if (layer.opened < 0 || skill.repeats) {
        // The playhead may have gone back.
        endClips(actor, [&](const Item& item) { return item.start >= layer.playhead; });
    }
    layer.opened = layer.playhead;
    for (auto cue = std::ranges::lower_bound(skill.cues, layer.opened, {}, &Cue::frame);
         cue != skill.cues.end() && cue->frame == layer.opened; ++cue) {
        const Item& item = skill.items[cue->item];
        if (cue->kind == Cue::Kind::End) {
            endClips(actor, [&](const Item& active) { return &active == &item; });
        } else if (item.when == none || Reading(actor).holds(skill.conditions[item.when])) {
            if (cue->kind == Cue::Kind::Begin) {
                actor.world.items.append(layer.clips, cue->item);
                actor.emit(
                    {.type = EventType::ClipBegin, .name = item.track, .source = item.source});
            }
            std::visit(Trigger{actor, item, cue->item}, item.does);
        }
    }
}

void play(const Actor& actor) {
    Layer& layer = actor.layer;
    if (const compiled::State& leaf = actor.character.states[layer.state]; leaf.hasUpdates) {
        for (const Index state : leaf.path) {
            run(Reading(actor), actor.character.states[state].update);
        }
    }
    if (layer.isRunning && actor.skill().speed) {
        playAtSpeed(actor);
    } else if (layer.isRunning) {
        openNewFrame(actor);
        ++layer.playhead;
    } else if (actor.extras().progress != 0) {
        actor.editExtras().progress = 0;
    }
    runTimers(actor);
    runHandlers(actor);
}

void ageStruck(WorldState& world, Chain& struck) {
    world.struck.removeIf(struck, [](Struck& each) {
        const int frames = each.framesToAgain;
        each.framesToAgain = std::max(frames - 1, 0);
        return frames == 1;
    });
}

} // namespace waza::runtime
