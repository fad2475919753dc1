#pragma once

#include "editor/common/actions.h"

class QMenuBar;

namespace waza::editor {

/// A menu would take a lone `&` for a mnemonic.
QString literalInMenu(QString text);

/// `&File` as `File`, and `文件(&F)` as `文件`.
QString withoutMnemonic(QString text);

/// With its mnemonic.
QString menuTitle(Menu menu);

/// Adds a menu for each that has actions.
void buildMenus(QMenuBar& bar, const Actions& actions);

} // namespace waza::editor
