#pragma once

class QMenu;

namespace waza::editor {

/// Makes typing in the open menu go to the entry that starts so. The panel under a menu keeps the
/// focus, and its one-letter shortcuts would otherwise run. A second call changes nothing.
void addTypeAhead(QMenu& menu);

} // namespace waza::editor
