#include "editor/document/playback.h"

#include <algorithm>

namespace waza::editor {

Playback::Playback(Document& document, QObject* parent) : QObject(parent), document_(&document) {
    connect(&timer_, &QTimer::timeout, this, [this] { seek(tick_ + 1); });
    connect(&document, &Document::changed, this, &Playback::rebuilt);
}

void Playback::setMode(Mode mode) {
    mode_ = mode;
    Q_EMIT transportChanged();
}

void Playback::seek(int tick) {
    tick_ = std::max(tick, 0);
    Q_EMIT moved();
}

int Playback::frame() const {
    return document_->skill() == nullptr ? -1 : std::min(tick_, document_->skill()->length);
}

void Playback::seekFrame(int frame) {
    seek(frame);
}

void Playback::setPlaying(bool playing) {
    if (playing) {
        timer_.start(1000 / document_->project().fps);
    } else {
        timer_.stop();
    }
    Q_EMIT transportChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT transportChanged();
}

void Playback::setLoopRange(std::optional<Range> range) {
    loopRange_ = range;
    Q_EMIT transportChanged();
}

void Playback::setMutedTracks(std::set<ObjectId> tracks) {
    mutedTracks_ = std::move(tracks);
    Q_EMIT transportChanged();
}

} // namespace waza::editor
