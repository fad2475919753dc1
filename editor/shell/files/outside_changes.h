#pragma once

#include "core/io/save/merge.h"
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

    /// Asks Keep Mine or Take Theirs about the `conflicts` of a Merge with the project in `file`.
    /// Nothing where the user decides neither.
    static std::optional<io::Side> askWhoWins(QWidget& window, const std::filesystem::path& file,
                                              const std::vector<std::string>& conflicts);

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void watch();
    void look();
    /// Not while the user is in the middle of something.
    bool mayReload() const;
    /// False where it is cancelled, or a conflict stays open. It asks about the same state of the
    /// files a second time only if `asksAgain`.
    bool reload(bool asksAgain);

    QWidget* window_;
    Document* document_;
    ProjectFiles* files_;
    QFileSystemWatcher watcher_;
    QTimer calm_;
    bool isUnreadable_ = false;               ///< The project's own file, at the last look.
    std::optional<model::Project> undecided_; ///< What the files held when the user said Not Now.
    Job looking_;
};

} // namespace waza::editor
