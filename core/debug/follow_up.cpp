#include "core/debug/follow_up.h"

#include "core/runtime/actor.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr int mostSecondsWaited = 10;

bool hasLanded(const Ring& ring, Name skill) {
    return std::ranges::any_of(ring.world.events(), [&](const Event& event) {
        return event.type == EventType::Hit && event.reason == Reason::Hit &&
               event.unit == ring.performer && event.other == ring.dummy && event.name == skill;
    });
}

/// Plays on until the cancel can be made on the next tick, and gives its frame.
std::optional<int> playToCancel(Ring& ring, const FollowUp& followUp, int end,
                                std::optional<int>& lastInCombo) {
    World& world = ring.world;
    bool hasHit = false;
    const auto step = [&] {
        if (!hasHit) {
            ring.holdDummyAloft();
        }
        lastInCombo = world.combo(ring.dummy) > 0 ? world.tick() : lastInCombo;
        world.step();
    };
    step();
    for (const Name first = world.skill(ring.performer);
         first && world.skill(ring.performer) == first && world.tick() < end; step()) {
        hasHit = hasHit || hasLanded(ring, first);
        const int playhead = actorOf(world.internals(), ring.performer)->atPlayhead().playhead();
        const auto isOpen = [&](std::pair<int, int> range) {
            return range.first <= playhead && playhead <= range.second;
        };
        if (hasHit && world.freeze(ring.performer) == 0 &&
            std::ranges::any_of(followUp.frames, isOpen)) {
            return playhead;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ComboVerdict> tryFollowUp(Ring ring, const FollowUp& followUp) {
    const int wait = mostSecondsWaited * ring.world.bundle().fps();
    std::optional<int> lastInCombo;
    const std::optional<int> frame = playToCancel(ring, followUp, wait, lastInCombo);
    if (!frame) {
        return std::nullopt;
    }
    const int cancelled = ring.world.tick();
    // The second blow would prolong the combo, so its end is found in a twin with no performer.
    World twin = ring.world;
    twin.despawn(ring.performer);
    for (; twin.combo(ring.dummy) > 0 && twin.tick() < cancelled + wait; twin.step()) {
        lastInCombo = twin.tick();
    }
    if (!lastInCombo ||
        ring.world.switchTo(ring.performer, followUp.state, followUp.skill) != Fault::None) {
        return std::nullopt;
    }
    while (ring.world.tick() < cancelled + wait) {
        const int tick = ring.world.tick();
        ring.world.step();
        if (hasLanded(ring, followUp.skill)) {
            return ComboVerdict{*frame, *lastInCombo - tick};
        }
    }
    return ComboVerdict{*frame, std::nullopt};
}

} // namespace waza::debug
