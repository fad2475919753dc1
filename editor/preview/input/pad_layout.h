#pragma once

#include "core/model/project.h"
#include "editor/preview/input/gamepads.h"

#include <optional>

namespace waza::editor::preview {

/// The button that stands for each of the controls, if one does.
///
/// A player's controls may name buttons, as `PadA`. Where none does, the directions take the keys
/// that steer, `jump` gets A, and the rest get the other buttons in order.
std::vector<std::optional<PadButton>> padLayoutOf(const std::vector<model::Control>& controls);

/// A player's button among Qt's keys, which are all positive.
int padKey(int player, PadButton button);
PadButton buttonOfPadKey(int key);

} // namespace waza::editor::preview
