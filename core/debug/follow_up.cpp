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
std::optional<int> playToCancel(Ring& ring, const FollowUp& followUp, int end) {
    World& world = ring.world;
    world.step();
    const Name first = world.skill(ring.performer);
    for (bool hasHit = false; first && world.skill(ring.performer) == first && world.tick() < end;
         world.step()) {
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
    // The end of the combo is only seen in passing, so a twin that does not cancel runs beside it.
    std::optional<int> lastInCombo;
    Ring twin = ring;
    const std::optional<int> frame = playToCancel(ring, followUp, wait);
    if (!frame) {
        return std::nullopt;
    }
    const int cancelled = ring.world.tick();
    while (twin.world.tick() < cancelled ||
           (twin.world.combo(twin.dummy) > 0 && twin.world.tick() < cancelled + wait)) {
        if (twin.world.tick() == cancelled) {
            twin.world.despawn(twin.performer);
        }
        lastInCombo = twin.world.combo(twin.dummy) > 0 ? twin.world.tick() : lastInCombo;
        twin.world.step();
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
