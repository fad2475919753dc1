#pragma once

#include "editor/common/advantage.h"
#include "editor/timeline/play_commands.h"
#include "editor/timeline/timeline_commands.h"
#include "editor/timeline/timeline_view.h"

class QMenu;
class QToolButton;

namespace waza::editor {

/// The open skill's tracks, with the transport.
class TimelinePanel : public Panel {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

    TimelineView& view() { return view_; }

    bool canDo(EditCommand command) const override;
    void perform(EditCommand command) override;

private:
    void addTrackButton();
    void addAdvantage();
    void fillTrackMenu(QMenu& menu);
    void addBreakpointEntry(QMenu& menu, ObjectId item, int frame);
    void fillEaseMenu(QMenu& menu);
    void fillContextMenu(QMenu& menu, const TimelineGeometry::Hit& hit, int frame);
    /// Shows a menu that deletes itself.
    void popUp(QPoint global, const std::function<void(QMenu&)>& fill);
    void reveal(const Place& place);

    OpenSkillAdvantage advantage_;
    SkillEditor editor_;
    TrackMixer mixer_;
    TimelineView view_;
    PlayCommands playCommands_;
    TimelineCommands commands_;
    QToolButton* trackButton_ = nullptr;
};

} // namespace waza::editor
