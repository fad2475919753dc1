#pragma once

#include "core/debug/dummy.h"
#include "core/debug/watch.h"
#include "core/recording/run.h"
#include "editor/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

#include <array>
#include <set>

namespace waza::editor {

/// The playhead that every panel follows, over a run of the real runtime.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Skill, ///< Loops the open skill against a dummy.
        Play,  ///< Runs the open scenario, and takes the keyboard.
    };
    /// The frames `[start, end)` of the open skill.
    struct Range {
        int start = 0;
        int end = 0;
    };

    explicit Playback(Document& document, QObject* parent = nullptr);

    /// What the compiler finds in the project as it is now.
    const Diagnostics& problems() const { return problems_; }

    /// The project has errors, and the run is the last that had none.
    bool isStale() const { return isStale_; }

    /// Null until the project first has no errors and something to play. Good until rebuilt().
    recording::Run* run() const { return run_.get(); }
    /// The scenario that run() plays, without the inputs given since. Null with run().
    const model::Scenario* scenario() const;
    /// The world after tick(). Null with run(); good until the run is next asked for a world.
    const World* world() const;

    /// The unit that the timeline, the graph and the debugger follow. None without a run.
    UnitId unit() const;
    void watchUnit(const std::string& name);
    /// An expression's value on that unit at the playhead. `skill.NAME` reads `skill`, if given.
    /// With no unit there is neither a value nor a diagnostic.
    Result<debug::WatchValue> evaluate(const std::string& text,
                                       expr::ValueType wanted = expr::ValueType::Any,
                                       Name skill = {});

    /// Records an input for the next tick, and drops those that were given after it.
    void input(model::Step step);
    /// The inputs given in this mode since restart(), by tick.
    const std::vector<model::Step>& inputs() const { return inputs_[mode_ == Mode::Play ? 1 : 0]; }
    /// Drops them, and goes to tick 0.
    void restart();

    Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// The playhead. Panels show the world as it is after this tick.
    int tick() const { return tick_; }
    void seek(int tick);
    /// The end of the skill and its aftermath, or of the scenario and all that was played beyond.
    int lastTick() const { return lastTick_; }
    /// The frame of the open skill at the playhead, or -1 where the watched unit plays another.
    int frame() const;
    /// Seeks the tick that shows this frame of the open skill: in Skill mode, unless the watched
    /// unit is playing that skill now.
    void seekFrame(int frame);

    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    std::optional<Range> loopRange() const { return loopRange_; }
    void setLoopRange(std::optional<Range> range);

    /// Tracks that the preview leaves out. The project is not changed.
    const std::set<ObjectId>& mutedTracks() const { return mutedTracks_; }
    void setMutedTracks(std::set<ObjectId> tracks);

    /// Skill mode's opponent. It outlasts a restart; another skill gives it its usual place.
    const debug::Dummy& dummy() const { return dummy_; }
    void setDummy(debug::Dummy dummy);

Q_SIGNALS:
    /// The playhead moved, or what stands at it changed.
    void moved();
    /// Before moved(), where play itself has run the ticks from `first` up to but not `end`.
    void played(int first, int end);
    /// The project was compiled and replayed: problems and history may differ.
    void rebuilt();
    /// Playing, mode, speed, loop range, muted tracks or dummy changed.
    void transportChanged();

private:
    void compile();
    void followSelection();
    /// Makes the run again from the document, and keeps the playhead where it can.
    void stage();
    std::optional<model::Project> stagedProject() const;
    /// For each tick from `first` on, the frame that this play of the open skill shows.
    std::vector<int> framesOfPlay(int first) const;
    void advance();
    /// Where play goes after tick(); none at the end.
    std::optional<int> nextTick() const;

    Document* document_;
    Diagnostics problems_;
    std::shared_ptr<const compiled::Project> checked_;
    bool isStale_ = false;
    Selection staged_;
    std::unique_ptr<recording::Run> run_;
    debug::Watches watches_;
    std::array<std::vector<model::Step>, 2> inputs_;
    std::string watchedName_;
    std::vector<int> rehearsedFrames_;

    Mode mode_ = Mode::Skill;
    int tick_ = 0;
    int lastTick_ = 0;
    double speed_ = 1;
    std::optional<Range> loopRange_;
    std::set<ObjectId> mutedTracks_;
    debug::Dummy dummy_;
    QTimer timer_;
    QElapsedTimer clock_;
    double ticksOwed_ = 0;
};

} // namespace waza::editor
