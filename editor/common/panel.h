#pragma once

#include "editor/common/workspace.h"

#include <QWidget>

namespace waza::editor {

/// The Edit menu's commands that mean something else in each panel.
enum class EditCommand : std::uint8_t { Cut, Copy, Paste, Duplicate, Delete, SelectAll, Rename };

/// The content of one dock.
class Panel : public QWidget, public WorkspaceUser {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace) : WorkspaceUser(workspace) {}

    /// The window asks the panel that had the focus last.
    virtual bool canDo(EditCommand /*command*/) const { return false; }
    virtual void perform(EditCommand /*command*/) {}

Q_SIGNALS:
    /// Asks the window to show and raise the panel's dock.
    void attentionWanted();
    /// A line for the status bar.
    void noticed(const QString& text);
};

} // namespace waza::editor
