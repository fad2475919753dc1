#include "editor/document/document.h"

#include "core/edit/inheritance/overrides.h"
#include "core/edit/objects.h"
#include "core/model/stand_ins.h"

#include <algorithm>
#include <set>

namespace waza::editor {
namespace {

template <class T> void keepOpen(const std::vector<Shared<T>>& list, ObjectId& id) {
    if (edit::findIn(list, id) == nullptr) {
        id = list.empty() ? 0 : list.front()->id;
    }
}

template <class T> void openOwner(const model::Project& project, ObjectId object, ObjectId& id) {
    if (const T* owner = edit::findOwner<T>(project, object)) {
        id = owner->id;
    }
}

void mend(const model::Project& project, Selection& selection) {
    keepOpen(project.skills, selection.skill);
    keepOpen(project.characters, selection.character);
    keepOpen(project.scenarios, selection.scenario);
    const std::map<ObjectId, edit::Path> there = edit::pathsOf(project, selection.objects);
    std::erase_if(selection.objects, [&](ObjectId id) { return !there.contains(id); });
}

/// As model::giveIds(), without a look into the entries that `project` shares with `before`.
void giveNewIds(model::Project& project, const model::Project& before) {
    const Slot now = slotOf(project);
    project.id = project.id == 0 ? project.newId() : project.id;
    for (const Field& field : now.type().fields) {
        if (field.type->kind != Kind::List || field.type->element->kind != Kind::Shared) {
            model::giveIds(now[field], project.lastId);
            continue;
        }
        const View old = viewOf(before)[field];
        for (std::size_t i = 0; i < now[field].size(); ++i) {
            if (i >= old.size() || old[i][0].address() != now.view()[field][i][0].address()) {
                model::giveIds(now[field][i], project.lastId);
            }
        }
    }
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Version before, Version after)
        : QUndoCommand(name), document_(&document), before_(std::move(before)),
          after_(std::move(after)) {}

    Step* copyFor(Document& document) const { return new Step(document, text(), before_, after_); }

    void undo() override { restore(before_); }
    void redo() override { restore(after_); }

private:
    void restore(const Version& version) {
        document_->beforeDrag_.reset();
        document_->show(version);
    }

    Document* document_;
    Version before_;
    Version after_;
};

bool Selection::contains(ObjectId id) const {
    return std::ranges::find(objects, id) != objects.end();
}

Document::Document(QObject* parent) : QObject(parent) {
    model::giveIds(now_.project);
}

const model::Skill* Document::skill() const {
    return edit::findIn(project().skills, selection().skill);
}

const model::Character* Document::character() const {
    return edit::findIn(project().characters, selection().character);
}

const model::Scenario* Document::scenario() const {
    return edit::findIn(project().scenarios, selection().scenario);
}

void Document::setPath(std::filesystem::path path) {
    path_ = std::move(path);
    Q_EMIT pathChanged();
}

void Document::reset(model::Project project, std::filesystem::path path) {
    model::giveIds(project);
    beforeDrag_.reset();
    now_ = {std::move(project), {}};
    mend(now_.project, now_.selection);
    undoStack_.clear();
    setPath(std::move(path));
    Q_EMIT replaced();
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

void Document::takeOver(const Document& other) {
    reset(other.project(), other.path());
    {
        // Pushing a step also shows it.
        const QSignalBlocker quiet(this);
        const QUndoStack& history = other.undoStack_;
        undoStack_.resetClean();
        for (int index = 0; index <= history.count(); ++index) {
            if (index == history.cleanIndex()) {
                undoStack_.setClean();
            }
            if (index < history.count()) {
                undoStack_.push(static_cast<const Step*>(history.command(index))->copyFor(*this));
            }
        }
        undoStack_.setIndex(history.index());
        now_ = {other.project(), now_.selection};
        mend(now_.project, now_.selection);
    }
    Q_EMIT changed();
    setSelection(other.selection());
    Q_EMIT selectionChanged();
}

void Document::edit(const QString& name, const Edit& change) {
    commitDrag(name);
    push(name, completed(applied(now_, change), now_));
}

void Document::replaceProject(const QString& name, const model::Project& project) {
    commitDrag(name);
    push(name, applied(now_, [&](model::Project& old, Selection&) { old = project; }));
}

void Document::push(const QString& name, Version after) {
    if (sameValue(viewOf(after.project), viewOf(now_.project))) {
        setSelection(std::move(after.selection));
    } else {
        undoStack_.push(new Step(*this, name, now_, std::move(after)));
    }
}

void Document::drag(const Edit& change) {
    if (!beforeDrag_) {
        beforeDrag_ = now_;
    }
    show(completed(applied(*beforeDrag_, change), *beforeDrag_));
}

void Document::commitDrag(const QString& name) {
    std::optional<Version> before = std::exchange(beforeDrag_, std::nullopt);
    if (before && !sameValue(viewOf(before->project), viewOf(now_.project))) {
        Version after = completed(now_, *before);
        undoStack_.push(new Step(*this, name, std::move(*before), std::move(after)));
    }
}

void Document::cancelDrag() {
    if (std::optional<Version> before = std::exchange(beforeDrag_, std::nullopt)) {
        show(std::move(*before));
    }
}

void Document::select(std::vector<ObjectId> objects) {
    Selection next = selection();
    if (!objects.empty()) {
        openOwner<model::Skill>(project(), objects.front(), next.skill);
        if (character() == nullptr || !edit::inherits(project(), *character(), objects.front())) {
            openOwner<model::Character>(project(), objects.front(), next.character);
        }
        openOwner<model::Scenario>(project(), objects.front(), next.scenario);
    }
    next.objects = std::move(objects);
    setSelection(std::move(next));
}

void Document::setSelection(Selection selection) {
    mend(project(), selection);
    if (selection != now_.selection) {
        now_.selection = std::move(selection);
        Q_EMIT selectionChanged();
    }
}

void Document::reveal(const Place& place) {
    if (!place.field.empty()) {
        // A problem is mended where it is written, not by an override.
        Selection next = selection();
        openOwner<model::Character>(project(), place.object, next.character);
        setSelection(std::move(next));
    }
    select({place.object});
    Q_EMIT revealRequested(place);
}

Document::Version Document::applied(const Version& before, const Edit& change) {
    Version version = before;
    change(version.project, version.selection);
    model::updateStandIns(version.project, before.project);
    giveNewIds(version.project, before.project);
    mend(version.project, version.selection);
    return version;
}

Document::Version Document::completed(Version version, const Version& before) const {
    if (completer_) {
        completer_(version.project, before.project);
    }
    return version;
}

void Document::show(Version version) {
    const bool reselects = version.selection != now_.selection;
    now_ = std::move(version);
    Q_EMIT changed();
    if (reselects) {
        Q_EMIT selectionChanged();
    }
}

} // namespace waza::editor
