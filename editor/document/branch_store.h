#pragma once

#include "core/debug/replay/branch.h"
#include "core/recording/run.h"
#include "editor/document/document.h"

namespace waza::editor {

/// Why a run is made again. A later one outweighs an earlier one.
enum class RebuildCause : std::uint8_t {
    Edit,
    Branch,
    Source, ///< Something else is played.
};

/// What an input in the past does to those after it.
enum class LaterInputs : std::uint8_t {
    Drop, ///< A player takes over. That unit's scripted key presses go too.
    Keep, ///< The same fight, with one thing changed.
};

/// The branches of inputs of each scenario and each skill, and an old run to compare with.
class BranchStore {
public:
    explicit BranchStore(Document& document) : document_(&document) {}

    /// Chooses the scenario or skill whose branches the other calls mean.
    void open(ObjectId owner) { owner_ = owner; }
    const debug::Branch& current() const { return currentOf(owner_); }
    const debug::Branch& currentOf(ObjectId owner) const { return byOwner_[owner].current; }
    const std::vector<debug::Branch>& shelved() const { return byOwner_[owner_].shelved; }
    /// The run's scenario, with the current branch's inputs in its script.
    model::Scenario playedScenario(const recording::Run& run) const;

    /// Adds an input to the current branch of `run`. True where that starts a new branch.
    bool record(const model::Step& step, LaterInputs later, const recording::Run& run);
    void noteReached(int tick);
    /// Starts a branch with no inputs.
    void startAfresh(ObjectId owner);
    /// False where no shelved branch has that number.
    bool switchTo(int number);
    /// Gives the inputs the names that things have in these tables.
    void followRenames(const std::shared_ptr<const compiled::Project>& tables);

    /// The run from before the last edit or change of branch, or null. Good until
    /// Transport::rebuilt().
    recording::Run* oldRun() const { return old_.run.get(); }
    RebuildCause oldRunCause() const { return old_.cause; }
    /// A pinned one stays through further edits.
    bool isOldRunPinned() const { return old_.isPinned; }
    void setOldRunPinned(bool pinned) { old_.isPinned = pinned && old_.run; }
    void dropOldRun() { old_ = {}; }
    /// Keeps a run that has just been replaced, if it is the one to compare with.
    void retire(std::unique_ptr<recording::Run> run, RebuildCause cause, bool isSameFight);

private:
    struct Branches {
        debug::Branch current;
        std::vector<debug::Branch> shelved;
        int lastNumber = 1;

        /// Keeps a copy of the current branch, and gives it a new number.
        void shelve();
    };
    struct OldRun {
        std::unique_ptr<recording::Run> run;
        RebuildCause cause = RebuildCause::Edit;
        bool isPinned = false;
    };

    Document* document_;
    mutable std::map<ObjectId, Branches> byOwner_; ///< Each is made when first asked for.
    ObjectId owner_ = 0;
    std::shared_ptr<const compiled::Project> named_; ///< Whose names the inputs use.
    OldRun old_;
    int dragStep_ = -1; ///< The undo stack's index, while a drag changes the fight.
};

} // namespace waza::editor
