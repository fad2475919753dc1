#pragma once

#include "editor/document/game_session.h"
#include "editor/document/models.h"
#include "editor/document/project_compiler.h"
#include "editor/document/run_builder.h"
#include "editor/document/watched_unit.h"

namespace waza::editor {

enum class PreviewMode : std::uint8_t {
    Skill, ///< Loops the open skill against a dummy.
    Play,  ///< Runs the open scenario, and takes the keyboard. Or shows a game.
};

/// Gives the transport its run: of the open skill, of the open scenario or of a game. After a
/// change it makes the run again, at once where that is short. Otherwise the old run stays until
/// the new one is there.
class RunSource : public QObject {
    Q_OBJECT

public:
    RunSource(Document& document, const Models& models, ProjectCompiler& compiler,
              BranchStore& branches, Transport& transport, const WatchedUnit& watched);

    PreviewMode mode() const { return mode_; }
    void setMode(PreviewMode mode);
    /// Seeks the tick that shows this frame of the open skill: in Skill mode, unless the watched
    /// unit is playing that skill now.
    void seekFrame(int frame);

    /// The project has errors, and the run is the last that had none.
    bool isStale() const { return hasErrors(compiler_->problems()) && !transport_->showsGame(); }
    /// The run is from before the last change: the next is still being made, or was cancelled.
    bool isBehind() const {
        return std::max(freshness_, compiler_->freshness()) != Freshness::UpToDate;
    }
    /// Only until the next change, seek or play, each of which tries again.
    bool isCancelled() const {
        return std::max(freshness_, compiler_->freshness()) == Freshness::Cancelled;
    }

    /// Tracks that the preview leaves out. The project is not changed.
    const std::set<ObjectId>& mutedTracks() const { return mutedTracks_; }
    void setMutedTracks(std::set<ObjectId> tracks);
    /// Skill mode's opponent. It outlasts a restart; another skill gives it its usual place.
    const debug::Dummy& dummy() const { return dummy_; }
    void setDummy(debug::Dummy dummy);

    /// Records an input for the next tick. In the past that starts a new branch.
    void input(model::Step step, LaterInputs later = LaterInputs::Drop);
    /// Starts a branch with no inputs, at tick 0.
    void restart();
    void switchBranch(int number);
    void dropOldRun();

    /// A scenario that is no part of the project, such as a combo that the search found. Play mode
    /// plays it, also through edits, until one of the project's is selected, Play mode is
    /// set again, or it no longer compiles.
    const model::Scenario* draft() const { return draft_ ? draft_->get() : nullptr; }
    /// Pauses at its start, in Play mode. `ready` is called once the transport has its run.
    void openDraft(model::Scenario scenario, std::function<void()> ready);

    /// While there is one, Play mode shows it in place of the open scenario. It takes no input, and
    /// no edit changes it.
    const GameSession* game() const { return game_ ? &*game_ : nullptr; }
    /// Its input log has a tick at least.
    void showGame(GameSession session);
    /// The game's input log is new from that tick on.
    void followInputLog(int changedFrom);
    /// The input log will grow no more.
    void endLive();
    void closeGame();

Q_SIGNALS:
    /// The mode, the muted tracks, the dummy, the draft or the game changed.
    void changed();
    void draftOpened();

private:
    RunKind kind() const;
    /// The scenario or the skill of `selection`, whichever the mode plays.
    ObjectId playedOf(const Selection& selection) const;
    void reset();
    /// Takes over the document's selection, and opens the branches of what is played.
    void open();
    void followDocument();
    void followSelection();
    bool isScenarioSelected() const;
    /// Closes the draft, if the selection has turned to a scenario.
    void yieldDraftToScenario();
    void closeDraft();
    /// After a change of mode, of draft or of game.
    void switchKind();
    /// Notes that the run is to be made again, or with nothing that it has been.
    void setPending(std::optional<RebuildCause> cause);
    /// Makes the run again, and keeps the playhead where it can.
    void rebuild(RebuildCause cause = RebuildCause::Source);
    void fallBehind();
    void startBuilding();
    void take(BuiltRun next);
    void finishBuilding();

    Document* document_;
    const Models* models_;
    ProjectCompiler* compiler_;
    BranchStore* branches_;
    Transport* transport_;
    const WatchedUnit* watched_;

    PreviewMode mode_ = PreviewMode::Skill;
    Selection open_;
    std::set<ObjectId> mutedTracks_;
    debug::Dummy dummy_;
    std::optional<Shared<model::Scenario>> draft_;
    std::function<void()> draftReady_;
    ObjectId lastDraftId_ = ObjectId{1} << 31U; ///< Far above the ids of a project.
    std::optional<GameSession> game_;
    std::unique_ptr<recording::Run> parkedGame_; ///< Its run, while something else is played.

    Freshness freshness_ = Freshness::UpToDate;
    std::optional<RebuildCause> pending_;
    Job building_{document_->jobs(), tr("Replaying to the playhead")};
};

} // namespace waza::editor
