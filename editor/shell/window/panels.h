#pragma once

#include "editor/common/panel.h"

namespace waza::editor {

struct PanelSpec {
    const char* id = ""; ///< Stable: remembered layouts and the action `view.ID` use it.
    QString title;
    Panel* (*create)(Workspace&) = nullptr;
    const char* page = ""; ///< Of the manual, for F1.
    QKeySequence key;
};

/// Every panel of the window. workspaces.h says where they stand.
std::vector<PanelSpec> panelSpecs();

} // namespace waza::editor
