#include "editor/browser/entry_tree.h"

#include "core/edit/entries.h"
#include "core/edit/new_items.h"
#include "core/edit/objects.h"
#include "editor/browser/place_list.h"
#include "editor/common/drag_types.h"
#include "editor/common/icons.h"
#include "editor/common/theme.h"
#include "editor/document/text.h"

#include <QEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <algorithm>
#include <map>

namespace waza::editor {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int kindRole = Qt::UserRole + 1;

struct Section {
    Referent kind;
    const char* icon;
};

constexpr std::array sections{
    Section{Referent::Character, "kind-character"}, Section{Referent::Skill, "kind-skill"},
    Section{Referent::Scenario, "kind-scenario"},   Section{Referent::Status, "kind-status"},
    Section{Referent::HitPreset, "track-hitbox"},   Section{Referent::Event, "kind-event"},
    Section{Referent::Sheet, "kind-sheet"},         Section{Referent::Effect, "kind-effect"},
    Section{Referent::Sound, "kind-sound"}};

ObjectId idOfItem(const QTreeWidgetItem* item) {
    return item->data(0, idRole).toUInt();
}

template <class T> std::vector<View> viewsOf(const std::vector<T>& list) {
    std::vector<View> views;
    views.reserve(list.size());
    for (const T& each : list) {
        views.push_back(viewOf(each));
    }
    return views;
}

/// Hands a typed name on, and leaves the item alone: it follows the document.
class RenameDelegate : public QStyledItemDelegate {
public:
    explicit RenameDelegate(EntryTree& tree) : QStyledItemDelegate(&tree), tree_(&tree) {}

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        Q_EMIT tree_->renameTyped(index.data(idRole).toUInt(),
                                  qobject_cast<QLineEdit*>(editor)->text().trimmed());
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!qobject_cast<QLineEdit*>(editor)->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(),
                std::max(20, option.fontMetrics.height() + 4)};
    }

private:
    EntryTree* tree_;
};

/// Returns whether the item stays.
bool filterItem(QTreeWidgetItem& item, const QString& text) {
    bool holdsMatch = false;
    for (int i = 0; i < item.childCount(); ++i) {
        holdsMatch = filterItem(*item.child(i), text) || holdsMatch;
    }
    const bool matches = idOfItem(&item) != 0 && item.text(0).contains(text, Qt::CaseInsensitive);
    if (holdsMatch && !text.isEmpty()) {
        item.setExpanded(!matches);
    }
    item.setHidden(!matches && !holdsMatch);
    return !item.isHidden();
}

void keepWorse(const Diagnostic*& worst, const Diagnostic& other) {
    if (worst == nullptr || other.severity > worst->severity) {
        worst = &other;
    }
}

const Diagnostic* worstIn(View entry, const std::map<ObjectId, const Diagnostic*>& problems) {
    const Diagnostic* worst = nullptr;
    if (!problems.empty()) {
        edit::forEachObject(entry, [&](View each) {
            if (const auto found = problems.find(each.object()->id); found != problems.end()) {
                keepWorse(worst, *found->second);
            }
        });
    }
    return worst;
}

void showProblem(QTreeWidgetItem& item, const Diagnostic* problem, const QIcon& plain) {
    item.setIcon(0, problem == nullptr ? plain : severityIcon(problem->severity));
    item.setToolTip(0, plainToolTip(problem == nullptr ? item.text(0)
                                                       : item.text(0) + QStringLiteral(": ") +
                                                             fromUtf8(problem->message())));
}

} // namespace

EntryTree::EntryTree(Document& document, Playback& playback)
    : document_(&document), playback_(&playback) {
    setObjectName(QStringLiteral("browserTree"));
    setAccessibleName(tr("Project contents"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragOnly);
    setItemDelegate(new RenameDelegate(*this));
    auto* settings = new QTreeWidgetItem(this, {tr("Project settings")});
    settings->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    for (const Section& section : sections) {
        auto* heading = new QTreeWidgetItem(this, {fromUtf8(edit::entryList(section.kind)->label)});
        heading->setData(0, kindRole, static_cast<int>(section.kind));
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(true);
    }
    connect(&document, &Document::changed, this, &EntryTree::refresh);
    connect(&document, &Document::selectionChanged, this, &EntryTree::followSelection);
    connect(&playback, &Playback::rebuilt, this, &EntryTree::decorate);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &EntryTree::pushSelection);
    refresh();
}

Referent EntryTree::kindOf(const QTreeWidgetItem* item) {
    return item == nullptr ? Referent::None
                           : static_cast<Referent>(item->data(0, kindRole).toInt());
}

std::vector<Referent> EntryTree::kinds() {
    std::vector<Referent> all(sections.size());
    std::ranges::transform(sections, all.begin(), &Section::kind);
    return all;
}

QIcon EntryTree::iconOf(Referent kind) {
    const auto section = std::ranges::find(sections, kind, &Section::kind);
    return section == sections.end() ? QIcon() : icon(QString::fromLatin1(section->icon));
}

QTreeWidgetItem* EntryTree::itemOf(ObjectId id) const {
    for (QTreeWidgetItemIterator each(topLevelItem(0)); *each != nullptr && id != 0; ++each) {
        if (idOfItem(*each) == id) {
            return *each;
        }
    }
    return nullptr;
}

std::vector<ObjectId> EntryTree::selectedEntries() const {
    std::vector<ObjectId> ids;
    for (const QTreeWidgetItem* item : selectedItems()) {
        if (item->parent() != nullptr) {
            ids.push_back(idOfItem(item));
        }
    }
    return ids;
}

void EntryTree::refresh() {
    const QScopedValueRollback following(isFollowing_, true);
    const model::Project& project = document_->project();
    topLevelItem(0)->setData(0, idRole, project.id);
    for (int row = 1; const Section& section : sections) {
        fill(*topLevelItem(row++), edit::entriesOf(project, section.kind), section.kind);
    }
    setFilter(filter_);
    followSelection();
}

void EntryTree::fill(QTreeWidgetItem& parent, const std::vector<View>& objects, Referent kind) {
    const bool isDragged = kind == Referent::Skill || !edit::trackTypeFor(kind).empty();
    int row = 0;
    for (const View object : objects) {
        const ObjectId id = object.object()->id;
        if (row == parent.childCount() || idOfItem(parent.child(row)) != id) {
            auto* item = new QTreeWidgetItem;
            item->setData(0, idRole, id);
            item->setData(0, kindRole, static_cast<int>(kind));
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                           (isDragged ? Qt::ItemIsDragEnabled : Qt::NoItemFlags));
            parent.insertChild(row, item);
        }
        QTreeWidgetItem& item = *parent.child(row++);
        item.setText(0, fromUtf8(object[*object.type().field("name")].as<std::string>()));
        if (kind == Referent::Scenario) {
            fill(item, viewsOf(object.as<model::Scenario>().units), Referent::Unit);
        } else if (kind == Referent::Sheet) {
            fill(item, viewsOf(object.as<model::Sheet>().sprites), Referent::Sprite);
        }
    }
    while (parent.childCount() > row) {
        delete parent.child(parent.childCount() - 1);
    }
}

// What is open is bold, and what holds a problem has its mark.
void EntryTree::decorate() {
    std::map<ObjectId, const Diagnostic*> problems;
    for (const Diagnostic& problem : playback_->problems()) {
        keepWorse(problems[problem.place.object], problem);
    }
    const Selection& open = document_->selection();
    topLevelItem(0)->setIcon(0, icon(QStringLiteral("kind-project")));
    for (int row = 1; const Section& section : sections) {
        QTreeWidgetItem& heading = *topLevelItem(row++);
        heading.setForeground(0, colors().dimText);
        const QIcon plain = iconOf(section.kind);
        const std::vector<View> entries = edit::entriesOf(document_->project(), section.kind);
        for (int i = 0; i < std::min<qsizetype>(heading.childCount(), std::ssize(entries)); ++i) {
            QTreeWidgetItem& item = *heading.child(i);
            const ObjectId id = idOfItem(&item);
            QFont weight = font();
            weight.setBold(id == open.skill || id == open.character || id == open.scenario);
            item.setFont(0, weight);
            showProblem(item, worstIn(entries[i], problems), plain);
        }
    }
}

void EntryTree::followSelection() {
    const QScopedValueRollback following(isFollowing_, true);
    for (QTreeWidgetItemIterator each(this); *each != nullptr; ++each) {
        const bool wanted = document_->selection().contains(idOfItem(*each));
        if (wanted && !(*each)->isSelected()) {
            setCurrentItem(*each, 0, QItemSelectionModel::NoUpdate);
        }
        (*each)->setSelected(wanted);
    }
    decorate();
}

void EntryTree::pushSelection() {
    if (!isFollowing_) {
        std::vector<ObjectId> ids;
        for (const QTreeWidgetItem* item : selectedItems()) {
            ids.push_back(idOfItem(item));
        }
        document_->select(std::move(ids));
        previewSelection();
    }
}

void EntryTree::previewSelection() {
    const Selection& selection = document_->selection();
    const bool isInFight = playback_->mode() == Playback::Mode::Play &&
                           (playback_->isPlaying() || playback_->tick() > 0);
    if (selection.objects.size() != 1 || isInFight || document_->project().isBareTimeline) {
        return;
    }
    if (selection.contains(selection.skill)) {
        playback_->setMode(Playback::Mode::Skill);
    } else if (edit::findOwner<model::Scenario>(document_->project(), selection.objects.front()) !=
               nullptr) {
        playback_->setMode(Playback::Mode::Play);
    }
}

void EntryTree::setFilter(const QString& text) {
    const QScopedValueRollback following(isFollowing_, true);
    filter_ = text;
    for (int i = 0; i < topLevelItemCount(); ++i) {
        filterItem(*topLevelItem(i), text);
    }
}

void EntryTree::selectFirstMatch() {
    for (QTreeWidgetItemIterator each(this); *each != nullptr; ++each) {
        if (idOfItem(*each) != 0 && (*each)->text(0).contains(filter_, Qt::CaseInsensitive)) {
            setCurrentItem(*each, 0, QItemSelectionModel::ClearAndSelect);
            setFocus();
            return;
        }
    }
}

void EntryTree::beginRename(ObjectId id) {
    if (QTreeWidgetItem* item = itemOf(id)) {
        scrollToItem(item);
        setFocus();
        editItem(item);
    }
}

QStringList EntryTree::mimeTypes() const {
    return {QString::fromLatin1(draggedSkillType), draggedEntriesType()};
}

QMimeData* EntryTree::mimeData(const QList<QTreeWidgetItem*>& items) const {
    const QTreeWidgetItem* dragged = items.contains(currentItem()) ? currentItem() : items.front();
    auto* data = new QMimeData;
    if (kindOf(dragged) == Referent::Skill) {
        data->setData(mimeTypes().front(), dragged->text(0).toUtf8());
    }
    // In the order of the tree, not that of the clicks.
    QByteArrayList ids;
    for (QTreeWidgetItemIterator each(topLevelItem(0)); *each != nullptr; ++each) {
        if (items.contains(*each)) {
            ids.append(QByteArray::number(idOfItem(*each)));
        }
    }
    data->setData(mimeTypes().back(), ids.join(' '));
    return data;
}

void EntryTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    const QTreeWidgetItem* first = itemAt(0, 0);
    if (first == nullptr ||
        (first == topLevelItem(0) && itemBelow(first) == nullptr && filter_.isEmpty())) {
        QPainter painter(viewport());
        painter.setPen(colors().dimText);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         first == nullptr ? tr("No name has that in it. Clear the search with Esc.")
                                          : tr("Click + to add a character or a skill."));
    }
}

void EntryTree::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && topLevelItemCount() > 0) {
        decorate();
    }
}

} // namespace waza::editor
