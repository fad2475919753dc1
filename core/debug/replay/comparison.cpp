#include "core/debug/replay/comparison.h"

#include "core/debug/explain/wordings.h"
#include "core/debug/history/history.h"
#include "core/debug/history/unit_properties.h"
#include "core/recording/trace.h"

#include <algorithm>

namespace waza::debug {
namespace {

/// One run at one tick.
struct Side {
    Side(recording::Run& of, int tick)
        : run(&of), world(&of.worldAfter(tick)), events(of.events(tick, tick + 1)) {}

    /// Made only once there is something to say, since most ticks are alike.
    EventFormatter formatter() const { return EventFormatter(*run); }

    const recording::Run* run;
    const World* world;
    std::span<const Event> events;
};

bool isSameEvent(const Side& side, const Event& event, const Side& otherSide, const Event& other) {
    // A clip's id is its place in the skill, which another track can shift.
    const bool isOfClip = event.type == EventType::ClipBegin || event.type == EventType::ClipEnd;
    const auto isSameField = [&](const Datum& one, const Datum& another) {
        return one == another || (isOfClip && one.name == "id" && another.name == "id");
    };
    return event.type == other.type && event.reason == other.reason && event.name == other.name &&
           event.detail == other.detail &&
           side.world->key(event.unit) == otherSide.world->key(other.unit) &&
           side.world->key(event.other) == otherSide.world->key(other.other) &&
           std::ranges::equal(side.run->history().payload(event),
                              otherSide.run->history().payload(other), isSameField);
}

void listUnmatched(const Side& side, const Side& otherSide, const Wording& wording,
                   std::vector<Difference>& all, std::vector<Difference>& minor) {
    std::vector<bool> isMatched(otherSide.events.size());
    std::size_t firstUnmatched = 0;
    for (const Event& event : side.events) {
        while (firstUnmatched < isMatched.size() && isMatched[firstUnmatched]) {
            ++firstUnmatched;
        }
        std::size_t i = firstUnmatched;
        while (i < isMatched.size() &&
               (isMatched[i] || !isSameEvent(side, event, otherSide, otherSide.events[i]))) {
            ++i;
        }
        // A switch says all that its exits and entries would.
        if (i < isMatched.size()) {
            isMatched[i] = true;
        } else if (event.type != EventType::Enter && event.type != EventType::Exit) {
            const EventFormatter formatter = side.formatter();
            Phrases what = formatter.cause(event);
            what.insert(what.begin(), wording(say(formatter.what(event))));
            const std::optional<Topic> topic = topicOf(*side.run, event);
            (topic && topic != Topic::Skill && topic != Topic::OwnTrack ? all : minor)
                .push_back({formatter.nameOf(EventFormatter::subjectOf(event)), std::move(what)});
        }
    }
}

void compareUnit(const Side& before, UnitId oldUnit, const Side& now, UnitId unit,
                 std::vector<Difference>& all) {
    const std::vector<UnitProperty> oldProperties = propertiesOf(*before.world, oldUnit);
    const std::vector<UnitProperty> properties = propertiesOf(*now.world, unit);
    if (properties == oldProperties) {
        return;
    }
    const auto add = [&](const Side& side, const UnitProperty& about, const UnitProperty* is,
                         const UnitProperty* was) {
        const auto value = [](const Side& of, const UnitProperty* property) {
            return property == nullptr ? say(words::nothing())
                                       : say(valueOf(of.run->bundle(), *property));
        };
        if ((is != nullptr && was != nullptr) || about.kind != UnitProperty::Kind::Variable) {
            all.push_back({recording::nameOf(*now.world, unit),
                           {words::nowWas(nameOf(side.formatter(), about), value(now, is),
                                          value(before, was))}});
        }
    };
    for (const UnitProperty& property : properties) {
        if (const UnitProperty* was = counterpart(oldProperties, property);
            was == nullptr || *was != property) {
            add(now, property, &property, was);
        }
    }
    for (const UnitProperty& property : oldProperties) {
        if (counterpart(properties, property) == nullptr) {
            add(before, property, nullptr, &property);
        }
    }
}

} // namespace

std::vector<Difference> differencesAt(recording::Run& before, recording::Run& now, int tick) {
    const Side old(before, tick);
    const Side present(now, tick);
    std::vector<Difference> all;
    std::vector<Difference> minor;
    listUnmatched(present, old, words::onlyNow, all, minor);
    listUnmatched(old, present, words::onlyBefore, all, minor);
    for (const UnitId unit : present.world->units()) {
        if (const UnitId oldUnit = old.world->find(present.world->key(unit))) {
            compareUnit(old, oldUnit, present, unit, all);
        } else {
            all.push_back({recording::nameOf(*present.world, unit), {words::unitAdded()}});
        }
    }
    for (const UnitId unit : old.world->units()) {
        if (!present.world->find(old.world->key(unit))) {
            all.push_back({recording::nameOf(*old.world, unit), {words::unitGone()}});
        }
    }
    return all.empty() ? minor : all;
}

std::optional<int> firstDifference(recording::Run& before, recording::Run& now, int first,
                                   int end) {
    for (int tick = first; tick < end; ++tick) {
        if (!differencesAt(before, now, tick).empty()) {
            return tick;
        }
    }
    return std::nullopt;
}

} // namespace waza::debug
