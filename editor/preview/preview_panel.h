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
    ~PreviewPanel() override;

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

private:
    void addModes();
    void addDummy();
    void addDrawing();
    void addSolidTools();
    void addViewing();
    /// Offers the tools that the run has a use for.
    void followRun();
    QMenu* addMenuButton(const char* name, const QString& text, const QList<QAction*>& actions);
    void setMode(PreviewMode mode);
    void setHabit(int index);
    void follow();

    ToolRow* bar_;
    preview::PreviewView* view_;
    QAction* skillMode_ = nullptr;
    QAction* playMode_ = nullptr;
    QComboBox* scenarios_ = nullptr;
    QAction* leaveReplay_ = nullptr;
    QWidget* leaveButton_ = nullptr; ///< It stands in place of `scenarios_` during a replay.
    QComboBox* habits_ = nullptr;
    QList<QAction*> habitActions_;
    QList<QAction*> solidActions_;  ///< For a run with models or solids.
    QList<QAction*> cameraActions_; ///< For a 3D arena.
    QList<QWidget*> solidButtons_;
    QWidget* viewpoint_ = nullptr;
};

} // namespace waza::editor
