#pragma once

#include "core/debug/explain/causes.h"
#include "core/debug/history/near_misses.h"

#include <cstdint>
#include <set>

namespace waza::debug {

/// The kinds of entry that the history can show.
enum class Topic : std::uint8_t {
    Switch, ///< Problems too.
    Refresh,
    Sent,
    Unused, ///< Events that nothing listens to, too.
    FrameEvent,
    Hit,
    Miss, ///< Resisted statuses too.
    Status,
    Skill,
    Handler,
    Command,
    Unit,       ///< Summons, holds and targets.
    Projectile, ///< Areas too, and who enters and leaves them.
    Movement,   ///< Corner pushes and drops.
    OwnTrack,
    NearMiss,
    StillTouching, ///< A hit box that stays on a unit after it has hit it.
};

/// None for what the history never shows, such as a sprite.
std::optional<Topic> topicOf(const recording::Run& run, const Event& event);

struct HistoryFilter {
    std::set<Topic> topics{Topic::Switch,     Topic::Refresh,  Topic::Unused,   Topic::Hit,
                           Topic::Miss,       Topic::Handler,  Topic::Command,  Topic::Unit,
                           Topic::Projectile, Topic::Movement, Topic::OwnTrack, Topic::NearMiss,
                           Topic::Status};
    std::string unit;   ///< Empty for all. A hit counts for its victim too.
    std::string search; ///< Each of its words must occur, in either case.

    friend bool operator==(const HistoryFilter&, const HistoryFilter&) = default;
};

/// An index into a run's events.
using HistoryRow = std::uint32_t;

/// The events that pass, from index `first` up to but not `end`. Of a miss that goes on for ticks,
/// and of a spread, only the first.
std::vector<HistoryRow> filterHistory(const EventFormatter& formatter, Causes& causes,
                                      const HistoryFilter& filter, std::size_t first = 0,
                                      std::size_t end = SIZE_MAX);

bool passes(const EventFormatter& formatter, const HistoryFilter& filter, const NearMiss& miss);

/// The tick of the unit's nearest switch before or after `tick`, as far as the run is worked out.
std::optional<int> nearestSwitch(const recording::Run& run, UnitId unit, int tick, bool forward);

} // namespace waza::debug
