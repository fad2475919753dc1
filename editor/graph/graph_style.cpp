#include "editor/graph/graph_style.h"

#include "editor/common/theme.h"

#include <QFontMetricsF>
#include <QPainter>

namespace waza::editor::graph {

QFont fontFor(TextStyle style) {
    QFont font;
    font.setPixelSize(style == TextStyle::Name ? 15 : 12);
    font.setBold(style == TextStyle::Name || style == TextStyle::Event);
    // Hinting would make a text's width depend on the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double widthOfText(const QString& text, TextStyle style) {
    return text.isEmpty() ? 0 : QFontMetricsF(fontFor(style)).horizontalAdvance(text) + 1;
}

QColor colorOf(const Node& node) {
    if (const QColor chosen = QColor::fromString(node.color); chosen.isValid()) {
        return chosen;
    }
    return node.shape == Node::Shape::AnyState ? colors().dimText : nameColor(node.name);
}

QColor blended(const QColor& color, const QColor& ground, double share) {
    const auto mixed = [&](int a, int b) { return qRound(a * share + b * (1 - share)); };
    return {mixed(color.red(), ground.red()), mixed(color.green(), ground.green()),
            mixed(color.blue(), ground.blue())};
}

void paintBadge(QPainter& painter, QPointF centre, Badge badge) {
    painter.save();
    painter.translate(centre);
    const QColor color = badge == Badge::Entry ? colors().good : colors().text;
    painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(badge == Badge::Entry ? QBrush(color) : QBrush());
    switch (badge) {
    case Badge::Entry:
    case Badge::GroupEntry:
        painter.drawPolygon(QPolygonF({{-4, -4.5}, {4, 0}, {-4, 4.5}}));
        break;
    case Badge::Sealed:
        painter.drawRoundedRect(QRectF(-2.5, -5.5, 5, 8), 2.5, 2.5);
        painter.fillRect(QRectF(-4.5, -1, 9, 7), color);
        break;
    case Badge::Bridge:
        painter.drawPolyline(QPolygonF({{5, -4}, {2, -4}, {-1, 0}, {2, 4}, {5, 4}}));
        painter.drawLine(QPointF(-5, 0), QPointF(-1, 0));
        break;
    case Badge::Folded:
        painter.drawPolyline(QPolygonF({{-2, -4}, {2, 0}, {-2, 4}}));
        break;
    case Badge::Unfolded:
        painter.drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}));
        break;
    }
    painter.restore();
}

void paintBreakpoint(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(colors().canvas, 1.5));
    painter.setBrush(colors().error);
    painter.drawEllipse(centre, 6.5, 6.5);
}

void paintProblem(QPainter& painter, QPointF centre, Severity severity) {
    painter.setPen(QPen(colors().canvas, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(severity == Severity::Error ? colors().error : colors().warning);
    painter.drawPolygon(QPolygonF({{0, -9}, {9, 7}, {-9, 7}}).translated(centre));
    painter.setPen(QPen(colors().canvas, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(0, -3), centre + QPointF(0, 1));
    painter.drawPoint(centre + QPointF(0, 4));
}

} // namespace waza::editor::graph
