#pragma once

#include "core/debug/breakpoints/breakpoint.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace waza::editor {

class ExpressionEdit;
struct Workspace;

/// Edits one breakpoint of any kind. It deletes itself on closing.
class BreakpointDialog : public QDialog {
    Q_OBJECT

public:
    BreakpointDialog(Workspace& workspace, const debug::Breakpoint& breakpoint, QWidget* parent);

    debug::Breakpoint breakpoint() const;

private:
    debug::Breakpoint::Kind kind() const;
    void layOut();
    void offerSubjects();
    void check();

    Workspace* workspace_;
    debug::Breakpoint original_;
    QFormLayout* form_;
    QComboBox* kind_;
    QComboBox* subject_; ///< Each item's data is the id of a state, a transition or a skill.
    QSpinBox* frame_;
    ExpressionEdit* expression_;
    QComboBox* unit_;
    ExpressionEdit* condition_;
    QSpinBox* fromHit_;
    QLabel* problem_;
    QPushButton* ok_ = nullptr;
};

} // namespace waza::editor
