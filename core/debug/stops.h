#pragma once

#include "core/debug/breakpoint.h"
#include "core/debug/watch.h"
#include "core/recording/run.h"

#include <set>

namespace waza::debug {

/// A breakpoint that a unit met.
struct Stop {
    int tick = 0;
    std::size_t breakpoint = 0; ///< Its place in the list.
    std::string unit;
    int count = 0; ///< It is this breakpoint's first, second... time.
};

/// Finds where breakpoints stop a run. It plays a world of its own, so it can change nothing.
class StopFinder {
public:
    /// The run outlives it, and takes no input for a tick before searched().
    StopFinder(recording::Run& run, std::vector<Breakpoint> breakpoints);

    /// The ticks looked at so far.
    int searched() const { return world_.tick(); }
    /// The earliest in the ticks from `first` up to but not `end`.
    std::optional<Stop> next(int first, int end);
    /// The latest before `end`.
    std::optional<Stop> previous(int end);
    /// How often it was met before `end`, whether it stopped or passed.
    int count(std::size_t breakpoint, int end);

private:
    /// Which frame of which play a unit shows.
    using Position = std::tuple<std::uint32_t, int>;

    void searchTick();
    void lookAtFrames(std::span<const Event> events);
    void lookAtValues();
    void lookAt(const Event& event);
    bool isMetBy(const Breakpoint& breakpoint, const Event& event) const;
    bool isFrameMetBy(const Breakpoint& breakpoint, const Event& event) const;
    bool isDue(const Stop& stop) const;

    recording::Run* run_;
    std::vector<Breakpoint> breakpoints_;
    World world_;
    std::vector<UnitId> units_;
    Watches watches_;
    std::map<UnitId, Position> positions_;
    std::map<std::pair<std::size_t, UnitId>, Fixed> values_;
    std::set<std::pair<std::size_t, UnitId>> met_; ///< On the tick in hand.
    std::vector<int> counts_;
    std::vector<Stop> stops_;
};

} // namespace waza::debug
