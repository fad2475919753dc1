#pragma once

#include "editor/shell/panels.h"

class QDockWidget;
class QMainWindow;

namespace waza::editor {

/// Makes the panels, and keeps each in a dock of the window.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workspace& workspace);
    /// Deletes the panels, which the workspace must outlive.
    ~Docks() override;

    /// Shows every panel in its default place, sized for the window as it is now.
    void resetLayout();
    /// Shows and raises a panel, and gives it the keyboard.
    void focus(std::string_view id);
    std::vector<Panel*> panels() const;

private:
    struct Docked {
        PanelSpec spec;
        QDockWidget* dock;
        Panel* panel;
    };

    void add(const PanelSpec& spec, Workspace& workspace);
    /// The dock in front at `place`; null where it has none.
    QDockWidget* frontAt(DockPlace place) const;
    void shareSpace();

    QMainWindow* window_;
    std::vector<Docked> docked_;
};

} // namespace waza::editor
