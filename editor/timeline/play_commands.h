#pragma once

#include "editor/common/panel.h"

#include <array>

namespace waza::editor {

class SkillEditor;

/// The commands of the Play menu that move the playhead.
class PlayCommands : public QObject, WorkspaceUser {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0};

    PlayCommands(Workspace& workspace, SkillEditor& editor, QWidget& timeline);

private:
    void addSeeking();
    void addLooping(QWidget& timeline);
    void follow();
    void seekKey(bool forward);
    void changeSpeed(bool faster);
    void setLooping(bool looping);
    LoopRange loopOrWhole() const;

    SkillEditor* editor_;
    QAction* toggle_ = nullptr;
    QAction* loop_ = nullptr;
};

} // namespace waza::editor
