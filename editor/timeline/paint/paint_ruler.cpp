#include "editor/common/style/theme.h"
#include "editor/timeline/paint/scene.h"

#include <algorithm>
#include <cmath>

namespace waza::editor {
namespace {

constexpr double rulerBottom = TimelineGeometry::rulerHeight;

QString timeText(const TimelineGeometry& geometry, double frame) {
    if (!geometry.showsSeconds) {
        return QString::number(std::lround(frame));
    }
    return SkillEditor::tr("%1 s").arg(std::round(frame / geometry.fps * 1000) / 1000, 0, 'g', 9);
}

QRectF playheadFlag(const QPainter& painter, const Scene& scene) {
    const QString text = timeText(scene.geometry, scene.playhead);
    const double x = std::round(scene.geometry.xOf(scene.playhead));
    const double width = std::max(painter.fontMetrics().horizontalAdvance(text) + 10, 21);
    return {std::max(x + 0.5 - width / 2, std::min<double>(x, TimelineGeometry::headerWidth)), 5,
            width, 16};
}

/// A number that `flag` or the edge would half cover is left out.
void paintTicks(QPainter& painter, const TimelineGeometry& geometry, const QRectF& flag) {
    const auto forEachStep = [&](double step, const auto& visit) {
        const double first = geometry.frameAt(TimelineGeometry::headerWidth) / step;
        for (int i = static_cast<int>(std::max(first, 0.0));
             geometry.xOf(i * step) < geometry.size.width(); ++i) {
            visit(i * step, std::round(geometry.xOf(i * step)));
        }
    };
    forEachStep(geometry.gridStep(), [&](double /*frame*/, double x) {
        fillPlain(painter, QRectF(x, rulerBottom - 4, 1, 4), faded(colors().dimText, 110));
    });
    forEachStep(geometry.labelStep(), [&](double frame, double x) {
        fillPlain(painter, QRectF(x, rulerBottom - 14, 1, 14), faded(colors().dimText, 150));
        const QString text = timeText(geometry, frame);
        const QRectF place(x + 4, 5, painter.fontMetrics().horizontalAdvance(text), 16);
        if (!flag.intersects(place) && place.right() <= geometry.size.width()) {
            paintLabel(painter, {x + 4, 5, 80, 16}, text,
                       faded(colors().dimText, frame <= geometry.length() ? 255 : 130));
        }
    });
}

QRectF phaseRect(const TimelineGeometry& geometry, edit::Span span) {
    const double left =
        std::max(std::round(geometry.xOf(span.start)), geometry.tracksRect().left());
    const double right = std::min(std::round(geometry.xOf(span.end)), geometry.size.width());
    return {left, rulerBottom + 1, std::max(right - left, 1.0),
            TimelineGeometry::phaseHeight - 3.0};
}

void paintPhaseLabel(QPainter& painter, const QRectF& rect, const QString& name, int frames) {
    const QString full = name.arg(frames);
    const bool fits = painter.fontMetrics().horizontalAdvance(full) + 6 < rect.width();
    paintLabel(painter, rect, fits ? full : QString::number(frames), colors().text,
               Qt::AlignCenter);
}

void paintPhases(QPainter& painter, const TimelineGeometry& geometry) {
    const Colors& c = colors();
    const auto phase = [&](edit::Span span, const QColor& color, const QString& name) {
        if (span.length() > 0) {
            fillPlain(painter, phaseRect(geometry, span), blend(c.surface, color, 0.35F));
            paintPhaseLabel(painter, phaseRect(geometry, span), name, span.length());
        }
    };
    const std::vector<edit::Span>& active = geometry.activeSpans();
    if (active.empty()) {
        phase({0, geometry.length()}, c.line, SkillEditor::tr("Length %1"));
        return;
    }
    const edit::Span all{active.front().start, active.back().end};
    phase({0, all.start}, c.good, SkillEditor::tr("Start-up %1"));
    phase({all.end, geometry.length()}, c.accent, SkillEditor::tr("Recovery %1"));
    fillPlain(painter, phaseRect(geometry, all), blend(c.surface, c.error, 0.15F));
    const auto endOf = [](edit::Span span) { return static_cast<double>(span.end); };
    const auto firstAfter = [&](double x) {
        return std::ranges::upper_bound(active, geometry.frameAt(x), {}, endOf);
    };
    for (auto span = firstAfter(TimelineGeometry::headerWidth);
         span != active.end() && geometry.xOf(span->start) < geometry.size.width();
         span = std::max(span + 1, firstAfter(geometry.xOf(span->end) + 2))) {
        const QRectF rect = phaseRect(geometry, *span);
        fillPlain(painter, rect, blend(c.surface, c.error, 0.55F));
        if (rect.width() >= 8) {
            paintPhaseLabel(painter, rect, SkillEditor::tr("Active %1"), span->length());
        }
    }
}

void paintRulerHandles(QPainter& painter, const Scene& scene) {
    using Part = TimelineGeometry::Part;
    const TimelineGeometry& geometry = scene.geometry;
    painter.setPen(Qt::NoPen);
    if (geometry.loopRange) {
        const double left = geometry.handleRect(Part::LoopStart).center().x();
        const double right = geometry.handleRect(Part::LoopEnd).center().x();
        fillPlain(painter, QRectF(left, 0, right - left, rulerBottom), faded(colors().accent, 45));
        fillPlain(painter, QRectF(left, 0, right - left, 3), colors().accent);
        painter.setBrush(colors().accent);
        painter.drawPolygon(QPolygonF({{left, 0}, {left + 9, 0}, {left, 11}}));
        painter.drawPolygon(QPolygonF({{right, 0}, {right - 9, 0}, {right, 11}}));
    }
    const QRectF grip = geometry.handleRect(Part::SkillEnd).adjusted(3, 1, -2, -2);
    painter.setBrush(scene.hovered.part == Part::SkillEnd ? colors().text : colors().dimText);
    painter.drawRoundedRect(grip, 2, 2);
    for (const int x : {2, 5}) {
        fillPlain(painter, QRectF(grip.left() + x, grip.top() + 4, 1, 7), colors().surface);
    }
}

void paintPlayheadFlag(QPainter& painter, const Scene& scene) {
    const QString text = timeText(scene.geometry, scene.playhead);
    const double x = std::round(scene.geometry.xOf(scene.playhead));
    const QRectF flag = playheadFlag(painter, scene);
    fillPlain(painter, QRectF(x, flag.bottom(), 1, TimelineGeometry::rowsTop), scene.playheadColor);
    painter.setPen(Qt::NoPen);
    painter.setBrush(scene.playheadColor);
    painter.drawRoundedRect(flag, 3, 3);
    painter.drawPolygon(QPolygonF({{x - 4.5, 20}, {x + 5.5, 20}, {x + 0.5, 26}}));
    paintLabel(painter, flag, text, colors().canvas, Qt::AlignCenter);
}

} // namespace

void paintRuler(QPainter& painter, const Scene& scene) {
    fillPlain(painter, QRectF(0, 0, scene.geometry.size.width(), TimelineGeometry::rowsTop),
              colors().surface);
    paintTicks(painter, scene.geometry, playheadFlag(painter, scene));
    paintPhases(painter, scene.geometry);
    paintRulerHandles(painter, scene);
    paintPlayheadFlag(painter, scene);
    painter.setPen(QPen(colors().surface, 1.5));
    painter.setBrush(colors().error);
    for (const int frame : scene.breakpoints) {
        painter.drawEllipse(QPointF(std::round(scene.geometry.xOf(frame)) + 0.5, rulerBottom - 1),
                            5, 5);
    }
}

} // namespace waza::editor
