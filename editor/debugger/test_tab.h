#pragma once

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
};

} // namespace waza::editor
