#include "core/runtime/skills/timeline.h"

#include "core/runtime/machine/actions.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/physics/movement.h"
#include "core/runtime/skills/aim.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/world/spawning.h"

namespace waza::runtime {
namespace {

using compiled::Cue;
using compiled::Item;

/// What each track type does as a clip begins or a keyframe fires.
struct Trigger {
    const UnitRef& self;
    const Item& item;
    Index index;

    void tell(EventType type, Name name, Name detail, std::initializer_list<Datum> payload) const {
        self.emit({.type = type, .name = name, .detail = detail, .source = item.source}, payload);
    }

    void frameEvent(Name event, ListHandle data, const compiled::Actions& actions) const {
        const ListHandle payload = withDefaults(self, event, data);
        self.emit({.type = EventType::FrameEvent,
                   .name = event,
                   .detail = self.skill().name,
                   .source = item.source},
                  payload);
        run(EvalContext(self), actions);
        post(self, event, Sender::Keyframe, payload);
    }

    void operator()(const compiled::FrameEvent& key) const {
        ListHandle data;
        for (const auto& [name, program] : key.data) {
            self.world.data.append(data, compiled::datumOf(name, EvalContext(self).value(program),
                                                           program.nodes.back().type));
        }
        frameEvent(key.event, data, key.actions);
    }

    void operator()(const compiled::Strike& key) const {
        self.world.items.append(self.layer.strikes, index);
        if (key.event) {
            frameEvent(key.event, {}, {});
        }
    }

    void operator()(const compiled::Projectile& /*key*/) const { fireProjectile(self, index); }

    void operator()(const compiled::Animation& clip) const {
        tell(EventType::Sprite, clip.sprite, clip.sheet,
             {{"x", clip.offset.x}, {"y", clip.offset.y}});
    }

    void operator()(const compiled::Effect& clip) const {
        const Transform transform = transformOf(EvalContext(self), clip.aiming, Sight::PhaseStart);
        const Point at = transform.origin + pointed(clip.origin, transform);
        const bool isWanted =
            self.emit({.type = EventType::Effect, .name = clip.effect, .source = item.source},
                      {{"x", at.x},
                       {"y", at.y},
                       {"facing", transform.facing},
                       {"frames", item.end - item.start},
                       Datum::ofTruth("attached", clip.attached)});
        if (isWanted && transform.turn != 0) {
            self.simulation.log.growing.extend({"turn", transform.turn});
        }
    }

    void operator()(const compiled::Spawn& /*key*/) const { askForUnit(self, index); }
    void operator()(const compiled::HitBox& clip) const { fixTransform(clip.aiming); }
    void operator()(const compiled::Motion& clip) const {
        fixTransform(clip.aiming);
        beginMotion(self, index, clip);
    }
    void operator()(const compiled::HeldStatus& clip) const { holdStatus(self, clip.status); }

    void fixTransform(const compiled::Aiming& aiming) const {
        if (aiming.isFixed) {
            const Transform transform = transformOf(EvalContext(self), aiming, Sight::PhaseStart);
            self.world.transforms.append(self.editExtras().transforms, {index, transform});
        }
    }

    void operator()(const compiled::Sound& key) const {
        if (!key.sounds.empty()) {
            tell(EventType::Sound, key.sounds[draw(self, key.salt) % key.sounds.size()], {},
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

template <class Test> void endClips(const UnitRef& self, const Test& ends) {
    self.world.items.removeIf(self.layer.clips, [&](Index index) {
        const Item& item = self.skill().items[index];
        if (!ends(item)) {
            return false;
        }
        if (!self.unit.extras.empty()) {
            const auto isOfClip = [&](const auto& kept) { return kept.item == index; };
            self.world.transforms.removeIf(self.editExtras().transforms, isOfClip);
            self.world.displacements.removeIf(self.editExtras().displacements, isOfClip);
        }
        self.emit({.type = EventType::ClipEnd, .name = item.track, .source = item.source});
        return true;
    });
}

void rewindTo(const UnitRef& self, int frame) {
    self.layer.playhead = frame;
    self.layer.opened = frame - 1;
    ++self.layer.lap;
    if (self.skill().speed) {
        self.editExtras().playedTo = frame * frameParts;
    }
}

/// Goes back to frame 0. The old lap's clips last until that frame is opened.
void startLap(const UnitRef& self) {
    rewindTo(self, 0);
    self.world.hitRecords.clear(self.layer.hitRecords);
}

void openNewFrame(const UnitRef& self) {
    // React opens a new skill's first frame ahead of time, and a slow skill stays on a frame.
    if (self.layer.opened != self.layer.playhead) {
        ageHitRecords(self.world, self.layer.hitRecords);
        openFrame(self);
    }
}

Fixed speedOf(const EvalContext& context) {
    return std::clamp<Fixed>(context.value(context.self.character.skills[context.skill].speed), 0,
                             limits::skillSpeed);
}

/// The frames that a finished skill was still owed, as frames of the running one. A speed that no
/// play can keep up with leaves at most one play to make up for.
Fixed progressAfter(const UnitRef& self, Index finished) {
    if (finished == none || self.extras().progress == 0) {
        return 0;
    }
    const EvalContext context = quietContext(self);
    const Fixed owed = share(self.extras().progress, speedOf(context).raw(),
                             speedOf(context.withSkill(finished)).raw());
    return std::min<Fixed>(owed, std::min(self.skill().length, limits::skillSpeed));
}

/// Opens each frame that the speed passes. At a halt it stops, and makes up for that later.
void playAtSpeed(const UnitRef& self) {
    Layer& layer = self.layer;
    const compiled::Skill& skill = self.skill();
    Fixed owed = self.extras().progress + speedOf(EvalContext(self));
    const int halt = *std::ranges::upper_bound(skill.halts, layer.playhead);
    openNewFrame(self);
    while (owed >= 1 && layer.playhead < halt) {
        openNewFrame(self);
        ++layer.playhead;
        owed -= 1;
    }
    Extras& extras = self.editExtras();
    extras.progress = std::min<Fixed>(owed, limits::skillSpeed);
    const int part = layer.opened == layer.playhead ? toFrames(owed * frameParts) : 0;
    extras.playedFrom = std::exchange(extras.playedTo, layer.playhead * frameParts + part);
}

void runTimers(const UnitRef& self) {
    if (Fixed& stun = self[column::stun]; stun != 0) {
        stun = std::max(stun - 1, Fixed());
    }
    self.world.counts.removeIf(self.unit.cooldowns,
                               [](SkillCount& cooldown) { return --cooldown.count <= 0; });
    if (!self.unit.statuses.empty() || !self.extras().clipStatuses.empty()) {
        ageStatuses(self);
    }
    ++self.layer.stateTicks;
}

} // namespace

void startSkill(const UnitRef& self, Index skill, Index finished) {
    self.layer.skill = skill;
    self.layer.isRunning = true;
    startLap(self);
    if (self.skill().speed) {
        const Fixed progress = progressAfter(self, finished);
        self.editExtras().progress = progress;
    }
    if (self.skill().locksAim) {
        self.editExtras().lockedAim = self.extras().aim;
    }
    self.emit(
        {.type = EventType::SkillStart, .name = self.skill().name, .source = self.skill().source});
}

Name finishOrLoop(const UnitRef& self) {
    constexpr Name end("end");
    constexpr Name loop("loop");
    const bool loops = self.skill().loop;
    loops ? startLap(self) : endSkill(self, Reason::Finished);
    self.emit({.type = EventType::Send, .name = loops ? loop : end});
    return loops ? loop : end;
}

void repeatRange(const UnitRef& self) {
    const Item* range = nullptr;
    self.forEachClip<compiled::Repeat>([&](const Item& item, const compiled::Repeat& clip) {
        if (item.end == self.layer.playhead && self.layer.opened < item.end &&
            EvalContext(self).holds(clip.program(&model::RepeatClip::condition))) {
            range = &item;
        }
    });
    if (range == nullptr) {
        return;
    }
    rewindTo(self, range->start);
    self.world.hitRecords.removeIf(self.layer.hitRecords, [&](const HitRecord& each) {
        return self.skill().items[each.group].start >= range->start;
    });
    self.emit({.type = EventType::Repeat, .name = self.skill().name, .source = range->source});
}

void endSkill(const UnitRef& self, Reason reason) {
    Unit& unit = self.unit;
    Layer& layer = self.layer;
    endClips(self, [](const Item&) { return true; });
    self.world.items.clear(layer.strikes);
    self.world.hitRecords.clear(layer.hitRecords);
    self.emit({.type = EventType::SkillEnd,
               .reason = reason,
               .name = self.skill().name,
               .source = self.skill().source});
    layer.isRunning = false;
    if (reason == Reason::Interrupted) {
        layer.skill = none;
        dropPending(self,
                    [](const PendingEvent& event) { return event.sender == Sender::Keyframe; });
        return;
    }
    // What a finished skill sent is not the next skill's to drop.
    for (PendingEvent& event : self.world.pending.of(unit.pending)) {
        event.sender = event.sender == Sender::Keyframe ? Sender::Unit : event.sender;
    }
}

void openFrame(const UnitRef& self) {
    Layer& layer = self.layer;
    const compiled::Skill& skill = self.skill();
    if (layer.opened < 0 || skill.repeats) {
        // The playhead may have gone back.
        endClips(self, [&](const Item& item) { return item.start >= layer.playhead; });
    }
    layer.opened = layer.playhead;
    for (auto cue = std::ranges::lower_bound(skill.cues, layer.opened, {}, &Cue::frame);
         cue != skill.cues.end() && cue->frame == layer.opened; ++cue) {
        const Item& item = skill.items[cue->item];
        if (cue->kind == Cue::Kind::End) {
            endClips(self, [&](const Item& active) { return &active == &item; });
        } else if (item.when == none || EvalContext(self).holds(skill.conditions[item.when])) {
            if (cue->kind == Cue::Kind::Begin) {
                self.world.items.append(layer.clips, cue->item);
                self.emit(
                    {.type = EventType::ClipBegin, .name = item.track, .source = item.source});
            }
            std::visit(Trigger{self, item, cue->item}, item.does);
        }
    }
}

void play(const UnitRef& self) {
    Layer& layer = self.layer;
    if (const compiled::State& leaf = self.character.states[layer.state]; leaf.hasUpdates) {
        for (const Index state : leaf.path) {
            run(EvalContext(self), self.character.states[state].update);
        }
    }
    if (layer.isRunning && self.skill().speed) {
        playAtSpeed(self);
    } else if (layer.isRunning) {
        openNewFrame(self);
        ++layer.playhead;
    } else if (self.extras().progress != 0) {
        self.editExtras().progress = 0;
    }
    runTimers(self);
    runHandlers(self);
}

void ageHitRecords(WorldState& world, ListHandle& hitRecords) {
    world.hitRecords.removeIf(hitRecords, [](HitRecord& each) {
        const int frames = each.framesToAgain;
        each.framesToAgain = std::max(frames - 1, 0);
        return frames == 1;
    });
}

} // namespace waza::runtime
