#pragma once

#include "editor/shell/window/dock_layout.h"
#include "editor/shell/window/panels.h"

#include <QMap>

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

    /// Gives the open workspace its default layout, sized for the window as it is now.
    void resetLayout();
    /// Shows and raises a panel, and gives it the keyboard.
    void focus(std::string_view id);
    /// What to remember: the layouts of the workspaces that have been open, by their ids.
    QVariantMap layouts() const;
    QString workspaceId() const { return QString::fromLatin1(workspaces_[open_].id); }
    /// Opens a workspace as it was left.
    void restore(const QString& workspace, const QVariantMap& layouts);
    /// A button for each workspace.
    QWidget* newWorkspaceBar() const;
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
    /// As notice(), for the result of work that an edit set off. It goes after what was said of
    /// that edit, while that still shows.
    void addNews(const QString& text);
    void addTitles();
    /// Gives the window to the panel that has the keyboard, or brings the others back.
    void setMaximized(bool maximized);
    void addWorkspaceActions(Actions& actions);
    void openWorkspace(std::size_t index);
    /// The open workspace's own layout, or else its default.
    void restoreLayout();
    /// Qt sizes the docks of a window that has not been shown for some other size than its own.
    void fitToShownWindow();
    DockLayout defaultLayout() const;
    /// Changes with the set of panels, so that a layout remembered for another set is not used.
    int layoutVersion() const;

    QMainWindow* window_;
    std::vector<Docked> docked_;
    std::vector<WorkspaceSpec> workspaces_ = workspaceSpecs();
    std::vector<QAction*> workspaceActions_;
    std::size_t open_ = 0;
    bool hasBeenShown_ = false;
    /// A maximized window opens at its normal size, and the window manager resizes it later.
    bool awaitsFullSize_ = false;
    std::vector<Panel*> raisedMeanwhile_;
    QVariantMap layouts_; ///< As each workspace was left.
    QAction* maximize_ = nullptr;
    QByteArray beforeMaximizing_;
    QString lastNotice_; ///< Since the last edit.
};

} // namespace waza::editor
