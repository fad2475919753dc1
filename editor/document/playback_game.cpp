#include "editor/document/playback.h"

#include <algorithm>
#include <utility>

// How Playback shows a game in place of a scenario.
namespace waza::editor {

void Playback::showGame(Footage footage) {
    const bool follows = footage.isLive && (!game_ || !game_->isLive || isPlaying());
    const bool isFirst = !game_ || !game_->isLive;
    game_ = std::move(footage);
    parkedGame_.reset();
    mode_ = isFirst ? Mode::Play : mode_;
    if (showsGame()) {
        isGameStaged_ = false;
        tick_ = game_->isLive ? limits::ticks : 0;
        stage();
        setPlaying(follows);
    }
}

void Playback::closeGame() {
    const bool wasShown = showsGame();
    game_.reset();
    parkedGame_.reset();
    if (wasShown) {
        setPlaying(false);
        tick_ = lastTick_ = 0;
        stage();
    }
    Q_EMIT transportChanged();
}

void Playback::endLive() {
    if (game_) {
        game_->isLive = false;
        isFollowing_ = false;
        Q_EMIT transportChanged();
    }
}

void Playback::followTape(int changedFrom) {
    // While the playhead rests, panels are told of new ticks only this often.
    constexpr int ticksUntold = 15;
    if (parkedGame_) {
        parkedGame_->forgetFrom(changedFrom);
    }
    if (!showsGame()) {
        return;
    }
    const int last = game_->tape->end() - 1;
    const bool isRewritten = changedFrom <= lastTick_;
    const bool isNews = isRewritten || last / ticksUntold != lastTick_ / ticksUntold;
    lastTick_ = last;
    tick_ = std::min(tick_, lastTick_);
    if (isRewritten) {
        run_->forgetFrom(changedFrom);
        Q_EMIT rewritten(changedFrom);
        workAhead();
        Q_EMIT rebuilt();
    }
    if (isFollowing_ || (isNews && !sought_)) {
        seek(isFollowing_ ? lastTick_ : tick_);
    }
}

void Playback::stageGame() {
    if (!std::exchange(isGameStaged_, true)) {
        std::unique_ptr<recording::Run> next =
            parkedGame_
                ? std::move(parkedGame_)
                : std::make_unique<recording::Run>(game_->start, recording::Script(game_->tape));
        retire(std::exchange(run_, std::move(next)), Change::Stage);
        watches_ = {};
        lastTick_ = game_->tape->end() - 1;
        tick_ = std::clamp(tick_, firstTick(), lastTick_);
        Q_EMIT rewritten(0);
        if (!isWithinReach(tick_)) {
            seek(std::exchange(tick_, std::max(run_->length() - 1, firstTick())));
        }
    }
    workAhead();
    Q_EMIT rebuilt();
    Q_EMIT moved();
}

} // namespace waza::editor
