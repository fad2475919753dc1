#include "editor/charts/frame_data_panel.h"

#include "core/debug/measure/frame_table.h"
#include "editor/charts/chart_tools.h"
#include "editor/charts/measurements.h"
#include "editor/charts/plot.h"
#include "editor/common/advantage.h"
#include "editor/common/lazy_panel.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QEvent>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSet>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QToolTip>
#include <QTreeWidget>

#include <algorithm>
#include <numeric>

namespace waza::editor {
namespace {

constexpr int nameColumnCount = 2;
constexpr int activeColumn = 3;
constexpr int onHitColumn = 6;
constexpr int onGuardColumn = 7;
constexpr int costColumn = 12;
constexpr int heightColumn = 13;
constexpr int chargesColumn = 14;
constexpr int intervalColumn = 15;

std::optional<Fixed> wholePixels(std::optional<Fixed> length) {
    return length ? std::optional<Fixed>(qRound64(length->toDouble())) : std::nullopt;
}

class FrameItem : public QTreeWidgetItem {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::FrameDataPanel)

public:
    FrameItem(const debug::FrameData& data, std::size_t index)
        : row(index), figures_{{},
                               {},
                               data.startup,
                               data.active,
                               data.recovery,
                               data.total,
                               data.onHit,
                               data.onGuard,
                               data.damage,
                               data.hits,
                               wholePixels(data.reach),
                               data.cooldown,
                               {},
                               data.heights.empty()
                                   ? std::nullopt
                                   : std::optional<Fixed>(static_cast<int>(*data.heights.rbegin())),
                               data.charges > 0 ? std::optional<Fixed>(data.charges) : std::nullopt,
                               data.interval} {
        for (const auto& [variable, amount] : data.cost) {
            figures_[costColumn] = figures_[costColumn].value_or(0) + amount;
        }
        for (int column = nameColumnCount; column < std::ssize(figures_); ++column) {
            const std::optional<Fixed> figure = figures_[column];
            setText(column, figure ? Plot::shortNumber(figure->toDouble()) : QStringLiteral("–"));
            if (!figure) {
                setForeground(column, colors().dimText);
            } else if ((column == onHitColumn || column == onGuardColumn) && *figure != 0) {
                setText(column, *figure > 0 ? u'+' + text(column) : text(column));
                setForeground(column, *figure > 0 ? colors().good : colors().error);
            }
            setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        setText(0, fromUtf8(data.character));
        setText(1, fromUtf8(data.skill));
        if (!data.cost.empty()) {
            setText(costColumn, fromUtf8(data.costText()));
        }
        if (!data.heights.empty()) {
            QStringList names;
            for (const model::GuardHeight height : data.heights) {
                names.append(QStringList{tr("high"), tr("low"), tr("overhead")}.at(
                    static_cast<int>(height)));
            }
            setText(heightColumn, names.join(QStringLiteral(", ")));
        }
        setFlags(data.startup ? flags() | Qt::ItemIsEditable : flags());
        explain(data);
    }

    bool operator<(const QTreeWidgetItem& item) const override {
        const auto& other = static_cast<const FrameItem&>(item);
        const int column = std::max(treeWidget()->sortColumn(), 0);
        if (column < nameColumnCount) {
            return text(column).compare(other.text(column), Qt::CaseInsensitive) < 0;
        }
        const std::optional<Fixed> mine = figures_[column];
        const std::optional<Fixed> theirs = other.figures_[column];
        if (mine.has_value() == theirs.has_value()) {
            return mine < theirs;
        }
        // Blanks go last in either order.
        return mine.has_value() ==
               (treeWidget()->header()->sortIndicatorOrder() == Qt::AscendingOrder);
    }

    std::size_t row;

private:
    void explain(const debug::FrameData& data) {
        if (data.rhythm.size() > 1) {
            QString parts;
            for (std::size_t i = 0; i < data.rhythm.size(); ++i) {
                parts += (i % 2 == 0 ? QStringLiteral("%1") : QStringLiteral("(%1)"))
                             .arg(data.rhythm[i]);
            }
            setToolTip(activeColumn, tr("%1, with the gaps in brackets").arg(parts));
        }
        if (data.hits) {
            const QString against =
                plainToolTip(data.dummy.empty() ? tr("Against a plain dummy")
                                                : tr("Against %1").arg(fromUtf8(data.dummy)));
            for (const int column : {onHitColumn, onGuardColumn, onGuardColumn + 1}) {
                setToolTip(column, against);
            }
            if (!data.onHit) {
                setToolTip(onHitColumn, tr("No advantage: the dummy is not stopped, one of the two "
                                           "never recovers, or the attacker goes on attacking"));
            }
        }
    }

    std::vector<std::optional<Fixed>> figures_;
};

/// Lets the two advantages be typed over. The text goes to the panel, and not into the table.
class AdvantageDelegate : public QStyledItemDelegate {
public:
    using Typed = std::function<void(const QModelIndex&, const QString&)>;

    AdvantageDelegate(QObject* parent, Typed typed)
        : QStyledItemDelegate(parent), typed_(std::move(typed)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (index.column() != onHitColumn && index.column() != onGuardColumn) {
            return nullptr;
        }
        auto* field = new QLineEdit(parent);
        field->setFrame(false);
        field->setAlignment(Qt::AlignRight);
        return field;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        auto* field = static_cast<QLineEdit*>(editor);
        if (field->isModified() && !field->text().trimmed().isEmpty()) {
            field->setModified(false);
            typed_(index, field->text());
        }
    }

private:
    Typed typed_;
};

/// A sortable table of what each skill does, measured anew after every edit.
class FrameDataPanel : public LazyPanel {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::FrameDataPanel)

public:
    explicit FrameDataPanel(Workspace& workspace)
        : LazyPanel(workspace), measurements_(workspace.document, Measurements::Levels::First),
          advantage_(workspace.document, workspace.compiler), table_(new QTreeWidget),
          search_(new QLineEdit), onlyAttacks_(new QCheckBox(tr("Only attacks"))),
          status_(new QLabel) {
        setUpTable();
        search_->setPlaceholderText(tr("Find"));
        identify(*search_, "frameSearch", search_->placeholderText());
        search_->setClearButtonEnabled(true);
        search_->setMaximumWidth(220);
        onlyAttacks_->setObjectName(QStringLiteral("onlyAttacks"));
        onlyAttacks_->setChecked(true);
        status_->setObjectName(QStringLiteral("frameStatus"));
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        status_->setForegroundRole(QPalette::PlaceholderText);
        QHBoxLayout* bar = layOutUnderBar(*this, table_);
        bar->addWidget(search_);
        bar->addWidget(onlyAttacks_);
        bar->addWidget(status_, 1);
        bar->addWidget(toolButton(workspace.actions.add(
            {"frames.export", Menu::Debug, tr("Export Frame Data as CSV…"), {}, "file-export"},
            [this] { exportCsv(); })));
        setFocusProxy(table_);

        connect(search_, &QLineEdit::textChanged, this, &FrameDataPanel::fill);
        connect(onlyAttacks_, &QCheckBox::toggled, this, &FrameDataPanel::fill);
        connect(&measurements_, &Measurements::changed, this, &FrameDataPanel::fill);
        connect(&document(), &Document::selectionChanged, this, &FrameDataPanel::markOpenSkill);
        connect(table_->header(), &QHeaderView::sortIndicatorChanged, this,
                &FrameDataPanel::fitColumns);
        connect(table_, &QTreeWidget::itemClicked, this, &FrameDataPanel::open);
        connect(table_, &QTreeWidget::itemActivated, this, &FrameDataPanel::open);
        fill();
    }

protected:
    void seenChanged() override {
        measurements_.setWanted(isSeen());
        markOpenSkill();
    }

    void resizeEvent(QResizeEvent* /*event*/) override { spreadColumns(); }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange) {
            fill();
        }
    }

private:
    void setUpTable() {
        const std::vector<std::pair<QString, QString>> columns{
            {tr("Character"), tr("Who plays it")},
            {tr("Skill"), tr("Click a row to open it")},
            {tr("Start-up"), tr("Frames before the first active one")},
            {tr("Active"), tr("From the first frame that can hit to the last")},
            {tr("Recovery"), tr("Frames after the last active one")},
            {tr("Total"), tr("Frames that the skill plays")},
            {tr("On hit"), tr("Frames by which the attacker can act before its victim. Type one to "
                              "get the stun that gives it")},
            {tr("On guard"), tr("Frames by which the attacker can act before a victim that guards. "
                                "Type one to get the guard stun that gives it")},
            {tr("Damage"), tr("Total damage of its hits, not counting damage from statuses")},
            {tr("Hits"), tr("How many hits land")},
            {tr("Reach"),
             tr("How far it reaches, in pixels from the attacker's starting position")},
            {tr("Cooldown"), tr("Frames that its cooldown lasts")},
            {tr("Cost"), tr("Paid when it starts")},
            {tr("Height"), tr("The dummy crouches to guard a low, and otherwise stands")},
            {tr("Charges"), tr("How many charges it can store")},
            {tr("Interval"),
             tr("Frames from one start to the next, when it is used again and again")}};
        identify(*table_, "frameData", tr("Frame data"));
        table_->setColumnCount(static_cast<int>(columns.size()));
        for (int column = 0; const auto& [title, help] : columns) {
            table_->headerItem()->setText(column, title);
            table_->headerItem()->setToolTip(column, help);
            if (column >= nameColumnCount) {
                table_->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            }
            ++column;
        }
        table_->setFrameShape(QFrame::NoFrame);
        table_->setRootIsDecorated(false);
        table_->setEditTriggers(QAbstractItemView::DoubleClicked);
        table_->setItemDelegate(
            new AdvantageDelegate(table_, [this](const QModelIndex& cell, const QString& text) {
                setAdvantage(cell, text);
            }));
        table_->setUniformRowHeights(true);
        table_->setAlternatingRowColors(true);
        table_->setAllColumnsShowFocus(true);
        table_->header()->setSortIndicator(-1, Qt::AscendingOrder);
        table_->header()->setMinimumSectionSize(20);
        table_->header()->setStretchLastSection(false);
    }

    void setAdvantage(const QModelIndex& cell, const QString& typed) {
        const debug::FrameData& data = dataOf(*table_->topLevelItem(cell.row()));
        const QPoint below = table_->viewport()->mapToGlobal(table_->visualRect(cell).bottomLeft());
        advantage_.set({data.character, data.skill, cell.column() == onGuardColumn}, typed, *this,
                       [this, below](const QString& why) {
                           QToolTip::showText(below, plainToolTip(why), table_);
                           Q_EMIT noticed(why);
                       });
    }

    void fill() {
        const int scrolled = table_->verticalScrollBar()->value();

        const QString wanted = search_->text().trimmed();
        const std::vector<debug::FrameData>& rows = measurements_.rows();
        QList<QTreeWidgetItem*> items;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const QString names = fromUtf8(rows[i].character + ' ' + rows[i].skill);
            if ((rows[i].startup || !onlyAttacks_->isChecked()) &&
                names.contains(wanted, Qt::CaseInsensitive)) {
                items.append(new FrameItem(rows[i], i));
                items.back()->setSizeHint(0, {0, fontMetrics().height() + 6});
            }
        }
        table_->clear();
        // A sorting table would shuffle them, even before a column is chosen.
        table_->setSortingEnabled(false);
        table_->addTopLevelItems(items);
        table_->setSortingEnabled(true);
        hideIdleColumns(rows);
        fitColumns();
        markOpenSkill();

        table_->doItemsLayout();
        table_->verticalScrollBar()->setValue(scrolled);
        if (measurements_.isStale()) {
            status_->setText(tr("Not up to date: the project has errors"));
        } else if (measurements_.isOutdated() && rows.empty()) {
            status_->setText(measurements_.waitingText());
        } else {
            status_->setText(
                tr("%1 of %2 skills, played against a dummy").arg(items.size()).arg(rows.size()));
        }
    }

    /// Those that would say nothing new of this project.
    void hideIdleColumns(const std::vector<debug::FrameData>& rows) {
        const auto showFor = [&](int column, const auto& needsIt) {
            table_->setColumnHidden(column, std::ranges::none_of(rows, needsIt));
        };
        showFor(heightColumn, [](const debug::FrameData& data) {
            return !data.heights.empty() && *data.heights.rbegin() != model::GuardHeight::High;
        });
        showFor(chargesColumn, [](const debug::FrameData& data) { return data.charges > 0; });
        showFor(intervalColumn, [](const debug::FrameData& data) {
            return data.interval > std::max({data.total.value_or(0), data.cooldown, 1});
        });
    }

    void fitColumns() {
        widths_.clear();
        for (int column = 0; column < table_->columnCount(); ++column) {
            // Qt would keep room for a sort arrow in every column, and the table would not fit.
            int widest = fontMetrics().horizontalAdvance(table_->headerItem()->text(column)) + 2;
            // Measuring a text is slow, and most cells repeat another.
            QSet<QString> texts;
            for (int row = 0; row < table_->topLevelItemCount(); ++row) {
                texts.insert(table_->topLevelItem(row)->text(column));
            }
            for (const QString& text : std::as_const(texts)) {
                widest = std::max(widest, fontMetrics().horizontalAdvance(text));
            }
            const int arrow = column == table_->header()->sortIndicatorSection() ? 14 : 0;
            widths_.push_back(table_->isColumnHidden(column) ? 0
                                                             : std::min(widest, 200) + 11 + arrow);
        }
        spreadColumns();
    }

    /// Shares out the room that is left.
    void spreadColumns() {
        constexpr int mostPadding = 40;
        const int spare = width() - table_->verticalScrollBar()->sizeHint().width() -
                          std::accumulate(widths_.begin(), widths_.end(), 0);
        for (int column = 0; const int least : widths_) {
            table_->setColumnWidth(
                column++, least + std::clamp(spare / table_->columnCount(), 0, mostPadding));
        }
    }

    void markOpenSkill() {
        if (!isSeen() || document().skill() == nullptr || document().character() == nullptr) {
            return;
        }
        QTreeWidgetItem* best = nullptr;
        for (int row = 0; row < table_->topLevelItemCount(); ++row) {
            const debug::FrameData& data = dataOf(*table_->topLevelItem(row));
            if (data.skill == document().skill()->name &&
                (best == nullptr || data.character == document().character()->name)) {
                best = table_->topLevelItem(row);
            }
        }
        table_->setCurrentItem(best);
    }

    void open(const QTreeWidgetItem* item) {
        const model::Project& project = document().project();
        const model::Skill* skill = findNamed(project.skills, dataOf(*item).skill);
        const model::Character* character = findNamed(project.characters, dataOf(*item).character);
        if (skill != nullptr && character != nullptr) {
            document().setSelection(
                {skill->id, character->id, document().selection().scenario, {skill->id}});
        }
    }

    const debug::FrameData& dataOf(const QTreeWidgetItem& item) const {
        return measurements_.rows()[static_cast<const FrameItem&>(item).row];
    }

    void exportCsv() {
        Q_EMIT attentionWanted();
        const ExportSpec spec{tr("Export Frame Data"), tr("CSV files (*.csv)"),
                              fromPath(document().path().parent_path() / "frames.csv")};
        exportFrom(*this, spec, [this] {
            std::vector<debug::FrameData> shown;
            shown.reserve(table_->topLevelItemCount());
            for (int row = 0; row < table_->topLevelItemCount(); ++row) {
                shown.push_back(dataOf(*table_->topLevelItem(row)));
            }
            return QByteArray::fromStdString(debug::framesCsv(shown));
        });
    }

    Measurements measurements_;
    AdvantageSetter advantage_;
    QTreeWidget* table_;
    QLineEdit* search_;
    QCheckBox* onlyAttacks_;
    QLabel* status_;
    std::vector<int> widths_; ///< The least that each column needs.
};

} // namespace

Panel* newFrameDataPanel(Workspace& workspace) {
    return new FrameDataPanel(workspace);
}

} // namespace waza::editor
