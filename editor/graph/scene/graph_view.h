#pragma once

#include "editor/graph/scene/graph_scene.h"
#include "editor/graph/scene/inline_editor.h"

#include <QGraphicsView>

class QToolButton;

namespace waza::editor::graph {

class Minimap;

/// The window on the scene: zoom, pan, the minimap, and text typed in place.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    /// What a gesture in progress draws over the scene.
    struct Sketch {
        QRectF band;
        QLineF arrow;
    };

    /// What is in view.
    struct Framing {
        double zoom = 1;
        QPointF centre;
        bool followsScene = true;
    };

    explicit GraphView(GraphScene& scene, QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    QRectF visibleArea() const;
    /// `pivot` is a point of the viewport that stays where it is.
    void zoomBy(double factor, QPoint pivot);
    void panBy(QPoint offset);
    void lookAt(QPointF point);
    Framing framing() const;
    void setFraming(const Framing& framing);
    /// Shows everything, and goes on doing so until the user moves the view or holds it.
    void fitAll();
    void fit(const QRectF& area);
    void hold() { followsScene_ = false; }
    /// Pans, and zooms in from an overview, as far as it takes to read `area`.
    void reveal(const QRectF& area);
    /// Only pans.
    void scrollTo(const QRectF& area);
    /// Call it after the scene has changed.
    void followScene();
    /// The same after an edit: while everything still fits, nothing moves.
    void followEdit();
    void setMinimapWanted(bool wanted);
    void setSketch(const Sketch& sketch);
    /// A line at the top.
    void setCaption(const QString& caption);
    /// It stands at the end of that line.
    void setCaptionButton(QToolButton& button);

    /// Opens a text field over `box`. Enter or a click elsewhere accepts, Esc does not.
    void editText(const QRectF& box, const QString& text, const QString& hint,
                  std::function<void(const QString&)> accept);
    void closeEditor(bool accepts) { editor_->finish(accepts); }

    /// Writes SVG or PNG, by the file's suffix. Returns why it could not, or nothing.
    QString exportTo(const QString& path);

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Whether the area, with the glow of a node at its edge, is in view below the caption.
    bool shows(const QRectF& area) const;
    friend class Minimap;

    /// A corner of this size that holds no state; null where there is none.
    QRect freeCorner(QSize size) const;
    void placeMinimap();
    QString hint() const;
    int captionHeight() const { return fontMetrics().height() + 4; }

    GraphScene* scene_;
    Minimap* minimap_;
    InlineEditor* editor_;
    QToolButton* captionButton_ = nullptr;
    Sketch sketch_;
    QString caption_;
    bool followsScene_ = true;
    bool wantsMinimap_ = true;
};

} // namespace waza::editor::graph
