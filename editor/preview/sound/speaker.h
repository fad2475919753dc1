#pragma once

#include "editor/preview/sound/mixer.h"

#include <QObject>

#include <optional>

namespace waza::editor {
struct Workspace;
}

namespace waza::editor::preview {

/// Plays the sounds of the ticks that play itself runs, and so none for a seek.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker(Workspace& workspace, QObject* parent);

    void setMuted(bool muted);

Q_SIGNALS:
    /// Also where there is no audio device.
    void sounded(const QString& file, double volume);

private:
    void playTicks(int first, int end);
    void play(const QString& file, double volume);
    void silence();

    Workspace* workspace_;
    bool isMuted_ = false;
    std::optional<Mixer> mixer_; ///< The device is opened for the first sound.
};

} // namespace waza::editor::preview
