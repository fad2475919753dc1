#include "editor/common/style/theme.h"
#include "editor/graph/scene/graph_items.h"
#include "editor/graph/scene/graph_style.h"

#include <QFontMetricsF>
#include <QPainter>

namespace waza::editor::graph {
namespace {

constexpr double arrowLength = 10;

/// The point `distance` from `from` on the way to `to`.
QPointF toward(QPointF from, QPointF to, double distance) {
    const QLineF line(from, to);
    return line.length() == 0 ? from : line.pointAt(distance / line.length());
}

QPointF along(const QPolygonF& points, double distance) {
    for (qsizetype i = 1; i < points.size(); ++i) {
        const double length = QLineF(points[i - 1], points[i]).length();
        if (distance <= length) {
            return toward(points[i - 1], points[i], distance);
        }
        distance -= length;
    }
    return points.back();
}

QPainterPath roundedLine(const QPolygonF& points) {
    QPainterPath path(points.front());
    for (qsizetype i = 1; i + 1 < points.size(); ++i) {
        const double radius = std::min({10.0, QLineF(points[i], points[i - 1]).length() / 2,
                                        QLineF(points[i], points[i + 1]).length() / 2});
        path.lineTo(toward(points[i], points[i - 1], radius));
        path.quadTo(points[i], toward(points[i], points[i + 1], radius));
    }
    path.lineTo(toward(points.back(), points[points.size() - 2], arrowLength / 2));
    return path;
}

bool standsOut(const Look& look) {
    return !look.isDimmed && (look.isSelected || look.isStressed || look.isHovered || look.isOpen);
}

/// The last run of a route, cut where it goes under `body`.
QLineF arrivalAt(const QPolygonF& points, const QRectF& body) {
    const QRectF inside = body.adjusted(1, 1, -1, -1);
    qsizetype last = points.size() - 1;
    while (last > 1 && inside.contains(points[last - 1])) {
        --last;
    }
    const QPointF from = points[last - 1];
    return {from, inside.contains(points[last])
                      ? QPointF(std::clamp(from.x(), body.left(), body.right()),
                                std::clamp(from.y(), body.top(), body.bottom()))
                      : points[last]};
}

} // namespace

void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, const QColor& color,
                    double growth) {
    const QPointF back = toward(tip, from, arrowLength * growth) - tip;
    const QPointF side(back.y() / 2, -back.x() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
}

void EdgeItem::setEdge(const Edge& edge, const Node& target) {
    if (edge == edge_ && target == target_) {
        return;
    }
    edge_ = edge;
    target_ = target;
    path_ = roundedLine(edge.route.points);
    setBounds((edge.route.points.boundingRect() | edge.route.label).adjusted(-32, -32, 32, 32));
}

QColor EdgeItem::color() const {
    const QColor own =
        look().isSelected ? colors().accent : blended(colorOf(target_), colors().text, 0.8);
    const bool isStrong = standsOut(look());
    const double resting = edge_.origin == model::Origin::Inherited ? 0.5 : 0.85;
    const double share = look().isDimmed ? dimmedShare : resting;
    return blended(colors().live, isStrong ? own : blended(own, colors().canvas, share),
                   look().flash);
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const double zoom = zoomOf(*painter);
    if (part_ == Part::Line) {
        paintLine(*painter, zoom);
        return;
    }
    if (zoom >= overviewZoom) {
        paintLabel(*painter);
        paintNumbers(*painter);
    }
    paintSigns(*painter, zoom);
}

void EdgeItem::paintLine(QPainter& painter, double zoom) const {
    const bool isStrong = standsOut(look());
    const double width =
        std::max(1.6, 0.9 / std::max(zoom, 0.3)) * ((isStrong ? 1.7 : 1) + look().flash * 1.5);
    QPen pen(color(), width, Qt::SolidLine, Qt::FlatCap);
    if (edge_.kind == Edge::Kind::Redirect) {
        pen.setDashPattern({2.5 / width, 3.5 / width});
    } else if (edge_.kind == Edge::Kind::Keyframe) {
        pen.setDashPattern({9 / width, 5 / width});
    }
    if (look().isUnreached) {
        QPen band(blended(colors().error, colors().canvas, look().isDimmed ? dimmedShare : 0.9),
                  width * 4, Qt::SolidLine, Qt::FlatCap);
        band.setDashPattern({0.4, 0.8});
        painter.strokePath(path_, band);
    }
    painter.strokePath(path_, pen);
    const QLineF arrival = arrivalAt(edge_.route.points, bodyOf(target_, zoom));
    paintArrowhead(painter, arrival.p1(), arrival.p2(), color(), std::clamp(0.6 / zoom, 1.0, 2.2));
}

void EdgeItem::paintLabel(QPainter& painter) const {
    if (edge_.route.label.isEmpty()) {
        return;
    }
    const Colors& theme = colors();
    const double share = look().isDimmed ? dimmedShare : 1;
    painter.setPen(QPen(blended(color(), theme.canvas, look().isSelected ? 1 : 0.6), 1));
    painter.setBrush(blended(color(), theme.canvas, 0.12));
    if (edge_.origin == model::Origin::Inherited) {
        painter.setPen(QPen(painter.pen().color(), 1, Qt::DotLine));
        painter.setBrush(theme.canvas);
    }
    painter.drawRoundedRect(edge_.route.label, 4, 4);
    if (look().isUnreached && !look().isDimmed) {
        paintHatching(painter, edge_.route.label, 4);
    }
    const Label& label = edge_.label;
    QRectF line = edge_.route.label.adjusted(labelMargin, 0, -labelMargin, 0);
    line.setHeight(line.height() / label.rows());
    const auto paintCondition = [&](const QRectF& box, const QString& text) {
        paintFitted(painter, box, text, fontFor(TextStyle::Condition),
                    blended(theme.text, theme.canvas, share * 0.9));
    };
    paintCondition(line.translated(0, line.height() - 1), label.secondLine);
    if (!label.event.isEmpty()) {
        const double width = paintFitted(painter, line, label.event, fontFor(TextStyle::Event),
                                         blended(theme.text, theme.canvas, share));
        line.setLeft(line.left() + width + labelMargin);
    }
    paintCondition(line, label.firstLine);
}

void EdgeItem::paintNumbers(QPainter& painter) const {
    const QPolygonF& points = edge_.route.points;
    QFont small = fontFor(TextStyle::Event);
    small.setPixelSize(10);
    const auto paintNumber = [&](QPointF centre, const QString& text, const QColor& fill) {
        QRectF box(0, 0, std::max(13.0, QFontMetricsF(small).horizontalAdvance(text) + 3), 13);
        box.moveCenter(centre);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(box, 6.5, 6.5);
        paintFitted(painter, box, text, small, colors().canvas, Qt::AlignHCenter);
    };
    // The edges of a bus leave their source together, so their numbers go where they are apart.
    const auto placeAt = [&](double distance) {
        if (edge_.bus != Edge::Bus::OfSource) {
            return along(points, distance);
        }
        const QRectF& label = edge_.route.label;
        return label.isEmpty()
                   ? along(QList<QPointF>(points.rbegin(), points.rend()), distance + 16)
                   : label.bottomLeft() + QPointF(distance * 1.25 - 4, 5);
    };
    if (edge_.rank > 0) {
        paintNumber(placeAt(8), QString::number(edge_.rank), color());
    }
    if (look().timesTaken > 0) {
        paintNumber(placeAt(28), QStringLiteral("×%1").arg(look().timesTaken), colors().live);
    }
}

void EdgeItem::paintSigns(QPainter& painter, double zoom) const {
    const QPolygonF& points = edge_.route.points;
    // On the label's corners, as on a node's. There they cover no word.
    const QRectF& label = edge_.route.label;
    if (look().hasBreakpoint) {
        paintBreakpoint(
            painter, label.isEmpty() ? along(points, 28) : label.topLeft() - QPointF(1, 1), zoom);
    }
    if (edge_.origin == model::Origin::Overridden) {
        paintOverride(
            painter,
            label.isEmpty() || zoom < overviewZoom ? along(points, 20) : label.bottomRight(), zoom);
    }
    if (look().problem && (zoom >= overviewZoom || look().problem == Severity::Error)) {
        paintProblem(painter,
                     label.isEmpty() ? along(points, 46) : label.topRight() + QPointF(3, -3),
                     *look().problem, zoom);
    }
    if (look().isSelected) {
        painter.setPen(QPen(colors().accent, 2));
        painter.setBrush(colors().text);
        painter.drawEllipse(points.front(), 3.5, 3.5);
        painter.drawEllipse(points.back(), 3.5, 3.5);
    }
}

} // namespace waza::editor::graph
