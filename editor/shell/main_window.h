#pragma once

#include "editor/common/panel.h"

#include <QMainWindow>

namespace waza::editor {

class Docks;
class EditCommands;

/// One project, with every panel and command.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    Workspace workspace_{*this};
    std::unique_ptr<EditCommands> editCommands_;
    std::unique_ptr<Docks> docks_;
    bool isLaidOut_ = false;
};

} // namespace waza::editor
