#pragma once

#include "core/edit/moves/moves.h"
#include "editor/common/panel.h"

#include <QCoreApplication>

namespace waza::debug {
struct ComboMove;
}

namespace waza::editor::graph {

/// Add Move and Add Follow-up. Each asks what to add, makes one undo step, and has `panel` say what
/// came of it. It holds nothing, so a copy does the same.
class MoveCommands {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::MoveCommands)

public:
    MoveCommands(Panel& panel, Workspace& workspace) : panel_(&panel), workspace_(&workspace) {}

    /// Call it once for a window.
    void addActions() const;

    /// To the open character.
    void addMove() const;
    /// To the selected state, or else to the open skill.
    void addFollowUp() const;
    /// To a skill. `second` is the one to offer, or 0.
    void addFollowUp(ObjectId first, ObjectId second) const;

private:
    void followState(const edit::MoveGraph& graph, int state, ObjectId second) const;
    void askAndAdd(const edit::MoveGraph& graph, const edit::MoveRequest& proposed) const;
    QString reportOn(const debug::ComboMove& added, const std::string& key) const;
    void refuse(const Diagnostics& refusals) const;

    Panel* panel_;
    Workspace* workspace_;
};

} // namespace waza::editor::graph
