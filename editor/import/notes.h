#pragma once

#include "waza/diagnostic.h"

#include <QDialog>
#include <QListWidget>

namespace waza::editor {

class Document;

/// An import's problems, and then its changes.
class NoteList : public QListWidget {
public:
    NoteList();

    void setNotes(const Diagnostics& problems, const Diagnostics& changes);
    static ObjectId objectOf(const QListWidgetItem& row);
};

/// Says what an import that the user did not watch has changed. It leaves the keyboard where it
/// is, and a click on a line leads to its skill or sheet.
class ChangesWindow : public QDialog {
    Q_OBJECT

public:
    ChangesWindow(QWidget& window, Document& document);

    void report(const QString& step, const Diagnostics& problems, const Diagnostics& changes);

private:
    Document* document_;
    NoteList* notes_;
    QPushButton* undo_;
};

} // namespace waza::editor
