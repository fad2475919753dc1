#include "core/runtime/skills/animation.h"

#include "core/runtime/machine/eval_context.h"
#include "core/runtime/skills/aim.h"

#include <array>
#include <bit>

namespace waza::runtime {
namespace {

using compiled::Animation;
using compiled::Item;

const Animation& animationIn(const Item& item) {
    return item.as<Animation>();
}

/// Whether it plays a model's clip. Outside its own frames, nothing records whether one with a
/// condition was played, so the condition is read anew.
bool isModelClip(const UnitRef& self, const Item& item) {
    const auto* clip = item.find<Animation>();
    if (clip == nullptr || !clip->clip || item.when == none) {
        return clip != nullptr && clip->clip;
    }
    const bool isOpen =
        self.layer.isRunning && item.start <= self.opened() && self.opened() < item.end;
    return isOpen ? self.isActive(item)
                  : quietContext(self).holds(self.skill().conditions[item.when]);
}

/// The one that covers the frame and began last. In a gap, the one before holds its last pose.
const Item* modelClipAt(const UnitRef& self, int frame) {
    const auto rank = [&](const Item& item) { return std::pair(item.end > frame, item.start); };
    const Item* found = nullptr;
    for (const Item& item : self.skill().items) {
        if (item.start <= frame && isModelClip(self, item) &&
            (found == nullptr || rank(item) >= rank(*found))) {
            found = &item;
        }
    }
    return found;
}

Fixed secondsAt(const Item& item, int position) {
    const Animation& clip = animationIn(item);
    const int whole = (item.end - item.start) * frameParts;
    return clip.from + share(clip.to - clip.from,
                             std::clamp(position - item.start * frameParts, 0, whole), whole);
}

/// A fast blade moves half a pixel in the 0.0001 s that a number can tell apart.
constexpr std::int64_t finerTime = 1024;

/// A key's numbers at a time, in raw steps of `finerTime` parts. The first and last keys are held.
template <class Key> Key sampled(const std::vector<Key>& keys, std::int64_t time) {
    const auto timeOf = [](const Key& key) { return key.time.raw() * finerTime; };
    const auto next = std::ranges::upper_bound(keys, time, {}, timeOf);
    if (next == keys.begin() || next == keys.end()) {
        return next == keys.end() ? keys.back() : keys.front();
    }
    using Numbers = std::array<Fixed, sizeof(Key) / sizeof(Fixed)>;
    const Key& held = next[-1];
    if (time == timeOf(held)) {
        return held;
    }
    auto numbers = std::bit_cast<Numbers>(held);
    std::ranges::transform(
        numbers, std::bit_cast<Numbers>(*next), numbers.begin(), [&](Fixed a, Fixed b) {
            return a + share(b - a, time - timeOf(held), timeOf(*next) - timeOf(held));
        });
    return std::bit_cast<Key>(numbers);
}

std::int64_t fineTimeAt(const Item& item, int position) {
    return secondsAt(item, position).raw() * finerTime;
}

/// The first frame after this one on which an Animation clip begins or ends.
int nextCutAfter(const compiled::Skill& skill, int frame) {
    int next = skill.length;
    for (const Item& item : skill.items) {
        if (item.end > frame && item.is<Animation>()) {
            next = std::min(next, item.start > frame ? item.start : item.end);
        }
    }
    return next;
}

/// The quaternion need not have a length of 1, so a blend of two needs no square root.
Basis basisOf(const model::BoneKey& key) {
    const std::int64_t x = key.qx.raw();
    const std::int64_t y = key.qy.raw();
    const std::int64_t z = key.qz.raw();
    const std::int64_t w = key.qw.raw();
    const auto axis = [norm = x * x + y * y + z * z + w * w](std::int64_t a, std::int64_t b,
                                                             std::int64_t c) {
        return Vector3{share(Fixed(1), a, norm), share(Fixed(1), b, norm),
                       share(Fixed(1), c, norm)};
    };
    return {{key.x, key.y, key.z},
            {axis(w * w + x * x - y * y - z * z, 2 * (x * y + w * z), 2 * (x * z - w * y)),
             axis(2 * (x * y - w * z), w * w - x * x + y * y - z * z, 2 * (y * z + w * x)),
             axis(2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z)}};
}

} // namespace

PlayedSpan playedSpanOf(const UnitRef& self) {
    const LayerExtras& extras = self.layerExtras();
    const bool hasSpeed = bool(self.skill().speed);
    const int now = hasSpeed ? extras.playedTo : (self.opened() + 1) * frameParts;
    if (self.unit.isFrozen || now == 0) {
        return {now, now};
    }
    return {hasSpeed ? std::min(extras.playedFrom, now) : now - frameParts, now};
}

BoneSweep::BoneSweep(const UnitRef& self, Index bone, PlayedSpan span) {
    if (bone == none) {
        return;
    }
    const Item* item = modelClipAt(self, std::max(self.opened(), 0));
    if (item == nullptr || bone >= animationIn(*item).paths.size()) {
        path_ = self.skill().bones[bone].rest;
        return;
    }
    path_ = animationIn(*item).paths[bone];
    from_ = fineTimeAt(*item, span.from);
    to_ = fineTimeAt(*item, span.to);
}

Basis BoneSweep::at(std::int64_t part, std::int64_t whole) const {
    return path_ == nullptr ? Basis()
                            : basisOf(sampled(*path_, from_ + mulDiv(to_ - from_, part, whole)));
}

Vector3 mounted(const UnitRef& self, Point origin, const compiled::Mount& mount,
                const Transform& transform) {
    const auto placedBy = [&](Vector3 offset, const Transform& by) {
        return raised(pointed(onGround(offset), by), offset.z);
    };
    const ArenaKind kind = self.world.arena.kind;
    const int position = (self.opened() + 1) * frameParts;
    const Vector3 bone = BoneSweep(self, mount.bone, {position, position}).at(1, 1).origin;
    return placedBy(raised(origin, 0) + inArena(kind, {0, 0, mount.elevation}), transform) +
           placedBy(inArena(kind, bone), transformOf(self));
}

Point rootAt(const UnitRef& self, int position) {
    Point travel;
    for (int frame = 0; frame * frameParts < position && frame < self.skill().length;) {
        const int next = nextCutAfter(self.skill(), frame);
        if (const Item* item = modelClipAt(self, frame);
            item != nullptr && animationIn(*item).root != nullptr) {
            const auto& keys = *animationIn(*item).root;
            const model::RootKey first = sampled(keys, fineTimeAt(*item, frame * frameParts));
            const model::RootKey last =
                sampled(keys, fineTimeAt(*item, std::min(next * frameParts, position)));
            travel = travel + Point{last.x - first.x, last.y - first.y};
        }
        frame = next;
    }
    return travel;
}

void beginFade(const UnitRef& self, Index next) {
    LiveLayer shown;
    describeClips(self, shown);
    // In the middle of another fade, it goes on from the pose that shows most.
    const ClipTime from = shown.weight * 2 < 1 ? shown.fading : shown.playing;
    const Item* left = self.layer.skill == none ? nullptr : modelClipAt(self, self.frame());
    int frames = left == nullptr ? 0 : animationIn(*left).blend;
    if (next != none) {
        for (const Item& item : self.character.skills[next].items) {
            const auto* clip = item.find<Animation>();
            frames = clip != nullptr && clip->clip && item.start == 0 ? clip->blend : frames;
        }
    }
    // A unit does not fade in from its rest pose as it appears.
    const Fade fade =
        frames > 0 && self.hasStarted() ? Fade{from.clip, from.seconds, frames} : Fade();
    if (fade != self.layerExtras().fade) {
        self.editLayerExtras().fade = fade;
    }
}

void advanceFade(const UnitRef& self) {
    if (self.layerExtras().fade.frames > 0) {
        Fade& fade = self.editLayerExtras().fade;
        fade = ++fade.framesDone < fade.frames ? fade : Fade();
    }
}

void describeClips(const UnitRef& self, LiveLayer& live) {
    if (const Fade& fade = self.layerExtras().fade; fade.frames > 0) {
        live.fading = {fade.clip, fade.seconds};
        // React opens a frame before Play has counted it, and hit-stop then holds that frame.
        const int done = std::max(fade.framesDone, int{self.layer.isRunning && self.opened() >= 0});
        live.weight = share(Fixed(1), done, fade.frames);
    }
    const int frame = self.layer.isRunning ? std::max(self.opened(), 0) : self.frame();
    const Item* item = self.layer.skill == none ? nullptr : modelClipAt(self, frame);
    if (item == nullptr) {
        return;
    }
    const int position = self.layer.isRunning ? playedSpanOf(self).to : frame * frameParts;
    const Animation& clip = animationIn(*item);
    live.playing = {clip.clip, secondsAt(*item, position)};
    const int since = position - item->start * frameParts;
    const Item* before =
        since < clip.blend * frameParts ? modelClipAt(self, item->start - 1) : nullptr;
    if (before != nullptr) {
        live.fading = {animationIn(*before).clip, secondsAt(*before, position)};
        live.weight = share(Fixed(1), std::max(since, 0), std::int64_t{clip.blend} * frameParts);
    }
}

Pose poseOf(const UnitRef& self) {
    const compiled::Animation* shown = self.layerIndex == 0 ? &self.character.restSprite : nullptr;
    self.forEachClip<compiled::Animation>(
        [&](const auto&, const compiled::Animation& clip) { shown = &clip; });
    if (self.layer.skill != none && !self.layer.isRunning) {
        const compiled::Skill& skill = self.skill();
        for (const compiled::Cue& cue : skill.cues) {
            const compiled::Item& item = skill.items[cue.item];
            const auto* clip = item.find<compiled::Animation>();
            if (clip != nullptr && cue.kind == compiled::Cue::Kind::End &&
                (item.when == none || quietContext(self)
                                          .withSkill(self.layer.skill)
                                          .holds(skill.conditions[item.when]))) {
                shown = clip;
            }
        }
    }
    return shown == nullptr ? Pose() : Pose{shown->sheet, shown->sprite, shown->offset};
}

} // namespace waza::runtime
