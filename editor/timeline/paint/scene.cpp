#include "editor/timeline/paint/scene.h"

#include "editor/common/style/icons.h"
#include "editor/common/style/theme.h"

#include <cmath>

namespace waza::editor {
namespace {

/// The ground of a band of the tracks' area, with the grid, and darker outside the skill. It mixes
/// the colours itself: Qt hands each tall, translucent fill to other threads, and waits for them.
void paintGround(QPainter& painter, const TimelineGeometry& geometry, const QRectF& band,
                 const QColor& plain) {
    const float shade = currentTheme() == Theme::Dark ? 0.27F : 0.09F;
    const double start = std::round(geometry.xOf(0));
    const double end = std::round(geometry.xOf(geometry.length()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(band, blend(plain, Qt::black, shade));
    painter.fillRect(band & QRectF(start, band.top(), end - start, band.height()), plain);
    const auto lines = [&](double step, float strength) {
        const QColor inside = blend(plain, colors().line, strength);
        const QColor outside = blend(inside, Qt::black, shade);
        const auto first = static_cast<int>(std::max(geometry.frameAt(band.left()) / step, 0.0));
        for (int i = first; geometry.xOf(i * step) < band.right(); ++i) {
            const double x = std::round(geometry.xOf(i * step));
            painter.fillRect(QRectF(x, band.top(), 1, band.height()), x < end ? inside : outside);
        }
    };
    if (geometry.gridStep() * geometry.pixelsPerFrame >= 8) {
        lines(geometry.gridStep(), 0.18F);
    }
    lines(geometry.labelStep(), 0.4F);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Dims what lies outside the frames.
void paintOutside(QPainter& painter, const TimelineGeometry& geometry, edit::Span frames,
                  const QColor& shade) {
    QRectF before = geometry.tracksRect();
    QRectF after = before;
    before.setRight(std::max(std::round(geometry.xOf(frames.start)), before.left()));
    after.setLeft(std::clamp(std::round(geometry.xOf(frames.end)), after.left(), after.right()));
    fillPlain(painter, before, shade);
    fillPlain(painter, after, shade);
}

void paintFrameLine(QPainter& painter, const TimelineGeometry& geometry, int frame,
                    const QPen& pen) {
    const double x = std::round(geometry.xOf(frame)) + 0.5;
    if (x >= 0 && x <= geometry.size.width()) {
        painter.setPen(pen);
        painter.drawLine(QPointF(x, 0), QPointF(x, geometry.size.height()));
    }
}

void paintStretchHandles(QPainter& painter, const Scene& scene) {
    using Part = TimelineGeometry::Part;
    painter.setPen(Qt::NoPen);
    for (const Part part : {Part::StretchStart, Part::StretchEnd}) {
        if (const QRectF rect = scene.geometry.handleRect(part); !rect.isNull()) {
            painter.setBrush(faded(colors().accent, scene.hovered.part == part ? 255 : 190));
            painter.drawRoundedRect(rect.adjusted(2, 2, -2, -3), 2, 2);
        }
    }
}

void paintDrag(QPainter& painter, const Scene& scene) {
    const TimelineGeometry& geometry = scene.geometry;
    const DragOverlay& overlay = scene.overlay;
    painter.setPen(colors().accent);
    painter.setBrush(faded(colors().accent, overlay.band ? 40 : 110));
    if (overlay.band) {
        painter.drawRect(overlay.band->translated(0.5, 0.5));
    }
    if (const TimelineGeometry::Row* row = geometry.rowOf(overlay.ghostTrack)) {
        const QRectF rect = geometry.itemRect(*row, 0, {.span = overlay.ghost});
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    if (overlay.guide) {
        paintFrameLine(painter, geometry, *overlay.guide, QPen(colors().text, 1, Qt::DashLine));
    }
}

void paintReadout(QPainter& painter, const Scene& scene) {
    const QString& text = scene.overlay.readout;
    QRectF rect(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, 20);
    const QSizeF room = scene.geometry.size - rect.size();
    rect.moveTo(std::max(std::min(scene.pointer.x() + 12, room.width()), 0.0) + 0.5,
                std::max(std::min(scene.pointer.y() - 36, room.height()), 0.0) + 0.5);
    painter.setPen(colors().line);
    painter.setBrush(colors().raised);
    painter.drawRoundedRect(rect, 4, 4);
    paintLabel(painter, rect, text, colors().text, Qt::AlignCenter);
}

void paintTracks(QPainter& painter, const Scene& scene, const std::vector<std::size_t>& shown) {
    const TimelineGeometry& geometry = scene.geometry;
    const Colors& c = colors();
    QRectF rest = geometry.tracksRect();
    for (const std::size_t index : shown) {
        const TimelineGeometry::Row& row = geometry.rows()[index];
        const QRectF rect = geometry.rowRect(row);
        const QColor plain = blend(c.canvas, c.surface, index % 2 == 0 ? 0.55F : 0.3F);
        paintGround(painter, geometry, rect & rest,
                    scene.selected.contains(row.track) ? blend(plain, c.accent, 0.12F) : plain);
        fillPlain(painter, QRectF(0, rect.bottom() - 1, rect.width(), 1), faded(c.line, 110));
        rest.setTop(std::min(rect.bottom(), rest.bottom()));
    }
    paintGround(painter, geometry, rest, c.canvas);
    paintFrameLine(painter, geometry, geometry.length(), QPen(faded(c.dimText, 150)));
    for (const std::size_t index : shown) {
        const TimelineGeometry::Row& row = geometry.rows()[index];
        painter.setOpacity(scene.mixer.isSilent(row.track) ? 0.35 : 1);
        paintItems(painter, scene, row, scene.skill.tracks[index]);
        painter.setOpacity(1);
        if (row.isLocked) {
            painter.fillRect(geometry.rowRect(row), QBrush(faded(c.dimText, 60), Qt::BDiagPattern));
        }
    }
    if (geometry.loopRange) {
        paintOutside(painter, geometry, *geometry.loopRange, faded(c.canvas, 110));
    }
    fillPlain(painter,
              QRectF(std::round(geometry.xOf(scene.playhead)), 0, geometry.pixelsPerFrame,
                     geometry.size.height()),
              faded(scene.playheadColor, 20));
    paintFrameLine(painter, geometry, scene.playhead, QPen(scene.playheadColor));
    paintStretchHandles(painter, scene);
    paintDrag(painter, scene);
}

} // namespace

void paintTimeline(QPainter& painter, const Scene& scene) {
    const TimelineGeometry& geometry = scene.geometry;
    const QRectF area = geometry.tracksRect();
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < geometry.rows().size(); ++i) {
        if (geometry.rowRect(geometry.rows()[i]).intersects(area)) {
            shown.push_back(i);
        }
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(area);
    paintTracks(painter, scene, shown);

    painter.setClipRect(QRectF(area.left(), 0, area.width(), area.top()));
    paintRuler(painter, scene);

    painter.setClipping(false);
    fillPlain(painter, {0, 0, area.left(), area.bottom()}, colors().surface);
    fillPlain(painter, QRectF(0, area.top() - 1, area.right(), 1),
              scene.hasFocus ? blend(colors().line, colors().accent, 0.6F) : colors().line);
    painter.setClipRect(QRectF(0, area.top(), area.right(), area.height()));
    for (const std::size_t index : shown) {
        paintHeader(painter, scene, geometry.rows()[index], scene.skill.tracks[index]);
    }
    if (scene.overlay.dropY) {
        fillPlain(painter, QRectF(0, *scene.overlay.dropY - 1, area.right(), 3), colors().accent);
    }
    painter.setClipping(false);
    fillPlain(painter, QRectF(area.left() - 1, 0, 1, area.bottom()), colors().line);
    if (!scene.overlay.readout.isEmpty()) {
        paintReadout(painter, scene);
    }
}

void fillPlain(QPainter& painter, const QRectF& rect, const QColor& color) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect, color);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
                Qt::Alignment alignment) {
    if (rect.width() < 8 || rect.height() < 12 || text.isEmpty()) {
        return;
    }
    const QString shown =
        painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width()));
    if (shown.size() > 2 || shown == text) {
        painter.setPen(color);
        painter.drawText(rect, static_cast<int>(alignment) | Qt::TextSingleLine, shown);
    }
}

void paintIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& color) {
    icon(name, color).paint(&painter, rect.toRect());
}

void paintProblem(QPainter& painter, const Scene& scene, ObjectId id, QPointF centre) {
    const auto mark = scene.problems.find(id);
    if (mark == scene.problems.end()) {
        return;
    }
    painter.setPen(colors().canvas);
    painter.setBrush(mark->isError ? colors().error : colors().warning);
    painter.drawEllipse(centre, 6, 6);
    painter.fillRect(QRectF(centre + QPointF(-1, -3.5), QSizeF(2, 4.5)), colors().canvas);
    painter.fillRect(QRectF(centre + QPointF(-1, 2), QSizeF(2, 1.8)), colors().canvas);
}

} // namespace waza::editor
