#include "core/compile/tables.h"
#include "editor/document/playback.h"

#include <algorithm>

// Playback's inputs, their branches, and the old run that it keeps for comparison.
namespace waza::editor {
namespace {

constexpr std::size_t mostOldBranches = 50;

} // namespace

Playback::Takes& Playback::takes() const {
    if (showsGame()) {
        return takes_[std::numeric_limits<ObjectId>::max()];
    }
    return takes_[mode_ == Mode::Play ? staged_.scenario : staged_.skill];
}

model::Scenario Playback::playedScenario() const {
    return debug::playedScenario(run_->bundle().tables().source, *scenario(), branch());
}

void Playback::input(model::Step step) {
    record(std::move(step), true);
}

void Playback::inject(model::Step step) {
    record(std::move(step), false);
}

void Playback::record(model::Step step, bool takesControl) {
    if (!run_ || showsGame() || owed_ == Change::Stage) {
        return;
    }
    step.tick = tick_ + 1;
    const auto isLater = [&](const model::Step& other) { return other.tick > step.tick; };
    const model::Project& project = run_->bundle().tables().source;
    const auto taken = branch().takenOver.find(step.unit);
    const int scriptedUntil = taken == branch().takenOver.end() ? limits::ticks : taken->second;
    const bool takesOver = takesControl && debug::isKeyPress(project, step) &&
                           std::ranges::any_of(scenario()->script, [&](const model::Step& other) {
                               return other.unit == step.unit && other.tick >= step.tick &&
                                      other.tick < scriptedUntil &&
                                      debug::isKeyPress(project, other);
                           });
    const bool dropsInputs = takesControl && !inputs().empty() && isLater(inputs().back());
    const bool forks = takesOver || dropsInputs || tick_ < branch().reached;
    debug::Branch& now = takes().current;
    if (forks) {
        takes().shelve();
        now.forkTick = step.tick;
        now.reached = tick_;
    }
    if (takesOver) {
        now.takenOver[step.unit] = step.tick;
    }
    if (dropsInputs) {
        std::erase_if(now.inputs, isLater);
    }
    now.inputs.insert(std::ranges::find_if(now.inputs, isLater), step);
    if (forks) {
        stage(Change::Branch);
        return;
    }
    if (oldRun_ && oldRunCause_ == Change::Edit) {
        oldRun_->addStep(step);
    }
    run_->addStep(std::move(step));
    Q_EMIT rewritten(tick_ + 1);
    lastTick_ = std::max(lastTick_, tick_ + 1);
    workAhead();
    Q_EMIT rebuilt();
    // The run that is being made lacks this input.
    if (staging_.isRunning()) {
        stage(Change::Edit);
    }
}

void Playback::Takes::shelve() {
    if (old.size() == mostOldBranches) {
        old.erase(old.begin());
    }
    old.push_back(current);
    current.number = ++lastNumber;
}

void Playback::Takes::startAfresh() {
    if (!current.inputs.empty()) {
        shelve();
    }
    current = {.number = current.number};
}

void Playback::restart() {
    if (showsGame()) {
        seek(firstTick());
        return;
    }
    takes().startAfresh();
    tick_ = lastTick_ = 0;
    stage();
    if (isPlaying()) {
        Q_EMIT played(0, 1);
    }
}

void Playback::switchBranch(int number) {
    std::vector<debug::Branch>& old = takes().old;
    if (const auto found = std::ranges::find(old, number, &debug::Branch::number);
        found != old.end()) {
        std::swap(*found, takes().current);
        std::ranges::sort(old, {}, &debug::Branch::number);
        tick_ = std::min(tick_, std::max(branch().reached, run_ ? scenario()->ticks - 1 : 0));
        stage(Change::Branch);
    }
}

const World* Playback::ghost() const {
    return oldRun_ && run_ ? &oldRun_->worldAfter(tick_) : nullptr;
}

void Playback::setOldRunPinned(bool pinned) {
    isOldRunPinned_ = pinned && oldRun_;
    Q_EMIT transportChanged();
}

void Playback::dropOldRun() {
    oldRun_.reset();
    isOldRunPinned_ = false;
    Q_EMIT rebuilt();
    Q_EMIT moved();
}

void Playback::retire(std::unique_ptr<recording::Run> run, Change change) {
    if (change == Change::Stage || !run || !run_) {
        oldRun_.reset();
        isOldRunPinned_ = false;
        return;
    }
    if (change == Change::Edit) {
        const compiled::Project& before = run->bundle().tables();
        const bool isSameFight =
            before.fingerprint == run_->bundle().tables().fingerprint &&
            (mode_ == Mode::Skill || before.source.scenarios.front().get() == scenario());
        // All the steps of a drag are compared with the run from before it.
        const int step = document_->undoStack().index();
        const bool continuesDrag = dragStep_ == step;
        if (!document_->isDragging()) {
            dragStep_ = -1;
        } else if (!isSameFight) {
            dragStep_ = step;
        }
        if (isSameFight || continuesDrag) {
            return;
        }
    }
    if (!isOldRunPinned_) {
        oldRun_ = std::move(run);
    }
    if (!isOldRunPinned_ || change == Change::Branch) {
        oldRunCause_ = change;
    }
}

} // namespace waza::editor
