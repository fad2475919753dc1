#pragma once

#include "editor/preview/scene.h"

#include <QTransform>

#include <span>

namespace waza::editor::preview {

/// Which part of the arena the preview shows. It frames the units until the user zooms or pans.
class Camera {
public:
    /// `covered` is the height of what lies over the bottom of the view.
    void resize(QSizeF size, double pixelRatio, double covered);
    /// Shows all of `area`, as large as whole pixels allow.
    void frame(const QRectF& area, const Arena& arena);
    /// Shows the units, or where they are too far apart, `lead` and its surroundings. The zoom
    /// follows from how they stood at the `start`, so that it holds still during a fight.
    void follow(const Scene& scene, const Figure& lead, std::span<const Figure> start,
                const Arena& arena);

    /// Goes up or down the crisp zooms, and keeps what lies under `pivot` in its place.
    void zoomBy(int steps, std::optional<QPointF> pivot);
    void panBy(QPointF pixels);
    /// Stays where it is, whatever the units do.
    void pin() { isPinned_ = true; }
    void unpin() { isPinned_ = false; }
    /// Gives up the user's zoom too.
    void reset() { isPinned_ = isZoomChosen_ = false; }
    void setFlipped(bool flipped) { isFlipped_ = flipped; }

    double zoom() const { return zoom_; }
    /// From the arena to the widget. The arena's origin lands on a whole pixel.
    QTransform transform(QPointF shake = {}) const;
    QPointF toArena(QPointF pixel) const { return transform().inverted().map(pixel); }

private:
    void zoomToAtMost(double zoom);

    QSizeF size_{1, 1};
    double pixelRatio_ = 1;
    double ground_ = 0; ///< The least of the widget's pixels below the floor.
    QPointF centre_;
    double zoom_ = 2;
    bool isFlipped_ = false;
    bool isPinned_ = false;
    bool isZoomChosen_ = false;
};

} // namespace waza::editor::preview
