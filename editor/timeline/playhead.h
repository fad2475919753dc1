#pragma once

#include "editor/document/playback.h"

namespace waza::editor {

/// Playback's playhead as the timeline needs it: it can also stand on a frame that no run shows,
/// as while the project has errors, or after a State key has ended the skill early.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead(Document& document, Playback& playback);

    /// Where commands act. 0 while the watched unit plays another skill.
    int frame() const { return parked_ ? parked_->frame : std::max(playback_->frame(), 0); }
    /// Whether the preview shows that frame.
    bool isLive() const { return !parked_ && playback_->frame() >= 0; }

    /// These two pause.
    void seek(int frame);
    void step(int ticks);
    void seekTick(int tick);
    /// A range turns the preview to the open skill, which is all that can loop.
    void setLoopRange(std::optional<Playback::Range> range);

Q_SIGNALS:
    void moved();

private:
    struct Parked {
        int frame = 0;
        int tick = 0;
        ObjectId skill = 0;
    };

    void place(int frame);
    void follow();

    Document* document_;
    Playback* playback_;
    std::optional<Parked> parked_;
};

} // namespace waza::editor
