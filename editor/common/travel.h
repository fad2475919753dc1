#pragma once

#include "editor/common/workspace.h"

namespace waza::editor {

/// Pauses at `tick` and watches `unit`. In Play mode it also opens the unit's character and the
/// skill that it plays there, so that the graph and the timeline show that moment. Of several
/// layers' skills that is `layer`'s, or else one that does not loop.
void travel(Workspace& workspace, int tick, const std::string& unit,
            std::optional<std::uint32_t> layer = std::nullopt);

} // namespace waza::editor
