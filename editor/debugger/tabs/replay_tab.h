#pragma once

#include "editor/debugger/run_view.h"

class QComboBox;

namespace waza::editor {

class LineList;

/// Where the run parts from the one before the last edit, or from another branch.
class ReplayTab : public RunView {
    Q_OBJECT

public:
    explicit ReplayTab(Workspace& workspace);

    QWidget* tools() override { return tools_; }

protected:
    void forget(int tick) override;
    void refresh() override;

private:
    void listBranches();
    void goToDifference();
    /// Compares at most that many more ticks. None where all so far are alike.
    std::optional<int> firstDifference(int mostTicks);
    /// Goes on comparing, also while the tab is hidden, so that it can say that it has news.
    void compareMore();
    /// Up to the first difference, on another thread. False if that was cancelled.
    bool compareRest();
    int comparableTicks() const;

    LineList* list_;
    QWidget* tools_;
    QComboBox* branches_;
    QAction* pin_;
    QTimer comparing_;
    int compared_ = 0; ///< The ticks known to be alike.
    int runs_ = 0;     ///< How often the run has become another.
};

} // namespace waza::editor
