#include "core/runtime/skills/timeline.h"

#include "core/runtime/machine/actions.h"
#include "core/runtime/machine/handlers.h"
#include "core/runtime/machine/layers.h"
#include "core/runtime/machine/pending_events.h"
#include "core/runtime/physics/movement.h"
#include "core/runtime/skills/aim.h"
#include "core/runtime/skills/animation.h"
#include "core/runtime/skills/cooldowns.h"
#include "core/runtime/skills/projectiles.h"
#include "core/runtime/skills/statuses.h"
#include "core/runtime/world/spawning.h"

namespace waza::runtime {
namespace {

using compiled::Cue;
using compiled::Item;

ListHandle valuesOf(const UnitRef& self, const std::vector<compiled::PayloadField>& fields) {
    ListHandle values;
    for (const auto& [name, program] : fields) {
        self.world.data.append(
            values, compiled::datumOf(name, EvalContext(self).value(program), program.type()));
    }
    return values;
}

/// ClipBegin, ClipEnd or Keyframe. Only a team's own tracks have `values`.
[[gnu::noinline]] void announceItem(const UnitRef& self, EventType type, const Item& item,
                                    ListHandle values = {}) {
    const Name skill = type == EventType::Keyframe ? self.skill().name : Name();
    if (!self.emitOfLayer(
            {.type = type, .name = item.track, .detail = skill, .source = item.source})) {
        return;
    }
    EventList& events = self.simulation.log.growing;
    for (const Datum& datum : self.world.data.of(values)) {
        events.extend(datum);
    }
    if (item.is<compiled::CustomClip>()) {
        events.extend({"id"_name, clipIdOf(self.layerIndex, self.indexOf(item))});
    }
}

/// What each track type does as a clip begins or a keyframe fires.
struct Trigger {
    const UnitRef& self;
    const Item& item;
    Index index;

    void tell(EventType type, Name name, Name detail, std::initializer_list<Datum> payload) const {
        self.emit({.type = type, .name = name, .detail = detail, .source = item.source}, payload);
    }

    [[gnu::noinline]] void frameEvent(Name event, ListHandle data,
                                      const compiled::Actions& actions) const {
        const ListHandle payload = withDefaults(self, event, data);
        self.emit({.type = EventType::FrameEvent,
                   .name = event,
                   .detail = self.skill().name,
                   .source = item.source},
                  payload);
        if (self.layerIndex != 0 && self.simulation.log.wants(EventType::FrameEvent)) {
            self.simulation.log.growing.extend(
                Datum::ofText("layer"_name, self.character.layers[self.layerIndex].name));
        }
        run(EvalContext(self), actions);
        post(self, event, Sender::Keyframe, payload);
    }

    void operator()(const compiled::FrameEvent& key) const {
        frameEvent(key.event, valuesOf(self, key.data), key.actions);
    }

    void operator()(const compiled::CustomKeyframe& key) const {
        ListHandle values = valuesOf(self, key.data);
        announceItem(self, EventType::Keyframe, item, values);
        self.world.data.clear(values);
    }

    void operator()(const compiled::Strike& key) const {
        self.world.items.append(self.layer.strikes, index);
        if (key.event) {
            frameEvent(key.event, {}, {});
        }
    }

    void operator()(const compiled::Projectile& /*key*/) const { fireProjectile(self, index); }
    void operator()(const compiled::Area& /*key*/) const { fireProjectile(self, index); }

    void operator()(const compiled::Animation& clip) const {
        if (clip.sprite || !clip.clip) {
            self.emitOfLayer({.type = EventType::Sprite,
                              .name = clip.sprite,
                              .detail = clip.sheet,
                              .source = item.source},
                             {{"x"_name, clip.offset.x}, {"y"_name, clip.offset.y}});
        }
    }

    [[gnu::noinline]] void operator()(const compiled::Effect& clip) const {
        const Transform transform = transformOf(EvalContext(self), clip.aiming, Sight::PhaseStart);
        const Vector3 offset = mounted(self, clip.origin, clip.mount, transform);
        const Point at = transform.origin + onGround(offset);
        const bool isWanted =
            self.emit({.type = EventType::Effect, .name = clip.effect, .source = item.source},
                      {{"x"_name, at.x},
                       {"y"_name, at.y},
                       {"facing"_name, transform.facing},
                       {"frames"_name, item.end - item.start},
                       Datum::ofTruth("attached"_name, clip.attached)});
        if (isWanted && (transform.turn != 0 || self.isIn3d())) {
            self.simulation.log.growing.extend({"turn"_name, transform.turn});
        }
        if (isWanted && self.isIn3d()) {
            self.simulation.log.growing.extend(
                {"z"_name, heightOfAnchor(self, clip.aiming) + offset.z});
        }
        if (isWanted && clip.mount.bone != none) {
            self.simulation.log.growing.extend(
                Datum::ofText("bone"_name, self.skill().bones[clip.mount.bone].name));
        }
    }

    void operator()(const compiled::Spawn& /*key*/) const { askForUnit(self, index); }
    void operator()(const compiled::HitBox& clip) const { fixTransform(clip.aiming); }
    void operator()(const compiled::Motion& clip) const {
        fixTransform(clip.aiming);
        beginMotion(self, index, clip);
    }
    void operator()(const compiled::HeldStatus& clip) const { holdStatus(self, clip.status); }

    [[gnu::noinline]] void fixTransform(const compiled::Aiming& aiming) const {
        if (aiming.isFixed) {
            const Transform transform = transformOf(EvalContext(self), aiming, Sight::PhaseStart);
            self.world.transforms.append(self.editLayerExtras().transforms, {index, transform});
        }
    }

    void operator()(const compiled::Sound& key) const {
        if (!key.sounds.empty()) {
            tell(EventType::Sound, key.sounds[draw(self, key.salt) % key.sounds.size()], {},
                 {{"volume"_name, key.volume}});
        }
    }

    void operator()(const compiled::Camera& clip) const {
        tell(EventType::Camera, {}, {},
             {{"shake"_name, clip.shake},
              {"flash"_name, clip.flash},
              {"frames"_name, item.end - item.start}});
    }

    /// The others act while they are among the unit's active clips.
    template <class Other> void operator()(const Other& /*clip*/) const {}
};

[[gnu::always_inline]] inline void beginClip(const UnitRef& self, const Item& item, Index index) {
    self.world.items.append(self.layer.clips, index);
    self.layer.clipMarks |= marksOf(self.character, item);
    ListHandle values;
    if (const auto* custom = item.find<compiled::CustomClip>()) {
        values = valuesOf(self, custom->data);
        self.world.clipValues.append(self.editLayerExtras().clipValues, {index, values});
    }
    if (self.simulation.log.wants(EventType::ClipBegin)) {
        announceItem(self, EventType::ClipBegin, item, values);
    }
}

/// Frees what the layer has kept for a clip, but for its values, which the caller then owns.
[[gnu::noinline]] ListHandle forgetClip(const UnitRef& self, Index index) {
    LayerExtras& extras = self.editLayerExtras();
    const auto isOfClip = [&](const auto& kept) { return kept.item == index; };
    const ClipValues* kept =
        self.world.clipValues.find(extras.clipValues, index, &ClipValues::item);
    const ListHandle values = kept == nullptr ? ListHandle() : kept->values;
    self.world.transforms.removeIf(extras.transforms, isOfClip);
    self.world.displacements.removeIf(extras.displacements, isOfClip);
    self.world.clipValues.removeIf(extras.clipValues, isOfClip);
    return values;
}

template <class Test>
void endClips(const UnitRef& self, const Test& ends, bool isInterrupted = false) {
    std::uint32_t marksLeft = 0;
    const Item* items = self.skill().items.data();
    self.world.items.removeIf(self.layer.clips, [&](Index index) {
        const Item& item = items[index];
        if (!ends(item)) {
            marksLeft |= marksOf(self.character, item);
            return false;
        }
        ListHandle values;
        if (!self.unit.extras.empty() || self.layerIndex != 0) {
            values = forgetClip(self, index);
            if (const auto* held = item.find<compiled::HeldStatus>()) {
                releaseStatus(self, held->status, isInterrupted);
            }
        }
        if (self.simulation.log.wants(EventType::ClipEnd)) {
            announceItem(self, EventType::ClipEnd, item, values);
        }
        self.world.data.clear(values);
        return true;
    });
    self.layer.clipMarks = marksLeft;
}

void rewindTo(const UnitRef& self, int frame) {
    self.layer.playhead = frame;
    self.layer.opened = frame - 1;
    self.layer.nextCue = 0;
    ++self.layer.lap;
    if (self.skill().speed) {
        self.editLayerExtras().playedTo = frame * frameParts;
    }
}

/// Goes back to frame 0. The old lap's clips last until that frame is opened.
void startLap(const UnitRef& self) {
    rewindTo(self, 0);
    self.world.hitRecords.clear(self.layer.hitRecords);
}

[[gnu::always_inline]] inline void openNewFrame(const UnitRef& self, const compiled::Skill& skill) {
    Layer& layer = self.layer;
    // React opens a new skill's first frame ahead of time, and a slow skill stays on a frame.
    if (layer.opened == layer.playhead) {
        return;
    }
    if (!layer.hitRecords.empty()) {
        ageHitRecords(self.world, layer.hitRecords);
    }
    const Cue* next = skill.cues.data() + layer.nextCue;
    if (layer.opened < 0 || skill.repeats ||
        (next != std::to_address(skill.cues.end()) && next->frame <= layer.playhead)) {
        openFrame(self);
    } else {
        layer.opened = layer.playhead;
    }
}

Fixed speedOf(const EvalContext& context) {
    return std::clamp<Fixed>(context.value(context.self.character.skills[context.skill].speed), 0,
                             limits::skillSpeed);
}

/// The frames that a finished skill was still owed, as frames of the running one. A speed that no
/// play can keep up with leaves at most one play to make up for.
Fixed progressAfter(const UnitRef& self, Index finished) {
    if (finished == none || self.layerExtras().progress == 0) {
        return 0;
    }
    const EvalContext context = quietContext(self);
    const Fixed owed = share(self.layerExtras().progress, speedOf(context).raw(),
                             speedOf(context.withSkill(finished)).raw());
    return std::min<Fixed>(owed, std::min(self.skill().length, limits::skillSpeed));
}

/// Opens each frame that the speed passes. At a halt it stops, and makes up for that later.
[[gnu::noinline]] void playAtSpeed(const UnitRef& self) {
    Layer& layer = self.layer;
    const compiled::Skill& skill = self.skill();
    Fixed owed = self.layerExtras().progress + speedOf(EvalContext(self));
    const int halt = *std::ranges::upper_bound(skill.halts, layer.playhead);
    openNewFrame(self, skill);
    while (owed >= 1 && layer.playhead < halt) {
        openNewFrame(self, skill);
        ++layer.playhead;
        owed -= 1;
    }
    LayerExtras& extras = self.editLayerExtras();
    extras.progress = std::min<Fixed>(owed, limits::skillSpeed);
    // A model moves smoothly on into the next frame, unless something begins or ends there.
    const bool goesOn = layer.opened == layer.playhead ||
                        (self.character.playsModelClips && layer.playhead < skill.length &&
                         !std::ranges::binary_search(skill.cues, layer.playhead, {}, &Cue::frame));
    const int part = goesOn ? std::min(toFrames(owed * frameParts), frameParts - 1) : 0;
    extras.playedFrom = std::exchange(extras.playedTo, layer.playhead * frameParts + part);
}

/// The timers that only some units have, and the handlers, which see all timers counted down.
[[gnu::noinline]] void finishPlay(const UnitRef& self) {
    if (self.character.holdsCooldowns) {
        holdCooldowns(self);
    }
    self.unit.hasAged = true;
    if (!self.extras().charges.empty()) {
        ageCharges(self);
    }
    if (!self.unit.statuses.empty() || !self.extras().clipStatuses.empty()) {
        ageStatuses(self);
    }
    self.forEachLayer([](const UnitRef& each) { ++each.layer.stateTicks; });
    runHandlers(self);
    self.unit.hasAged = false;
}

/// True if its playhead is to go on by a frame.
[[gnu::always_inline]] inline bool playLayer(const UnitRef& self) {
    Layer& layer = self.layer;
    if (const compiled::State& leaf = self.character.states[layer.state];
        leaf.hasUpdates && blockersOf(self) == 0) {
        const EvalContext context(self);
        for (const Index state : leaf.path) {
            run(context, self.character.states[state].update);
        }
    }
    const compiled::Skill* skill = layer.isRunning ? &self.skill() : nullptr;
    const bool goesOn = skill != nullptr && !skill->speed;
    if (goesOn) {
        openNewFrame(self, *skill);
    } else if (skill != nullptr) {
        playAtSpeed(self);
    } else if (self.layerExtras().progress != 0) {
        self.editLayerExtras().progress = 0;
    }
    if (self.character.playsModelClips) {
        advanceFade(self);
    }
    return goesOn;
}

[[gnu::noinline]] void playLayers(const UnitRef& self) {
    std::array<int, limits::layers> next{};
    self.forEachLayer([&](const UnitRef& each) {
        const int playhead = each.layer.playhead;
        const bool goesOn = each.hasStarted() && playLayer(each);
        next[each.layerIndex] = std::exchange(each.layer.playhead, playhead) + int{goesOn};
    });
    // Only now, so that each layer has read the windows of the others on this tick's frame.
    self.forEachLayer([&](const UnitRef& each) { each.layer.playhead = next[each.layerIndex]; });
}

} // namespace

void startSkill(const UnitRef& self, Index skill, Index finished) {
    if (self.character.skills[skill].locksAim && !isAimLocked(self)) {
        self.editExtras().lockedAim = self.extras().aim;
    }
    self.layer.skill = skill;
    self.layer.isRunning = true;
    startLap(self);
    if (self.skill().speed) {
        const Fixed progress = progressAfter(self, finished);
        self.editLayerExtras().progress = progress;
    }
    self.emitOfLayer(
        {.type = EventType::SkillStart, .name = self.skill().name, .source = self.skill().source});
}

Name finishOrLoop(const UnitRef& self) {
    constexpr Name end("end");
    constexpr Name loop("loop");
    const bool loops = self.skill().loop;
    loops ? startLap(self) : endSkill(self, Reason::Finished);
    self.emitOfLayer({.type = EventType::Send, .name = loops ? loop : end});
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
    self.emitOfLayer(
        {.type = EventType::Repeat, .name = self.skill().name, .source = range->source});
}

void endSkill(const UnitRef& self, Reason reason) {
    Unit& unit = self.unit;
    Layer& layer = self.layer;
    endClips(self, [](const Item&) { return true; }, reason == Reason::Interrupted);
    self.world.items.clear(layer.strikes);
    self.world.hitRecords.clear(layer.hitRecords);
    self.emitOfLayer({.type = EventType::SkillEnd,
                      .reason = reason,
                      .name = self.skill().name,
                      .source = self.skill().source});
    layer.isRunning = false;
    const auto isOfSkill = [&](const PendingEvent& event) {
        return event.sender == Sender::Keyframe && event.layer == self.layerIndex;
    };
    if (reason == Reason::Interrupted) {
        layer.skill = none;
        dropPending(self, isOfSkill);
        return;
    }
    // What a finished skill sent is not the next skill's to drop.
    for (PendingEvent& event : self.world.pending.of(unit.pending)) {
        event.sender = isOfSkill(event) ? Sender::Unit : event.sender;
    }
}

[[gnu::noinline]] void openFrame(const UnitRef& self) {
    Layer& layer = self.layer;
    const compiled::Skill& skill = self.skill();
    if (layer.opened < 0 || skill.repeats) {
        // The playhead may have gone back.
        endClips(self, [&](const Item& item) { return item.start >= layer.playhead; });
    }
    layer.opened = layer.playhead;
    auto cue = skill.cues.begin() + layer.nextCue;
    if (cue != skill.cues.end() && cue->frame < layer.opened) {
        cue = std::ranges::lower_bound(cue, skill.cues.end(), layer.opened, {}, &Cue::frame);
    }
    for (; cue != skill.cues.end() && cue->frame == layer.opened; ++cue) {
        const Item& item = skill.items[cue->item];
        if (cue->kind == Cue::Kind::End) {
            endClips(self, [&](const Item& active) { return &active == &item; });
        } else if (item.when == none || EvalContext(self).holds(skill.conditions[item.when])) {
            if (cue->kind == Cue::Kind::Begin) {
                beginClip(self, item, cue->item);
            }
            // Most are sprites, and need no jump through a table.
            const Trigger trigger{self, item, cue->item};
            item.is<compiled::Animation>() ? trigger(item.as<compiled::Animation>())
                                           : item.visit(trigger);
        }
    }
    layer.nextCue =
        static_cast<std::uint16_t>(std::min<std::ptrdiff_t>(cue - skill.cues.begin(), UINT16_MAX));
}

void play(const UnitRef& self) {
    if (self.hasLayers()) {
        playLayers(self);
    } else {
        self.layer.playhead += int{playLayer(self)};
    }
    Fixed& stun = self[column::stun];
    stun = Fixed::fromRaw(std::max(stun.raw(), Fixed::scale) - Fixed::scale);
    if (!self.unit.statuses.empty() || !self.unit.extras.empty() || self.hasLayers() ||
        self.character.holdsCooldowns) {
        finishPlay(self);
    } else {
        ++self.layer.stateTicks;
    }
}

void ageHitRecords(WorldState& world, ListHandle& hitRecords) {
    world.hitRecords.removeIf(hitRecords, [](HitRecord& each) {
        const int frames = each.framesToAgain;
        each.framesToAgain = std::max(frames - 1, 0);
        return frames == 1;
    });
}

} // namespace waza::runtime
