#pragma once

#include "editor/common/panel.h"

#include <QPointer>

namespace waza::editor {

/// The Edit menu: Undo and Redo, and the commands that go to the panel that had the focus last.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(QWidget& window, Workspace& workspace);

    /// Enables what that panel can do now.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addHistory();
    void add(EditCommand command, const ActionSpec& spec);
    void followFocus(QWidget* focus);

    QWidget* window_;
    Workspace* workspace_;
    QPointer<Panel> panel_;
    std::vector<std::pair<EditCommand, QAction*>> commands_;
};

} // namespace waza::editor
