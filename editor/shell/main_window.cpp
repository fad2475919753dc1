#include "editor/shell/main_window.h"

#include "editor/shell/docks.h"
#include "editor/shell/edit_commands.h"
#include "editor/shell/menus.h"

#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>

#include <utility>

namespace waza::editor {

MainWindow::MainWindow() {
    editCommands_ = std::make_unique<EditCommands>(*this, workspace_);
    docks_ = std::make_unique<Docks>(*this, workspace_);
    buildMenus(*menuBar(), workspace_.actions);
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>()) {
        connect(menu, &QMenu::aboutToShow, editCommands_.get(), &EditCommands::refresh);
    }
    statusBar();
    resize(1366, 768);
    docks_->resetLayout();
}

MainWindow::~MainWindow() = default;

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!std::exchange(isLaidOut_, true)) {
        docks_->resetLayout();
    }
}

} // namespace waza::editor
