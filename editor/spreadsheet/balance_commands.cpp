#include "editor/spreadsheet/balance_commands.h"

#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/text.h"
#include "editor/spreadsheet/balance_dialog.h"

#include <QFileDialog>
#include <QLocale>

namespace waza::editor {

BalanceCommands::BalanceCommands(QWidget& window, Workspace& workspace,
                                 const io::ProjectFile& source,
                                 std::function<QString()> startFolder)
    : window_(&window), document_(&workspace.document), source_(&source),
      startFolder_(std::move(startFolder)) {
    workspace.actions.add({.id = "file.export_balance",
                           .menu = Menu::File,
                           .text = tr("Export Balance Table…"),
                           .startsSection = true},
                          [this] { exportTable(); });
    workspace.actions.add({"file.import_balance", Menu::File, tr("Import Balance Table…")}, [this] {
        const QString file = QFileDialog::getOpenFileName(
            window_, tr("Import Balance Table"), lastFile_.isEmpty() ? startFolder_() : lastFile_,
            tr("Tables (*.csv *.tsv *.txt)"));
        if (!file.isEmpty()) {
            importTable(file);
        }
    });
    connect(document_, &Document::replaced, this, [this] { lastFile_.clear(); });
}

QString BalanceCommands::suggestedFile() const {
    return lastFile_.isEmpty() ? QDir(startFolder_()).filePath(QStringLiteral("balance.csv"))
                               : lastFile_;
}

void BalanceCommands::exportTable() {
    const QString points = tr("CSV with decimal points (*.csv)");
    const QString commas = tr("CSV with decimal commas and semicolons (*.csv)");
    QFileDialog dialog(window_, tr("Export Balance Table"), QFileInfo(suggestedFile()).path());
    dialog.setNameFilters({points, commas});
    // A spreadsheet reads the file by the system's own rules.
    dialog.selectNameFilter(QLocale().decimalPoint() == u"," ? commas : points);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("csv"));
    dialog.selectFile(QFileInfo(suggestedFile()).fileName());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString file = dialog.selectedFiles().value(0);
    const Diagnostics faults =
        balance::exportTable(document_->project(), *source_, toPath(file),
                             dialog.selectedNameFilter() == commas ? balance::DecimalMark::Comma
                                                                   : balance::DecimalMark::Point);
    if (hasErrors(faults)) {
        showFailure(*window_, tr("Nothing was exported."), faults);
        return;
    }
    lastFile_ = file;
    Q_EMIT noticed(tr("Exported %1").arg(QDir::toNativeSeparators(file)));
}

void BalanceCommands::importTable(const QString& file) {
    lastFile_ = file;
    BalanceDialog dialog(*window_, document_->jobs(), document_->project(), file);
    if (dialog.exec() == QDialog::Accepted) {
        document_->edit(tr("Import Balance Table"), [&](model::Project& project, Selection&) {
            balance::applyChanges(project, dialog.changes());
        });
        Q_EMIT noticed(tr("Imported %1").arg(QDir::toNativeSeparators(file)));
    }
}

} // namespace waza::editor
