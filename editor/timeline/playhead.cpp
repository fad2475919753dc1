#include "editor/timeline/playhead.h"

#include <algorithm>

namespace waza::editor {

Playhead::Playhead(Workspace& workspace) : WorkspaceUser(workspace) {
    connect(&transport(), &Transport::moved, this, &Playhead::follow);
    connect(&document(), &Document::replaced, this, [this] { parked_.reset(); });
    // An edit may have brought the frame within reach.
    const auto tryAgain = [this] {
        if (parked_ && runSource().mode() == PreviewMode::Skill) {
            place(parked_->frame);
        }
    };
    connect(&document(), &Document::changed, this, tryAgain);
    connect(&transport(), &Transport::settled, this, tryAgain);
}

void Playhead::seek(int frame) {
    if (transport().isPlaying()) {
        transport().setPlaying(false);
    }
    if (!isLive() || frame != watchedUnit().frame()) {
        place(frame);
    }
}

void Playhead::step(int ticks) {
    transport().setPlaying(false);
    if (parked_ || transport().run() == nullptr) {
        place(frame() + ticks);
    } else {
        transport().seek(transport().tick() + ticks);
    }
}

void Playhead::seekTick(int tick) {
    parked_.reset();
    transport().seek(tick);
}

void Playhead::setLoopRange(std::optional<LoopRange> range) {
    if (range && runSource().mode() != PreviewMode::Skill) {
        const int shown = frame();
        runSource().setMode(PreviewMode::Skill);
        place(shown);
    }
    transport().setLoopRange(range);
}

void Playhead::place(int frame) {
    parked_.reset();
    if (const model::Skill* skill = document().skill()) {
        frame = std::max(std::min(frame, skill->length - (skill->loop ? 1 : 0)), 0);
        runSource().seekFrame(frame);
        if (watchedUnit().frame() != frame) {
            parked_ = {frame, transport().tick(), skill->id};
        }
    }
    Q_EMIT moved();
}

void Playhead::follow() {
    if (parked_ &&
        (parked_->tick != transport().tick() || parked_->skill != document().selection().skill)) {
        parked_.reset();
    }
    Q_EMIT moved();
}

} // namespace waza::editor
