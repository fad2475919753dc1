#pragma once

#include "editor/preview/camera.h"
#include "editor/preview/handles.h"

#include <QCoreApplication>

namespace waza::editor::preview {

/// What the mouse does in the preview: it selects, drags handles and units, draws shapes and pans.
class MouseTool : WorkspaceUser {
    Q_DECLARE_TR_FUNCTIONS(MouseTool)

public:
    MouseTool(Workspace& workspace, Camera& camera);

    /// The next drag draws a clip of this track type. Empty for none.
    void setDrawing(std::string_view type) { drawing_ = type; }
    std::string_view drawing() const { return drawing_; }
    void setForm(LiveShape::Form form) { form_ = form; }

    /// Without `showsShapes`, only selected shapes can be taken hold of.
    void hover(QPointF pixel, const Scene& scene, bool showsShapes);
    void leave() { target_ = isPressed() ? target_ : Target(); }
    /// Takes hold of what hover() found, or with `pans` of the view.
    void press(QPointF pixel, bool pans);
    void move(QPointF pixel);
    void release();
    /// Undoes the drag so far.
    void cancel();
    bool isPressed() const { return pressedAt_.has_value(); }

    bool isDragging() const { return isPressed() && isDragging_; }
    Qt::CursorShape cursor() const;
    void paint(const Canvas& canvas, const Scene& scene) const;

private:
    /// What lies under the pointer. With neither a handle nor a figure, the arena.
    struct Target {
        std::optional<Handle> handle;
        Grip grip;
        std::optional<Figure> figure;
        bool draws = false;
        bool pans = false;
    };

    Target targetAt(QPointF pixel, const Scene& scene, bool showsShapes) const;
    std::optional<Grip> gripAt(QPointF pixel, const Handle& handle) const;
    bool isSkillPreview() const { return runSource().mode() == PreviewMode::Skill; }
    void beginDrag();
    void dragHandle(QPointF by);
    void dragFigure(QPointF by);
    void draw(QPointF to);
    void click();

    Camera* camera_;
    std::string_view drawing_;
    LiveShape::Form form_ = LiveShape::Form::Box;
    Target target_;
    std::optional<QPointF> pressedAt_; ///< In the arena.
    QPointF lastPixel_;
    bool isDragging_ = false;
    int frame_ = 0;
    std::optional<Point> dummyPlaceBefore_;
    QString editName_;
};

} // namespace waza::editor::preview
