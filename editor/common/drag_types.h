#pragma once

#include <QCoreApplication>

namespace waza::editor {

/// The mime type of a skill that is dragged from the browser. The data is its name, in UTF-8.
inline constexpr const char* draggedSkillType = "application/x-waza-skill";

/// Of any entries that are dragged from it. The data is their ids, with spaces between. Those mean
/// nothing to another running editor, so each has a type of its own.
inline QString draggedEntriesType() {
    return QStringLiteral("application/x-waza-entries-%1").arg(QCoreApplication::applicationPid());
}

} // namespace waza::editor
