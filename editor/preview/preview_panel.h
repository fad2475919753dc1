#pragma once

#include "editor/common/panel.h"

class QComboBox;
class QMenu;

namespace waza::editor {

class ToolRow;

namespace preview {
class PreviewView;
}

/// Shows the run at the playhead, plays it by keyboard, and edits what lies in space.
class PreviewPanel : public Panel {
    Q_OBJECT

public:
    explicit PreviewPanel(Workspace& workspace);

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

private:
    void addModes();
    void addDummy();
    void addDrawing();
    void addViewing();
    QMenu* addMenuButton(const char* name, const QString& text, const QList<QAction*>& actions);
    void setMode(PreviewMode mode);
    void setHabit(int index);
    void follow();

    ToolRow* bar_;
    preview::PreviewView* view_;
    QAction* skillMode_ = nullptr;
    QAction* playMode_ = nullptr;
    QComboBox* scenarios_ = nullptr;
    QComboBox* habits_ = nullptr;
    QList<QAction*> habitActions_;
};

} // namespace waza::editor
