#pragma once

#include "editor/debugger/run_view.h"

namespace waza::editor {

class LineList;

/// The watched unit's state, the one before it, and what can happen next.
class StateTab : public RunView {
    Q_OBJECT

public:
    explicit StateTab(Workspace& workspace);

protected:
    void refresh() override;

private:
    LineList* list_;
};

} // namespace waza::editor
