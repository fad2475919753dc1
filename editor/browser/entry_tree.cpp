#include "editor/browser/entry_tree.h"

#include "core/base/random.h"
#include "core/edit/entries.h"
#include "core/edit/objects.h"
#include "core/edit/timeline/new_items.h"
#include "editor/browser/entry_delegate.h"
#include "editor/common/drag_types.h"
#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/place_list.h"
#include "editor/document/text.h"

#include <QEvent>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>
#include <map>
#include <utility>

namespace waza::editor {
namespace {

struct Section {
    Referent kind;
    const char* icon;
};

constexpr std::array sections{
    Section{Referent::Character, "kind-character"}, Section{Referent::Skill, "kind-skill"},
    Section{Referent::Scenario, "kind-scenario"},   Section{Referent::Status, "kind-status"},
    Section{Referent::HitPreset, "track-hitbox"},   Section{Referent::Event, "kind-event"},
    Section{Referent::TrackType, "track-own"},      Section{Referent::Model, "kind-model"},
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
    return matches || holdsMatch;
}

void keepWorse(const Diagnostic*& worst, const Diagnostic& other) {
    if (worst == nullptr || other.severity > worst->severity) {
        worst = &other;
    }
}

/// By the id of the entry that holds them.
std::map<ObjectId, const Diagnostic*> worstByEntry(const model::Project& project,
                                                   const Diagnostics& problems) {
    std::vector<ObjectId> ids(problems.size());
    std::ranges::transform(problems, ids.begin(),
                           [](const Diagnostic& it) { return it.place.object; });
    const std::map<ObjectId, edit::Path> paths = edit::pathsOf(project, ids);
    std::map<ObjectId, const Diagnostic*> worst;
    for (const Diagnostic& problem : problems) {
        if (const auto path = paths.find(problem.place.object);
            path != paths.end() && path->second.size() >= 2) {
            const View entry = edit::viewAt(project, std::span(path->second).first(2));
            keepWorse(worst[(entry.kind() == Kind::Shared ? entry[0] : entry).object()->id],
                      problem);
        }
    }
    return worst;
}

const std::string& nameOfEntry(View entry) {
    return entry[*entry.type().field("name")].as<std::string>();
}

/// What the tree lists under an entry.
std::vector<View> partsOf(View entry) {
    if (&entry.type() == &typeOf<model::Scenario>()) {
        return viewsOf(entry.as<model::Scenario>().units);
    }
    if (&entry.type() == &typeOf<model::Model>()) {
        return viewsOf(entry.as<model::Model>().clips);
    }
    return &entry.type() == &typeOf<model::Sheet>() ? viewsOf(entry.as<model::Sheet>().sprites)
                                                    : std::vector<View>();
}

bool areListedAlike(const std::vector<View>& some, const std::vector<View>& others) {
    return std::ranges::equal(some, others, [](View a, View b) {
        return a.address() == b.address() ||
               (a.object()->id == b.object()->id && nameOfEntry(a) == nameOfEntry(b) &&
                areListedAlike(partsOf(a), partsOf(b)));
    });
}

std::uint64_t hashOfListing(const std::vector<View>& skills) {
    std::uint64_t hash = 0;
    for (const View each : skills) {
        const auto& skill = each.as<model::Skill>();
        hash = mix(mix(hash, skill.id), Name(skill.name).hash());
    }
    return hash;
}

void showProblem(QTreeWidgetItem& item, const Diagnostic* problem, const QIcon& plain) {
    item.setIcon(0, problem == nullptr ? plain : severityIcon(problem->severity));
    if (item.data(0, problemRole).toBool() != (problem != nullptr)) {
        item.setData(0, problemRole, problem != nullptr);
    }
    item.setToolTip(0, plainToolTip(problem == nullptr ? item.text(0)
                                                       : item.text(0) + QStringLiteral(": ") +
                                                             fromUtf8(problem->message())));
}

} // namespace

EntryTree::EntryTree(Workspace& workspace) : WorkspaceUser(workspace) {
    identify(*this, "browserTree", tr("Project contents"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(12);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragOnly);
    auto* thumbnails = new Thumbnails(workspace, groups_, *viewport());
    setItemDelegate(new EntryDelegate(*this, *thumbnails));
    connect(thumbnails, &Thumbnails::changed, this,
            [this](ObjectId id) { update(indexFromItem(itemOf(id))); });
    auto* settings = new QTreeWidgetItem(this, {tr("Project settings")});
    settings->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    for (const Section& section : sections) {
        auto* heading =
            new QTreeWidgetItem(this, {tableText(edit::entryList(section.kind)->label)});
        heading->setData(0, kindRole, static_cast<int>(section.kind));
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setExpanded(true);
    }
    connect(&document(), &Document::changed, this, &EntryTree::refresh);
    connect(&document(), &Document::selectionChanged, this, &EntryTree::followSelection);
    connect(&compiler(), &ProjectCompiler::problemsChanged, this, &EntryTree::decorate);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &EntryTree::pushSelection);
    paintIcons();
    refresh();
    setFilter({});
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
    return id == idOfItem(topLevelItem(0)) ? topLevelItem(0) : items_.value(id);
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
    const model::Project& project = document().project();
    topLevelItem(0)->setData(0, idRole, project.id);
    const auto showsCurrent = [this] {
        return viewport()->rect().contains(visualRect(currentIndex()));
    };
    const bool showedCurrent = showsCurrent();
    for (int row = 1; const Section& section : sections) {
        QTreeWidgetItem& heading = *topLevelItem(row++);
        const bool hasSkills = section.kind == Referent::Skill;
        if (const std::vector<View> entries = edit::entriesOf(project, section.kind);
            (hasSkills && groups_.follow(project)) ||
            !areListedAlike(entries, edit::entriesOf(listed_, section.kind))) {
            if (hasSkills && project.characters.size() > 1) {
                fillSkills(heading);
            } else {
                fill(heading, entries, section.kind);
            }
            // With no search, only an empty section is hidden.
            if (filter_.isEmpty()) {
                heading.setHidden(entries.empty());
            } else {
                filterItem(heading, filter_);
            }
        }
    }
    listed_ = project;
    followSelection();
    // New rows above it may have pushed it out.
    if (showedCurrent && !showsCurrent()) {
        scrollTo(currentIndex());
    }
}

void EntryTree::fill(QTreeWidgetItem& parent, const std::vector<View>& objects, Referent kind) {
    const bool isDragged = kind == Referent::Skill || !edit::trackTypeFor(kind).empty();
    const QIcon plain = iconOf(kind);
    std::vector<ObjectId> wanted(objects.size());
    std::ranges::transform(objects, wanted.begin(), [](View each) { return each.object()->id; });
    std::ranges::sort(wanted);
    int row = 0;
    for (const View object : objects) {
        const ObjectId id = object.object()->id;
        while (row < parent.childCount() &&
               !std::ranges::binary_search(wanted, idOfItem(parent.child(row)))) {
            remove(parent.child(row));
        }
        const bool isNew = row == parent.childCount() || idOfItem(parent.child(row)) != id;
        QTreeWidgetItem* item = isNew ? new QTreeWidgetItem : parent.child(row);
        if (const QString name = fromUtf8(nameOfEntry(object)); isNew || name != item->text(0)) {
            item->setText(0, name);
            if (!plain.isNull()) {
                showProblem(*item, nullptr, plain);
            }
        }
        if (kind == Referent::Scenario || kind == Referent::Sheet) {
            fill(*item, partsOf(object),
                 kind == Referent::Sheet ? Referent::Sprite : Referent::Unit);
        } else if (kind == Referent::Model) {
            fill(*item, partsOf(object), Referent::ModelClip);
        }
        if (isNew) {
            item->setData(0, idRole, id);
            item->setData(0, kindRole, static_cast<int>(kind));
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                           (isDragged ? Qt::ItemIsDragEnabled : Qt::NoItemFlags));
            parent.insertChild(row, item);
            items_[id] = item;
        }
        ++row;
    }
    while (parent.childCount() > row) {
        remove(parent.child(parent.childCount() - 1));
    }
    isDecorated_ = false;
}

void EntryTree::fillSkills(QTreeWidgetItem& heading) {
    using Group = SkillGroups::Group;
    int row = 0;
    for (const Group& group : groups_.of(document().project())) {
        const qint64 key = group.character != nullptr ? qint64{group.character->id}
                                                      : -static_cast<qint64>(group.kind);
        int at = row;
        while (at < heading.childCount() && heading.child(at)->data(0, groupRole) != key) {
            ++at;
        }
        const bool isNew = at == heading.childCount();
        for (; !isNew && at > row; --at) {
            remove(heading.child(row));
        }
        QTreeWidgetItem* item = isNew ? new QTreeWidgetItem : heading.child(row);
        const QString name = group.character != nullptr          ? fromUtf8(group.character->name)
                             : group.kind == Group::Kind::Shared ? tr("Shared")
                                                                 : tr("Unused");
        item->setText(0, tr("%1 (%2)").arg(name, QString::number(group.skills.size())));
        if (const quint64 listing = hashOfListing(group.skills);
            item->data(0, listingRole) != listing) {
            item->setData(0, listingRole, listing);
            fill(*item, group.skills, Referent::Skill);
        }
        if (isNew) {
            item->setData(0, groupRole, key);
            item->setData(0, kindRole, static_cast<int>(Referent::Skill));
            item->setFlags(Qt::ItemIsEnabled);
            item->setForeground(0, colors().dimText);
            heading.insertChild(row, item);
            item->setExpanded(true);
        }
        ++row;
    }
    while (heading.childCount() > row) {
        remove(heading.child(heading.childCount() - 1));
    }
}

void EntryTree::remove(QTreeWidgetItem* item) {
    while (item->childCount() > 0) {
        remove(item->child(item->childCount() - 1));
    }
    // An entry that has moved has a newer item.
    if (items_.value(idOfItem(item)) == item) {
        items_.remove(idOfItem(item));
    }
    delete item;
}

void EntryTree::paintIcons() {
    topLevelItem(0)->setIcon(0, icon(QStringLiteral("kind-project")));
    for (QTreeWidgetItemIterator each(topLevelItem(1)); *each != nullptr; ++each) {
        if (idOfItem(*each) == 0) {
            (*each)->setForeground(0, colors().dimText);
        } else if (!(*each)->icon(0).isNull()) {
            (*each)->setIcon(0, iconOf(kindOf(*each)));
        }
    }
    isDecorated_ = false;
}

// What is open is bold, and what holds a problem has its mark.
void EntryTree::decorate() {
    const Selection& selection = document().selection();
    const std::set<ObjectId> open{selection.skill, selection.character, selection.scenario};
    if (std::exchange(isDecorated_, true) && open == bold_ && compiler().problems() == problems_) {
        return;
    }
    bold_ = open;
    problems_ = compiler().problems();
    std::map<ObjectId, const Diagnostic*> marks = worstByEntry(document().project(), problems_);
    for (const ObjectId id : open) {
        marks.try_emplace(id);
    }
    std::set<ObjectId> touched = std::exchange(decorated_, {});
    for (const auto& [id, problem] : marks) {
        decorated_.insert(id);
        touched.insert(id);
    }
    for (const ObjectId id : touched) {
        if (QTreeWidgetItem* item = items_.value(id);
            item != nullptr && idOfItem(item->parent()) == 0) {
            QFont weight = font();
            weight.setBold(open.contains(id));
            item->setFont(0, weight);
            showProblem(*item, marks[id], iconOf(kindOf(item)));
        }
    }
}

void EntryTree::followSelection() {
    const QScopedValueRollback following(isFollowing_, true);
    // Unlike selectedItems(), these include what the search hides.
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        if (!document().selection().contains(index.data(idRole).toUInt())) {
            itemFromIndex(index)->setSelected(false);
        }
    }
    for (const ObjectId id : document().selection().objects) {
        if (QTreeWidgetItem* item = itemOf(id); item != nullptr && !item->isSelected()) {
            setCurrentItem(item, 0, QItemSelectionModel::NoUpdate);
            item->setSelected(true);
        }
    }
    decorate();
}

void EntryTree::pushSelection() {
    if (!isFollowing_) {
        std::vector<ObjectId> ids;
        for (const QTreeWidgetItem* item : selectedItems()) {
            ids.push_back(idOfItem(item));
        }
        document().select(std::move(ids));
        previewSelection();
    }
}

void EntryTree::previewSelection() {
    const Selection& selection = document().selection();
    const bool isInFight = runSource().mode() == PreviewMode::Play &&
                           (transport().isPlaying() || transport().tick() > 0);
    if (selection.objects.size() != 1 || isInFight) {
        return;
    }
    if (selection.contains(selection.skill)) {
        runSource().setMode(PreviewMode::Skill);
    } else if (edit::findOwner<model::Scenario>(document().project(), selection.objects.front()) !=
               nullptr) {
        runSource().setMode(PreviewMode::Play);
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
        paintAdvice(painter, viewport()->rect(), 12,
                    first == nullptr ? tr("No name matches. Clear the search with Esc.")
                                     : tr("Click + to add a character or a skill."));
    }
}

void EntryTree::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && topLevelItemCount() > 1) {
        paintIcons();
        decorate();
    }
}

} // namespace waza::editor
