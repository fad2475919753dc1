#pragma once

#include "editor/inspector/form_view.h"

class QLabel;
class QLineEdit;

namespace waza::editor {

class Breadcrumb;
class OverrideBar;
class SpriteView;

/// Edits the fields of the selected objects; with none selected, those of the open skill.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);
    ~InspectorPanel() override;

    QSize sizeHint() const override;
    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The search field, over what it says of its result.
    QWidget* newSearchBar();
    void addCommands();
    void focusFirstRow();
    std::vector<ObjectId> shownObjects() const;
    void refresh(FormView::Pace pace);
    void followFocus();
    /// Shortens the help to its lines. Its tooltip has all of it.
    void fitHelp();

    FormEditor editor_;
    Breadcrumb* breadcrumb_;
    OverrideBar* origins_;
    QLineEdit* search_ = nullptr;
    SpriteView* sprite_ = nullptr;
    QLabel* problem_;
    FormView* form_;
    Selection shown_;
    QLabel* help_;
    QString wholeHelp_;
    std::vector<std::function<void()>> enablers_; ///< Each tells one command whether it applies.
};

} // namespace waza::editor
