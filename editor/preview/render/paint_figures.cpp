#include "editor/common/assets.h"
#include "editor/common/style/theme.h"
#include "editor/preview/render/painting.h"

#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waza::editor::preview {
namespace {

// The stand-in is drawn this tall, and scaled to the body.
constexpr double standInHeight = 44;

QPixmap silhouetteOf(const QPixmap& pixmap, const QColor& tint) {
    const QString key = QStringLiteral("silhouette %1 %2").arg(pixmap.cacheKey()).arg(tint.rgb());
    QPixmap silhouette;
    if (!QPixmapCache::find(key, &silhouette)) {
        silhouette = pixmap.copy();
        QPainter painter(&silhouette);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(silhouette.rect(), QColor(tint.red(), tint.green(), tint.blue(), 190));
        painter.end();
        QPixmapCache::insert(key, silhouette);
    }
    return silhouette;
}

void paintPicture(const Canvas& canvas, const Assets::Picture& picture, const QTransform& place,
                  const QColor& tint) {
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          canvas.lens.is3d() ||
                              canvas.zoom() * painter.device()->devicePixelRatio() < 1);
    painter.setTransform(place);
    painter.setOpacity(tint.isValid() ? tint.alphaF() : 1);
    painter.drawPixmap(-picture.origin,
                       tint.isValid() ? silhouetteOf(picture.pixmap, tint) : picture.pixmap);
    painter.restore();
}

/// Where the stand-in's joints are, for one that faces right. Each limb has a bend and an end.
struct Joints {
    QPointF hip{0, -19};
    QPointF neck{1, -31};
    QLineF backArm{-4, -25, 1, -22};
    QLineF frontArm{5, -24, 9, -28};
    QLineF backLeg{-2, -10, -6, -2};
    QLineF frontLeg{5, -11, 5, -2};
};

Joints jointsOf(const Figure& figure, std::optional<QPointF> reach) {
    Joints joints;
    if (figure.isAirborne) {
        joints.backLeg = {-1, -10, -7, -6};
        joints.frontLeg = {7, -16, 4, -8};
    } else if (figure.isWalking) {
        const double swing = 7 * std::sin((figure.at.x() + 1.4 * figure.at.y()) / 9);
        joints.backLeg = {2 - swing * 0.6, -11, -swing - 1, -2};
        joints.frontLeg = {2 + swing * 0.6, -11, swing - 1, -2};
        joints.neck.rx() += 2;
    }
    if (figure.isStunned) {
        joints.neck = {-5, -30};
        joints.frontArm = {1, -28, 6, -31};
        joints.backArm = {-9, -25, -12, -20};
    } else if (reach) {
        joints.neck = {5, -30};
        QLineF arm(joints.neck + QPointF(0, 1), *reach);
        arm.setLength(17);
        joints.frontArm = {arm.center(), arm.p2()};
        joints.backArm = {-2, -26, 1, -22};
        joints.backLeg = {-4, -10, -10, -2};
        joints.frontLeg = {7, -12, 8, -2};
    }
    return joints;
}

void paintStandIn(const Canvas& canvas, const Figure& figure, const Scene& scene,
                  const QColor& tint) {
    const double scale = figure.body.height() / standInHeight;
    QTransform place = canvas.standingAt(figure.lifted(), figure.facing);
    place.translate(figure.body.center().x(), figure.body.bottom()).scale(scale, scale);
    if (figure.hp <= 0) {
        place.translate(16, -4).rotate(-88);
    }
    std::optional<QPointF> reach;
    for (const LiveShape& shape : scene.shapes) {
        if (shape.unit == figure.unit && shape.use == LiveShape::Use::Hit) {
            reach =
                (canvas.fromArena * place.inverted()).map(outlineOf(shape).boundingRect().center());
        }
    }
    const Joints joints = jointsOf(figure, reach);
    const QColor color = tint.isValid() ? QColor(tint.rgb()) : standInColor(figure);
    const QColor outline(0x161a26);

    QPainter& painter = canvas.painter;
    painter.save();
    painter.setTransform(place);
    painter.setOpacity(tint.isValid() ? tint.alphaF() : 1);
    const auto part = [&](const QPolygonF& bones, double width, const QColor& fill) {
        for (const auto& [ink, extra] : {std::pair(outline, 1.6), std::pair(fill, 0.0)}) {
            painter.setPen(QPen(ink, width + extra, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(bones);
        }
    };
    const QPointF shoulder = joints.neck + QPointF(0, 1.5);
    part({shoulder, joints.backArm.p1(), joints.backArm.p2()}, 3.2, color.darker(140));
    part({joints.hip, joints.backLeg.p1(), joints.backLeg.p2()}, 4, color.darker(140));
    part({joints.hip, joints.frontLeg.p1(), joints.frontLeg.p2()}, 4, color.darker(110));
    part({joints.hip - QPointF(0, 1), shoulder}, 8, color);
    const QPointF head = joints.neck + (joints.neck - joints.hip) * 0.6;
    painter.setPen(QPen(outline, 0.8));
    painter.setBrush(color.lighter(118));
    painter.drawEllipse(head, 5.2, 5.2);
    painter.setPen(QPen(outline, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(head + QPointF(1.4, -0.5), head + QPointF(3.8, -0.5));
    part({shoulder, joints.frontArm.p1(), joints.frontArm.p2()}, 3.2, color.lighter(112));
    painter.restore();
}

/// The top of the floor, wall or platform below the figure.
std::optional<double> groundBelow(const Figure& figure, const Arena& arena) {
    if (arena.kind == ArenaKind::TopDown) {
        return figure.at.y();
    }
    std::optional<double> ground = arena.floor ? std::optional(0.0) : std::nullopt;
    const auto consider = [&](const QRectF& solid) {
        if (solid.left() <= figure.at.x() && figure.at.x() <= solid.right() &&
            solid.top() >= figure.at.y()) {
            ground = std::min(ground.value_or(solid.top()), solid.top());
        }
    };
    for (const Box& wall : arena.walls) {
        consider(toQt(wall));
    }
    for (const Platform& platform : arena.platforms) {
        consider(toQt(Box{platform.x, platform.y, platform.width, 0}));
    }
    return ground;
}

/// In 3D an area lies on the ground, and any other picture faces the camera.
QTransform placeOfSpark(const Canvas& canvas, const Spark& spark) {
    const Lens& lens = canvas.lens;
    if (!lens.is3d()) {
        return canvas.standingAt(spark.at - QPointF(0, spark.height), spark.facing)
            .rotate(spark.turn);
    }
    const QTransform own = Footing{spark.at, spark.facing, spark.turn}.toArena();
    if (spark.isArea) {
        return own * canvas.fromArena;
    }
    const QLineF ahead(lens.pixelOf(spark.at, spark.height),
                       lens.pixelOf(own.map(QPointF(1, 0)), spark.height));
    const double scale = lens.scaleAt(placeOf(lens.kind(), spark.at, spark.height));
    QTransform place = QTransform::fromTranslate(ahead.x1(), ahead.y1());
    return spark.isProjectile ? place.rotate(-ahead.angle()).scale(scale, scale)
                              : place.scale(ahead.dx() < 0 ? -scale : scale, scale);
}

} // namespace

QTransform Canvas::standingAt(QPointF at, int facing) const {
    const double ratio = painter.device()->devicePixelRatio();
    const QPointF pixel = fromArena.map(at) * ratio;
    return {fromArena.m11() * facing,     0, 0, zoom(), std::round(pixel.x()) / ratio,
            std::round(pixel.y()) / ratio};
}

void paintShadow(const Canvas& canvas, const Figure& figure, const Arena& arena) {
    if (const std::optional<double> ground = groundBelow(figure, arena)) {
        const double nearness = 1 / (1 + (*ground - figure.lifted().y()) / 70);
        const double radius = (figure.body.width() / 2 + 6) * nearness * canvas.zoom();
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(QColor(0, 0, 0, static_cast<int>(80 * nearness)));
        canvas.painter.drawEllipse(canvas.fromArena.map(QPointF(figure.at.x(), *ground)), radius,
                                   radius * (arena.kind == ArenaKind::TopDown ? 0.36 : 0.14));
    }
}

QColor standInColor(const Figure& figure) {
    return figure.isLead ? 0x6cb4f5 : 0xe8a06a;
}

QColor struckColor() {
    // White would vanish against the light theme's sky.
    return currentTheme() == Theme::Dark ? QColor(Qt::white) : colors().error;
}

bool hasSprite(Assets& assets, const Figure& figure) {
    return std::ranges::any_of(figure.layers, [&](const LiveLayer& layer) {
        return assets.sprite(layer.pose.sheet, layer.pose.sprite) != nullptr;
    });
}

void paintFigure(const Canvas& canvas, const Figure& figure, const Scene& scene,
                 const QColor& tint) {
    const QColor shown = !tint.isValid() && figure.isJustHit ? struckColor() : tint;
    if (!figure.model && !hasSprite(canvas.assets, figure)) {
        paintStandIn(canvas, figure, scene, shown);
    }
    for (const LiveLayer& layer : figure.layers) {
        if (const Assets::Picture* picture =
                canvas.assets.sprite(layer.pose.sheet, layer.pose.sprite)) {
            const QPointF offset = toQt(layer.pose.offset);
            paintPicture(
                canvas, *picture,
                canvas.standingAt(figure.lifted(), figure.facing).translate(offset.x(), offset.y()),
                shown);
        }
    }
}

void paintSpark(const Canvas& canvas, const Spark& spark) {
    const Vec3 ground = placeOf(canvas.lens.kind(), spark.at, 0);
    if (!canvas.lens.sees(ground + upward * spark.height)) {
        return;
    }
    if (spark.isProjectile && !spark.isArea && spark.height > 0) {
        const double scale = canvas.lens.scaleAt(ground) * (canvas.lens.is3d() ? 2 : 1);
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(QColor(0, 0, 0, 80));
        canvas.painter.drawEllipse(canvas.lens.pixelOf(ground), 6 * scale, 2.2 * scale);
    }
    const QTransform place = placeOfSpark(canvas, spark);
    if (const Assets::Picture* picture = canvas.assets.sprite(spark.sheet, spark.sprite)) {
        paintPicture(canvas, *picture, place, {});
        return;
    }
    if (spark.isArea) {
        return;
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setTransform(place);
    if (canvas.lens.is3d()) {
        painter.scale(3, 3);
    }
    const QColor color = trackColor(spark.isProjectile ? "Projectile" : "Effect").lighter(125);
    painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap));
    if (spark.isProjectile) {
        painter.drawLines({QLineF(-14, 0, -6, 0), QLineF(-10, -3, -6, -3), QLineF(-10, 3, -6, 3)});
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 3.5, 3.5);
    } else {
        const double radius = 3 + 8 * std::fmod(spark.age * 4, 1.0);
        for (int ray = 0; ray < 8; ++ray) {
            const double angle = ray * std::numbers::pi / 4;
            const QPointF way(std::cos(angle), std::sin(angle));
            painter.drawLine(way * radius * 0.6, way * radius);
        }
    }
    painter.restore();
}

void paintAreas(const Canvas& canvas, const Scene& scene) {
    const QColor color = trackColor(model::AreaKey::tag);
    canvas.painter.setPen(QPen(color, 1.5, Qt::DashLine));
    canvas.painter.setBrush(faded(color, 45));
    for (const LiveSolid& solid : scene.solids) {
        if (scene.areas.contains(solid.id)) {
            paintVolume(canvas.painter, canvas.lens, volumeOf(scene.arena.kind, solid));
        }
    }
    for (const LiveShape& shape : scene.shapes) {
        if (scene.areas.contains(shape.id)) {
            canvas.painter.drawPath(canvas.fromArena.map(outlineOf(shape)));
        }
    }
    for (const Spark& spark : scene.sparks) {
        if (spark.isArea) {
            paintSpark(canvas, spark);
        }
    }
}

} // namespace waza::editor::preview
