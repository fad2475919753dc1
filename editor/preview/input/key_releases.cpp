#include "editor/preview/input/key_releases.h"

#include "editor/common/physical_key.h"

#include <QKeyEvent>

#include <utility>

namespace waza::editor::preview {
namespace {

/// Some systems give every key the scan code 0 or 1. Their keys are counted below zero.
qint64 placeOfKey(const QKeyEvent& event) {
    return event.nativeScanCode() > 1 ? event.nativeScanCode() : -qint64{physicalKey(event)};
}

} // namespace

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

bool KeyReleases::takePress(const QKeyEvent& event, int key) {
    // The two may fall on either side of a millisecond.
    if (doubted_ && doubted_->key == key && event.timestamp() <= doubted_->time + 1) {
        doubted_.reset();
        return false;
    }
    if (event.isAutoRepeat()) {
        return false;
    }
    settle();
    pressed_[placeOfKey(event)] = {key, event.timestamp()};
    return true;
}

void KeyReleases::takeRelease(const QKeyEvent& event) {
    const auto press = pressed_.find(placeOfKey(event));
    if (event.isAutoRepeat() || press == pressed_.end()) {
        return;
    }
    settle();
    doubted_ = {press->second.key, event.timestamp()};
    constexpr quint64 millisecondsBeforeAnyRepeat = 150;
    if (event.timestamp() < press->second.time + millisecondsBeforeAnyRepeat) {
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
