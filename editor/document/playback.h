#pragma once

#include "core/debug/branch.h"
#include "core/debug/dummy.h"
#include "core/debug/watch.h"
#include "core/recording/run.h"
#include "editor/document/document.h"
#include "editor/document/footage.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace waza::editor {

struct Staged;

/// The playhead that every panel follows, over a run of the real runtime.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Skill, ///< Loops the open skill against a dummy.
        Play,  ///< Runs the open scenario, and takes the keyboard.
    };
    /// Why the run was made again.
    enum class Change : std::uint8_t {
        Stage, ///< Something else is played.
        Edit,
        Branch,
    };
    /// The frames `[start, end)` of the open skill.
    struct Range {
        int start = 0;
        int end = 0;
    };

    explicit Playback(Document& document, QObject* parent = nullptr);

    /// What the compiler finds in the project as it is now.
    const Diagnostics& problems() const { return problems_; }

    /// Of the last version of the project that had no errors. Null if none had.
    const std::shared_ptr<const compiled::Project>& tables() const { return checked_; }

    /// The project has errors, and the run is the last that had none.
    bool isStale() const { return isStale_ && !showsGame(); }

    /// The run is from before the last change: the next is still being made, or was cancelled.
    bool isBehind() const { return checking_.isRunning() || staging_.isRunning() || isCancelled_; }
    /// Only until the next change, seek or play, each of which tries again.
    bool isCancelled() const { return isCancelled_; }
    /// Waits until problems() and tables() are of the project as it is. False if the user cancels.
    bool finishChecking();

    /// While there is one, Play mode shows it in place of the open scenario. It takes no input, and
    /// no edit changes it.
    const Footage* game() const { return game_ ? &*game_ : nullptr; }
    bool showsGame() const { return game_ && mode_ == Mode::Play; }
    /// The playhead keeps to the last tick of a live game.
    bool isFollowing() const { return isFollowing_; }
    /// Its tape has a tick at least.
    void showGame(Footage footage);
    /// The game's tape is new from that tick on.
    void followTape(int changedFrom);
    /// The tape will grow no more.
    void endLive();
    void closeGame();

    /// Null until the project first has no errors and something to play. Good until rebuilt().
    recording::Run* run() const { return run_.get(); }
    /// Whether run() can give the world after that tick with no wait.
    bool isWithinReach(int tick) const;
    /// Works run() out to there on another thread. settled() follows, unless it is cancelled.
    void workOutTo(int tick);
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

    /// Records a player's input for the next tick. In the past that starts a new branch, without
    /// the inputs given later or that unit's scripted key presses.
    void input(model::Step step);
    /// As input(), but all later inputs stay: the same fight, with one thing changed.
    void inject(model::Step step);
    /// The inputs of the present branch, by tick.
    const std::vector<model::Step>& inputs() const { return branch().inputs; }
    /// Starts a branch with none, at tick 0.
    void restart();
    /// scenario() with those inputs in its script. Only with a run.
    model::Scenario playedScenario() const;

    /// Each scenario has its own, and in Skill mode each skill.
    const debug::Branch& branch() const { return takes().current; }
    const std::vector<debug::Branch>& oldBranches() const { return takes().old; }
    void switchBranch(int number);

    /// The run from before the last edit or change of branch, or null. Good until rebuilt().
    recording::Run* oldRun() const { return oldRun_.get(); }
    Change oldRunCause() const { return oldRunCause_; }
    /// Its world after tick(), or null. Its names are in its own bundle.
    const World* ghost() const;
    /// A pinned one stays through further edits.
    bool isOldRunPinned() const { return isOldRunPinned_; }
    void setOldRunPinned(bool pinned);
    void dropOldRun();

    Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// The playhead. Panels show the world as it is after this tick.
    int tick() const { return tick_; }
    /// The playhead gets to a tick that is out of reach only later, and not if that is cancelled.
    /// `arrive` is called once it is there.
    void seek(int tick, const std::function<void()>& arrive = {});
    /// 0, unless a game was joined later.
    int firstTick() const { return run_ ? run_->first() : 0; }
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
    /// The events from `tick` on are gone. At 0 the run itself is: let go of it, and wait for
    /// rebuilt().
    void rewritten(int tick);
    /// The project was compiled and replayed: problems and history may differ.
    void rebuilt();
    /// After moved(), where another thread has made the run or worked it out.
    void settled();
    /// Playing, mode, speed, loop range, muted tracks or dummy changed.
    void transportChanged();
    /// Play was asked for on the last tick of a live game.
    void gameWanted();
    /// The tick after the last of a live game was asked for.
    void gameTickWanted();
    /// Play has reached the last tick of a live game, and follows it from now on.
    void caughtUp();

private:
    struct Takes {
        debug::Branch current;
        std::vector<debug::Branch> old;
        int lastNumber = 1;

        /// Keeps a copy of the present branch, and gives it a new number.
        void shelve();
        void startAfresh();
    };

    /// One that waits for workingOut_.
    struct Seek {
        int tick = 0;
        std::function<void()> arrive;
    };

    Takes& takes() const;
    void record(model::Step step, bool takesControl);
    /// Keeps the run that run_ has just replaced, if it is the one to compare with.
    void retire(std::unique_ptr<recording::Run> run, Change change);
    void workAhead();
    void noteRewritten(int tick);
    void takeWorkedOut(recording::Run& further, recording::Run* oldFurther);
    void followDocument();
    void check();
    void takeChecked(const Result<std::shared_ptr<const compiled::Project>>& tables);
    void checkGraphs();
    void noteCancelled();
    void followSelection();
    void shelveInputsOfClosed();
    /// Makes the run again from the document, and keeps the playhead where it can.
    void stage(Change change = Change::Stage);
    void stageGame();
    void owe(Change change);
    void startStaging();
    void takeStaged(Staged next, bool dropsRun);
    void advance();
    /// Where play goes after tick(); none at the end.
    std::optional<int> nextTick() const;

    Document* document_;
    Diagnostics problems_;
    std::shared_ptr<const compiled::Project> checked_;
    Diagnostics graphWarnings_; ///< The end of problems_. They stay until newer ones are found.
    bool isStale_ = false;
    bool isCancelled_ = false;
    std::optional<Change> owed_; ///< Why the run is yet to be made again.
    bool wasBehind_ = false;     ///< Panels have been left with the run from before that.
    Selection staged_;
    std::unique_ptr<recording::Run> run_;
    debug::Watches watches_;
    mutable std::map<ObjectId, Takes> takes_; ///< Each is made when first asked for.
    std::unique_ptr<recording::Run> oldRun_;
    Change oldRunCause_ = Change::Edit;
    bool isOldRunPinned_ = false;
    int dragStep_ = -1; ///< The undo stack's index, while a drag changes the fight.
    std::string watchedName_;
    std::vector<int> rehearsedFrames_;
    std::optional<Footage> game_;
    bool isGameStaged_ = false;                  ///< run_ is of game_.
    std::unique_ptr<recording::Run> parkedGame_; ///< Its run, while Skill mode has another.
    bool isFollowing_ = false;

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

    Job checking_{document_->jobs(), tr("Checking the project")};
    Job checkingGraphs_{document_->jobs(), tr("Checking the state graphs")};
    Job staging_{document_->jobs(), tr("Replaying to the playhead")};
    Job workingOut_{document_->jobs(), tr("Working out the run")};
    int workedFrom_ = 0;   ///< Where workingOut_ began.
    int trustedUntil_ = 0; ///< From here on, a rollback has changed the inputs that it was given.
    std::optional<Seek> sought_;
};

} // namespace waza::editor
