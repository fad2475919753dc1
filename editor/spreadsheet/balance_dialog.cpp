#include "editor/spreadsheet/balance_dialog.h"

#include "core/edit/objects.h"
#include "core/io/files.h"
#include "editor/common/style/severity_icon.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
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

QString whereIs(const model::Project& project, const Place& place) {
    if (place.line > 0) {
        return place.field.empty() ? BalanceDialog::tr("Line %1: ").arg(place.line)
                                   : BalanceDialog::tr("Cell %1: ").arg(fromUtf8(place.field));
    }
    if (const auto* skill = edit::findOwner<model::Skill>(project, place.object)) {
        return BalanceDialog::tr("In the skill “%1”: ").arg(fromUtf8(skill->name));
    }
    const auto* character = edit::findOwner<model::Character>(project, place.object);
    return character == nullptr
               ? QString()
               : BalanceDialog::tr("In the character “%1”: ").arg(fromUtf8(character->name));
}

} // namespace

BalanceDialog::BalanceDialog(QWidget& parent, Jobs& jobs, model::Project project, QString file)
    : QDialog(&parent), jobs_(&jobs), project_(std::move(project)), file_(std::move(file)),
      summary_(new QLabel), mark_(new QComboBox), changes_(new QTreeWidget),
      problems_(new QListWidget) {
    setWindowTitle(tr("Import Balance Table"));
    summary_->setObjectName(QStringLiteral("balanceSummary"));
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    // In the order of DecimalMark.
    mark_->addItems({tr("As the file shows"), tr("Point (1.5)"), tr("Comma (1,5)")});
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

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    apply_->setDefault(true);
    QPushButton* again = buttons->addButton(tr("&Read Again"), QDialogButtonBox::ActionRole);
    again->setToolTip(tr("After you have saved the file again"));
    connect(again, &QPushButton::clicked, this, &BalanceDialog::read);
    connect(mark_, &QComboBox::currentIndexChanged, this, &BalanceDialog::read);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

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

void BalanceDialog::read() {
    const auto mark = static_cast<balance::DecimalMark>(mark_->currentIndex());
    const std::optional<balance::Proposal> read = jobs_->await(windowTitle(), [&](ProgressToken&) {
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

void BalanceDialog::showChanges() {
    const auto shown = [](const std::string& value) {
        return value.empty() ? tr("(none)") : fromUtf8(value);
    };
    QList<QTreeWidgetItem*> rows;
    for (const balance::Change& change : proposal_.changes) {
        auto* row = new QTreeWidgetItem({fromUtf8(change.skillName),
                                         fromUtf8(change.column.heading()), shown(change.before),
                                         shown(change.after), relativeChange(change)});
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

void BalanceDialog::showProblems() {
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

} // namespace waza::editor
