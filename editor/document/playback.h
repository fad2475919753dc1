#pragma once

#include "editor/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

namespace waza::editor {

/// The playhead that every panel follows, over a run of the real runtime.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Skill, ///< Loops the open skill against a dummy.
        Play,  ///< Runs the open scenario, and takes the keyboard.
    };
    /// The frames `[start, end)` of the open skill.
    struct Range {
        int start = 0;
        int end = 0;
    };

    explicit Playback(Document& document, QObject* parent = nullptr);

    /// What the compiler finds in the project as it is now.
    const Diagnostics& problems() const { return problems_; }

    Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// The playhead. Panels show the world as it is after this tick.
    int tick() const { return tick_; }
    void seek(int tick);
    /// The frame of the open skill at the playhead, or -1 where the watched unit plays another.
    int frame() const;
    /// Seeks the tick that shows this frame of the open skill.
    void seekFrame(int frame);

    bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double speed);
    std::optional<Range> loopRange() const { return loopRange_; }
    void setLoopRange(std::optional<Range> range);

    /// Tracks that the preview leaves out. The project is not changed.
    const std::set<ObjectId>& mutedTracks() const { return mutedTracks_; }
    void setMutedTracks(std::set<ObjectId> tracks);

Q_SIGNALS:
    /// The playhead moved, or what stands at it changed.
    void moved();
    /// The project was compiled and replayed: problems and history may differ.
    void rebuilt();
    /// Playing, mode, speed, loop range or muted tracks changed.
    void transportChanged();

private:
    Document* document_;
    Diagnostics problems_;
    Mode mode_ = Mode::Skill;
    int tick_ = 0;
    double speed_ = 1;
    std::optional<Range> loopRange_;
    std::set<ObjectId> mutedTracks_;
    QTimer timer_;
};

} // namespace waza::editor
