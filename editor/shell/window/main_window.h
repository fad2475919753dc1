#pragma once

#include "editor/common/panel.h"

#include <QMainWindow>

class QSettings;

namespace waza::editor {

class AssetCheck;
class BalanceCommands;
class Docks;
class EditCommands;
class FileCommands;
class GameCommands;
class ImportCommands;
class OutsideChanges;
class ProjectFiles;
class Recovery;

/// One project, with every panel and command. It starts on a new project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Keeps its layout, the theme and the recent projects in `settings`; with none, it forgets
    /// them.
    explicit MainWindow(QSettings* settings = nullptr);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    ProjectFiles& files() { return *files_; }
    GameCommands& game() { return *game_; }
    /// See FileCommands::openLatest().
    void openLatest();
    /// See Recovery::offer(). A window with no settings keeps and offers nothing.
    bool offerUnsavedWork();

Q_SIGNALS:
    /// The user chose another language, which takes a new window.
    void reopenWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void guardFiles();
    void addGameCommands();
    void addViewActions();
    void addProblemCount();
    void takeDropped(const QStringList& files);
    void updateTitle();
    void remember();

    QSettings* settings_;
    Workspace workspace_{*this};
    std::unique_ptr<ProjectFiles> files_;
    std::unique_ptr<FileCommands> fileCommands_;
    std::unique_ptr<BalanceCommands> balance_;
    std::unique_ptr<OutsideChanges> outsideChanges_;
    std::unique_ptr<AssetCheck> assetCheck_;
    std::unique_ptr<Recovery> recovery_;
    std::unique_ptr<EditCommands> editCommands_;
    std::unique_ptr<ImportCommands> imports_;
    std::unique_ptr<Docks> docks_;
    std::unique_ptr<GameCommands> game_;
};

} // namespace waza::editor
