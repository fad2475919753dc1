#pragma once

#include "waza/event.h"

#include <span>
#include <vector>

namespace waza::runtime {

/// Events with their payloads.
struct EventList {
    std::vector<Event> events;
    std::vector<Datum> data;

    std::span<const Datum> payload(const Event& event) const {
        const bool fits = std::size_t{event.payloadStart} + event.payloadSize <= data.size();
        return fits ? std::span(data).subspan(event.payloadStart, event.payloadSize)
                    : std::span<const Datum>();
    }
    /// 0 where it has none of that name.
    Fixed field(const Event& event, Name name) const {
        for (const Datum& datum : payload(event)) {
            if (datum.name == name) {
                return datum.value;
            }
        }
        return 0;
    }

    [[gnu::always_inline]] Event& add(const Event& event) {
        // Made in place and then assigned, so that a new event is written once and never copied.
        Event& added = events.emplace_back() = event;
        added.payloadStart = static_cast<std::uint32_t>(data.size());
        added.payloadSize = 0;
        return added;
    }
    /// Adds to the payload of the last event.
    void extend(const Datum& datum) {
        data.push_back(datum);
        ++events.back().payloadSize;
    }
    Event& add(const Event& event, std::span<const Datum> payload) {
        Event& added = add(event);
        for (const Datum& datum : payload) {
            extend(datum);
        }
        return added;
    }
    void clear() {
        events.clear();
        data.clear();
    }
};

/// Two lists, so that the host can give inputs while it reads the last step's events.
struct EventLog {
    static constexpr std::uint64_t bit(EventType type) {
        return std::uint64_t{1} << static_cast<unsigned>(type);
    }

    bool wants(EventType type) const { return (wanted & bit(type)) != 0; }
    void add(const Event& event, std::initializer_list<Datum> payload = {}) {
        if (wants(event.type)) {
            growing.add(event, payload);
        }
    }
    void publish() {
        std::swap(growing, published);
        growing.clear();
    }

    EventList growing;
    EventList published;
    std::uint64_t wanted =
        ~(bit(EventType::Send) | bit(EventType::InputExpired) | bit(EventType::Miss));
};

} // namespace waza::runtime
