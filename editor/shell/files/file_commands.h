#pragma once

#include "editor/common/actions.h"

#include <QMenu>

namespace waza::editor {

class ProjectFiles;

/// The folder of the samples, which is installed beside the program.
QString samplesFolder();

/// The File menu, with its list of recent projects.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget& window, Actions& actions, ProjectFiles& files, QStringList recentFiles);

    const QStringList& recentFiles() const { return recentFiles_; }
    /// Asks about unsaved work, then opens the file.
    void replaceBy(const QString& file);
    /// For a launch with no file: the latest project that is still there, or else a sample's copy.
    void openLatest();

Q_SIGNALS:
    void recentFilesChanged();
    /// Open was given a game's recording.
    void recordingChosen(const QString& file);

private:
    void addOpening(Actions& actions);
    void addWriting(Actions& actions);
    void noteOpenFile();
    void fillRecentMenu();

    QWidget* window_;
    ProjectFiles* files_;
    QStringList recentFiles_;
    QMenu recentMenu_;
    QMenu samplesMenu_;
};

} // namespace waza::editor
