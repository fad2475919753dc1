#pragma once

#include "core/runtime/world/copied_vector.h"
#include "waza/event.h"

#include <algorithm>
#include <span>
#include <vector>

namespace waza::runtime {

/// A name that is hashed as the program is compiled. Among a call's arguments, plain text is not.
consteval Name operator""_name(const char* text, std::size_t size) {
    return std::string_view(text, size);
}

/// A part of a tick whose events of one unit and type always reach the game in one list. So an
/// event's id can count the equal ones before it, however the tick is split.
using Stage = std::uint32_t;

/// The key of a unit that is gone, for the ids of its events up to `tick`.
struct Departure {
    UnitId unit;
    int tick = 0;
    std::uint64_t keyHash = 0;
};

/// Events with their payloads. An event with none has its serial number as its `payloadStart`, so
/// that no two are alike.
struct EventList {
    struct StageStart {
        Stage stage = 0;
        std::uint32_t serial = 0;
        std::uint32_t datum = 0;
    };

    CopiedVector<Event> events;
    CopiedVector<Datum> data;
    std::uint32_t serials = 0; ///< Those given out.
    CopiedVector<StageStart> stages;
    CopiedVector<Departure> departures;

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
        added.payloadStart = serials++;
        added.payloadSize = 0;
        return added;
    }
    /// Adds to the payload of the last event.
    void extend(const Datum& datum) {
        if (Event& last = events.back(); last.payloadSize++ == 0) {
            last.payloadStart = static_cast<std::uint32_t>(data.size());
        }
        data.push_back(datum);
    }
    Event& add(const Event& event, std::span<const Datum> payload) {
        Event& added = add(event);
        for (const Datum& datum : payload) {
            extend(datum);
        }
        return added;
    }
    /// Adds an event of another list, with its payload and its stage.
    void carry(const EventList& from, const Event& event) {
        if (const Stage its = from.stageOf(event); its != stage()) {
            beginStage(its);
        }
        add(event, from.payload(event));
    }

    [[gnu::always_inline]] void beginStage(Stage next) {
        if (!stages.empty() && stages.back().serial == serials) {
            stages.back().stage = next;
        } else {
            stages.push_back({next, serials, static_cast<std::uint32_t>(data.size())});
        }
    }
    Stage stage() const { return stages.empty() ? 0 : stages.back().stage; }
    Stage stageOf(const Event& event) const {
        const auto next = std::ranges::upper_bound(stages, event.payloadStart, {},
                                                   event.payloadSize == 0 ? &StageStart::serial
                                                                          : &StageStart::datum);
        return next == stages.begin() ? 0 : std::prev(next)->stage;
    }

    void swap(EventList& other) noexcept {
        events.swap(other.events);
        data.swap(other.data);
        std::swap(serials, other.serials);
        stages.swap(other.stages);
        departures.swap(other.departures);
    }
    void clear() {
        events.clear();
        data.clear();
        serials = 0;
        stages.clear();
        departures.clear();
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
    /// Moves all of `growing` to the end of `list`.
    void handOver(EventList& list);

    /// What is the game's own, and so outlasts a rollback.
    struct Kept {
        std::uint64_t chosen = 0;
        std::uint64_t wanted = 0;
        std::ptrdiff_t reloads = 0; ///< That it has yet to hear of.
    };
    Kept kept() const;
    /// For a log that was just replaced by one of `tick`.
    void keep(const Kept& own, int tick);

    EventList growing;
    EventList published;
    std::uint64_t wanted =
        ~(bit(EventType::Send) | bit(EventType::InputExpired) | bit(EventType::Miss));
    std::uint64_t chosen = 0; ///< The types for which World::setReported() was called.
};

} // namespace waza::runtime
