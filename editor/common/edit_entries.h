#pragma once

#include "editor/common/panel.h"

class QMenu;

namespace waza::editor {

QString textOf(EditCommand command);
QKeySequence shortcutOf(EditCommand command);

/// Adds the command to a panel's context menu, with its keys, and with `text` if that is given.
QAction* addEditEntry(QMenu& menu, Panel& panel, EditCommand command, const QString& text = {});

} // namespace waza::editor
