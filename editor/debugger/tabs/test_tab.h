#pragma once

#include "core/recording/trace.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/run_view.h"

namespace waza::editor {

class ExpressionEdit;

/// Makes a test of the run: saves it as a scenario, and adds and checks expectations.
class TestTab : public RunView {
    Q_OBJECT

public:
    explicit TestTab(Workspace& workspace);

    QWidget* tools() override { return tools_; }
    bool canDelete() const override;
    void deleteChosen() override;

    /// Expects `condition` of the watched unit at the playhead. A run that is not the open
    /// scenario's own is saved first. Returns whether it was added.
    bool expect(const QString& condition);

protected:
    void forget(int tick) override;
    void refresh() override;
    void changeEvent(QEvent* event) override;

private:
    void listFacts();
    void listExpectations();
    LineList::Line lineOf(const model::Expectation& expectation, recording::Run* run) const;
    /// Adds those of the run's ticks before `end` that it has yet to look through.
    void findProblems(const recording::Run& run, int end);
    /// Null where the run is not of the open scenario.
    const model::Scenario* testedScenario() const;
    void goToLine(int line);
    const model::Expectation* expectationAt(int line) const;
    void reword(int line, const QString& condition);
    /// Each says why not, where it returns false.
    bool canKeepRun();
    bool isCondition(const std::string& unit, const QString& text);
    bool isOpenScenario() const;
    QString suggestedName() const;
    void askToSave();
    /// Opens the new scenario at the same tick.
    bool saveRun(const QString& name);

    LineList* facts_;
    LineList* expectations_;
    QWidget* tools_;
    ExpressionEdit* newCondition_;
    QStringList conditions_; ///< By line of facts_.
    bool areJudged_ = false;

    struct Problem {
        Event event;
        std::string unit;
        QString message;
    };
    std::vector<Problem> problems_; ///< Their lines follow those of the expectations.
    recording::DistinctProblems distinct_;
    int searched_ = 0; ///< The first tick that findProblems() has not looked through.
};

} // namespace waza::editor
