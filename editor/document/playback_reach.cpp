#include "editor/document/playback.h"

#include <algorithm>
#include <utility>

// How far Playback has worked its run out, and how it gets further without a wait.
namespace waza::editor {
namespace {

// How far the run is worked out ahead of the playhead, so that the history shows what is to come.
constexpr int ticksAhead = 3600;

} // namespace

void Playback::workAhead() {
    if (run_) {
        const auto ahead =
            static_cast<int>(std::min<Effort::Cost>(ticksAhead, Job::allowance / run_->costOf(1)));
        run_->extendTo(std::min(lastTick_, tick_ + ahead) + 1);
    }
}

bool Playback::isWithinReach(int tick) const {
    const auto reaches = [&](const recording::Run* run) {
        return run == nullptr || tick <= run->length() ||
               run->costOf(tick - run->length()) <= Job::allowance;
    };
    return reaches(run_.get()) && reaches(oldRun_.get());
}

void Playback::workOutTo(int tick) {
    // Whoever waits asks again once it is over.
    if (workingOut_.isRunning()) {
        return;
    }
    workedFrom_ = run_->length();
    trustedUntil_ = std::max(tick, std::min(tick + ticksAhead, lastTick_)) + 1;
    const auto further = std::make_shared<recording::Run>(run_->onward());
    const auto old = oldRun_ ? std::make_shared<recording::Run>(oldRun_->onward()) : nullptr;
    workingOut_.startAside([this, further, old, end = trustedUntil_](Effort& effort) {
        if (further->extendTo(end, effort) && old) {
            old->extendTo(end, effort);
        }
        return [this, further, old] { takeWorkedOut(*further, old.get()); };
    });
}

void Playback::takeWorkedOut(recording::Run& further, recording::Run* oldFurther) {
    further.forgetFrom(trustedUntil_);
    run_->join(std::move(further));
    if (oldRun_ && oldFurther != nullptr) {
        oldRun_->join(std::move(*oldFurther));
    }
    const std::optional<Seek> sought = std::exchange(sought_, std::nullopt);
    // A game may stay ahead for good, and is then shown as far as it is known.
    if (isFollowing_) {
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

void Playback::noteRewritten(int tick) {
    // A game with rollback rewrites its last ticks all the time.
    if (showsGame() && tick > workedFrom_) {
        trustedUntil_ = std::min(trustedUntil_, tick);
    } else {
        workingOut_.drop();
        sought_.reset();
    }
}

} // namespace waza::editor
