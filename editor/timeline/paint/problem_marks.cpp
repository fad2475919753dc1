#include "editor/timeline/paint/problem_marks.h"

#include "core/edit/objects.h"
#include "editor/document/text.h"

namespace waza::editor {
namespace {

/// Calls `visit` with each object of the skill's tracks, and the track or item that shows it.
void forEachShown(const model::Skill& skill, const std::function<void(ObjectId, ObjectId)>& visit) {
    for (const model::Track& track : skill.tracks) {
        visit(track.id, track.id);
        const View items = viewOf(track.items)[0];
        for (std::size_t i = 0; i < items.size(); ++i) {
            const ObjectId item = items[i].object()->id;
            edit::forEachObject(items[i], [&](View inner) { visit(inner.object()->id, item); });
        }
    }
}

} // namespace

ProblemMarks marksOf(const model::Skill& skill, const Diagnostics& problems) {
    if (problems.empty()) {
        return {};
    }
    QHash<ObjectId, ObjectId> owners;
    forEachShown(skill, [&](ObjectId object, ObjectId shown) { owners[object] = shown; });
    ProblemMarks marks;
    for (const Diagnostic& problem : problems) {
        if (const ObjectId shown = owners.value(problem.place.object); shown != 0) {
            ProblemMark& mark = marks[shown];
            mark.isError = mark.isError || problem.severity == Severity::Error;
            mark.messages << fromUtf8(problem.message());
        }
    }
    return marks;
}

ObjectId shownAs(const model::Skill& skill, ObjectId object) {
    ObjectId found = 0;
    forEachShown(skill,
                 [&](ObjectId each, ObjectId shown) { found = each == object ? shown : found; });
    return found;
}

} // namespace waza::editor
