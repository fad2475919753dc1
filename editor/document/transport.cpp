#include "editor/document/transport.h"

#include "editor/document/run_builder.h"

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

// After a stall, play skips time rather than freeze the window to catch up.
constexpr double mostSecondsOwed = 0.25;
// How far the run is worked out ahead of the playhead, so that the history shows what is to come.
constexpr int ticksAhead = 3600;

} // namespace

Transport::Transport(Document& document, BranchStore& branches)
    : document_(&document), branches_(&branches) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Transport::advance);
    connect(&workingOut_, &Job::cancelled, this, [this] {
        sought_.reset();
        if (isFollowing()) {
            setPlaying(false);
        }
    });
}

const model::Scenario* Transport::scenario() const {
    return run_ ? &scenarioOf(*run_) : nullptr;
}

void Transport::seek(int tick, const std::function<void()>& arrive) {
    const bool isOpenEnded = kind_ == RunKind::Scenario && run_;
    tick = std::clamp(tick, firstTick(), isOpenEnded ? limits::ticks : lastTick_);
    if (isFollowing() && tick != lastTick_) {
        state_ = State::Playing;
    }
    if (!isWithinReach(tick)) {
        sought_ = {tick, arrive};
        workOutTo(tick);
        return;
    }
    if (std::exchange(sought_, std::nullopt)) {
        workingOut_.drop();
    }
    tick_ = tick;
    lastTick_ = std::max(lastTick_, tick_);
    branches_->noteReached(tick_);
    workAhead();
    Q_EMIT moved();
    Q_EMIT runWanted();
    if (arrive) {
        arrive();
    }
}

void Transport::setPlaying(bool playing) {
    if (playing) {
        Q_EMIT runWanted();
    }
    if (playing && run_) {
        const bool isLive = kind_ == RunKind::LiveGame;
        if (!nextTick() && !isLive) {
            seek(0);
        }
        const bool follows = isLive && (sought_ ? sought_->tick : tick_) >= lastTick_;
        state_ = follows ? State::Following : State::Playing;
        ticksOwed_ = 0;
        clock_.start();
        timer_.start(std::clamp(500 / document_->project().fps, 4, 16));
        // Last, since a breakpoint on tick 0 pauses again.
        if (follows) {
            Q_EMIT gameWanted();
        } else if (tick_ == firstTick()) {
            Q_EMIT played(tick_, tick_ + 1);
        }
    } else {
        state_ = State::Paused;
        timer_.stop();
    }
    Q_EMIT changed();
}

void Transport::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT changed();
}

void Transport::setLoopRange(std::optional<LoopRange> range) {
    loopRange_ = range;
    Q_EMIT changed();
}

std::optional<int> Transport::nextTick() const {
    if (kind_ == RunKind::SkillPreview) {
        const int first =
            loopRange_ ? std::min(firstShowing(frames_, loopRange_->start), lastTick_) : 0;
        const int last = loopRange_ ? firstShowing(frames_, loopRange_->end) - 1 : lastTick_;
        return tick_ >= first && tick_ < last ? tick_ + 1 : first;
    }
    const auto isPlayer = [](const model::Unit& each) { return each.player > 0; };
    const bool isSteered =
        !branches_->current().inputs.empty() ||
        (scenario()->script.empty() && std::ranges::any_of(scenario()->units, isPlayer));
    return tick_ < (isSteered ? limits::ticks : lastTick_) ? std::optional(tick_ + 1)
                                                           : std::nullopt;
}

void Transport::advance() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.start();
    ticksOwed_ += std::min(seconds, mostSecondsOwed) * speed_ * document_->project().fps;
    const bool waits = !run_ || sought_ || isHeld_ || document_->jobs().isWaiting();
    // A game that is followed sets the pace, and makes its own sounds.
    ticksOwed_ = isFollowing() || waits ? 0 : ticksOwed_;
    if (ticksOwed_ < 1) {
        return;
    }
    for (; ticksOwed_ >= 1 && state_ == State::Playing; ticksOwed_ -= 1) {
        if (const std::optional<int> next = nextTick()) {
            tick_ = *next;
            run_->extendTo(tick_ + 1);
            Q_EMIT played(tick_, tick_ + 1);
        } else if (kind_ == RunKind::LiveGame) {
            state_ = State::Following;
            Q_EMIT caughtUp();
        } else {
            setPlaying(false);
        }
    }
    if (!sought_) {
        seek(tick_);
    }
}

void Transport::setKind(RunKind kind) {
    kind_ = kind;
    if (isFollowing() && kind != RunKind::LiveGame) {
        state_ = State::Playing;
    }
}

std::unique_ptr<recording::Run> Transport::load(std::unique_ptr<recording::Run> run, int lastTick) {
    std::swap(run_, run);
    lastTick_ = lastTick;
    tick_ = std::clamp(tick_, firstTick(), lastTick_);
    forgetFrom(0);
    return run;
}

void Transport::loadGame(std::unique_ptr<recording::Run> run, int lastTick) {
    tick_ = kind_ == RunKind::LiveGame ? lastTick : 0;
    load(std::move(run), lastTick);
    if (!isWithinReach(tick_)) {
        seek(std::exchange(tick_, std::max(run_->length() - 1, firstTick())));
    }
}

void Transport::addInput(model::Step step) {
    run_->addStep(std::move(step));
    forgetFrom(tick_ + 1);
    lastTick_ = std::max(lastTick_, tick_ + 1);
    workAhead();
    Q_EMIT rebuilt();
}

void Transport::followGame(int changedFrom, int lastTick) {
    // While the playhead rests, panels are told of new ticks only this often.
    constexpr int ticksUntold = 15;
    const bool isRewritten = changedFrom <= lastTick_;
    const bool isNews = isRewritten || lastTick / ticksUntold != lastTick_ / ticksUntold;
    lastTick_ = lastTick;
    rewind(lastTick);
    if (isRewritten) {
        run_->forgetFrom(changedFrom);
        forgetFrom(changedFrom);
        workAhead();
        Q_EMIT rebuilt();
    }
    if (isFollowing() || (isNews && !sought_)) {
        seek(isFollowing() ? lastTick_ : tick_);
    }
}

void Transport::announce() {
    workAhead();
    Q_EMIT rebuilt();
    Q_EMIT moved();
}

void Transport::forgetFrom(int tick) {
    // A game with rollback rewrites its last ticks all the time.
    if (showsGame() && tick > workedFrom_) {
        trustedUntil_ = std::min(trustedUntil_, tick);
    } else {
        workingOut_.drop();
        sought_.reset();
    }
    Q_EMIT rewritten(tick);
}

void Transport::workAhead() {
    if (run_) {
        const auto ahead = static_cast<int>(
            std::min<ProgressToken::Cost>(ticksAhead, Job::allowance / run_->costOf(1)));
        run_->extendTo(std::min(lastTick_, tick_ + ahead) + 1);
    }
}

bool Transport::isWithinReach(int tick) const {
    const auto reaches = [&](const recording::Run* run) {
        return run == nullptr || tick <= run->length() ||
               run->costOf(tick - run->length()) <= Job::allowance;
    };
    return reaches(run_.get()) && reaches(branches_->oldRun());
}

void Transport::workOutTo(int tick) {
    // Whoever waits asks again once it is over.
    if (workingOut_.isRunning()) {
        return;
    }
    workedFrom_ = run_->length();
    trustedUntil_ = std::max(tick, std::min(tick + ticksAhead, lastTick_)) + 1;
    const auto onward = [](const recording::Run* run) {
        return run == nullptr ? nullptr : std::make_shared<recording::Run>(run->onward());
    };
    workingOut_.startAside([this, further = onward(run()), old = onward(branches_->oldRun()),
                            end = trustedUntil_](ProgressToken& progress) {
        if (further->extendTo(end, progress) && old) {
            old->extendTo(end, progress);
        }
        return [this, further, old] { takeWorkedOut(*further, old.get()); };
    });
}

void Transport::takeWorkedOut(recording::Run& further, recording::Run* oldFurther) {
    further.forgetFrom(trustedUntil_);
    run_->join(std::move(further));
    if (branches_->oldRun() != nullptr && oldFurther != nullptr) {
        branches_->oldRun()->join(std::move(*oldFurther));
    }
    const std::optional<Seek> sought = std::exchange(sought_, std::nullopt);
    // A game may stay ahead for good, and is then shown as far as it is known.
    if (isFollowing()) {
        tick_ = std::clamp(run_->length() - 1, tick_, lastTick_);
    }
    if (sought) {
        seek(sought->tick, sought->arrive);
    }
    if (!sought || sought_) {
        Q_EMIT moved();
    }
    Q_EMIT settled();
}

} // namespace waza::editor
