#pragma once

class QCompleter;

namespace waza::editor {

/// Where the window system gives a completer's list the focus, the list would turn the input method
/// off. This lets the field answer for it.
void keepInputMethod(QCompleter& completer);

} // namespace waza::editor
