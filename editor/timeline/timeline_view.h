#pragma once

#include "editor/common/panel.h"
#include "editor/timeline/paint/scene.h"

#include <QAbstractScrollArea>
#include <QPointer>

namespace waza::editor {

class NameEditor;

/// The ruler, the track headers and the tracks. It paints only what is in view.
///
/// `timeline_view.cpp` has what it shows, and `timeline_view_input.cpp` the mouse and the keys.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Workspace& workspace, SkillEditor& editor, TrackMixer& mixer);

    /// Where things are in viewport().
    const TimelineGeometry& places() const { return geometry_; }

    /// Keeps the frame at `x` where it is.
    void zoom(double factor, double x);
    /// Zooms to the whole skill, and keeps to that as the view is resized.
    void fit();
    void fit(edit::Span frames);
    /// Scrolls a track or an item into view.
    void bringIntoView(ObjectId id);
    /// Whether a track or an item has a name that can be changed.
    bool canRename(ObjectId id) const;
    void beginRename(ObjectId id);

    void setShowsSeconds(bool shows);
    void setSnaps(bool snaps) { snaps_ = snaps; }

    QSize minimumSizeHint() const override { return {TimelineGeometry::headerWidth + 100, 100}; }

Q_SIGNALS:
    /// `frame` is the one under the pointer, or the playhead's where a key asked.
    void menuWanted(const waza::editor::TimelineGeometry::Hit& hit, int frame, QPoint global);
    void easeMenuWanted(QPoint global);
    void trackMenuWanted(QPoint global);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void followDocument();
    void followSelection();
    void followPlayhead();
    void followTransport();
    void followProblems();
    void updateScrollRanges();
    /// It may go past the end of the skill.
    void scrollToX(double x);

    bool pressButton(const TimelineGeometry::Hit& hit, QPoint global);
    void continueGesture();
    void endGesture(bool isCancelled);
    /// Over the headers, that is the playhead's.
    int frameToDropAt(QPointF point) const;
    void scrollAtEdges();
    void hover(TimelineGeometry::Hit hit);
    QString toolTipAt(QPointF point) const;

    Workspace* workspace_;
    SkillEditor* editor_;
    TrackMixer* mixer_;
    TimelineGeometry geometry_;
    ObjectId skill_ = 0;
    std::string sheet_;
    int playhead_ = 0;
    bool isPlayheadLive_ = false;
    bool staysFitted_ = true;
    bool snaps_ = true;
    ProblemMarks problems_;
    QPointer<NameEditor> nameEditor_;

    std::unique_ptr<Gesture> gesture_;
    DragOverlay overlay_;
    TimelineGeometry::Hit hovered_;
    QPointF pressed_;
    QPointF pointer_;
    Qt::KeyboardModifiers modifiers_;
    bool hasMoved_ = false;
    bool wasCancelledByButton_ = false; ///< That right click is to open no menu.
    bool isPanning_ = false;
    QTimer edgeTimer_;
};

} // namespace waza::editor
