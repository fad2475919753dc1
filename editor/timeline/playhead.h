#pragma once

#include "editor/common/workspace.h"

namespace waza::editor {

/// The transport's playhead as the timeline needs it: it can also stand on a frame that no run
/// shows, as while the project has errors, or after a State key has ended the skill early.
class Playhead : public QObject, WorkspaceUser {
    Q_OBJECT

public:
    explicit Playhead(Workspace& workspace);

    /// Where commands act. 0 while the watched unit plays another skill.
    int frame() const { return parked_ ? parked_->frame : std::max(watchedUnit().frame(), 0); }
    /// Whether the preview shows that frame.
    bool isLive() const { return !parked_ && watchedUnit().frame() >= 0; }

    /// These two pause.
    void seek(int frame);
    void step(int ticks);
    void seekTick(int tick);
    /// A range turns the preview to the open skill, which is all that can loop.
    void setLoopRange(std::optional<LoopRange> range);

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

    std::optional<Parked> parked_;
};

} // namespace waza::editor
