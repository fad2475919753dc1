#include "editor/graph/cancels/cancel_panel.h"

#include "core/compile/compile.h"
#include "core/debug/preview/skill_preview.h"
#include "core/edit/graph/layer_edits.h"
#include "core/edit/objects.h"
#include "editor/common/context_menu.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/document/text.h"
#include "editor/graph/cancels/cancel_cells.h"
#include "editor/graph/layers/layer_tabs.h"
#include "editor/graph/moves/move_commands.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace waza::editor {
namespace {

using graph::CancelCells;

/// Even one is too long for the interface thread.
constexpr ProgressToken::Cost costOfPair = 2 * Job::allowance;
constexpr std::size_t pairsAtOnce = 6;
constexpr std::chrono::milliseconds calmBeforeMeasuring(150);

/// The name of the frame data's dummy, as far as the last compile tells.
std::string usualOpponentOf(const compiled::Project* tables, const std::string& character) {
    const compiled::Index index =
        tables == nullptr ? compiled::none : tables->characterIndex(character);
    if (index == compiled::none) {
        return character;
    }
    const model::Project flat = withFlatCharacters(*tables);
    return debug::PreviewSettings(flat).of(*tables->characters[index]->source).opponent;
}

} // namespace

/// One version of the table. The job's thread alone uses the meter.
struct CancelPanel::Measuring {
    Measuring(const model::Project& of, const model::Character& character)
        : project(of), pairs(of, character) {}

    model::Project project;
    debug::SkillPairs pairs;
    std::string opponent;
    std::optional<debug::SkillPairs> answers; ///< The opponent's, for punishes.
    std::optional<debug::FollowUpMeter> meter;
};

CancelPanel::CancelPanel(Workspace& workspace)
    : LazyPanel(workspace), tabs_(new graph::LayerTabs(false)), table_(new QTableWidget),
      detail_(plainLabel("cancelDetail")),
      measuring_(workspace.document.jobs(), tr("Trying the cancels")) {
    setUpTable();
    detail_->setMargin(6);
    detail_->setMinimumWidth(1);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    stack(*this, {tabs_, table_, detail_}, table_);
    addControls();
    setFocusProxy(table_);

    connect(&document(), &Document::replaced, this, [this] {
        character_ = opponent_ = 0;
        chosen_.reset();
    });
    connect(&document(), &Document::changed, this, &CancelPanel::outdate);
    connect(tabs_, &QTabBar::currentChanged, this, &CancelPanel::outdate);
    connect(&document(), &Document::selectionChanged, this, &CancelPanel::followSelection);
}

void CancelPanel::addControls() {
    const auto modeButton = [](const char* name, const QString& text, const QString& help) {
        auto* button = new QToolButton;
        identify(*button, name, text);
        button->setText(text);
        button->setToolTip(help);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoRaise(true);
        return button;
    };
    QToolButton* onHit = modeButton("cancelsOnHit", tr("On hit"),
                                    tr("The cancels and links that follow each skill"));
    onHit->setChecked(true);
    onGuard_ = modeButton("cancelsOnGuard", tr("On guard"),
                          tr("The opponent's moves that punish each skill"));
    opponents_ = new QComboBox;
    identify(*opponents_, "cancelOpponent", tr("Opponent"));
    opponents_->setToolTip(tr("Opponent"));
    opponents_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    opponents_->setMinimumContentsLength(11);
    onlyAttacks_ = new QCheckBox(tr("Only attacks"));
    onlyAttacks_->setObjectName(QStringLiteral("onlyAttackCancels"));
    onlyAttacks_->setToolTip(
        tr("Leave out the rows of skills that cannot hit, and cells such as a flinch or death"));
    onlyAttacks_->setChecked(true);

    auto* bar = new ToolRow;
    for (QWidget* control :
         std::initializer_list<QWidget*>{onHit, onGuard_, opponents_, onlyAttacks_}) {
        bar->addWidget(control);
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, bar);
    connect(onGuard_, &QAbstractButton::toggled, this, &CancelPanel::outdate);
    connect(onlyAttacks_, &QAbstractButton::toggled, this, &CancelPanel::outdate);
    connect(opponents_, &QComboBox::activated, this, [this](int index) {
        opponent_ = document().project().characters[index]->id;
        outdate();
    });
}

void CancelPanel::setUpTable() {
    identify(*table_, "cancelTable", tr("Cancel table"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setItemDelegate(new CancelCells(table_));
    const QSize cell = CancelCells::cellSize(fontMetrics());
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setDefaultSectionSize(cell.width());
    table_->verticalHeader()->setDefaultSectionSize(cell.height());
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setMaximumWidth(cell.width());
    table_->viewport()->installEventFilter(this);
    for (const QScrollBar* bar : {table_->horizontalScrollBar(), table_->verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, [this] { catchUp(); });
    }
    connect(table_, &QTableWidget::itemSelectionChanged, this, &CancelPanel::chooseCell);
    connect(table_, &QTableWidget::clicked, this, &CancelPanel::offerOthers);
    connect(table_, &QTableWidget::activated, this, &CancelPanel::offerOthers);
}

bool CancelPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        // The table may be in the middle of a change of its own.
        QTimer::singleShot(0, this, [this] { catchUp(true); });
    }
    return LazyPanel::eventFilter(watched, event);
}

bool CancelPanel::showsPunishes() const {
    return onGuard_->isChecked();
}

void CancelPanel::seenChanged() {
    measuring_.drop();
    followSelection();
    catchUp();
}

void CancelPanel::outdate() {
    isStale_ = true;
    measuring_.drop();
    refresh();
}

void CancelPanel::followSelection() {
    refresh();
    const std::vector<ObjectId>& selected = document().selection().objects;
    if (const auto layer = layers_.find(selected.empty() ? 0 : selected.front());
        layer != layers_.end() && !isSelecting_) {
        tabs_->setCurrentIndex(layer->second);
    }
}

void CancelPanel::readCharacters() {
    const model::Project& project = document().project();
    const ObjectId open = document().selection().character;
    const bool isAnother = std::exchange(character_, open) != open;
    shown_ = std::make_shared<Measuring>(
        project, document().character() == nullptr ? model::Character() : *document().character());
    const model::Character& character = shown_->pairs.character();

    const std::vector<std::string> names = edit::layerNames(character);
    std::vector<graph::LayerTabs::Tab> tabs;
    std::ranges::transform(names, std::back_inserter(tabs), [](const std::string& name) {
        return graph::LayerTabs::Tab{fromUtf8(name)};
    });
    layers_ = edit::layersOfObjects(character);
    layers_[open] = 0;
    const int layer = isAnother || tabs_->currentIndex() >= std::ssize(tabs)
                          ? 0
                          : std::max(tabs_->currentIndex(), 0);
    tabs_->setTabs(std::move(tabs), layer);
    layer_ = names[layer];

    const auto* opponent = isAnother ? nullptr : edit::find<model::Character>(project, opponent_);
    if (opponent == nullptr) {
        opponent_ = 0;
        opponent = findNamed(project.characters,
                             usualOpponentOf(compiler().tables().get(), character.name));
    }
    opponent = opponent == nullptr ? &character : opponent;
    shown_->opponent = opponent->name;
    if (showsPunishes()) {
        shown_->answers.emplace(project, *opponent);
    }
    opponents_->clear();
    for (const auto& each : project.characters) {
        opponents_->addItem(tr("against %1").arg(fromUtf8(each->name)));
        if (each->name == opponent->name) {
            opponents_->setCurrentIndex(opponents_->count() - 1);
        }
    }
}

void CancelPanel::refresh() {
    if (!isSeen() || (!isStale_ && character_ == document().selection().character)) {
        return;
    }
    measuring_.drop();
    // Nothing is listed while the table changes its size.
    isStale_ = true;
    hasErrors_ = false;
    rows_.clear();
    readCharacters();
    firsts_ = shown_->pairs.firstSkills(layer_);
    const auto isAttack = [&](const model::Skill* skill) { return shown_->pairs.isAttack(*skill); };
    onlyAttacks_->setEnabled(!showsPunishes() && std::ranges::any_of(firsts_, isAttack));
    if (showsPunishes() || (onlyAttacks_->isEnabled() && onlyAttacks_->isChecked())) {
        std::erase_if(firsts_, std::not_fn(isAttack));
    }
    const QSignalBlocker quiet(table_);
    const QPoint scrolled(table_->horizontalScrollBar()->value(),
                          table_->verticalScrollBar()->value());
    table_->clearContents();
    table_->setColumnCount(0);
    table_->setRowCount(static_cast<int>(firsts_.size()));
    for (int row = 0; const model::Skill* skill : firsts_) {
        table_->setVerticalHeaderItem(row++, CancelCells::headerOf(*skill, font()));
    }
    isStale_ = false;
    catchUp(true);
    table_->doItemsLayout();
    table_->horizontalScrollBar()->setValue(scrolled.x());
    table_->verticalScrollBar()->setValue(scrolled.y());
    showDetail();
}

void CancelPanel::listRow(int row) {
    const QScopedValueRollback listing(isListing_, true);
    const model::Skill& first = *firsts_[row];
    const bool withForced = !onlyAttacks_->isEnabled() || !onlyAttacks_->isChecked();
    const std::vector<debug::SkillPair>& pairs = rows_[row] =
        showsPunishes() ? shown_->answers->answersTo(first)
                        : shown_->pairs.after(first, layer_, withForced);
    const auto count = static_cast<int>(pairs.size());
    const QSignalBlocker quiet(table_);
    table_->setColumnCount(std::max(table_->columnCount(), count + (showsPunishes() ? 0 : 1)));
    for (int column = 0; column < count; ++column) {
        table_->setItem(row, column, CancelCells::cellOf(pairs[column], showsPunishes()));
        if (chosen_ == SkillIds{first.id, pairs[column].second->id}) {
            table_->setAutoScroll(false);
            table_->setCurrentCell(row, column);
            table_->setAutoScroll(true);
        }
    }
    if (!showsPunishes()) {
        table_->setItem(row, count, CancelCells::addingCell());
    }
}

const debug::SkillPair* CancelPanel::pairAt(int row, int column) const {
    const auto pairs = rows_.find(row);
    return pairs != rows_.end() && column >= 0 && column < std::ssize(pairs->second)
               ? &pairs->second[column]
               : nullptr;
}

void CancelPanel::catchUp(bool waitsForCalm) {
    if (isStale_ || isListing_ || !isSeen()) {
        return;
    }
    const QSize cell = CancelCells::cellSize(fontMetrics());
    const QRect view = table_->viewport()->rect().translated(table_->horizontalScrollBar()->value(),
                                                             table_->verticalScrollBar()->value());
    std::vector<std::pair<int, int>> open;
    for (int row = view.top() / cell.height();
         row <= std::min(view.bottom() / cell.height(), table_->rowCount() - 1); ++row) {
        if (!rows_.contains(row)) {
            listRow(row);
        }
        for (int column = view.left() / cell.width();
             column <= view.right() / cell.width() && pairAt(row, column) != nullptr; ++column) {
            if (!table_->item(row, column)->data(CancelCells::verdictRole).isValid() &&
                open.size() < pairsAtOnce) {
                open.emplace_back(row, column);
            }
        }
    }
    if (!open.empty() && !hasErrors_ && !measuring_.isRunning()) {
        measure(open, waitsForCalm);
    }
}

void CancelPanel::measure(const std::vector<std::pair<int, int>>& cells, bool waitsForCalm) {
    std::vector<debug::SkillPair> pairs;
    pairs.reserve(cells.size());
    for (const auto& [row, column] : cells) {
        pairs.push_back(*pairAt(row, column));
    }
    const auto work = [this, cells, pairs, shown = shown_,
                       previous = compiler().tables()](ProgressToken& progress) {
        std::vector<debug::FollowUpVerdict> verdicts;
        const bool goesOn = progress.expect(costOfPair * std::ssize(pairs));
        const auto tables =
            goesOn && !shown->meter
                ? compiled::compileProject(shown->project, previous.get(), progress).value
                : std::nullopt;
        if (tables) {
            using enum debug::FollowUpMeter::Question;
            const compiled::Project& project = **tables;
            shown->meter.emplace(
                project, *project.characters[project.characterIndex(shown->pairs.character().name)],
                shown->answers ? OnGuard : OnHit, shown->opponent);
        }
        for (auto pair = pairs.begin();
             goesOn && shown->meter && pair != pairs.end() && progress.advance(costOfPair);
             ++pair) {
            verdicts.push_back(shown->meter->measure(*pair));
        }
        return [this, cells, verdicts] {
            hasErrors_ = verdicts.empty();
            for (std::size_t i = 0; i < verdicts.size(); ++i) {
                CancelCells::showVerdict(*table_->item(cells[i].first, cells[i].second),
                                         verdicts[i], showsPunishes());
            }
            showDetail();
            catchUp();
        };
    };
    measuring_.start(work, waitsForCalm ? calmBeforeMeasuring : std::chrono::milliseconds());
}

void CancelPanel::chooseCell() {
    const QTableWidgetItem* cell = table_->selectedItems().value(0);
    const debug::SkillPair* pair = cell == nullptr ? nullptr : pairAt(cell->row(), cell->column());
    chosen_.reset();
    std::vector<ObjectId> ids;
    if (pair != nullptr) {
        chosen_ = {pair->first->id, pair->second->id};
        std::ranges::transform(pair->cancels, std::back_inserter(ids), &debug::Cancel::transition);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        if (ids.empty()) {
            std::ranges::transform(pair->links, std::back_inserter(ids), &model::Transition::id);
        }
    }
    showDetail();
    // An inherited transition would open the base, the opponent's the opponent, and one that
    // interrupts its own layer's tab.
    if (!showsPunishes()) {
        const QScopedValueRollback selecting(isSelecting_, true);
        Selection selection = document().selection();
        selection.objects = std::move(ids);
        document().setSelection(std::move(selection));
    }
}

void CancelPanel::offerOthers(const QModelIndex& cell) {
    if (!cell.data(CancelCells::wayRole).isValid() ||
        pairAt(cell.row(), cell.column()) != nullptr ||
        QApplication::activePopupWidget() != nullptr) {
        return;
    }
    const graph::MoveCommands commands(*this, workspace());
    const ObjectId first = firsts_[cell.row()]->id;
    QMenu* menu = newContextMenu(*this);
    menu->setObjectName(QStringLiteral("cancelOthers"));
    for (const model::Skill* other : shown_->pairs.attacksBeside(rows_.at(cell.row()))) {
        const QString name = fromUtf8(other->name).replace(u'&', QStringLiteral("&&"));
        menu->addAction(tr("Follow with %1…").arg(name), this, [=, this, second = other->id] {
            chosen_ = {first, second};
            showDetail();
            commands.addFollowUp(first, second);
        });
    }
    menu->addSeparator();
    menu->addAction(tr("Add Follow-up…"), this, [=] { commands.addFollowUp(first, 0); });
    menu->popup(table_->viewport()->mapToGlobal(table_->visualRect(cell).bottomLeft()));
}

void CancelPanel::showDetail() {
    const QTableWidgetItem* cell = table_->selectedItems().value(0);
    const auto nameOf = [&](ObjectId id) {
        const auto* skill = edit::find<model::Skill>(document().project(), id);
        return skill == nullptr ? QString() : fromUtf8(skill->name);
    };
    QString text;
    if (cell != nullptr && chosen_ && pairAt(cell->row(), cell->column()) == nullptr) {
        text = tr("No transition leads from %1 to %2. Add Follow-up makes one.")
                   .arg(nameOf(chosen_->first), nameOf(chosen_->second));
    } else if (hasErrors_) {
        text = tr("The results are measured once the project has no errors.");
    } else if (cell != nullptr) {
        text = cell->data(Qt::AccessibleDescriptionRole).toString();
    } else if (firsts_.empty()) {
        text = tr("No skill can hit or be cancelled yet. Graph › Add Move makes an attack.");
    } else {
        text =
            showsPunishes()
                ? tr("What the opponent can do after guarding each skill. Click a cell for why.")
                : tr("What can follow each skill, played with real inputs. Click a cell for why.");
    }
    detail_->setForegroundRole(cell == nullptr ? QPalette::PlaceholderText : QPalette::WindowText);
    detail_->setText(text);
}

} // namespace waza::editor
