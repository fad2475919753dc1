#include "core/debug/follow_up.h"

#include "core/runtime/actions.h"

#include <algorithm>

namespace waza::debug {
namespace {

constexpr int mostSecondsWaited = 10;

const Event* hitOf(const Ring& ring, Name skill) {
    const std::span<const Event> events = ring.world.events();
    const auto found = std::ranges::find_if(events, [&](const Event& event) {
        return event.type == EventType::Hit && event.reason == Reason::Hit &&
               event.unit == ring.performer && event.other == ring.dummy && event.name == skill;
    });
    return found == events.end() ? nullptr : &*found;
}

/// The first skill was forced, and so began for free. It may share its cooldown with the second.
void startCooldown(const Ring& ring) {
    const runtime::Actor actor = *actorOf(ring.world.internals(), ring.performer);
    actor.rouse();
    // One tick of it has passed.
    setCooldown(actor, actor.skill().family,
                quietReading(actor).frames(actor.skill().cooldown) - 1);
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
    if (world.skill(ring.performer)) {
        startCooldown(ring);
    }
    for (const Name first = world.skill(ring.performer);
         first && world.skill(ring.performer) == first && world.tick() < end; step()) {
        hasHit = hasHit || hitOf(ring, first) != nullptr;
        const int playhead = actorOf(world.internals(), ring.performer)->atPlayhead().playhead();
        const auto isOpen = [&](std::pair<int, int> range) {
            return range.first <= playhead && playhead <= range.second;
        };
        if (hasHit && world.freeze(ring.performer) == 0 &&
            world.cooldown(ring.performer, followUp.skill) == 0 &&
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
    // The second hit would prolong the combo, so its end is found in a twin with no second skill.
    Ring twin = ring;
    twin.retirePerformer();
    for (; twin.world.combo(ring.dummy) > 0 && twin.world.tick() < cancelled + wait;
         twin.world.step()) {
        lastInCombo = twin.world.tick();
    }
    if (!lastInCombo ||
        ring.world.switchTo(ring.performer, followUp.state, followUp.skill) != Fault::None) {
        return std::nullopt;
    }
    bool isComboUnbroken = true;
    while (ring.world.tick() < cancelled + wait) {
        const int tick = ring.world.tick();
        isComboUnbroken = isComboUnbroken && ring.world.combo(ring.dummy) > 0;
        ring.world.step();
        if (hitOf(ring, followUp.skill) != nullptr) {
            // The second skill can keep the combo going before it hits, as by holding the dummy.
            const int spare = *lastInCombo - tick;
            return ComboVerdict{*frame, isComboUnbroken ? std::max(spare, 0) : spare};
        }
    }
    return ComboVerdict{*frame, std::nullopt};
}

} // namespace waza::debug
