#pragma once

#include "editor/preview/input/game_keys.h"
#include "editor/preview/scene.h"

#include <QPainter>
#include <QPainterPath>

namespace waza::editor {
class Assets;
}

namespace waza::editor::preview {

/// What the painting functions draw on. The painter stays in the widget's coordinates.
struct Canvas {
    QPainter& painter;
    Assets& assets;
    QRectF rect;
    Lens lens;
    QTransform fromArena = lens.fromArena();

    /// Only outside 3D, as are the next two.
    double zoom() const { return fromArena.m22(); }
    QRectF visibleArena() const { return fromArena.inverted().mapRect(rect); }
    /// From the coordinates of something at `at` that faces right, moved to a whole pixel.
    QTransform standingAt(QPointF at, int facing) const;
    double scaleAt(const Figure& figure) const { return lens.scaleAt(figure.placeIn(lens.kind())); }
};

QColor faded(QColor color, int alpha);
QFont scaledFont(QFont font, double scale, bool isBold = false);

void paintArena(const Canvas& canvas, const Arena& arena);
void paintGrid(const Canvas& canvas);

void paintShadow(const Canvas& canvas, const Figure& figure, const Arena& arena);
/// The sprite of each layer, or else a stand-in unless it has a model. With a `tint`, a silhouette
/// of that colour.
void paintFigure(const Canvas& canvas, const Figure& figure, const Scene& scene,
                 const QColor& tint = {});
QColor standInColor(const Figure& figure);
/// Of a unit that has just been hit.
QColor struckColor();
void paintBone(const Canvas& canvas, const PosedModel& posed, const Bone& bone,
               const QColor& color);
bool hasSprite(Assets& assets, const Figure& figure);
void paintSpark(const Canvas& canvas, const Spark& spark);
/// Their looks, over a wash of their shapes.
void paintAreas(const Canvas& canvas, const Scene& scene);

QPainterPath outlineOf(const LiveShape& shape);
void paintShapes(const Canvas& canvas, const Scene& scene);
/// Its aim point and its target.
void paintAim(const Canvas& canvas, const Figure& figure, const Scene& scene);
/// Holds, the rings of summoned units, and arcs.
void paintTies(const Canvas& canvas, const Scene& scene);
void paintHealth(const Canvas& canvas, const Figure& figure);
void paintStatuses(const Canvas& canvas, const Figure& figure);
void paintStateName(const Canvas& canvas, const Figure& figure);
/// An arrow at the edge, clear of the captions, for a unit that is out of view.
void paintPointer(const Canvas& canvas, const Figure& figure);
/// Damage, healing and notices, above the health bars.
void paintNumbers(const Canvas& canvas, const Scene& scene, bool clearsStateNames);
/// How much of the bottom of a view the legend of keys takes: one line, or nothing.
double heightOfKeys(const GameKeys& keys, const QFont& font);
/// What does not fit its line shows, in more lines, while `pointer` is on it.
void paintKeys(const Canvas& canvas, const GameKeys& keys, bool isListening,
               std::optional<QPointF> pointer);
/// Down the left side, as many as fit.
void paintInputs(const Canvas& canvas, const std::vector<InputRow>& rows);
/// One line on a plate, in a corner or at an edge.
void paintCaption(const Canvas& canvas, const QString& text, Qt::Alignment where,
                  const QColor& color);

} // namespace waza::editor::preview
