#pragma once

#include "editor/debugger/run_view.h"

namespace waza::editor {

class LineList;

/// Each transition that the watched unit could take on this tick, with the runtime's verdict.
class WhyNotTab : public RunView {
    Q_OBJECT

public:
    explicit WhyNotTab(Workspace& workspace);

protected:
    void refresh() override;

private:
    LineList* list_;
};

} // namespace waza::editor
