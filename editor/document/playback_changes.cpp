#include "core/compile/compile.h"
#include "core/compile/graph_checks.h"
#include "core/debug/renames.h"
#include "editor/document/playback.h"
#include "editor/document/staging.h"

#include <QThread>

#include <algorithm>
#include <utility>

// How Playback follows the document: it checks the project, and then makes the run again. Either is
// done at once where it is short. Otherwise the old run stays until the new one is there.
namespace waza::editor {
namespace {

// Long work that the next step of a drag, or the next of a run of edits, would only stop again.
constexpr std::chrono::milliseconds calmInDrag(40);
constexpr std::chrono::milliseconds calmBeforeWarnings(120);

} // namespace

void Playback::followDocument() {
    const Selection& now = document_->selection();
    const bool isSameStage =
        mode_ == Mode::Play ? now.scenario == staged_.scenario : now.skill == staged_.skill;
    shelveInputsOfClosed();
    staged_ = now;
    owe(isSameStage ? Change::Edit : Change::Stage);
    check();
}

void Playback::shelveInputsOfClosed() {
    const Selection& now = document_->selection();
    if (now.scenario != staged_.scenario) {
        takes_[staged_.scenario].startAfresh();
    }
    if (now.skill != staged_.skill) {
        takes_[staged_.skill].startAfresh();
    }
}

void Playback::followSelection() {
    const Selection& now = document_->selection();
    if (now.character != staged_.character) {
        watchedName_.clear();
    }
    const bool isOtherScenario = now.scenario != staged_.scenario;
    const bool isOtherSkill = now.skill != staged_.skill;
    shelveInputsOfClosed();
    if (isOtherSkill) {
        dummy_.place.reset();
        dummy_.aim.reset();
        setLoopRange(std::nullopt);
    }
    if (mode_ == Mode::Play ? isOtherScenario && !showsGame() : isOtherSkill) {
        tick_ = lastTick_ = 0;
        stage();
    } else if (mode_ == Mode::Skill && now.character != staged_.character) {
        stage();
    } else if (isOtherSkill || isOtherScenario || now.character != staged_.character) {
        staged_ = now;
        Q_EMIT moved();
    }
}

void Playback::owe(Change change) {
    if (!owed_ || (owed_ != Change::Stage && change != Change::Edit)) {
        owed_ = change;
    }
}

void Playback::check() {
    isCancelled_ = false;
    staging_.drop();
    checkingGraphs_.drop();
    checking_.start(
        [this, project = document_->project(), previous = checked_](Effort& effort) {
            return [this, tables = compiled::compileProject(project, previous.get(), effort)] {
                takeChecked(tables);
            };
        },
        document_->isDragging() ? calmInDrag : std::chrono::milliseconds());
    wasBehind_ = isBehind();
    if (checking_.isRunning() && !run_) {
        Q_EMIT rebuilt();
        Q_EMIT moved();
    }
}

void Playback::takeChecked(const Result<std::shared_ptr<const compiled::Project>>& tables) {
    problems_ = tables.diagnostics;
    isStale_ = !tables;
    if (tables && checked_) {
        for (auto& [owner, its] : takes_) {
            followRenames(its.current, owner, checked_->source, document_->project());
            for (debug::Branch& old : its.old) {
                followRenames(old, owner, checked_->source, document_->project());
            }
        }
    }
    if (tables) {
        checked_ = *tables;
        checkGraphs();
    }
    stage(Change::Edit);
}

void Playback::checkGraphs() {
    const auto ofCompiler = std::ssize(problems_);
    std::ranges::copy(graphWarnings_, std::back_inserter(problems_));
    checkingGraphs_.start(
        [this, ofCompiler, checked = checked_](Effort& effort) {
            const bool isLate = QThread::currentThread() != thread();
            return
                [this, ofCompiler, isLate, found = compiled::checkGraphs(checked->source, effort)] {
                    if (found != graphWarnings_) {
                        graphWarnings_ = found;
                        problems_.resize(ofCompiler);
                        std::ranges::copy(found, std::back_inserter(problems_));
                        if (isLate) {
                            Q_EMIT rebuilt();
                        }
                    }
                };
        },
        calmBeforeWarnings);
}

bool Playback::finishChecking() {
    if (isCancelled_) {
        check();
    }
    checking_.wait();
    return !isCancelled_;
}

void Playback::noteCancelled() {
    isCancelled_ = true;
    setPlaying(false);
}

void Playback::stage(Change change) {
    if (const model::Scenario* fought = document_->scenario();
        fought != nullptr && mode_ == Mode::Skill) {
        dummy_.recording =
            debug::recordingOf(document_->project(), *fought, takes_[fought->id].current.inputs);
    }
    staged_ = document_->selection();
    staging_.drop();
    if (showsGame()) {
        owed_.reset();
        stageGame();
        return;
    }
    owe(change);
    // A game is never the stale run of a skill.
    if (std::exchange(isGameStaged_, false)) {
        std::unique_ptr<recording::Run> game = std::move(run_);
        Q_EMIT rewritten(0);
        parkedGame_ = game_ ? std::move(game) : nullptr;
    }
    if (isCancelled_) {
        check();
    } else if (!checking_.isRunning()) {
        startStaging();
    }
    wasBehind_ = isBehind();
    if (wasBehind_ && !run_) {
        Q_EMIT rebuilt();
        Q_EMIT moved();
    }
}

void Playback::startStaging() {
    if (isStale_ && run_ && owed_ == Change::Branch) {
        staging_.start([this, bundle = run_->bundle(), played = playedScenario(),
                        tick = tick_](Effort& effort) {
            const auto next =
                std::make_shared<Staged>(Staged{std::make_unique<recording::Run>(bundle, played)});
            next->run->extendTo(tick + 1, effort);
            return [this, next] { takeStaged(std::move(*next), true); };
        });
    } else if (isStale_ || !checked_) {
        takeStaged({}, !run_);
    } else {
        const Selection open{staged_.skill, staged_.character, staged_.scenario};
        staging_.start([this, order = StageOrder{checked_, mode_ == Mode::Skill, open, mutedTracks_,
                                                 dummy_, branch(), tick_}](Effort& effort) {
            return [this, next = std::make_shared<Staged>(stageRun(order, effort))] {
                takeStaged(std::move(*next), true);
            };
        });
    }
}

void Playback::takeStaged(Staged next, bool dropsRun) {
    // The playhead may have gone on through the old run meanwhile.
    if (next.run && !next.lastTick &&
        next.run->costOf(tick_ - next.run->length()) > Job::allowance) {
        stage(Change::Edit);
        return;
    }
    const Change change = *std::exchange(owed_, std::nullopt);
    if (dropsRun) {
        retire(std::exchange(run_, std::move(next.run)), change);
        watches_ = {};
        const int played = std::max(branch().reached, inputs().empty() ? 0 : inputs().back().tick);
        lastTick_ = run_ ? std::max({scenario()->ticks - 1, tick_, played}) : 0;
        Q_EMIT rewritten(0);
    }
    if (next.lastTick) {
        rehearsedFrames_ = std::move(next.frames);
        lastTick_ = *next.lastTick;
    }
    if (!run_ && isPlaying()) {
        setPlaying(false);
    }
    tick_ = std::min(tick_, lastTick_);
    workAhead();
    const bool isLate = std::exchange(wasBehind_, false);
    Q_EMIT rebuilt();
    Q_EMIT moved();
    if (isLate) {
        Q_EMIT settled();
    }
}

} // namespace waza::editor
