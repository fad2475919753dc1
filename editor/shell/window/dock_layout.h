#pragma once

#include "editor/shell/window/workspaces.h"

class QDockWidget;
class QMainWindow;

namespace waza::editor {

/// Puts a window's docks where a workspace has them.
class DockLayout {
public:
    /// Every dock of the window, by the id of its panel.
    using Docks = std::vector<std::pair<QString, QDockWidget*>>;

    DockLayout(QMainWindow& window, Docks docks, const WorkspaceSpec& workspace);

    void arrange() const;
    /// Gives each area its share of the window as it is now.
    void shareSpace() const;
    /// Shows a closed dock. The first in its area takes that area's share from its neighbour.
    void open(QDockWidget& dock) const;

private:
    /// The tabs of an area, and then its closed docks.
    std::vector<QDockWidget*> docksIn(const DockArea& area) const;
    QDockWidget* firstIn(const DockArea& area) const;
    void split(const DockArea& area, Qt::Orientation way) const;
    void addTabs(const DockArea& area) const;
    bool isOpen(const DockArea& area) const;
    /// Gives the open parts of `area` their shares of `size`.
    void resize(const DockArea& area, Qt::Orientation way, QSize size) const;
    void makeRoom(const DockArea& area, Qt::Orientation way, QDockWidget& opened) const;

    QMainWindow* window_;
    Docks docks_;
    DockArea whole_;
    QStringList named_;
};

} // namespace waza::editor
