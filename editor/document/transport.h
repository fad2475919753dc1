#pragma once

#include "editor/document/branch_store.h"

namespace waza::editor {

enum class RunKind : std::uint8_t {
    SkillPreview, ///< Play loops it.
    Scenario,     ///< It goes on past its end, where the playhead does.
    RecordedGame,
    LiveGame, ///< It grows, and play follows its end.
};

/// The frames `[start, end)` of the open skill.
struct LoopRange {
    int start = 0;
    int end = 0;
};

/// The playhead that every panel follows, over a run of the real runtime: play, pause, seek, loop.
class Transport : public QObject {
    Q_OBJECT

public:
    Transport(Document& document, BranchStore& branches);

    /// Null until the project first has no errors and something to play. Good until rebuilt().
    recording::Run* run() const { return run_.get(); }
    RunKind kind() const { return kind_; }
    bool showsGame() const { return kind_ == RunKind::RecordedGame || kind_ == RunKind::LiveGame; }
    /// The scenario that run() plays, without the inputs given since. Null with run().
    const model::Scenario* scenario() const;
    /// The world after tick(). Null with run(); good until the run is next asked for a world.
    const World* world() const { return run_ ? &run_->worldAfter(tick_) : nullptr; }

    /// The playhead. Panels show the world as it is after this tick.
    int tick() const { return tick_; }
    /// 0, unless a game was joined later.
    int firstTick() const { return run_ ? run_->first() : 0; }
    /// The end of the skill and its aftermath, or of the scenario and all that was played beyond.
    int lastTick() const { return lastTick_; }
    /// Of a skill preview: the frame that each tick of the skill shows.
    const std::vector<int>& frames() const { return frames_; }
    /// The playhead gets to a tick that is out of reach only later, and not if that is cancelled.
    /// `arrive` is called once it is there.
    void seek(int tick, const std::function<void()>& arrive = {});
    /// Whether run() can give the world after that tick with no wait.
    bool isWithinReach(int tick) const;
    /// Works run() out to there on another thread. settled() follows, unless it is cancelled.
    void workOutTo(int tick);

    bool isPlaying() const { return state_ != State::Paused; }
    bool isFollowing() const { return state_ == State::Following; }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    std::optional<LoopRange> loopRange() const { return loopRange_; }
    void setLoopRange(std::optional<LoopRange> range);

Q_SIGNALS:
    /// The playhead moved, or what stands at it changed.
    void moved();
    /// Before moved(), where play itself has run the ticks from `first` up to but not `end`.
    void played(int first, int end);
    /// The events from `tick` on are gone. At 0 the run itself is: let go of it, and wait for
    /// rebuilt().
    void rewritten(int tick);
    /// The run was replayed: its history may differ.
    void rebuilt();
    /// After moved(), where another thread has made the run or worked it out.
    void settled();
    /// Playing, speed or loop range changed.
    void changed();
    /// Somebody seeks or plays, and would like a run that is up to date.
    void runWanted();
    /// Play was asked for on the last tick of a live game.
    void gameWanted();
    /// The tick after the last of a live game was asked for.
    void gameTickWanted();
    /// Play has reached the last tick of a live game, and follows it from now on.
    void caughtUp();

private:
    /// It alone changes what is played, through the calls from setKind() to announce().
    friend class RunSource;

    enum class State : std::uint8_t {
        Paused,
        Playing,
        Following, ///< The playhead keeps to the last tick of a live game.
    };
    /// One that waits for workingOut_.
    struct Seek {
        int tick = 0;
        std::function<void()> arrive;
    };

    void setKind(RunKind kind);
    /// Takes the playhead back to `tick` at the latest, ahead of a load().
    void rewind(int tick) { tick_ = std::min(tick_, tick); }
    /// Ahead of a run that has nothing to do with this one.
    void startOver() { tick_ = lastTick_ = 0; }
    /// Play waits for as long as the run is not the one that was asked for.
    void setHeld(bool held) { isHeld_ = held; }
    void setFrames(std::vector<int> frames) { frames_ = std::move(frames); }
    /// Gives back the run that it had.
    std::unique_ptr<recording::Run> load(std::unique_ptr<recording::Run> run, int lastTick);
    /// At its start, or at the end of one that is live.
    void loadGame(std::unique_ptr<recording::Run> run, int lastTick);
    void addInput(model::Step step);
    void followGame(int changedFrom, int lastTick);
    /// Tells the panels that the run is ready to be read.
    void announce();

    void advance();
    /// Where play goes after tick(); none at the end.
    std::optional<int> nextTick() const;
    void workAhead();
    void takeWorkedOut(recording::Run& further, recording::Run* oldFurther);
    void forgetFrom(int tick);

    Document* document_;
    BranchStore* branches_;
    std::unique_ptr<recording::Run> run_;
    RunKind kind_ = RunKind::SkillPreview;
    std::vector<int> frames_;
    int tick_ = 0;
    int lastTick_ = 0;

    State state_ = State::Paused;
    bool isHeld_ = false;
    double speed_ = 1;
    std::optional<LoopRange> loopRange_;
    QTimer timer_;
    QElapsedTimer clock_;
    double ticksOwed_ = 0;

    Job workingOut_{document_->jobs(), tr("Simulating the run")};
    int workedFrom_ = 0;   ///< Where workingOut_ began.
    int trustedUntil_ = 0; ///< From here on, a rollback has changed the inputs that it was given.
    std::optional<Seek> sought_;
};

} // namespace waza::editor
