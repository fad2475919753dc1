#pragma once

#include "editor/timeline/skill_editor.h"
#include "editor/timeline/timeline_geometry.h"

#include <memory>

namespace waza::editor {

/// What a drag shows over the tracks.
struct DragOverlay {
    std::optional<int> guide; ///< The frame that it snapped to.
    std::optional<QRectF> band;
    ObjectId ghostTrack = 0; ///< Where the clip `ghost` will be made.
    edit::Span ghost;
    std::optional<double> dropY; ///< Where a track will go.
    QString readout;
};

struct GestureContext {
    const TimelineGeometry& geometry;
    Document& document;
    Transport& transport;
    SkillEditor& editor;
    DragOverlay& overlay;
};

/// One press of the left button, until it is released or cancelled.
class Gesture {
public:
    explicit Gesture(const GestureContext& context) : context_(context) {}
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    /// Not called until the pointer has left the place of the press.
    virtual void move(QPointF point, bool snaps) = 0;
    /// Released after a move.
    virtual void finish() {}
    /// Released with no move.
    virtual void click() {}
    virtual void cancel() { context_.document.cancelDrag(); }
    /// The ways in which the view scrolls while the pointer is at its edge.
    virtual Qt::Orientations scrolls() const { return Qt::Horizontal; }

protected:
    GestureContext context_;
};

/// Does what a press there does at once, such as selecting. Null where no drag can follow.
std::unique_ptr<Gesture> beginGesture(const GestureContext& context, QPointF point,
                                      Qt::KeyboardModifiers modifiers);

} // namespace waza::editor
