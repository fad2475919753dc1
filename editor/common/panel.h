#pragma once

#include "editor/common/actions.h"
#include "editor/common/assets.h"
#include "editor/document/breakpoints.h"
#include "editor/document/playback.h"

#include <QWidget>

namespace waza::editor {

/// All that the panels of one window share. It outlives them.
struct Workspace {
    explicit Workspace(QWidget& window) : playback(document), actions(window) {}

    Document document;
    Playback playback;
    Breakpoints breakpoints{document, playback};
    Assets assets{document, playback};
    Actions actions;
};

/// The Edit menu's commands that mean something else in each panel.
enum class EditCommand : std::uint8_t { Cut, Copy, Paste, Duplicate, Delete, SelectAll, Rename };

/// The content of one dock.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace) : workspace_(&workspace) {}

    /// The window asks the panel that had the focus last.
    virtual bool canDo(EditCommand /*command*/) const { return false; }
    virtual void perform(EditCommand /*command*/) {}

Q_SIGNALS:
    /// Asks the window to show and raise the panel's dock.
    void attentionWanted();
    /// A line for the status bar.
    void noticed(const QString& text);

protected:
    Workspace& workspace() const { return *workspace_; }
    Document& document() const { return workspace_->document; }
    Playback& playback() const { return workspace_->playback; }

private:
    Workspace* workspace_;
};

} // namespace waza::editor
