#include "editor/import/notes.h"

#include "editor/common/style/icons.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/document.h"
#include "editor/document/text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

namespace waza::editor {

NoteList::NoteList() {
    setObjectName(QStringLiteral("importNotes"));
    setIconSize({16, 16});
    setSpacing(1);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
}

void NoteList::setNotes(const Diagnostics& problems, const Diagnostics& changes) {
    clear();
    for (const Diagnostic& problem : problems) {
        QString where = QFileInfo(fromUtf8(problem.place.file)).fileName();
        if (problem.place.line > 0) {
            where += u':' + QString::number(problem.place.line);
        }
        addItem(
            new QListWidgetItem(severityIcon(problem.severity),
                                QStringLiteral("%1: %2").arg(where, fromUtf8(problem.message()))));
    }
    for (const Diagnostic& change : changes) {
        auto* row =
            new QListWidgetItem(change.code == "art-missing" ? severityIcon(Severity::Warning)
                                                             : icon(QStringLiteral("check")),
                                fromUtf8(change.message()));
        row->setData(Qt::UserRole, change.place.object);
        addItem(row);
    }
}

ObjectId NoteList::objectOf(const QListWidgetItem& row) {
    return row.data(Qt::UserRole).toUInt();
}

ChangesWindow::ChangesWindow(QWidget& window, Document& document)
    : QDialog(&window, Qt::Tool), document_(&document), notes_(new NoteList) {
    setObjectName(QStringLiteral("importChanges"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    auto* buttons = dialogButtons(*this, QDialogButtonBox::Close);
    undo_ = buttons->addButton(tr("&Undo"), QDialogButtonBox::ActionRole);
    undo_->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(notes_);
    layout->addWidget(buttons);
    resize(540, 260);
    connect(undo_, &QPushButton::clicked, this, [this] {
        document_->undoStack().undo();
        reject();
    });
    // From then on, the button would undo something else.
    connect(&document, &Document::changed, undo_, [this] { undo_->setEnabled(false); });
    connect(&document, &Document::replaced, this, &QDialog::reject);
    connect(notes_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* row) {
        if (const ObjectId object = NoteList::objectOf(*row); object != 0) {
            document_->reveal({.object = object});
        }
    });
}

void ChangesWindow::report(const QString& step, const Diagnostics& problems,
                           const Diagnostics& changes) {
    setWindowTitle(step);
    notes_->setNotes(problems, changes);
    undo_->setEnabled(true);
    show();
}

} // namespace waza::editor
