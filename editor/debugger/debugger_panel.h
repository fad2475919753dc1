#pragma once

#include "editor/common/panel.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace waza::editor {

class ToolRow;
class RunView;
class StateStrips;

/// Goes to any tick of the run, and says what happened there and what did not.
class DebuggerPanel : public Panel {
    Q_OBJECT

public:
    explicit DebuggerPanel(Workspace& workspace);

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addTabs();
    void continueRun(bool forward);
    void showStop(std::size_t breakpoint, const std::string& unit);
    void addStepping(ToolRow& bar);
    void addTab(RunView* tab, const QString& title, const QString& help);
    void showTab(int index);
    /// Runs a little of what lies far ahead of the playhead, so that all of a long run is listed.
    void workOutMore();
    void listUnits();
    void followPlayhead();
    void stepByTick(int ticks);
    void stepBySwitch(bool forward);

    QTabBar* tabs_;
    QStackedWidget* pages_;
    QStackedWidget* tools_;
    QComboBox* units_;
    QLabel* tick_;
    StateStrips* strips_;
    QTimer idle_;
};

} // namespace waza::editor
