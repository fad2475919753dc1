#include "editor/inspector/form_view.h"

#include "core/edit/symbols/unread_data.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/common/widgets/usages_dialog.h"
#include "editor/inspector/labels.h"
#include "editor/inspector/row_drag.h"

#include <QApplication>
#include <QInputDialog>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>

namespace waza::editor {
namespace {

/// Only that which has a row. With its row folded away, it would pass for a problem of the skill.
Diagnostics unreadDataIn(const std::vector<RowWidget*>& rows, const model::Project& project,
                         const model::Skill& skill) {
    std::set<std::string> shown;
    for (const RowWidget* row : rows) {
        if (row->row().pointer.starts_with("data/")) {
            shown.insert(row->row().pointer);
        }
    }
    Diagnostics remarks = shown.empty() ? Diagnostics() : edit::findUnreadData(project, skill);
    std::erase_if(remarks,
                  [&](const Diagnostic& each) { return !shown.contains(each.place.field); });
    return remarks;
}

} // namespace

FormView::FormView(FormEditor& editor)
    : editor_(&editor), nextTurn_(editor.workspace().document.jobs(), {}, false) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    auto* content = new QWidget;
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins(8, 2, 6, 6);
    column_->setSpacing(3);
    column_->addStretch(1);
    dropMark_ = new QWidget(content);
    dropMark_->setBackgroundRole(QPalette::Link);
    dropMark_->setAutoFillBackground(true);
    dropMark_->hide();
    setWidget(content);
    connect(&editor, &FormEditor::notesChanged, this, &FormView::showProblems);
}

void FormView::setObjects(std::vector<ObjectId> objects, Pace pace) {
    const std::vector<RowWidget*> before = rows_;
    const bool isOther = objects != objects_;
    if (isOther) {
        objects_ = std::move(objects);
        state_.pages.clear();
        state_.kept.clear();
    }
    refresh(pace);
    // Among objects of one type the place is kept, to compare a field.
    if (isOther && !before.empty() && !rows_.empty() && before.front() != rows_.front()) {
        verticalScrollBar()->setValue(0);
    }
}

void FormView::finishRows() {
    if (nextTurn_.isRunning()) {
        refresh();
    }
}

void FormView::setShowsAll(bool showsAll) {
    if (std::exchange(state_.showsAll, showsAll) != showsAll) {
        state_.kept.clear();
        refresh();
        Q_EMIT showsAllChanged(showsAll);
    }
}

void FormView::setSearch(const QString& text) {
    const std::string search = text.trimmed().toStdString();
    if (std::exchange(state_.search, search) != search) {
        refresh();
        verticalScrollBar()->setValue(0);
    }
}

void FormView::dropTyping() {
    for (LineField* field : findChildren<LineField*>()) {
        field->revert();
    }
}

void FormView::refresh(Pace pace) {
    constexpr int rowsInTurn = 8;
    int made = 0;
    std::vector<RowWidget*> spare = rows_;
    std::vector<RowWidget*> next;
    bool isInSection = false;
    std::vector<edit::FormRow> form = edit::buildForm(editor_->project(), objects_, state_);
    constexpr std::size_t mostMatches = 60;
    QString note = form.empty() && !state_.search.empty() ? tr("No field matches.") : QString();
    if (!state_.search.empty() && form.size() > mostMatches) {
        note = tr("Only the first matches are shown.");
        form.resize(mostMatches);
    }
    Q_EMIT searchNoted(note);
    editor_->markOrigins(form);
    for (const edit::FormRow& row : form) {
        const auto found =
            std::ranges::find_if(spare, [&](RowWidget* each) { return each->fits(row); });
        if (found == spare.end() && pace == Pace::InTurns && ++made > rowsInTurn) {
            continue;
        }
        next.push_back(found == spare.end() ? createRow(row) : *found);
        std::erase(spare, next.back());
        next.back()->setRow(row);
        // A line starts each section, and ends one that plain fields follow.
        const bool isField = row.depth == 0 && !row.element && !row.cells.empty();
        const bool isSection =
            row.depth == 0 && !row.isElement() && next.back()->allows(RowWidget::Command::Toggle);
        next.back()->setRuled(isSection || (isField && isInSection));
        isInSection = isSection ? row.form != edit::FormRow::Form::More : isInSection && !isField;
    }
    if (next != rows_) {
        const RowWidget* focused = rowOf(QApplication::focusWidget());
        layOut(std::move(next));
        for (RowWidget* row : spare) {
            row->release();
            if (row == focused) {
                const RowWidget* derived = rowAt(row->row().pointer);
                (derived != nullptr ? derived->firstControl() : this)
                    ->setFocus(Qt::OtherFocusReason);
            }
            // It may be the one whose signal led here.
            row->setObjectName({});
            row->hide();
            row->deleteLater();
        }
    }
    showProblems();
    viewport()->setUpdatesEnabled(made <= rowsInTurn);
    nextTurn_.drop();
    if (made > rowsInTurn) {
        const auto goOn = [this](ProgressToken& progress) -> Job::Finish {
            progress.expect(Job::allowance + 1);
            return [this] { refresh(Pace::InTurns); };
        };
        // The pause lets the window paint first.
        nextTurn_.start(goOn, std::chrono::milliseconds(1));
    }
}

RowWidget* FormView::createRow(const edit::FormRow& row) {
    auto* made = new RowWidget(*editor_, row, widget());
    connect(made, &RowWidget::commanded, this,
            [this, made](RowWidget::Command command) { run(*made, command); });
    connect(made, &RowWidget::pageChosen, this, [this, made](std::size_t page) {
        const std::string& pointer = made->row().pointer;
        state_.pages[pointer.substr(0, pointer.rfind('/'))] = page;
        refresh();
    });
    if (made->drag() != nullptr) {
        connectDrag(*made);
    }
    return made;
}

void FormView::connectDrag(RowWidget& row) {
    connect(row.drag(), &RowDrag::moved, this, [this, &row](QPoint at) {
        const int y = dropAt(row, at).y;
        dropMark_->setGeometry(row.x(), y - 1, row.width(), 2);
        dropMark_->show();
        dropMark_->raise();
        ensureVisible(0, y, 0, fontMetrics().height());
    });
    connect(row.drag(), &RowDrag::ended, this, [this, &row](std::optional<QPoint> at) {
        dropMark_->hide();
        if (const int by = at ? dropAt(row, *at).by : 0; by != 0) {
            // The edit replaces the row's own.
            moveElement(edit::FormRow(row.row()), by);
        }
    });
}

FormView::Drop FormView::dropAt(const RowWidget& dragged, QPoint at) const {
    const int y = widget()->mapFromGlobal(at).y();
    const edit::Collection& list = *dragged.row().collection;
    const int from = static_cast<int>(*dragged.row().element);
    const int halfGap = column_->spacing() / 2 + 1;
    Drop drop{0, dragged.y() - halfGap};
    edit::Path path = list.sites.front().path;
    const int first = from - from % static_cast<int>(edit::formPageSize);
    for (int index = first; index < first + static_cast<int>(edit::formPageSize); ++index) {
        path.back() = index;
        const RowWidget* entry = elementRow(list, path);
        if (entry == nullptr) {
            break;
        }
        // An entry can have rows of its own under it.
        QRect block = entry->geometry();
        for (const RowWidget* row : rows_) {
            if (edit::pointsInto(row->row().pointer, entry->row().pointer)) {
                block |= row->geometry();
            }
        }
        if (index < from && y < block.center().y()) {
            return {index - from, block.top() - halfGap};
        }
        if (index > from && y > block.center().y()) {
            drop = {index - from, block.bottom() + halfGap};
        }
    }
    return drop;
}

void FormView::layOut(std::vector<RowWidget*> rows) {
    // Showing a row would lay out all those before it.
    column_->setEnabled(false);
    for (RowWidget* row : std::exchange(rows_, std::move(rows))) {
        column_->removeWidget(row);
    }
    QWidget* previous = nullptr;
    for (RowWidget* row : rows_) {
        column_->insertWidget(column_->count() - 1, row);
        row->show();
        for (QWidget* stop : row->stops()) {
            if (previous != nullptr) {
                setTabOrder(previous, stop);
            }
            previous = stop;
        }
    }
    column_->setEnabled(true);
    column_->invalidate();
}

RowWidget* FormView::rowOf(const QWidget* part) const {
    const auto found =
        std::ranges::find_if(rows_, [&](const RowWidget* row) { return row->isAncestorOf(part); });
    return found == rows_.end() ? nullptr : *found;
}

/// The row of `pointer`, or else the nearest that holds it.
RowWidget* FormView::rowAt(const std::string& pointer) const {
    RowWidget* nearest = nullptr;
    for (RowWidget* row : rows_) {
        const std::string& own = row->row().pointer;
        if (edit::pointsInto(pointer, own) &&
            (nearest == nullptr || own.size() > nearest->row().pointer.size())) {
            nearest = row;
        }
    }
    return nearest;
}

void FormView::showProblems() {
    const model::Project& project = editor_->project();
    Diagnostics problems = editor_->workspace().compiler.problems();
    if (const auto* skill =
            objects_.size() == 1 ? edit::findIn(project.skills, objects_.front()) : nullptr) {
        std::ranges::move(unreadDataIn(rows_, project, *skill), std::back_inserter(problems));
    }
    std::vector<ObjectId> ids = problems.empty() ? std::vector<ObjectId>() : objects_;
    for (const Diagnostic& problem : problems) {
        ids.push_back(problem.place.object);
    }
    const std::map<ObjectId, edit::Path> paths = edit::pathsOf(project, ids);
    const std::set<ObjectId> shown(objects_.begin(), objects_.end());
    std::map<const RowWidget*, FormEditor::Answer> found;
    for (const Diagnostic& problem : problems) {
        const auto path = paths.find(problem.place.object);
        for (std::size_t depth = 0; path != paths.end() && depth <= path->second.size(); ++depth) {
            const View holder = edit::viewAt(project, std::span(path->second).first(depth));
            if (holder.object() == nullptr || !shown.contains(holder.object()->id)) {
                continue;
            }
            std::string pointer =
                edit::pointerAlong(holder, std::span(path->second).subspan(depth));
            pointer +=
                (pointer.empty() || problem.place.field.empty() ? "" : "/") + problem.place.field;
            const RowWidget* row = rowAt(pointer);
            // The project holds everything, and what it has no row for is shown elsewhere.
            if (row == nullptr && depth == 0 && !path->second.empty()) {
                continue;
            }
            const auto [kept, isFirst] =
                found.try_emplace(row, FormEditor::Answer{pointer, problem});
            if (problem.severity > kept->second.diagnostic.severity) {
                kept->second = {pointer, problem};
            }
        }
    }
    if (const auto& answer = editor_->answer(); answer && !answer->pointer.empty()) {
        found[rowAt(answer->pointer)] = *answer;
    }
    const auto problemOf = [&](const RowWidget* row) {
        return found.contains(row) ? std::optional(found[row].diagnostic) : std::nullopt;
    };
    for (RowWidget* row : rows_) {
        row->setProblem(problemOf(row), found.contains(row) ? found[row].pointer : std::string());
    }
    Q_EMIT looseProblemChanged(problemOf(nullptr));
}

void FormView::reveal(const Place& place) {
    const std::optional<View> object = edit::findObject(editor_->project(), place.object);
    if (!object || place.field.empty()) {
        return;
    }
    state_.uncover(*object, place.field);
    state_.kept.insert(place.field);
    Q_EMIT searchEnded();
    refresh();
    if (const RowWidget* row = rowAt(place.field)) {
        focusOn(*row);
        // The content of a list or a record lies below its row.
        if (row->y() > verticalScrollBar()->value() + viewport()->height() / 2) {
            verticalScrollBar()->setValue(row->y() - row->height());
        }
        if (auto* expression = row->findChild<ExpressionEdit*>();
            expression != nullptr && place.spanLength > 0) {
            expression->setFocus(Qt::OtherFocusReason);
            expression->selectBytes(place.spanStart, place.spanLength);
        }
    }
}

void FormView::focusOn(const RowWidget& row) {
    // The keys that follow may tab to any row.
    finishRows();
    row.firstControl()->setFocus(Qt::TabFocusReason);
    // New rows have no place until the layouts have run.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(viewport(), QEvent::LayoutRequest);
    ensureVisible(0, row.geometry().center().y(), 0, row.height() + fontMetrics().height());
}

RowWidget* FormView::elementRow(const edit::Collection& list, const edit::Path& path) const {
    const auto found = std::ranges::find_if(rows_, [&](const RowWidget* each) {
        const edit::FormRow& row = each->row();
        return row.isElement() && row.collection->field == list.field &&
               row.collection->sites.front().path == path;
    });
    return found == rows_.end() ? nullptr : *found;
}

void FormView::run(RowWidget& row, RowWidget::Command command) {
    using Command = RowWidget::Command;
    if (!row.allows(command)) {
        return;
    }
    if (auto* typedIn = qobject_cast<LineField*>(focusWidget())) {
        typedIn->commit();
    }
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): an edit replaces the row's own.
    const edit::FormRow shown = row.row();
    switch (command) {
    case Command::Toggle:
        if (shown.form == edit::FormRow::Form::More) {
            setShowsAll(!shown.isOpen);
        } else {
            state_.open[shown.pointer] = !shown.isOpen;
            refresh();
        }
        break;
    case Command::Open:
        editor_->workspace().document.select({shown.object});
        break;
    case Command::Add:
        append(shown);
        break;
    case Command::Remove:
        editor_->apply(tr("Remove from %1").arg(tableText(shown.collection->field->label)),
                       shown.pointer, [&](model::Project& project) {
                           return edit::removeElement(project, *shown.collection);
                       });
        break;
    case Command::Revert:
        editor_->revert(shown);
        break;
    case Command::FindUsages:
    case Command::RenameEverywhere:
        runOnName(row, command);
        break;
    case Command::AddLevel:
        editor_->apply(tr("Add Level"), shown.pointer, [&](model::Project& project) {
            return edit::addLevel(project, shown.cells.back());
        });
        break;
    default:
        moveElement(shown, command == Command::MoveUp ? -1 : 1);
    }
}

void FormView::runOnName(const RowWidget& row, RowWidget::Command command) {
    const edit::Cell* cell = row.nameCell();
    std::optional<edit::Symbol> symbol =
        cell == nullptr ? std::nullopt : edit::symbolOf(editor_->project(), *cell);
    if (!symbol) {
        return;
    }
    if (command == RowWidget::Command::FindUsages) {
        showUsages(*this, editor_->workspace().document, [symbol] { return symbol; });
        return;
    }
    auto* dialog = new QInputDialog(this);
    dialog->setObjectName(QStringLiteral("renameDialog"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename Everywhere"));
    dialog->setLabelText(tr("New name:"));
    dialog->setTextValue(fromUtf8(symbol->name));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, renamed = *symbol, pointer = row.row().pointer](const QString& name) {
                editor_->rename(renamed, name.trimmed(), pointer);
            });
    dialog->open();
}

void FormView::append(const edit::FormRow& section) {
    const edit::Collection& list = *section.collection;
    state_.open[section.pointer] = true;
    state_.pages[section.pointer] = list.size / edit::formPageSize;
    editor_->apply(tr("Add to %1").arg(tableText(section.label)), section.pointer,
                   [&](model::Project& project) { return edit::appendElement(project, list); });
    edit::Path path = list.sites.front().path;
    path.push_back(list.size);
    if (const RowWidget* added = elementRow(list, path)) {
        focusOn(*added);
    }
}

void FormView::moveElement(const edit::FormRow& element, int by) {
    const edit::Collection& list = *element.collection;
    if (!editor_->apply(
            tr("Reorder %1").arg(tableText(list.field->label)), element.pointer,
            [&](model::Project& project) { return edit::moveElement(project, list, by); })) {
        return;
    }
    edit::Path path = list.sites.front().path;
    path.back() += by;
    state_.pages[element.pointer.substr(0, element.pointer.rfind('/'))] =
        path.back() / edit::formPageSize;
    refresh();
    if (const RowWidget* moved = elementRow(list, path)) {
        focusOn(*moved);
    }
}

} // namespace waza::editor
