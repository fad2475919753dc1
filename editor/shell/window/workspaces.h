#pragma once

#include <QStringList>

#include <vector>

namespace waza::editor {

/// A part of the window. It has either panels or parts. The window's parts lie side by side, theirs
/// one above the other, and so on in turn.
struct DockArea {
    /// The ids of its tabs, with the one in front first. `*` stands for all that the workspace does
    /// not name, which stay closed until they are asked for.
    const char* panels = "";
    int pixels = 0; ///< What it takes of its row or column in any case.
    int share = 0;  ///< Its part of the rest.
    std::vector<DockArea> parts;

    QStringList ids() const { return QString::fromLatin1(panels).split(u' ', Qt::SkipEmptyParts); }
};

/// What the menus call a workspace: the layout of the panels for one kind of work.
struct WorkspaceSpec {
    const char* id = ""; ///< Stable: the settings and the action `view.workspace_ID` use it.
    QString title;
    std::vector<DockArea> columns;
};

/// In the order of their keys. A window starts in the first.
std::vector<WorkspaceSpec> workspaceSpecs();

} // namespace waza::editor
