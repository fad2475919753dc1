#pragma once

#include "core/io/project_file.h"
#include "editor/common/panel.h"

namespace waza::editor {

/// The File menu's way to a spreadsheet and back.
class BalanceCommands : public QObject {
    Q_OBJECT

public:
    /// `source` is the project on disk, which an export must not overwrite. It outlives this.
    BalanceCommands(QWidget& window, Workspace& workspace, const io::ProjectFile& source,
                    std::function<QString()> startFolder);

    /// Shows the changes, and makes one undo step of them if the user agrees.
    void importTable(const QString& file);

Q_SIGNALS:
    void noticed(const QString& text);

private:
    void exportTable();
    QString suggestedFile() const;

    QWidget* window_;
    Document* document_;
    const io::ProjectFile* source_;
    std::function<QString()> startFolder_;
    QString lastFile_;
};

} // namespace waza::editor
