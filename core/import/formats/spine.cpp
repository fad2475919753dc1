#include "core/base/limits.h"
#include "core/import/formats/json_formats.h"
#include "core/import/messages.h"
#include "core/model/built_in_events.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waza::imports {
namespace {

constexpr double mostSeconds = 1e9;

double timeOfKey(const Node& key) {
    return key["time"].number(0, mostSeconds, 0);
}

/// Every timeline is a list of keys, under objects whose depth differs by kind and by version.
double latestKey(const Node& node) {
    double latest = 0;
    if (node.isArray() || node.isObject()) {
        node.forEach([&](const Node& child) {
            const bool isKey = node.isArray() && child.isObject();
            latest = std::max(latest, isKey ? timeOfKey(child) : latestKey(child));
        });
    }
    return latest;
}

/// `defaults` with the values that an event's key or definition gives.
Map<Expression> payloadOf(const Node& event, const Map<Expression>& defaults) {
    constexpr double largest = 1e14;
    Map<Expression> data;
    for (const std::string name : {"int", "float", "string"}) {
        const Node given = event[name];
        Expression value;
        if (given) {
            value.text = name == "string"
                             ? given.text()
                             : Fixed::fromDouble(given.number(-largest, largest)).toString();
        } else if (const Expression* fallback = findEntry(defaults, name)) {
            value = *fallback;
        }
        if (!value.empty()) {
            data.push_back({name, std::move(value)});
        }
    }
    return data;
}

} // namespace

void readSpine(const Node& root, Builder& builder) {
    std::map<std::string, Map<Expression>> definitions;
    root["events"].forEach(
        [&](const Node& event) { definitions[event.name()] = payloadOf(event, {}); });
    const auto frameAt = [&](double seconds) {
        return static_cast<int>(
            std::min(std::round(seconds * builder.context.fps), limits::skillFrames + 1.0));
    };
    root["animations"].forEach([&](const Node& node) {
        Animation animation{.name = node.name()};
        const int length = std::max(1, frameAt(latestKey(node)));
        animation.frames.push_back({.ticks = length});
        animation.loops = soundsLikeLoop(animation.name);
        node["events"].forEach([&](const Node& key) {
            // No keyframe fires on the very end, and a longer skill would loop out of step.
            Cue cue{std::min(frameAt(timeOfKey(key)), length - 1), key["name"].text()};
            cue.data = payloadOf(key, definitions[cue.event]);
            if (model::isReservedEvent(cue.event) || cue.event.empty()) {
                const std::string written = std::exchange(cue.event, "on_" + cue.event);
                builder.report(messages::eventRenamed.at(key.place(), {written, cue.event}));
            }
            builder.spend(1, key.place());
            animation.events.push_back(std::move(cue));
        });
        std::ranges::stable_sort(animation.events, {}, &Cue::frame);
        builder.addAnimation(std::move(animation), node.place());
    });
}

} // namespace waza::imports
