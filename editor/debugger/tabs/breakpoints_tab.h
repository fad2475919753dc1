#pragma once

#include "editor/debugger/run_view.h"

namespace waza::editor {

class LineList;

/// Lists the breakpoints, and adds, edits and removes them.
class BreakpointsTab : public RunView {
    Q_OBJECT

public:
    explicit BreakpointsTab(Workspace& workspace);

    QWidget* tools() override { return tools_; }
    bool canDelete() const override;
    void deleteChosen() override;

protected:
    void forget(int tick) override;
    void refresh() override;

private:
    /// With no index, a new one.
    void edit(std::optional<std::size_t> index);
    void toggleOnSelection();
    /// Why it can never stop, or nothing.
    QString problemOf(const debug::Breakpoint& breakpoint);

    LineList* list_;
    QWidget* tools_;
    QAction* remove_;
    debug::Watches checks_;
};

} // namespace waza::editor
