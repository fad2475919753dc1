#include "editor/common/style/theme.h"
#include "editor/preview/render/paint_layers.h"

#include <algorithm>

namespace waza::editor::preview {
namespace {

glm::mat4 boxAt(const Vec3& middle, const Vec3& half) {
    return glm::scale(glm::translate(Axes(1), middle), half);
}

/// Walls have no top. A long one is drawn low, so that it hides no fight, and a post tall.
Volume volumeOfWall(const Box& wall) {
    const QRectF rect = toQt(wall);
    const double half = std::max(rect.width(), rect.height()) < 150 ? 110 : 35;
    const Vec3 middle(rect.center().x(), rect.center().y(), half);
    return {LiveSolid::Form::Box,
            middle,
            middle,
            0,
            {Vec3(rect.width() / 2, 0, 0), Vec3(0, rect.height() / 2, 0), upward * half}};
}

/// A unit's axes, which lie on their back once it has no health.
Axes axesOfBody(const Figure& figure) {
    const Axes standing = figure.footing().toSpace(ArenaKind::ThreeD);
    return figure.hp > 0 ? standing
                         : glm::rotate(glm::translate(standing, upward * (figure.body.width() / 2)),
                                       glm::radians(-90.0), Vec3(0, 1, 0));
}

/// `base` has the tint.
void addProps(std::vector<Prop>& props, const Figure& figure, Prop base) {
    if (figure.model) {
        base.posed = figure.model.get();
        base.toSpace = figure.model->toSpace;
        props.push_back(base);
        return;
    }
    const Volume body = figure.capsule();
    base.kind = Prop::Kind::Capsule;
    base.toSpace = axesOfBody(figure);
    base.color = standInColor(figure);
    base.joints = {boxAt(body.from, Vec3(body.radius)), boxAt(body.to, Vec3(body.radius))};
    props.push_back(base);
    // A visor shows which way it faces.
    base.kind = Prop::Kind::Cube;
    base.color = QColor(0x232838);
    base.joints = {
        boxAt(body.to + Vec3(0.72, 0, 0.1) * body.radius, Vec3(0.36, 0.55, 0.16) * body.radius)};
    props.push_back(base);
}

std::vector<Prop> propsOf(const Canvas& canvas, const RenderInput& input) {
    std::vector<Prop> props;
    const auto add = [&](const Figure& figure, const Prop& base) {
        // A weapon, a fall or a shadow can reach well past the body.
        const QRectF body = figure.pixelsIn(canvas.lens);
        const double margin = 3 * std::max(body.width(), body.height());
        if ((figure.model || canvas.lens.is3d()) &&
            body.adjusted(-margin, -margin, margin, margin).intersects(canvas.rect)) {
            addProps(props, figure, base);
        }
    };
    for (const Figure& figure : input.scene.figures) {
        add(figure, {.tint = faded(struckColor(), figure.isJustHit ? 130 : 0)});
    }
    for (const auto& [figure, tint] : silhouettesOf(input)) {
        add(*figure, {.tint = tint, .isGhost = true});
    }
    for (const Box& wall : canvas.lens.is3d() ? input.scene.arena.walls : std::vector<Box>()) {
        const Volume box = volumeOfWall(wall);
        props.push_back(
            {.kind = Prop::Kind::Cube,
             .joints = {boxAt(box.from, box.halfAxes[0] + box.halfAxes[1] + box.halfAxes[2])},
             .color = currentTheme() == Theme::Dark ? 0x69718c : 0xb9b7b4});
    }
    return props;
}

void paintSkeleton(const Canvas& canvas, const PosedModel& posed, const QColor& color) {
    for (const Bone& bone : *posed.bones) {
        paintBone(canvas, posed, bone, faded(color, color.alpha() / (bone.isMesh ? 2 : 1)));
    }
}

void paintWithoutOpenGl(const Canvas& canvas, const RenderInput& input) {
    const auto paint = [&](const Figure& figure, const QColor& color) {
        if (figure.model) {
            paintSkeleton(canvas, *figure.model, color);
        } else if (canvas.lens.is3d()) {
            canvas.painter.setPen(color);
            canvas.painter.setBrush(faded(color, color.alpha() / 2));
            paintVolume(canvas.painter, canvas.lens.within(axesOfBody(figure)), figure.capsule());
        }
    };
    canvas.painter.setPen(colors().dimText);
    canvas.painter.setBrush(faded(colors().dimText, 50));
    for (const Box& wall : canvas.lens.is3d() ? input.scene.arena.walls : std::vector<Box>()) {
        paintVolume(canvas.painter, canvas.lens, volumeOfWall(wall));
    }
    for (const auto& [figure, tint] : silhouettesOf(input)) {
        paint(*figure, tint);
    }
    for (const Figure& figure : input.scene.figures) {
        paint(figure, standInColor(figure));
    }
}

} // namespace

void paintBone(const Canvas& canvas, const PosedModel& posed, const Bone& bone,
               const QColor& color) {
    QPainter& painter = canvas.painter;
    painter.setPen(QPen(QColor(20, 22, 31, color.alpha() * 3 / 4), 1));
    painter.setBrush(color);
    for (const auto& [from, to] : posed.linesOf(bone)) {
        const std::optional<QLineF> line = canvas.lens.lineOf(from, to);
        if (!line) {
            continue;
        }
        const double half =
            std::clamp(line->length() / 9, 1.0, 3.5) / std::max(line->length(), 1.0);
        const QPointF aside(-line->dy() * half, line->dx() * half);
        const QPointF waist = line->pointAt(0.2);
        painter.drawPolygon(QPolygonF{line->p1(), waist + aside, line->p2(), waist - aside});
        painter.drawEllipse(line->p1(), 2.4, 2.4);
    }
}

void paintModels(const Canvas& canvas, MeshPainter& meshes, const RenderInput& input) {
    const Scene& scene = input.scene;
    if (!scene.hasMeshes()) {
        return;
    }
    if (!meshes.isAvailable()) {
        paintWithoutOpenGl(canvas, input);
        return;
    }
    canvas.painter.drawImage(input.rect.topLeft(),
                             meshes.draw(propsOf(canvas, input), canvas.lens, input.rect.size(),
                                         canvas.painter.device()->devicePixelRatio()));
    for (const Figure& figure : scene.figures) {
        if (figure.model && input.layers.skeleton && figure.unit == scene.watched) {
            paintSkeleton(canvas, *figure.model, QColor(0xeaf4ff));
        }
    }
}

} // namespace waza::editor::preview
