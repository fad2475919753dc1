#pragma once

#include "core/model/skill.h"

#include <QHash>
#include <QStringList>

namespace waza::editor {

/// The problems of a track or an item. An item has those of what is inside it too.
struct ProblemMark {
    bool isError = false;
    QStringList messages;
};
using ProblemMarks = QHash<ObjectId, ProblemMark>;

ProblemMarks marksOf(const model::Skill& skill, const Diagnostics& problems);

/// The track or item that is the object, or else the item that holds it. 0 if there is none.
ObjectId shownAs(const model::Skill& skill, ObjectId object);

} // namespace waza::editor
