#pragma once

#include "editor/graph/commands/graph_commands.h"

namespace waza::editor::graph {

/// Turns the mouse, the arrow keys and drops on the view into selections and commands.
///
/// A drag only previews. The project changes once, on release, so nothing is compiled meanwhile.
class GraphGestures : public QObject {
    Q_OBJECT

public:
    GraphGestures(Document& document, GraphScene& scene, GraphView& view, GraphCommands& commands);

    void cancel();

Q_SIGNALS:
    /// What was hit is selected already.
    void menuWanted(QPoint globalPosition, const waza::editor::graph::Hit& hit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture : std::uint8_t {
        None,
        Pressed,
        Pan,
        Band,
        Move,
        Resize,
        Connect,
        Reconnect
    };

    Hit hitAt(QPoint position) const;
    /// The node that a drag or a drop there means: a frame counts with all its inside.
    int targetAt(QPoint position) const;
    bool takeViewEvent(QEvent& event);
    bool takeViewportEvent(QEvent& event);
    void press(const QMouseEvent& event);
    void hover(QPoint position);
    void beginDrag();
    void drag(QPoint position);
    void release(QPoint position);
    void click();
    void doubleClick(QPoint position);
    bool pressKey(const QKeyEvent& event);
    void selectToward(QPointF heading, bool extends);
    void offerDrop(QDropEvent& event);
    void aimAt(int node);
    int groupToJoin(QPointF point) const;

    Document* document_;
    GraphScene* scene_;
    GraphView* view_;
    GraphCommands* commands_;

    Gesture gesture_ = Gesture::None;
    Hit pressed_;
    QPointF origin_;
    QPoint lastPosition_;
    QPointF offset_;
    bool extends_ = false;
    bool movesTarget_ = false; ///< Which end of the edge is being reconnected.
    std::vector<ObjectId> selectedBefore_;
};

} // namespace waza::editor::graph
