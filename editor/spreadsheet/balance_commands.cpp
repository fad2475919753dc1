#include "editor/spreadsheet/balance_commands.h"

#include "core/balance/balance.h"
#include "core/edit/objects.h"
#include "core/io/files.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/document/jobs.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace waza::editor {
namespace {

/// `+25%`, which makes a slipped digit stand out. Empty unless both are numbers.
QString relativeChange(const balance::Change& change) {
    const std::optional<Fixed> before = Fixed::parse(change.before);
    const std::optional<Fixed> after = Fixed::parse(change.after);
    if (!before || !after || *before == 0) {
        return {};
    }
    const double percent = (*after - *before).toDouble() * 100 / std::abs(before->toDouble());
    return QString::asprintf(std::abs(percent) < 10 ? "%+.1f%%" : "%+.0f%%", percent);
}

/// Shows what a CSV file would change. It can be accepted only while the file has no errors.
class BalanceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::BalanceDialog)

public:
    BalanceDialog(QWidget& parent, Jobs& jobs, model::Project project, QString file)
        : QDialog(&parent), jobs_(&jobs), project_(std::move(project)), file_(std::move(file)),
          summary_(plainLabel("balanceSummary")), mark_(new QComboBox), changes_(new QTreeWidget),
          problems_(new QListWidget) {
        setWindowTitle(tr("Import Balance Table"));
        // In the order of DecimalMark.
        mark_->addItems({tr("Detect from the file"), tr("Point (1.5)"), tr("Comma (1,5)")});
        auto* markLabel = new QLabel(tr("&Decimal mark:"));
        markLabel->setBuddy(mark_);
        changes_->setHeaderLabels({tr("Skill"), tr("Value"), tr("Now"), tr("New"), tr("Change")});
        changes_->setRootIsDecorated(false);
        changes_->setUniformRowHeights(true);
        changes_->header()->setSectionResizeMode(QHeaderView::Stretch);
        changes_->header()->setStretchLastSection(false);
        changes_->header()->setSectionResizeMode(4, QHeaderView::ResizeToContents);
        problems_->setWordWrap(true);
        problems_->setSpacing(2);
        problems_->setIconSize({16, 16});
        problems_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

        auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
        apply_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
        apply_->setDefault(true);
        QPushButton* again = buttons->addButton(tr("&Read Again"), QDialogButtonBox::ActionRole);
        again->setToolTip(tr("After you have saved the file again"));
        connect(again, &QPushButton::clicked, this, &BalanceDialog::read);
        connect(mark_, &QComboBox::currentIndexChanged, this, &BalanceDialog::read);

        auto* bottom = new QHBoxLayout;
        bottom->addWidget(markLabel);
        bottom->addWidget(mark_);
        bottom->addWidget(buttons, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(summary_);
        layout->addWidget(changes_, 4);
        layout->addWidget(problems_, 3);
        layout->addLayout(bottom);
        resize(760, 480);
        read();
    }

    const std::vector<balance::Change>& changes() const { return proposal_.changes; }

private:
    static QString whereIs(const model::Project& project, const Place& place) {
        if (place.line > 0) {
            return place.field.empty() ? tr("Line %1: ").arg(place.line)
                                       : tr("Cell %1: ").arg(fromUtf8(place.field));
        }
        if (const auto* skill = edit::findOwner<model::Skill>(project, place.object)) {
            return tr("In the skill “%1”: ").arg(fromUtf8(skill->name));
        }
        const auto* character = edit::findOwner<model::Character>(project, place.object);
        return character == nullptr ? QString()
                                    : tr("In the character “%1”: ").arg(fromUtf8(character->name));
    }

    void read() {
        const auto mark = static_cast<balance::DecimalMark>(mark_->currentIndex());
        const std::optional<balance::Proposal> read =
            jobs_->await(windowTitle(), [&](ProgressToken&) {
                Result<std::string> bytes = io::readBytes(toPath(file_));
                return bytes ? balance::readTable(*bytes, file_.toStdString(), project_, mark)
                             : balance::Proposal{{}, std::move(bytes.diagnostics)};
            });
        if (!read) {
            apply_->setEnabled(false);
            return;
        }
        proposal_ = *read;
        showChanges();
        showProblems();
        const std::size_t count = proposal_.changes.size();
        const bool isFaulty = hasErrors(proposal_.diagnostics);
        const QString name = QFileInfo(file_).fileName();
        if (isFaulty) {
            summary_->setText(
                tr("“%1” has errors. Nothing is imported until they are fixed.").arg(name));
        } else if (count < 2) {
            summary_->setText(
                (count == 0 ? tr("“%1” changes nothing.") : tr("“%1” changes 1 value.")).arg(name));
        } else {
            summary_->setText(tr("“%1” changes %2 values.").arg(name, QString::number(count)));
        }
        apply_->setEnabled(count > 0 && !isFaulty);
    }

    void showChanges() {
        const auto shown = [](const std::string& value) {
            return value.empty() ? tr("(none)") : fromUtf8(value);
        };
        QList<QTreeWidgetItem*> rows;
        for (const balance::Change& change : proposal_.changes) {
            auto* row = new QTreeWidgetItem(
                {fromUtf8(change.skillName), fromUtf8(change.column.heading()),
                 shown(change.before), shown(change.after), relativeChange(change)});
            for (int column = 0; column < 4; ++column) {
                row->setToolTip(column, plainToolTip(row->text(column)));
            }
            row->setSizeHint(0, {0, fontMetrics().height() + 8});
            row->setForeground(2, colors().dimText);
            row->setForeground(3, change.after.empty() ? colors().warning : colors().text);
            row->setTextAlignment(4, Qt::AlignRight | Qt::AlignVCenter);
            rows.append(row);
        }
        changes_->clear();
        changes_->addTopLevelItems(rows);
    }

    void showProblems() {
        constexpr int mostProblems = 500;
        problems_->clear();
        for (const Severity severity : {Severity::Error, Severity::Warning}) {
            for (const Diagnostic& each : proposal_.diagnostics) {
                if (each.severity == severity && problems_->count() < mostProblems) {
                    problems_->addItem(new QListWidgetItem(severityIcon(severity),
                                                           whereIs(project_, each.place) +
                                                               fromUtf8(each.message()).left(500)));
                }
            }
        }
        problems_->setVisible(problems_->count() > 0);
    }

    Jobs* jobs_;
    model::Project project_;
    QString file_;
    balance::Proposal proposal_;
    QLabel* summary_;
    QComboBox* mark_;
    QTreeWidget* changes_;
    QListWidget* problems_;
    QPushButton* apply_ = nullptr;
};

} // namespace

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
