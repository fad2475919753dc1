#include "editor/timeline/playhead.h"

#include <algorithm>

namespace waza::editor {

Playhead::Playhead(Document& document, Playback& playback)
    : document_(&document), playback_(&playback) {
    connect(&playback, &Playback::moved, this, &Playhead::follow);
    connect(&document, &Document::replaced, this, [this] { parked_.reset(); });
    // An edit may have brought the frame within reach.
    const auto tryAgain = [this] {
        if (parked_ && playback_->mode() == Playback::Mode::Skill) {
            place(parked_->frame);
        }
    };
    connect(&document, &Document::changed, this, tryAgain);
    connect(&playback, &Playback::settled, this, tryAgain);
}

void Playhead::seek(int frame) {
    if (playback_->isPlaying()) {
        playback_->setPlaying(false);
    }
    if (!isLive() || frame != playback_->frame()) {
        place(frame);
    }
}

void Playhead::step(int ticks) {
    playback_->setPlaying(false);
    if (parked_ || playback_->run() == nullptr) {
        place(frame() + ticks);
    } else {
        playback_->seek(playback_->tick() + ticks);
    }
}

void Playhead::seekTick(int tick) {
    parked_.reset();
    playback_->seek(tick);
}

void Playhead::setLoopRange(std::optional<Playback::Range> range) {
    if (range && playback_->mode() != Playback::Mode::Skill) {
        const int shown = frame();
        playback_->setMode(Playback::Mode::Skill);
        place(shown);
    }
    playback_->setLoopRange(range);
}

void Playhead::place(int frame) {
    parked_.reset();
    if (const model::Skill* skill = document_->skill()) {
        frame = std::max(std::min(frame, skill->length - (skill->loop ? 1 : 0)), 0);
        playback_->seekFrame(frame);
        if (playback_->frame() != frame) {
            parked_ = {frame, playback_->tick(), skill->id};
        }
    }
    Q_EMIT moved();
}

void Playhead::follow() {
    if (parked_ &&
        (parked_->tick != playback_->tick() || parked_->skill != document_->selection().skill)) {
        parked_.reset();
    }
    Q_EMIT moved();
}

} // namespace waza::editor
