#pragma once

#include "editor/common/panel.h"

namespace waza::editor {

/// Finds where the editor's replay of a game or a recording first differs from what the game had.
class ReplayCheck : public QObject, WorkspaceUser {
    Q_OBJECT

public:
    explicit ReplayCheck(Workspace& workspace);

    /// A recording is checked whole, beside other work. A live game is checked as far as it is
    /// worked out, so always before a tick is shown.
    std::optional<int> divergence() const { return inWhole_ ? inWhole_ : inRun_; }

Q_SIGNALS:
    void changed();

private:
    void follow();
    void checkWhole(const GameSession& session);

    std::shared_ptr<const recording::InputLog> inputLog_;
    std::optional<int> inWhole_;
    std::optional<int> inRun_;
    Job checking_;
};

} // namespace waza::editor
