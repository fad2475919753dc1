#pragma once

#include "editor/shell/window/panels.h"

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
    /// Gives the default layout's panels their shares of the window.
    void shareSpace();
    /// What to remember: the layout, as it is with no panel maximized.
    QByteArray layout() const;
    /// Changes with the set of panels, so that a layout remembered for another set is not used.
    int layoutVersion() const;
    /// The manual's page for the panel that has the keyboard, or for the window as a whole.
    QString pageInFocus() const;
    /// Shows a line in the status bar for a while.
    void notice(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Docked {
        PanelSpec spec;
        QDockWidget* dock;
        Panel* panel;
    };

    void add(const PanelSpec& spec, Workspace& workspace);
    void addTitles();
    /// Gives the window to the panel that has the keyboard, or brings the others back.
    void setMaximized(bool maximized);
    /// The dock in front at `place`; null where it has none.
    QDockWidget* frontAt(DockPlace place) const;

    QMainWindow* window_;
    std::vector<Docked> docked_;
    QAction* maximize_ = nullptr;
    QByteArray beforeMaximizing_;
};

} // namespace waza::editor
