#include "editor/preview/render/paint_layers.h"

#include "editor/common/style/theme.h"

#include <algorithm>
#include <ranges>
namespace waza::editor::preview {
namespace {

QColor pastOrFuture(bool isPast, int alpha) {
    return faded(isPast ? colors().live : colors().accent, alpha);
}

QColor ghostColor() {
    return currentTheme() == Theme::Dark ? 0x8ff0e8 : 0x0fa396;
}

bool looksAlike(const Figure& a, const Figure& b) {
    return a.name == b.name && a.at == b.at && a.height == b.height && a.facing == b.facing &&
           a.turn == b.turn && a.isPosedLike(b, 0) && a.isStunned == b.isStunned &&
           (a.hp <= 0) == (b.hp <= 0);
}

/// A still picture does not shake, so that shapes lie where the mouse finds them.
bool isLively(const RenderInput& input) {
    return input.layers.shake && input.isPlaying;
}

/// The hit shapes of `old` that are not as they are in `now`.
void paintOldShapes(const Canvas& canvas, const Scene& old, const Scene& now) {
    canvas.painter.setPen(QPen(ghostColor(), 1, Qt::DashLine));
    canvas.painter.setBrush(Qt::NoBrush);
    for (const LiveShape& shape : old.shapes) {
        const QPainterPath outline = outlineOf(shape);
        const auto isSame = [&](const LiveShape& each) { return outlineOf(each) == outline; };
        if (shape.use != LiveShape::Use::Hurt && std::ranges::none_of(now.shapes, isSame)) {
            canvas.painter.drawPath(canvas.fromArena.map(outline));
        }
    }
    for (const LiveSolid& solid : old.solids) {
        const Volume volume = volumeOf(old.arena.kind, solid);
        const auto isSame = [&](const LiveSolid& each) {
            return volumeOf(now.arena.kind, each) == volume;
        };
        if (solid.use != LiveShape::Use::Hurt && std::ranges::none_of(now.solids, isSame)) {
            paintVolume(canvas.painter, canvas.lens, volume);
        }
    }
}

void paintSweep(const Canvas& canvas, const Sweep& sweep, const RenderInput& input) {
    QPolygonF tips;
    QPolygonF ribbon;
    for (const auto& [base, tip] : sweep.strokes) {
        if (!canvas.lens.sees(base) || !canvas.lens.sees(tip)) {
            return;
        }
        tips << canvas.lens.pixelOf(tip);
        ribbon.prepend(canvas.lens.pixelOf(base));
    }
    QPainter& painter = canvas.painter;
    const bool isPast = sweep.fromPlayhead <= 0;
    if (sweep.isActive && input.layers.sweeps) {
        const QColor color = trackColor(model::HitBoxClip::tag).lighter(115);
        const double fresh = std::max(1 + sweep.fromPlayhead / 12.0, input.isPlaying ? 0 : 0.45);
        const double strength = isPast ? fresh : 0.25;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(color, qRound(90 * strength)));
        // With smooth edges, a seam would show between two ticks.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawPolygon(ribbon + tips, Qt::WindingFill);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(faded(color, qRound(150 * strength)), 1));
        painter.drawLine(ribbon.front(), tips.back());
        painter.setPen(QPen(faded(color, qRound(255 * strength)), 1.5));
        painter.drawPolyline(tips);
    } else if (input.layers.trail) {
        painter.setPen(pastOrFuture(isPast, 200));
        painter.setBrush(painter.pen().color());
        painter.drawPolyline(tips);
        painter.drawEllipse(tips.back(), 1.4, 1.4);
    }
}

void paintLabels(const Canvas& canvas, const Scene& scene, const Layers& layers) {
    bool hasNames = false;
    auto seen = scene.figures | std::views::filter([&](const Figure& figure) {
                    return canvas.lens.sees(figure.placeIn(canvas.lens.kind()));
                });
    for (const Figure& figure : seen) {
        if (layers.states ||
            (!figure.model && (canvas.lens.is3d() || !hasSprite(canvas.assets, figure)))) {
            paintStateName(canvas, figure);
            hasNames = true;
        }
        paintStatuses(canvas, figure);
    }
    // A combo's count lies over the names of its neighbours.
    if (layers.health) {
        for (const Figure& figure : seen) {
            paintHealth(canvas, figure);
        }
    }
    if (layers.numbers) {
        paintNumbers(canvas, scene, hasNames);
    }
}

} // namespace

Canvas canvasOf(QPainter& painter, Assets& assets, const RenderInput& input) {
    return {painter, assets, input.rect,
            input.camera.lens(isLively(input) ? input.scene.shake : QPointF())};
}

std::vector<Silhouette> silhouettesOf(const RenderInput& input) {
    std::vector<Silhouette> all;
    for (const auto& [figure, distance] : input.scene.onionSkin) {
        if (input.layers.onionSkin) {
            all.push_back(
                {&figure, pastOrFuture(distance < 0, std::abs(distance) == 1 ? 130 : 70)});
        }
    }
    for (const Figure& old : input.ghost.figures) {
        if (std::ranges::none_of(input.scene.figures,
                                 [&](const Figure& each) { return looksAlike(each, old); })) {
            all.push_back({&old, faded(ghostColor(), 130)});
        }
    }
    return all;
}

void paintTrail(const Canvas& canvas, const Scene& scene) {
    QPainter& painter = canvas.painter;
    for (int index = 1; index < std::ssize(scene.trail); ++index) {
        const auto step = canvas.lens.lineOf(scene.trail[index - 1], scene.trail[index]);
        if (step && !step->isNull()) {
            const QColor color = pastOrFuture(index <= scene.trailAtPlayhead, 220);
            painter.setPen(color);
            painter.setBrush(color);
            painter.drawLine(*step);
            painter.drawEllipse(step->p2(), 1.4, 1.4);
        }
    }
}

void paintSparks(const Canvas& canvas, const RenderInput& input) {
    for (const Spark& spark : input.scene.sparks) {
        if (!spark.isArea && (input.layers.effects || spark.isProjectile)) {
            paintSpark(canvas, spark);
        }
    }
}

void paintOverlays(const Canvas& canvas, const RenderInput& input) {
    const Scene& scene = input.scene;
    const Layers& layers = input.layers;
    if (layers.shake && scene.flash > 0) {
        const double strength = std::min(scene.flash, isLively(input) ? 1 : 0.3);
        canvas.painter.fillRect(canvas.rect, QColor(255, 255, 255, qRound(255 * strength)));
    }
    for (const Sweep& sweep : scene.sweeps) {
        paintSweep(canvas, sweep, input);
    }
    paintOldShapes(canvas, input.ghost, scene);
    if (layers.shapes) {
        paintShapes(canvas, scene);
    }
    if (layers.aim) {
        paintTies(canvas, scene);
        for (Figure figure : scene.figures) {
            // With one opponent, there is no telling it from another.
            figure.target = scene.figures.size() > 2 ? figure.target : UnitId();
            if (figure.player == 1 || figure.unit == scene.watched) {
                paintAim(canvas, figure, scene);
            }
        }
    }
    paintLabels(canvas, scene, layers);
}

} // namespace waza::editor::preview
