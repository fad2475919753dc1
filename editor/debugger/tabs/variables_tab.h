#pragma once

#include "core/debug/history/facts.h"
#include "editor/debugger/run_view.h"

namespace waza::editor {

class ExpressionEdit;
class LineList;

/// The watched unit's variables, statuses, cooldowns and buffered inputs, and the user's watches.
class VariablesTab : public RunView {
    Q_OBJECT

public:
    explicit VariablesTab(Workspace& workspace);

    QWidget* tools() override;
    bool canDelete() const override;
    void deleteChosen() override;

protected:
    void forget(int tick) override;
    void refresh() override;

private:
    void listVariables(const debug::EventFormatter& formatter,
                       const std::vector<debug::Fact>& before);
    void listOthers(const debug::EventFormatter& formatter, const std::vector<debug::Fact>& before,
                    const World& worldBefore);
    void setVariable(int line, const QString& text);
    void setWatch(int line, const QString& text);
    void showMenu(LineList& list, QPoint point);

    LineList* variables_;
    LineList* others_;
    ExpressionEdit* newWatch_;
    std::vector<debug::Fact> variableFacts_;
    std::vector<debug::Fact> otherFacts_; ///< Their lines follow those of the watches.
    debug::Watches watchesBefore_;
};

} // namespace waza::editor
