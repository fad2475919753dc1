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

    /// False for a repeat.
    bool takePress(const QKeyEvent& event);
    /// The release of a key that was held for long is passed on a moment later.
    void takeRelease(const QKeyEvent& event);

private:
    struct Stroke {
        int key = 0;
        quint64 time = 0; ///< The window system's, in milliseconds.
    };

    void settle();

    std::function<void(int)> release_;
    std::map<int, quint64> pressedAt_;
    std::optional<Stroke> doubted_;
    QTimer patience_;
};

} // namespace waza::editor::preview
