#pragma once

#include "editor/common/panel.h"

namespace waza::editor {

/// The places of the default layout. The first panel in each is in front, the rest are its tabs.
///
///     Left | TopLeft | TopRight | Right
///     Bottom              | BottomRight
enum class DockPlace : std::uint8_t { Left, TopLeft, TopRight, Right, Bottom, BottomRight };

struct PanelSpec {
    const char* id = ""; ///< Stable: remembered layouts and the action `view.ID` use it.
    QString title;
    DockPlace place = DockPlace::Bottom;
    Panel* (*create)(Workspace&) = nullptr;
    const char* page = ""; ///< Of the manual, for F1.
    QKeySequence key;      ///< For one that is not in front.
};

/// Every panel of the window.
std::vector<PanelSpec> panelSpecs();

} // namespace waza::editor
