#include "editor/preview/input/key_releases.h"

#include <QKeyEvent>

#include <utility>

namespace waza::editor::preview {

KeyReleases::KeyReleases(std::function<void(int)> release) : release_(std::move(release)) {
    constexpr int millisecondsForThePress = 12;
    patience_.setSingleShot(true);
    patience_.setTimerType(Qt::PreciseTimer);
    patience_.setInterval(millisecondsForThePress);
    // Queued, so that a press that came during a long paint is read first.
    QObject::connect(
        &patience_, &QTimer::timeout, &patience_,
        [this] {
            if (!patience_.isActive()) {
                settle();
            }
        },
        Qt::QueuedConnection);
}

bool KeyReleases::takePress(const QKeyEvent& event) {
    // The two may fall on either side of a millisecond.
    if (doubted_ && doubted_->key == event.key() && event.timestamp() <= doubted_->time + 1) {
        doubted_.reset();
        return false;
    }
    if (event.isAutoRepeat()) {
        return false;
    }
    settle();
    pressedAt_[event.key()] = event.timestamp();
    return true;
}

void KeyReleases::takeRelease(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    settle();
    doubted_ = {event.key(), event.timestamp()};
    constexpr quint64 millisecondsBeforeAnyRepeat = 150;
    if (event.timestamp() < pressedAt_[event.key()] + millisecondsBeforeAnyRepeat) {
        settle();
    } else {
        patience_.start();
    }
}

void KeyReleases::settle() {
    if (const std::optional<Stroke> stroke = std::exchange(doubted_, std::nullopt)) {
        release_(stroke->key);
    }
}

} // namespace waza::editor::preview
