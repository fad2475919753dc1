#pragma once

#include "editor/common/panel.h"

namespace waza::editor {

class PlaceList;

/// What the reader, the Combo Lab and the compiler found, errors first.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    /// What the reader said of the project's files.
    void setFileProblems(Diagnostics problems);
    int count(Severity severity) const;

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

Q_SIGNALS:
    void refreshed();

private:
    void refresh();
    void goToNext();

    PlaceList* list_;
    Diagnostics fileProblems_;
    Diagnostics all_;
};

} // namespace waza::editor
