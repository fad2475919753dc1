#pragma once

#include <QTimer>

#include <functional>
#include <map>
#include <optional>

class QKeyEvent;

namespace waza::editor::preview {

/// Tells when a key is really up. X11 repeats a held key as a release and a press with one
/// timestamp, and Qt marks them as a repeat only where both have arrived by the time it looks.
class KeyReleases {
public:
    explicit KeyReleases(std::function<void(int key)> release);

    /// False for a repeat. The release gives `key` back, whatever the layout and Shift are by then.
    bool takePress(const QKeyEvent& event, int key);
    /// The release of a key that was held for long is passed on a moment later.
    void takeRelease(const QKeyEvent& event);

private:
    struct Stroke {
        int key = 0;
        quint64 time = 0; ///< The window system's, in milliseconds.
    };

    void settle();

    std::function<void(int)> release_;
    std::map<qint64, Stroke> pressed_; ///< By the place on the keyboard.
    std::optional<Stroke> doubted_;
    QTimer patience_;
};

} // namespace waza::editor::preview
