#pragma once

#include "editor/common/panel.h"

namespace waza::editor {

/// The Combo Lab: the search for combos, and the playtester.
Panel* newLabPanel(Workspace& workspace);

} // namespace waza::editor
