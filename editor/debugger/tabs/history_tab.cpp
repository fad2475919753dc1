#include "core/debug/explain/wordings.h"
#include "core/debug/history/history_csv.h"
#include "core/io/files.h"
#include "editor/common/style/icons.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/debugger/history_model.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

#include <algorithm>
#include <ranges>
#include <utility>

namespace waza::editor {
namespace {

/// What happened and why. Choosing a row moves the playhead to it.
class HistoryTab : public RunView {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::HistoryTab)

public:
    explicit HistoryTab(Workspace& workspace)
        : RunView(workspace, Pace::EveryTick), model_(workspace.transport), table_(new QTableView),
          empty_(new QLabel), detail_(plainLabel("historyDetail")), search_(new QLineEdit) {
        setUpTable();
        detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        detail_->setMargin(4);
        stack(*this, {table_, detail_}, table_);
        setFocusProxy(table_);
        catchingUp_.setSingleShot(true);
        connect(&catchingUp_, &QTimer::timeout, this, &HistoryTab::invalidate);
        empty_->setAlignment(Qt::AlignCenter);
        empty_->setWordWrap(true);
        empty_->setEnabled(false);
        tightRow(table_->viewport())->addWidget(empty_);

        search_->setPlaceholderText(tr("Search"));
        identify(*search_, "historySearch", tr("Search the history"));
        search_->setClearButtonEnabled(true);
        connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
            filter_.search = text.toStdString();
            refresh();
        });
        auto* show = new QAction(icon(QStringLiteral("filter")), tr("Choose What to Show"), this);
        show->setObjectName(QStringLiteral("historyFilter"));
        QToolButton* filter = toolButton(show);
        filter->setPopupMode(QToolButton::InstantPopup);
        filter->setMenu(new QMenu(filter));
        fillFilterMenu(*filter->menu());
        QHBoxLayout* row = addToolRow();
        row->addWidget(search_);
        row->addWidget(filter);
        filter->menu()->addSeparator();
        filter->menu()->addAction(workspace.actions.add({"debug.export_history",
                                                         Menu::Debug,
                                                         tr("Export History as CSV…"),
                                                         {},
                                                         "file-export",
                                                         nullptr,
                                                         true},
                                                        [this] { askToExport(); }));
    }

protected:
    void forget(int tick) override {
        const QScopedValueRollback busy(isBusy_, true);
        model_.forget(tick);
    }

    void refresh() override {
        const QScopedValueRollback busy(isBusy_, true);
        filter_.unit = isOnlyWatched_ ? watchedUnit().name() : std::string();
        model_.setFilter(filter_);
        model_.catchUp();
        empty_->setVisible(model_.rowCount() == 0);
        if (transport().run() == nullptr) {
            empty_->setText(idleAdvice());
        } else if (model_.reaches(transport().lastTick())) {
            empty_->setText(transport().run()->history().events.empty() ||
                                    filter_ == debug::HistoryFilter()
                                ? tr("Nothing has happened yet.")
                                : tr("No entry matches. Change the search or the filter."));
        } else {
            empty_->setText(tr("Searching…"));
            catchingUp_.start(0);
        }
        if (model_.isBehind()) {
            catchingUp_.start(0);
        }
        fitColumns();
        if (model_.reaches(transport().tick())) {
            followPlayhead();
        }
        fitRows();
        showDetail();
    }

    void resizeEvent(QResizeEvent* /*event*/) override {
        fitColumns();
        fitRows();
        showDetail();
        if (table_->selectionModel()->hasSelection()) {
            table_->scrollTo(table_->currentIndex());
        }
    }

private:
    void setUpTable() {
        identify(*table_, "history", tr("History"));
        table_->setModel(&model_);
        table_->setItemDelegate(&delegate_);
        table_->setFrameShape(QFrame::NoFrame);
        table_->setShowGrid(false);
        table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        table_->setTabKeyNavigation(false);
        table_->setSelectionBehavior(QAbstractItemView::SelectRows);
        table_->setSelectionMode(QAbstractItemView::SingleSelection);
        table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table_->horizontalHeader()->hide();
        table_->horizontalHeader()->setMinimumSectionSize(1);
        table_->horizontalHeader()->setStretchLastSection(true);
        QHeaderView* rows = table_->verticalHeader();
        rows->hide();
        rows->setMinimumSectionSize(1);
        rows->setSectionResizeMode(QHeaderView::Fixed);
        rows->setDefaultSectionSize(PhraseDelegate::rowHeight(fontMetrics()));
        connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection& now) { choose(now.indexes().value(0)); });
        connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this, &HistoryTab::fitRows,
                Qt::QueuedConnection);
        // The last column stretches, also as the scroll bar comes and goes.
        connect(table_->horizontalHeader(), &QHeaderView::sectionResized, this,
                &HistoryTab::fitRows, Qt::QueuedConnection);
        connect(table_, &QTableView::clicked, this, &HistoryTab::choose);
        connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) {
            if (const ObjectId source = model_.eventAt(index.row()).source; source != 0) {
                document().reveal({.object = source});
            }
        });
    }

    void fillFilterMenu(QMenu& menu) {
        using debug::Topic;
        const auto toggle = [&](const QString& text, bool isOn,
                                const std::function<void(bool)>& set) {
            QAction* action = menu.addAction(text);
            action->setCheckable(true);
            action->setChecked(isOn);
            connect(action, &QAction::toggled, this, [this, set](bool checked) {
                set(checked);
                refresh();
            });
        };
        for (const auto& entry : {std::pair(Topic::Switch, tr("Switches")),
                                  {Topic::Refresh, tr("Refreshes")},
                                  {Topic::Skill, tr("Skills")},
                                  {Topic::FrameEvent, tr("Frame Events")},
                                  {Topic::Sent, tr("Sent Events")},
                                  {Topic::Unused, tr("Unused Inputs")},
                                  {Topic::Hit, tr("Hits")},
                                  {Topic::Miss, tr("Hits That Did Not Land")},
                                  {Topic::NearMiss, tr("Near Misses")},
                                  {Topic::StillTouching, tr("Hit Boxes That Still Touch")},
                                  {Topic::Status, tr("Statuses")},
                                  {Topic::Handler, tr("Handlers")},
                                  {Topic::Command, tr("Commands")},
                                  {Topic::Unit, tr("Summons, Grabs and Targets")},
                                  {Topic::Projectile, tr("Projectiles and Areas")},
                                  {Topic::Movement, tr("Corner Pushes and Drops")},
                                  {Topic::OwnTrack, tr("Custom Tracks")}}) {
            const Topic topic = entry.first;
            toggle(entry.second, filter_.topics.contains(topic), [this, topic](bool checked) {
                filter_.topics.erase(topic);
                if (checked) {
                    filter_.topics.insert(topic);
                }
            });
        }
        menu.addSeparator();
        toggle(tr("Only the Watched Unit"), false,
               [this](bool checked) { isOnlyWatched_ = checked; });
    }

    void askToExport() {
        transport().setPlaying(false);
        auto* dialog =
            new QFileDialog(window(), tr("Export History"),
                            fromPath(document().path().parent_path()), tr("CSV files (*.csv)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QStringLiteral("csv"));
        dialog->selectFile(QStringLiteral("history.csv"));
        connect(dialog, &QFileDialog::fileSelected, this, &HistoryTab::exportTo);
        dialog->open();
    }

    void exportTo(const QString& file) {
        if (transport().run() == nullptr) {
            Q_EMIT noticed(idleAdvice());
            return;
        }
        refresh();
        recording::Run run = transport().run()->afresh();
        const auto csv = document().jobs().await(
            tr("Exporting the history"),
            [&run, end = transport().lastTick() + 1, filter = filter_](ProgressToken& progress) {
                return historyCsv(run, end, filter, progress);
            });
        if (!csv) {
            return;
        }
        const Diagnostics failure = io::writeAtomically(toPath(file), csv->first);
        if (failure.empty()) {
            Q_EMIT noticed(
                csv->second == 1
                    ? tr("Exported the entry shown to %1.").arg(file)
                    : tr("Exported the %1 entries shown to %2.").arg(csv->second).arg(file));
        } else {
            showFailure(*this, tr("The history could not be exported."), failure);
        }
    }

    void choose(const QModelIndex& index) {
        if (!isBusy_ && index.isValid()) {
            const Event event = model_.eventAt(index.row());
            const std::uint32_t layer = model_.formatter()->layerOf(event);
            // Watching the other side of a hit would change the rows under the pointer.
            travel(workspace(), event.tick,
                   isOnlyWatched_
                       ? filter_.unit
                       : model_.formatter()->nameOf(debug::EventFormatter::subjectOf(event)),
                   layer == 0 && event.type != EventType::Switch ? std::nullopt
                                                                 : std::optional(layer));
        }
    }

    void followPlayhead() {
        const int row = model_.rowAt(transport().tick());
        const int current =
            table_->selectionModel()->hasSelection() ? table_->currentIndex().row() : -1;
        const auto isOfTheTick = [&](int other) {
            return other >= 0 && model_.eventAt(other).tick == model_.eventAt(row).tick;
        };
        if (row < 0) {
            table_->selectionModel()->clear();
        } else if (!isOfTheTick(current)) {
            const UnitId watched = watchedUnit().id();
            int own = row;
            while (isOfTheTick(own) &&
                   debug::EventFormatter::subjectOf(model_.eventAt(own)) != watched) {
                --own;
            }
            table_->setCurrentIndex(model_.index(isOfTheTick(own) ? own : row, 0));
            table_->scrollTo(table_->currentIndex(), QAbstractItemView::PositionAtCenter);
        }
        if (std::exchange(shownRow_, row) != row) {
            table_->viewport()->update();
        }
    }

    void showDetail() {
        const int row = table_->selectionModel()->hasSelection() && !transport().isPlaying()
                            ? table_->currentIndex().row()
                            : -1;
        QStringList texts;
        bool isCut = false;
        for (const int column : {HistoryModel::What, HistoryModel::Cause}) {
            texts.append(model_.index(row, column).data().toString().remove(u'`'));
            isCut = isCut || fontMetrics().horizontalAdvance(texts.back()) + 20 >
                                 table_->columnWidth(column);
        }
        texts.removeAll(QString());
        detail_->setText(texts.join(tr(": ")));
        detail_->setVisible(row >= 0 && isCut && !model_.isWarning(row));
    }

    /// Gives each warning in view the lines that it needs.
    void fitRows() {
        QStyleOptionViewItem option;
        option.initFrom(table_);
        option.font = table_->font();
        const int line = PhraseDelegate::rowHeight(fontMetrics());
        const int first = std::max(table_->rowAt(0), 0);
        const int end = std::min(first + height() / line + 1, model_.rowCount());
        for (int row = first; row < end; ++row) {
            int needed = line;
            for (const int column : {HistoryModel::What, HistoryModel::Cause}) {
                if (const QModelIndex cell = model_.index(row, column);
                    cell.data(PhraseDelegate::wrapsRole).toBool()) {
                    needed = std::max(
                        needed, delegate_.wrappedHeight(option, cell, table_->columnWidth(column)));
                }
            }
            if (table_->rowHeight(row) != needed) {
                table_->setRowHeight(row, needed);
            }
        }
    }

    void fitColumns() {
        const QFontMetrics metrics = fontMetrics();
        const model::Scenario* scenario = transport().scenario();
        int units = 0;
        if (scenario != nullptr && transport().run()->units().all().size() > 1) {
            const recording::UnitDirectory& all = transport().run()->units();
            for (const UnitId unit : all.all() | std::views::take(16)) {
                units = std::max(units, metrics.horizontalAdvance(fromUtf8(all[unit].name)) + 12);
            }
        }
        units = std::min(units, width() / 5);
        const int ticks =
            metrics.horizontalAdvance(QString::number(std::max(transport().lastTick(), 100))) + 12;
        table_->setColumnWidth(HistoryModel::Tick, ticks);
        table_->setColumnHidden(HistoryModel::Unit, units == 0);
        table_->setColumnWidth(HistoryModel::Unit, units);
        const QString hit = textOf(debug::words::hits("opponent", "888"));
        int names = std::max({25 * metrics.averageCharWidth(),
                              width() / 2 - 20 * metrics.averageCharWidth(),
                              metrics.horizontalAdvance(hit) + 12});
        std::string_view longest;
        const auto& characters = document().project().characters;
        for (const auto& character : characters | std::views::take(4)) {
            for (const model::State& state : character->states | std::views::take(16)) {
                longest =
                    state.name.size() > longest.size() ? std::string_view(state.name) : longest;
            }
        }
        names = std::max(names, 2 * metrics.horizontalAdvance(fromUtf8(longest)) + 24);
        table_->setColumnWidth(HistoryModel::What,
                               std::min(names, (width() - ticks - units) * 55 / 100));
    }

    HistoryModel model_;
    PhraseDelegate delegate_{nullptr};
    debug::HistoryFilter filter_;
    bool isOnlyWatched_ = false;
    bool isBusy_ = false; ///< The current row is not the user's choice.
    int shownRow_ = -1;
    QTimer catchingUp_;
    QTableView* table_;
    QLabel* empty_;
    QLabel* detail_; ///< The chosen row in full, where the table cuts it short.

    QLineEdit* search_;
};

} // namespace

RunView* newHistoryTab(Workspace& workspace) {
    return new HistoryTab(workspace);
}

} // namespace waza::editor
