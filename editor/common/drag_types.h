#pragma once

namespace waza::editor {

/// The mime type of a skill that is dragged from the browser. The data is its name, in UTF-8.
inline constexpr const char* draggedSkillType = "application/x-waza-skill";

} // namespace waza::editor
