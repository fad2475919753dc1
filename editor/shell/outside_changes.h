#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace waza::editor {

class ProjectFiles;

/// Reloads what another program changes in the project's files, as one undo step. Unsaved edits to
/// other files stay; where they are to the same file, it asks.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(QWidget& window, Document& document, ProjectFiles& files);

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void watch();
    void look();
    /// Not while the user is in the middle of something.
    bool mayReload() const;
    void reload();
    bool prefersTheirs(const std::vector<std::string>& conflicts) const;

    QWidget* window_;
    Document* document_;
    ProjectFiles* files_;
    QFileSystemWatcher watcher_;
    QTimer calm_;
    bool isUnreadable_ = false; ///< The project's own file, at the last look.
    Job looking_;
};

} // namespace waza::editor
