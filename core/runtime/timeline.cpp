#include "core/runtime/timeline.h"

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
        actor.world.items.append(actor.unit.strikes, index);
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
        const Point at =
            actor.position() + Point{faced(clip.origin.x, actor.facing()), clip.origin.y};
        tell(EventType::Effect, clip.effect, {},
             {{"x", at.x},
              {"y", at.y},
              {"facing", actor.facing()},
              {"frames", item.end - item.start},
              Datum::ofTruth("attached", clip.attached)});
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

/// `only` is one item, or none for all.
void endClips(const Actor& actor, Index only) {
    actor.world.items.removeIf(actor.unit.clips, [&](Index index) {
        if (only != none && index != only) {
            return false;
        }
        const Item& item = actor.skill().items[index];
        actor.emit({.type = EventType::ClipEnd, .name = item.track, .source = item.source});
        return true;
    });
}

void runTimers(const Actor& actor) {
    if (Fixed& stun = actor[column::stun]; stun != 0) {
        stun = std::max(stun - 1, Fixed());
    }
    actor.world.counts.removeIf(actor.unit.cooldowns,
                                [](SkillCount& cooldown) { return --cooldown.count <= 0; });
    if (!actor.unit.statuses.empty()) {
        ageStatuses(actor);
    }
    ++actor.unit.stateTicks;
}

} // namespace

void startSkill(const Actor& actor, Index skill) {
    actor.unit.skill = skill;
    actor.unit.isRunning = true;
    startLap(actor);
    actor.emit({.type = EventType::SkillStart,
                .name = actor.skill().name,
                .source = actor.skill().source});
}

void startLap(const Actor& actor) {
    actor.unit.playhead = 0;
    actor.unit.opened = -1;
    actor.world.struck.clear(actor.unit.struck);
}

void endSkill(const Actor& actor, Reason reason) {
    Unit& unit = actor.unit;
    endClips(actor, none);
    actor.world.items.clear(unit.strikes);
    actor.world.struck.clear(unit.struck);
    actor.emit({.type = EventType::SkillEnd,
                .reason = reason,
                .name = actor.skill().name,
                .source = actor.skill().source});
    unit.isRunning = false;
    if (reason == Reason::Interrupted) {
        unit.skill = none;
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
    Unit& unit = actor.unit;
    const compiled::Skill& skill = actor.skill();
    if (unit.opened < 0) {
        endClips(actor, none);
    }
    unit.opened = unit.playhead;
    for (auto cue = std::ranges::lower_bound(skill.cues, unit.opened, {}, &Cue::frame);
         cue != skill.cues.end() && cue->frame == unit.opened; ++cue) {
        const Item& item = skill.items[cue->item];
        if (cue->kind == Cue::Kind::End) {
            endClips(actor, cue->item);
        } else if (item.when == none || Reading(actor).holds(skill.conditions[item.when])) {
            if (cue->kind == Cue::Kind::Begin) {
                actor.world.items.append(unit.clips, cue->item);
                actor.emit(
                    {.type = EventType::ClipBegin, .name = item.track, .source = item.source});
            }
            std::visit(Trigger{actor, item, cue->item}, item.does);
        }
    }
}

void play(const Actor& actor) {
    Unit& unit = actor.unit;
    if (const compiled::State& leaf = actor.character.states[unit.state]; leaf.hasUpdates) {
        for (const Index state : leaf.path) {
            run(Reading(actor), actor.character.states[state].update);
        }
    }
    if (unit.isRunning) {
        // React opens a new skill's first frame ahead of time.
        if (unit.opened != unit.playhead) {
            ageStruck(actor.world, unit.struck);
            openFrame(actor);
        }
        ++unit.playhead;
    }
    runTimers(actor);
}

void ageStruck(WorldState& world, Chain& struck) {
    world.struck.removeIf(
        struck, [](Struck& each) { return each.framesToAgain > 0 && --each.framesToAgain == 0; });
}

} // namespace waza::runtime
