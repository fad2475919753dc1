#include "core/debug/causes.h"

#include "core/debug/why_not.h"
#include "core/debug/wordings.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// An input, and the tick on which it was sent.
struct Press {
    Name name;
    int tick = 0;
};

/// A stay in one state, during which an input was not taken.
struct Wait {
    Name state;
    bool hasTaker = false;
    Phrases why;
};

bool says(const Phrases& phrases, const Wording& wording) {
    return std::ranges::find(phrases, wording.code, &Phrase::code) != phrases.end();
}

/// None where the event took no input, or one that has no buffer.
Name inputOf(const Narrator& narrator, const Event& event) {
    if (event.type == EventType::InputExpired) {
        return event.name;
    }
    if (event.type != EventType::Refresh &&
        (event.type != EventType::Switch || event.reason != Reason::Transition)) {
        return {};
    }
    const model::Transition* transition = sourceOf(narrator.characterOf(event.unit), event.source);
    return transition != nullptr && narrator.isBuffered(event.unit, transition->on)
               ? Name(transition->on)
               : Name();
}

/// The input that the event dropped, or that it took after a wait.
std::optional<Press> pressBehind(const Narrator& narrator, const Event& event) {
    const Name input = inputOf(narrator, event);
    if (!input) {
        return std::nullopt;
    }
    const std::span<const Event> past = narrator.run().events(0, event.tick + 1);
    const auto self = std::find_if(past.rbegin(), past.rend(), [&](const Event& each) {
        return each.type == event.type && each.unit == event.unit && each.name == event.name &&
               each.reason == event.reason && each.source == event.source;
    });
    const auto sent = std::find_if(self, past.rend(), [&](const Event& each) {
        return (each.type == EventType::Send || each.type == EventType::FrameEvent) &&
               each.unit == event.unit && each.name == input;
    });
    if (sent == past.rend() ||
        (event.type != EventType::InputExpired && sent->tick == event.tick)) {
        return std::nullopt;
    }
    return Press{input, sent->tick};
}

Wait waitIn(const Narrator& narrator, const Pass& pass, Name input) {
    Wait wait{pass.state};
    for (const Ruling& ruling : pass.rulings) {
        if (Name(ruling.transition->on) == input && ruling.outcome != Outcome::Waiting) {
            wait.hasTaker = true;
            appendNew(wait.why, ruling.why);
        }
    }
    if (!wait.hasTaker) {
        wait.why = {words::noTaker(narrator.text(pass.state), narrator.text(input))};
        appendNew(wait.why, pass.skillEnd);
    }
    return wait;
}

std::vector<Wait> waitsOf(const Narrator& narrator, UnitId unit, Press press, int end) {
    std::vector<Wait> waits;
    for (const Pass& pass : whyNot(narrator.run(), press.tick, end, unit)) {
        if (pass.isAfterHit) {
            continue;
        }
        if (waits.empty() || waits.back().state != pass.state) {
            waits.emplace_back();
        }
        // The nearest miss tells most: the last try if it was early, and the first if it was late.
        if (!says(waits.back().why, words::closedAgo) &&
            !says(waits.back().why, words::closedLast)) {
            waits.back() = waitIn(narrator, pass, press.name);
        }
    }
    return waits;
}

Phrases whyUnused(const Narrator& narrator, const Event& event, Press press) {
    const bool wasReplaced = event.reason == Reason::Interrupted;
    const std::vector<Wait> waits =
        waitsOf(narrator, event.unit, press, wasReplaced ? event.tick : event.tick + 1);
    Phrases all;
    for (const Wait& wait : waits) {
        if (&wait == &waits.back()) {
            appendNew(all, wait.why);
        } else if (wait.hasTaker) {
            all.push_back(words::refusedIn(narrator.text(wait.state), say(wait.why)));
        }
    }
    if (waits.empty()) {
        all = {press.tick < event.tick ? words::frozen() : words::sentTwice()};
    }
    if (press.tick < event.tick) {
        all.push_back(words::sentOn(std::to_string(press.tick)));
    }
    return all;
}

Phrases causeAfterWait(const Narrator& narrator, const Event& event, Press press) {
    if (event.type == EventType::InputExpired) {
        return whyUnused(narrator, event, press);
    }
    Phrases all = narrator.cause(event);
    all.push_back(words::sentOn(std::to_string(press.tick)));
    const Name takenIn = event.type == EventType::Switch ? event.detail : event.name;
    for (const Wait& wait : waitsOf(narrator, event.unit, press, event.tick)) {
        if (wait.hasTaker && wait.state != takenIn) {
            all.push_back(words::refusedIn(narrator.text(wait.state), say(wait.why)));
        }
    }
    return all;
}

/// Whether it begins a combo on a victim whom the same attacker has hit not long before.
bool mayHaveDropped(const recording::Run& run, const Event& blow) {
    constexpr int secondsLookedBack = 3;
    const auto isOpenHit = [&](const Event& each) {
        return each.type == EventType::Hit && each.reason == Reason::Hit && each.unit &&
               each.unit == blow.unit && each.other == blow.other;
    };
    return isOpenHit(blow) && run.history().field(blow, "combo") == 1 &&
           std::ranges::any_of(
               run.events(blow.tick - secondsLookedBack * run.bundle().fps(), blow.tick),
               isOpenHit);
}

/// The narrator's cause, and by how much the blow missed the last combo, if that was near.
Phrases causeAfterDrop(const Narrator& narrator, const Event& blow) {
    const recording::Run& run = narrator.run();
    const int mostTicksLate = std::max(run.bundle().fps() / 4, 1);
    int late = 0;
    World world = run.copyBefore(blow.tick - mostTicksLate);
    for (; world.tick() < blow.tick; run.script().step(world)) {
        // A blow with no stun counts as a combo too, for as long as its hit-stop lasts.
        const bool isReeling =
            world.get(blow.other, "stun") > 0 || world.get(blow.other, "on_floor") == 0;
        if (world.combo(blow.other) > 0 && (isReeling || late > 0)) {
            late = blow.tick - world.tick();
        }
    }
    Phrases all = narrator.cause(blow);
    // A blow that causes no flinch lands in a combo without adding to it.
    if (late > 0 && world.combo(blow.other) == 0) {
        all.insert(all.begin(), late == 1 ? words::comboJustDropped()
                                          : words::comboDropped(std::to_string(late)));
    }
    return all;
}

/// Nothing where the narrator's cause is all that there is to say.
std::optional<Phrases> replayedCause(const Narrator& narrator, const Event& event) {
    if (mayHaveDropped(narrator.run(), event)) {
        return causeAfterDrop(narrator, event);
    }
    const std::optional<Press> press = pressBehind(narrator, event);
    return press ? std::optional(causeAfterWait(narrator, event, *press)) : std::nullopt;
}

} // namespace

Phrases fullCause(const Narrator& narrator, const Event& event) {
    std::optional<Phrases> cause = replayedCause(narrator, event);
    return cause ? std::move(*cause) : narrator.cause(event);
}

bool tellsOfMishap(const Phrases& cause) {
    return says(cause, words::refusedIn) || says(cause, words::comboDropped) ||
           says(cause, words::comboJustDropped);
}

Causes::Cause Causes::of(const Narrator& narrator, std::size_t index) {
    if (const auto known = replayed_.find(index); known != replayed_.end()) {
        return known->second;
    }
    const Event& event = narrator.run().history().events[index];
    const std::optional<Phrases> cause = replayedCause(narrator, event);
    if (!cause) {
        return {say(narrator.cause(event))};
    }
    return replayed_[index] = {say(*cause), tellsOfMishap(*cause)};
}

void Causes::forgetFrom(std::size_t index) {
    replayed_.erase(replayed_.lower_bound(index), replayed_.end());
}

std::size_t Causes::bytes() const {
    std::size_t total = 0;
    for (const auto& entry : replayed_) {
        total += sizeof(entry) + 4 * sizeof(void*) + entry.second.text.capacity();
    }
    return total;
}

} // namespace waza::debug
