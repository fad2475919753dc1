#include "core/debug/explain/interruptions.h"

#include "core/debug/explain/wordings.h"
#include "core/edit/objects.h"

#include <algorithm>
#include <ranges>

namespace waza::debug {
namespace {

/// A status that the unit held as the skill was cut, and that blocks it.
std::optional<Phrase> statusThatCut(const EventFormatter& formatter, const Event& end,
                                    std::span<const Event> before) {
    const compiled::Character& character = formatter.characterOf(end.unit);
    const std::vector<Name>& tags = character.skills[indexOf(character.skills, end.name)].tags;
    std::vector<Name> suspects;
    for (const compiled::Status& status : character.statuses) {
        if (compiled::haveCommonName(status.blockedTags, tags)) {
            suspects.push_back(status.name);
        }
    }
    const auto blames = [&](Name status) {
        return words::cutByStatus(formatter.text(end.name), formatter.text(status));
    };
    for (const Event& each : std::views::reverse(before)) {
        if (each.unit != end.unit || std::ranges::count(suspects, each.name) == 0) {
            continue;
        }
        if (each.type == EventType::StatusAdded && each.other != end.unit) {
            return blames(each.name);
        }
        if (each.type == EventType::StatusRemoved) {
            std::erase(suspects, each.name);
        }
    }
    const auto held = std::ranges::find_if(suspects, [&](Name status) {
        return formatter.run().start().stacks(end.unit, status) > 0;
    });
    return held == suspects.end() ? std::nullopt : std::optional(blames(*held));
}

} // namespace

std::span<const Event> eventsBefore(const recording::Run& run, const Event& event) {
    const std::span<const Event> past = run.events(0, event.tick + 1);
    const auto self = std::find_if(past.rbegin(), past.rend(), [&](const Event& each) {
        return each.type == event.type && each.unit == event.unit && each.name == event.name &&
               each.payloadStart == event.payloadStart;
    });
    return past.first(std::max<std::ptrdiff_t>(past.rend() - self - 1, 0));
}

Phrases causeOfSkillEnd(const EventFormatter& formatter, const Event& end) {
    const recording::Run& run = formatter.run();
    const std::span<const Event> before = eventsBefore(run, end);
    const std::span<const Event> after = run.events(0, end.tick + 1).subspan(before.size() + 1);
    // Only a cut sends this event, and at once.
    if (end.reason != Reason::Interrupted || after.empty() || after[0].type != EventType::Send ||
        after[0].name != "interrupted") {
        return {};
    }
    for (const Event& each : run.events(end.tick, end.tick + 1)) {
        if (each.type == EventType::Detach && each.reason == Reason::GrabBroken &&
            each.unit == end.unit && &each < after.data()) {
            return {words::cutByBreak(formatter.text(end.name), formatter.nameOf(each.other))};
        }
    }
    const std::optional<Phrase> status = statusThatCut(formatter, end, before);
    return {status.value_or(words::skillInterrupted(formatter.text(end.name)))};
}

Phrases causeOfInterruption(const EventFormatter& formatter, const Event& change) {
    const auto& states = formatter.characterOf(change.unit).states;
    if (const auto state = std::ranges::find(states, change.source, &compiled::State::source);
        change.source != 0 && state != states.end()) {
        return {words::interruptedBy(formatter.text(state->name))};
    }
    const compiled::Index layer = formatter.layerOf(change);
    for (const Event& each : std::views::reverse(eventsBefore(formatter.run(), change))) {
        if (each.type == EventType::SkillEnd && each.unit == change.unit &&
            formatter.layerOf(each) == layer) {
            return causeOfSkillEnd(formatter, each);
        }
    }
    return {};
}

Phrases causeOfResistance(const EventFormatter& formatter, const Event& event) {
    const compiled::Character& character = formatter.characterOf(event.unit);
    const compiled::Immunity& immunity =
        event.detail ? character.statuses[indexOf(character.statuses, event.detail)].immunity
                     : character.immunity;
    const std::vector<Name>& tags =
        character.statuses[indexOf(character.statuses, event.name)].tags;
    const auto tag = std::ranges::find_first_of(tags, immunity.tags);
    const std::string giver = formatter.text(event.detail ? event.detail : character.name);
    Phrases all;
    if (tag == tags.end()) {
        all = {(event.detail ? words::immuneThrough : words::immuneCharacter)(giver)};
    } else {
        all = {(event.detail ? words::immuneToTagThrough
                             : words::immuneCharacterToTag)(giver, formatter.text(*tag))};
    }
    if (event.other && event.other != event.unit) {
        all.push_back(words::madeBy(formatter.nameOf(event.other)));
    }
    return all;
}

const model::AttachClip* clipThatHeld(const recording::Run& run, UnitId victim, int tick) {
    constexpr int secondsLookedBack = 5;
    for (const Event& each :
         std::views::reverse(run.events(tick - secondsLookedBack * run.bundle().fps(), tick))) {
        if (each.other == victim &&
            (each.type == EventType::Attach || each.type == EventType::Detach)) {
            return each.type == EventType::Detach
                       ? nullptr
                       : edit::find<model::AttachClip>(run.bundle().tables().source, each.source);
        }
    }
    return nullptr;
}

} // namespace waza::debug
