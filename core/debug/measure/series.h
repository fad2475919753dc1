#pragma once

#include "core/debug/history/watch.h"
#include "core/recording/run.h"

namespace waza::debug {

/// A number for each tick from 0 on.
class Series {
public:
    struct Extent {
        Fixed least;
        Fixed most;
    };

    int size() const { return static_cast<int>(values_.size()); }
    Fixed at(int tick) const { return values_[tick]; }
    /// Of the ticks from `first` up to but not `end`, which are not none. Quick for many.
    Extent extent(int first, int end) const;

    /// Replaces a value, or adds the next one.
    void set(int tick, Fixed value);
    void truncate(int ticks);

private:
    std::vector<Fixed> values_;
    std::vector<Extent> blocks_; ///< Of each whole block of ticks.
};

/// An expression on one unit.
struct Probe {
    std::string unit;
    std::string expression;

    friend bool operator==(const Probe&, const Probe&) = default;
};

/// Reads probes after each tick of a run, a part at a time, in a world of its own.
///
/// What forget() outdates stays until it is read anew, so that a chart does not flicker.
class Sampler {
public:
    const std::vector<Probe>& probes() const { return probes_; }
    const Series& series(std::size_t probe) const { return series_[probe]; }
    void setProbes(std::vector<Probe> probes);

    /// The run is another from `tick` on. At 0 it may be of another bundle.
    void forget(int tick);
    /// Reads at most `most` of the ticks before `end`. Returns whether they are now all read.
    bool sample(recording::Run& run, int end, int most);

private:
    std::vector<Probe> probes_;
    std::vector<Series> series_;
    Watches watches_;
    std::optional<World> world_;
    int sampled_ = 0;
};

} // namespace waza::debug
