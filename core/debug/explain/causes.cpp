#include "core/debug/explain/causes.h"

#include "core/debug/explain/command_progress.h"
#include "core/debug/explain/interruptions.h"
#include "core/debug/explain/why_not.h"
#include "core/debug/explain/wordings.h"
#include "core/runtime/skills/statuses.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

/// An input, and the tick on which it was sent.
struct Press {
    Name name;
    int tick = 0;
    bool isBeforeHistory = false; ///< Then `tick` is that of its last try.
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

/// A miss by more than this was no attempt.
int mostTicksLate(const recording::Run& run) {
    return std::max(run.bundle().fps() / 4, 1);
}

/// None where the event took no input, or one that has no buffer.
Name inputOf(const EventFormatter& formatter, const Event& event) {
    if (event.type == EventType::InputExpired) {
        return event.name;
    }
    if (event.type != EventType::Refresh &&
        (event.type != EventType::Switch || event.reason != Reason::Transition)) {
        return {};
    }
    const model::Transition* transition = sourceOf(formatter.characterOf(event.unit), event.source);
    return transition != nullptr && formatter.isBuffered(event.unit, transition->on)
               ? Name(transition->on)
               : Name();
}

/// The input that the event dropped or took.
std::optional<Press> pressBehind(const EventFormatter& formatter, const Event& event) {
    const Name input = inputOf(formatter, event);
    if (!input) {
        return std::nullopt;
    }
    const std::span<const Event> past = formatter.run().events(0, event.tick + 1);
    const auto self = std::find_if(past.rbegin(), past.rend(), [&](const Event& each) {
        return each.type == event.type && each.unit == event.unit && each.name == event.name &&
               each.reason == event.reason && each.source == event.source;
    });
    const auto sent = std::find_if(self, past.rend(), [&](const Event& each) {
        return (each.type == EventType::Send || each.type == EventType::FrameEvent ||
                each.type == EventType::Command) &&
               each.unit == event.unit && each.name == input;
    });
    if (sent != past.rend()) {
        return Press{input, sent->tick};
    }
    // A game's history begins where the editor attached, or where the game reloaded.
    return event.type == EventType::InputExpired ? std::optional(Press{input, event.tick, true})
                                                 : std::nullopt;
}

Wait waitIn(const EventFormatter& formatter, const Pass& pass, Name input) {
    Wait wait{pass.state};
    for (const Ruling& ruling : pass.rulings) {
        if (Name(ruling.transition->on) == input && ruling.outcome != Outcome::Waiting) {
            wait.hasTaker = true;
            appendNew(wait.why, ruling.why);
        }
    }
    if (!wait.hasTaker) {
        wait.why = {words::noTaker(formatter.text(pass.state), formatter.text(input))};
        appendNew(wait.why, pass.skillEnd);
        appendNew(wait.why, pass.block);
    }
    return wait;
}

std::vector<Wait> waitsOf(const EventFormatter& formatter, UnitId unit, compiled::Index layer,
                          Press press, int end) {
    std::vector<Wait> waits;
    for (const Pass& pass : whyNot(formatter.run(), press.tick, end, unit)) {
        if (pass.isAfterHit || pass.layer != layer) {
            continue;
        }
        if (waits.empty() || waits.back().state != pass.state) {
            waits.emplace_back();
        }
        // The nearest miss tells most: the last try if it was early, and the first if it was late.
        if (!says(waits.back().why, words::closedAgo) &&
            !says(waits.back().why, words::closedLast)) {
            waits.back() = waitIn(formatter, pass, press.name);
        }
    }
    return waits;
}

Phrases whyUnused(const EventFormatter& formatter, const Event& event, Press press) {
    // What a press that replaces it meets on this tick, it would have met too.
    const auto takesIt = [&](const Event& each) {
        return each.unit == event.unit && each.type != EventType::InputExpired &&
               inputOf(formatter, each) == press.name;
    };
    const bool endsBefore =
        event.reason == Reason::Interrupted &&
        (press.tick == event.tick ||
         std::ranges::any_of(formatter.run().events(event.tick, event.tick + 1), takesIt));
    const compiled::Character& character = formatter.characterOf(event.unit);
    if (const auto* clip = clipThatHeld(formatter.run(), event.unit, press.tick);
        clip != nullptr && Name(clip->breakOn) == press.name) {
        return {words::breakClosed(std::to_string(clip->breakFrames))};
    }
    Phrases all;
    for (const compiled::Index layer : layersThatTake(character, press.name)) {
        const std::vector<Wait> waits =
            waitsOf(formatter, event.unit, layer, press, endsBefore ? event.tick : event.tick + 1);
        for (const Wait& wait : waits) {
            if (&wait == &waits.back()) {
                appendNew(all, wait.why);
            } else if (wait.hasTaker) {
                all.push_back(words::refusedIn(formatter.text(wait.state), say(wait.why)));
            }
        }
    }
    if (press.isBeforeHistory) {
        all.push_back(words::sentEarlier());
    } else if (all.empty()) {
        all = {press.tick < event.tick ? words::frozen() : words::sentTwice()};
    }
    if (press.tick < event.tick) {
        all.push_back(words::sentOn(std::to_string(press.tick)));
    }
    return all;
}

/// The switch by which the unit left a state by itself, just before the press that `taken` took.
const Event* switchJustBefore(const EventFormatter& formatter, const Event& taken, Press press) {
    const recording::Run& run = formatter.run();
    for (const Event& each :
         std::views::reverse(run.events(press.tick - mostTicksLate(run), taken.tick))) {
        if (each.type == EventType::Switch && each.unit == taken.unit &&
            formatter.layerOf(each) == formatter.layerOf(taken)) {
            const bool isByItself = each.detail && each.reason != Reason::Reaction &&
                                    inputOf(formatter, each) != press.name;
            return isByItself && each.tick < press.tick ? &each : nullptr;
        }
    }
    return nullptr;
}

/// The other move that the press would have started, had it come before the last state ended.
std::optional<Phrase> moveJustMissed(const EventFormatter& formatter, const Event& taken,
                                     Press press) {
    const compiled::Character& character = formatter.characterOf(taken.unit);
    const model::Transition& instead = *sourceOf(character, taken.source);
    const auto isOtherMove = [&](const model::Transition& each) {
        return each.on == instead.on && each.to != instead.to;
    };
    const Event* left = taken.type == EventType::Switch &&
                                std::ranges::any_of(character.source->transitions, isOtherMove)
                            ? switchJustBefore(formatter, taken, press)
                            : nullptr;
    if (left == nullptr) {
        return std::nullopt;
    }
    const recording::Run& run = formatter.run();
    const std::vector<Pass> passes =
        whyNot(run, press.tick - mostTicksLate(run), left->tick + 1, taken.unit);
    for (const Pass& pass : std::views::reverse(passes)) {
        // On the tick of its end, the state was left whatever else was open.
        if (pass.isAfterHit || pass.state != left->detail || pass.tick == left->tick) {
            continue;
        }
        const auto open = std::ranges::find_if(pass.rulings, [&](const Ruling& ruling) {
            return ruling.lacksOnlyItsEvent && ruling.transition->on == instead.on;
        });
        if (open != pass.rulings.end() && isOtherMove(*open->transition)) {
            const std::string route = formatter.text(pass.state) + " → " + open->transition->to;
            const int late = press.tick - pass.tick;
            return late == 1 ? words::justTooLate(route)
                             : words::tooLate(std::to_string(late), route);
        }
    }
    return std::nullopt;
}

Phrases causeAfterWait(const EventFormatter& formatter, const Event& event, Press press) {
    Phrases all = formatter.cause(event);
    all.push_back(words::sentOn(std::to_string(press.tick)));
    const Name takenIn = event.type == EventType::Switch ? event.detail : event.name;
    for (const Wait& wait :
         waitsOf(formatter, event.unit, formatter.layerOf(event), press, event.tick)) {
        if (wait.hasTaker && wait.state != takenIn) {
            all.push_back(words::refusedIn(formatter.text(wait.state), say(wait.why)));
        }
    }
    return all;
}

/// Whether it begins a combo on a victim whom the same attacker has hit not long before.
bool mayHaveDropped(const recording::Run& run, const Event& hit) {
    constexpr int secondsLookedBack = 3;
    const auto isOpenHit = [&](const Event& each) {
        return each.type == EventType::Hit && each.reason == Reason::Hit && !each.detail &&
               each.unit && each.unit == hit.unit && each.other == hit.other;
    };
    return isOpenHit(hit) && run.history().field(hit, "combo") == 1 &&
           std::ranges::any_of(
               run.events(hit.tick - secondsLookedBack * run.bundle().fps(), hit.tick), isOpenHit);
}

/// The formatter's cause, and by how much the hit missed the last combo, if that was near.
Phrases causeAfterDrop(const EventFormatter& formatter, const Event& hit) {
    const recording::Run& run = formatter.run();
    int late = 0;
    World world = run.copyBefore(hit.tick - mostTicksLate(run));
    for (; world.tick() < hit.tick; run.script().step(world)) {
        // A hit with no stun counts as a combo too, for as long as its hit-stop lasts.
        const bool isReeling =
            world.get(hit.other, "stun") > 0 || world.get(hit.other, "on_floor") == 0;
        if (world.combo(hit.other) > 0 && (isReeling || late > 0)) {
            late = hit.tick - world.tick();
        }
    }
    Phrases all = formatter.cause(hit);
    // A hit that causes no flinch lands in a combo without adding to it.
    if (late > 0 && world.combo(hit.other) == 0) {
        all.insert(all.begin(), late == 1 ? words::comboJustDropped()
                                          : words::comboDropped(std::to_string(late)));
    }
    return all;
}

/// The later layers that had a way open for the event that this transition took.
Phrases layersLeftOut(const EventFormatter& formatter, const Event& taken) {
    const compiled::Character& character = formatter.characterOf(taken.unit);
    const model::Transition* transition =
        character.layers.size() > 1 ? sourceOf(character, taken.source) : nullptr;
    Phrases all;
    if (transition == nullptr || transition->on.empty() || transition->on == "end" ||
        layersThatTake(character, transition->on).back() <= formatter.layerOf(taken)) {
        return all;
    }
    for (const Pass& pass : whyNot(formatter.run(), taken.tick, taken.tick + 1, taken.unit)) {
        if (std::ranges::count(pass.rulings, taken.source, &Ruling::takenBy) > 0) {
            all.push_back(words::alsoWanted(formatter.text(character.layers[pass.layer].name),
                                            transition->on));
        }
    }
    return all;
}

/// The charges that were too short for this press to be a command.
Phrases chargesJustShort(const EventFormatter& formatter, const Event& event) {
    const auto charges = [](const compiled::Command& command) {
        return std::ranges::count(command.steps, model::StepMode::Charge,
                                  &compiled::CommandStep::mode) > 0;
    };
    const std::optional<Press> press =
        std::ranges::any_of(formatter.characterOf(event.unit).commands, charges)
            ? pressBehind(formatter, event)
            : std::nullopt;
    if (!press) {
        return {};
    }
    const World world = formatter.run().copyBefore(press->tick + 1);
    const std::optional<runtime::UnitRef> self = refOf(world.internals(), event.unit);
    return self ? shortCharges(*self, press->name, press->tick) : Phrases();
}

/// In a 3D arena, where it is hard to see which way a unit's guard points.
Phrases guardTurnedAway(const EventFormatter& formatter, const Event& hit) {
    const recording::Run& run = formatter.run();
    if (run.start().internals().world.arena.kind != ArenaKind::ThreeD || !hit.name ||
        hit.reason != Reason::Hit || run.history().field(hit, "guard_height") != 0 ||
        says(formatter.cause(hit), words::unblockable)) {
        return {};
    }
    World world = run.copyBefore(hit.tick);
    run.script().stepToHit(world, nullptr);
    const std::optional<runtime::UnitRef> victim = refOf(world.internals(), hit.other);
    return victim && (hasFlag(*victim, model::StatusFlag::Guard) ||
                      hasFlag(*victim, model::StatusFlag::CrouchGuard))
               ? Phrases{words::outsideArc()}
               : Phrases();
}

/// What else nearly came of the same tick.
Phrases nearMisses(const EventFormatter& formatter, const Event& event) {
    if (event.type == EventType::Hit) {
        return guardTurnedAway(formatter, event);
    }
    const bool tookEvent = event.type == EventType::Refresh ||
                           (event.type == EventType::Switch && event.reason == Reason::Transition);
    Phrases all = tookEvent ? layersLeftOut(formatter, event) : Phrases();
    if (tookEvent || event.type == EventType::InputExpired) {
        appendNew(all, chargesJustShort(formatter, event));
    }
    return all;
}

/// Nothing where the formatter's cause is all that there is to say of its timing.
std::optional<Phrases> causeWithTiming(const EventFormatter& formatter, const Event& event) {
    if (mayHaveDropped(formatter.run(), event)) {
        return causeAfterDrop(formatter, event);
    }
    const std::optional<Press> press = pressBehind(formatter, event);
    if (!press) {
        return std::nullopt;
    }
    if (event.type == EventType::InputExpired) {
        return whyUnused(formatter, event, *press);
    }
    const std::optional<Phrase> missed = moveJustMissed(formatter, event, *press);
    if (!missed && press->tick == event.tick) {
        return std::nullopt;
    }
    Phrases all = press->tick == event.tick ? formatter.cause(event)
                                            : causeAfterWait(formatter, event, *press);
    if (missed) {
        all.insert(all.begin(), *missed);
    }
    return all;
}

/// Nothing where the formatter's cause is all that there is to say.
std::optional<Phrases> replayedCause(const EventFormatter& formatter, const Event& event) {
    std::optional<Phrases> cause = causeWithTiming(formatter, event);
    Phrases all = nearMisses(formatter, event);
    if (all.empty()) {
        return cause;
    }
    appendNew(all, cause ? *cause : formatter.cause(event));
    return all;
}

} // namespace

Phrases fullCause(const EventFormatter& formatter, const Event& event) {
    std::optional<Phrases> cause = replayedCause(formatter, event);
    return cause ? std::move(*cause) : formatter.cause(event);
}

bool tellsOfMishap(const Phrases& cause) {
    return says(cause, words::refusedIn) || says(cause, words::tooLate) ||
           says(cause, words::justTooLate) || says(cause, words::comboDropped) ||
           says(cause, words::comboJustDropped) || says(cause, words::charged) ||
           says(cause, words::alsoWanted) || says(cause, words::noListener);
}

Causes::Cause Causes::of(const EventFormatter& formatter, std::size_t index) {
    if (const auto known = replayed_.find(index); known != replayed_.end()) {
        return known->second;
    }
    const Event& event = formatter.run().history().events[index];
    const std::int64_t ticksRun = formatter.run().ticksRun();
    std::optional<Phrases> cause = replayedCause(formatter, event);
    if (!cause && formatter.run().ticksRun() != ticksRun) {
        cause = formatter.cause(event);
    }
    if (!cause) {
        const Phrases plain = formatter.cause(event);
        return {say(plain), tellsOfMishap(plain)};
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
