#pragma once

#include "editor/common/panel.h"
#include "editor/common/widgets/tool_row.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace waza::editor {

class SkillEditor;

/// Above the timeline: the open skill, the transport, the playhead, and the skill's length.
class TransportBar : public ToolRow {
    Q_OBJECT

public:
    /// The actions of PlayCommands and TimelineCommands must exist.
    TransportBar(Workspace& workspace, SkillEditor& editor);

private:
    void addButtons(std::initializer_list<QStringView> ids);
    void addSkillPicker();
    void addSpeed();
    void addPlayhead();
    void addLength();
    void followDocument();
    void followPlayhead();

    Workspace* workspace_;
    SkillEditor* editor_;
    std::vector<std::string> skillNames_;
    QComboBox* skills_ = nullptr;
    QComboBox* speed_ = nullptr;
    QSpinBox* frame_ = nullptr;
    QLabel* seconds_ = nullptr;
    QSpinBox* length_ = nullptr;
    QCheckBox* loop_ = nullptr;
};

} // namespace waza::editor
