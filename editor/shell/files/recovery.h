#pragma once

#include "core/io/project_file.h"
#include "editor/document/document.h"

#include <QLockFile>
#include <QTimer>

namespace waza::io {
struct UnsavedWork;
}

namespace waza::editor {

class ProjectFiles;

/// Keeps a copy of unsaved work while there is any, and offers the copies that a crash has left.
///
/// Each window has a folder, and holds a lock beside it. A folder whose lock is free is such a
/// copy.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Where all windows have their folders.
    static QString home();

    Recovery(QWidget& window, Document& document, ProjectFiles& files);
    ~Recovery() override;

    /// Asks about each copy, the newest first, until one is restored. Says whether one was.
    bool offer();

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void follow();
    /// On another thread.
    void keep();
    bool offerFolder(const QString& folder);
    bool restore(const io::UnsavedWork& work, const QString& folder);
    /// False where the user leaves a conflict with the project's files undecided.
    bool restoreOver(Result<io::ProjectFile> loaded, const io::UnsavedWork& work);

    QWidget* window_;
    Document* document_;
    ProjectFiles* files_;
    QString folder_;
    QLockFile lock_;
    QTimer due_;
    bool hasCopy_ = false;
    bool isKept_ = false; ///< The last copy was written.
    Job keeping_;
};

} // namespace waza::editor
