#pragma once

#include "core/base/progress_token.h"
#include "core/recording/script.h"
#include "core/recording/unit_directory.h"
#include "core/runtime/world/event_log.h"

namespace waza::recording {

/// A scenario or a game as it plays out: its events, and the world at any tick, by checkpoint and
/// replay.
///
/// It is worked out as far as it is asked for, also past the scenario's `ticks`.
class Run {
public:
    Run(const Bundle& bundle, const model::Scenario& scenario);
    /// From the tick at which `start` stands.
    Run(World start, Script script);

    const Bundle& bundle() const { return frontier_.bundle(); }
    const Script& script() const { return script_; }
    /// Every unit of the ticks worked out so far.
    const UnitDirectory& units() const { return units_; }
    /// Adds an input, and forgets what was worked out from its tick on.
    void addStep(model::Step step);

    /// For an input log that differs from `tick` on.
    void forgetFrom(int tick);

    /// The world before first().
    const World& start() const { return start_; }
    /// 0 for a scenario.
    int first() const { return first_; }
    /// The first tick that is not worked out yet.
    int length() const { return frontier_.tick(); }
    void extendTo(int ticks);
    /// False where `progress` stopped it before that.
    bool extendTo(int ticks, ProgressToken& progress);
    /// The first of the ticks worked out so far after which the world is not as the game had it.
    std::optional<int> divergence() const { return divergence_; }
    /// About what it takes to run that many ticks, with the units that there are at length().
    ProgressToken::Cost costOf(int ticks) const;
    /// The same run with nothing worked out, for another thread to work on.
    Run afresh() const { return {start_, script_.detachedFrom(first_)}; }
    /// A run that starts at length() and shares nothing with this one, for another thread.
    Run onward() const;
    /// Takes on the ticks that an onward() has worked out beyond length(). No input may have
    /// changed before its first tick.
    void join(Run onward);

    /// Every event of those ticks, of every type: by tick, and within one in the order of
    /// happening.
    const runtime::EventList& history() const { return history_; }
    /// The part of history() from tick `first` up to but not `end`.
    std::span<const Event> events(int first, int end) const;

    /// Good until the next call. Unit ids are the same at every tick. Earlier ticks give the start.
    const World& worldAfter(int tick);
    /// A world of the caller's own, in which `tick` runs next. `tick` is at most length().
    World copyBefore(int tick) const;

    /// The memory that its events and checkpoints take.
    std::size_t bytes() const;
    /// All the ticks that it has run, with those that it ran again to reach a world.
    std::int64_t ticksRun() const { return ticksRun_; }

private:
    struct Checkpoint {
        int tick = 0; ///< The one that runs next.
        Bytes snapshot;
    };

    void thinCheckpoints();
    /// The first that is later than `tick`.
    std::vector<Checkpoint>::const_iterator checkpointAfter(int tick) const;
    /// Brings `world` to where `tick` runs next, from itself or from a checkpoint.
    void bring(World& world, int tick) const;

    int first_;
    Script script_;
    World start_;
    World frontier_;
    World cursor_;
    mutable World scout_; ///< Where the last copy was taken, so that the next one has less to go.
    mutable std::int64_t ticksRun_ = 0;
    std::optional<int> divergence_;
    UnitDirectory units_;
    std::vector<Checkpoint> checkpoints_;
    runtime::EventList history_;
};

} // namespace waza::recording
