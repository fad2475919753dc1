#pragma once

namespace waza::editor {

/// Has Qt draw into memory, for a screenshot or a test. Call it before the QApplication is made.
void useNoDisplay();

} // namespace waza::editor
