#include "editor/graph/graph_items.h"

#include "editor/common/theme.h"
#include "editor/graph/graph_style.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace waza::editor::graph {
namespace {

constexpr double dimmedShare = 0.22;
/// Below this zoom small text is noise: it is left out, and names grow to fill their nodes.
constexpr double overviewZoom = 0.4;
constexpr double arrowLength = 10;

double zoomOf(const QPainter& painter) {
    return QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter.worldTransform());
}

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

/// Returns the width that it took.
double paintFitted(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& color, Qt::Alignment alignment = Qt::AlignLeft) {
    const QFontMetricsF metrics(font);
    // Names and conditions that start alike mostly differ at the end.
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, box.width() + 1);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(
        box, (alignment | Qt::AlignVCenter).toInt() | Qt::TextSingleLine | Qt::TextDontClip, shown);
    return metrics.horizontalAdvance(shown);
}

} // namespace

QRectF headOf(const Node& node) {
    return node.shape == Node::Shape::Frame
               ? QRectF(node.box.topLeft(), QSizeF(node.box.width(), 2 * gridStep))
               : node.box;
}

QPointF handleOf(const Node& node) {
    return {node.box.right(), headOf(node).center().y()};
}

void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, const QColor& color) {
    const QPointF back = toward(tip, from, arrowLength) - tip;
    const QPointF side(back.y() / 2, -back.x() / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
}

void GraphItem::setLook(const Look& look) {
    if (look != look_) {
        look_ = look;
        update();
    }
}

void GraphItem::setBounds(const QRectF& bounds) {
    if (bounds != bounds_) {
        prepareGeometryChange();
        bounds_ = bounds;
    }
    update();
}

void NodeItem::setNode(const Node& node) {
    node_ = node;
    setBounds(node.box.adjusted(-12, -12, 12, 12));
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setOpacity(look().isDimmed ? 0.3 : 1);
    paintBody(*painter);
    paintText(*painter, zoomOf(*painter));
    if (look().hasBreakpoint) {
        paintBreakpoint(*painter, node_.box.topLeft() + QPointF(1, 1));
    }
    if (look().problem) {
        paintProblem(*painter, node_.box.topRight(), *look().problem);
    }
    if (look().isHovered) {
        painter->setOpacity(1);
        painter->setPen(QPen(colors().canvas, 2));
        painter->setBrush(colors().accent);
        const QPointF handle = handleOf(node_);
        painter->drawEllipse(handle, 8, 8);
        painter->drawLine(handle - QPointF(4, 0), handle + QPointF(4, 0));
        painter->drawLine(handle - QPointF(0, 4), handle + QPointF(0, 4));
    }
}

void NodeItem::paintBody(QPainter& painter) const {
    const Colors& theme = colors();
    const QColor color = colorOf(node_);
    const QRectF& box = node_.box;
    const bool isFrame = node_.shape == Node::Shape::Frame;
    const double radius = node_.shape == Node::Shape::AnyState ? 16 : 7;
    const auto outline = [&](const QPen& pen, double out) {
        painter.setPen(pen);
        painter.drawRoundedRect(box.adjusted(-out, -out, out, out), radius + out, radius + out);
    };
    painter.setBrush(Qt::NoBrush);
    if (look().isCurrent && !isFrame) {
        QColor glow = theme.live;
        glow.setAlpha(45);
        for (const double width : {20, 13, 7}) {
            outline(QPen(glow, width), 0);
        }
    }
    if (node_.shape == Node::Shape::Collapsed) {
        painter.setPen(QPen(color, 1.2));
        painter.drawRoundedRect(box.translated(4, 4), radius, radius);
    }
    const double tint = look().isOpen ? 0.4 : 0.22;
    QColor wash = color;
    wash.setAlpha(16);
    painter.setBrush(isFrame ? wash : blended(color, theme.surface, tint));
    if (look().isCurrent) {
        outline(QPen(theme.live, isFrame ? 1.5 : 3), 0);
    } else {
        const bool isAny = node_.shape == Node::Shape::AnyState;
        outline(QPen(blended(color, theme.canvas, isFrame ? 0.5 : 0.9), 1.4,
                     isAny ? Qt::DashLine : Qt::SolidLine),
                0);
    }
    painter.setBrush(Qt::NoBrush);
    if (look().isSelected || look().isStressed) {
        outline(QPen(theme.accent, 2.5, look().isSelected ? Qt::SolidLine : Qt::DotLine), 3.5);
    } else if (look().isOpen) {
        outline(QPen(theme.good, 2), 0);
    }
    if (look().progress >= 0 && !isFrame) {
        QRectF bar(box.left() + radius, box.bottom() - 7, box.width() - 2 * radius, 3.5);
        painter.fillRect(bar, theme.canvas);
        bar.setWidth(bar.width() * look().progress);
        painter.fillRect(bar, theme.live);
    }
}

void NodeItem::paintText(QPainter& painter, double zoom) const {
    QRectF box = headOf(node_).adjusted(nodeMargin, 0, -nodeMargin, 0);
    const QString detail = look().skill.isEmpty() ? node_.detail : look().skill;
    const bool isFrame = node_.shape == Node::Shape::Frame;
    QFont font = fontFor(TextStyle::Name);
    if (zoom < overviewZoom) {
        box.adjust(-nodeMargin / 2.0, 0, nodeMargin / 2.0, 0);
        const double growth = box.width() / widthOfText(node_.title + u' ', TextStyle::Name);
        font.setPixelSize(static_cast<int>(font.pixelSize() * std::clamp(growth, 1.0, 1.5)));
        paintFitted(painter, box, node_.title, font, colors().text,
                    isFrame ? Qt::AlignLeft : Qt::AlignHCenter);
        return;
    }
    if (!detail.isEmpty() && !isFrame) {
        const double middle = box.center().y();
        paintFitted(painter, {box.left(), middle, box.width(), 16}, detail,
                    fontFor(TextStyle::Detail), blended(colors().text, colors().dimText, 0.4));
        box = {box.left(), middle - 19, box.width(), 20};
    }
    const auto lead = [&](Badge badge) {
        paintBadge(painter, {box.left() + 4, box.center().y()}, badge);
        box.adjust(badgeWidth, 0, 0, 0);
    };
    const auto trail = [&](Badge badge) {
        paintBadge(painter, {box.right() - 4, box.center().y()}, badge);
        box.adjust(0, 0, -badgeWidth, 0);
    };
    if (node_.isGroup()) {
        lead(isFrame ? Badge::Unfolded : Badge::Folded);
    }
    if (node_.isEntry || node_.isGroupEntry) {
        lead(node_.isEntry ? Badge::Entry : Badge::GroupEntry);
    }
    if (node_.isSealed) {
        trail(Badge::Sealed);
    }
    if (node_.isBridge) {
        trail(Badge::Bridge);
    }
    paintFitted(painter, box, node_.title, font, colors().text);
}

void EdgeItem::setEdge(const Edge& edge, const Node& target) {
    edge_ = edge;
    target_ = target;
    path_ = roundedLine(edge.route.points);
    setBounds((edge.route.points.boundingRect() | edge.route.label).adjusted(-24, -12, 24, 12));
}

QColor EdgeItem::color() const {
    const QColor own = look().isSelected ? colors().accent : colorOf(target_);
    const bool isStrong =
        look().isSelected || look().isStressed || look().isHovered || look().isOpen;
    const double share = look().isDimmed ? dimmedShare : 0.85;
    return blended(colors().live, isStrong ? own : blended(own, colors().canvas, share),
                   look().flash);
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const double zoom = zoomOf(*painter);
    if (part_ == Part::Line) {
        paintLine(*painter, zoom);
    } else if (zoom >= overviewZoom) {
        paintLabel(*painter);
        paintSigns(*painter);
    }
}

void EdgeItem::paintLine(QPainter& painter, double zoom) const {
    const bool isStrong =
        look().isSelected || look().isStressed || look().isHovered || look().isOpen;
    const double width = std::max(1.6, 0.8 / zoom) * ((isStrong ? 1.7 : 1) + look().flash * 1.5);
    QPen pen(color(), width, Qt::SolidLine, Qt::FlatCap);
    if (edge_.kind == Edge::Kind::Redirect) {
        pen.setDashPattern({2.5 / width, 3.5 / width});
    } else if (edge_.kind == Edge::Kind::Keyframe) {
        pen.setDashPattern({9 / width, 5 / width});
    }
    painter.strokePath(path_, pen);
    const QPolygonF& points = edge_.route.points;
    paintArrowhead(painter, points[points.size() - 2], points.back(), color());
}

void EdgeItem::paintLabel(QPainter& painter) const {
    if (edge_.route.label.isEmpty()) {
        return;
    }
    const Colors& theme = colors();
    const double share = look().isDimmed ? dimmedShare : 1;
    painter.setPen(QPen(blended(color(), theme.canvas, look().isSelected ? 1 : 0.6), 1));
    painter.setBrush(blended(color(), theme.canvas, 0.12));
    painter.drawRoundedRect(edge_.route.label, 4, 4);
    QRectF box = edge_.route.label.adjusted(6, 0, -6, 0);
    if (!edge_.event.isEmpty()) {
        const double width = paintFitted(painter, box, edge_.event, fontFor(TextStyle::Event),
                                         blended(theme.text, theme.canvas, share));
        box.setLeft(box.left() + width + 5);
    }
    paintFitted(painter, box, edge_.condition, fontFor(TextStyle::Condition),
                blended(theme.text, theme.canvas, share * 0.85));
}

void EdgeItem::paintSigns(QPainter& painter) const {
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
    if (edge_.rank > 0) {
        paintNumber(along(points, 8), QString::number(edge_.rank), color());
    }
    double distance = 10;
    if (look().timesTaken > 0) {
        paintNumber(along(points, distance += 18), QStringLiteral("×%1").arg(look().timesTaken),
                    colors().live);
    }
    if (look().hasBreakpoint) {
        paintBreakpoint(painter, along(points, distance += 18));
    }
    if (look().problem) {
        paintProblem(painter, along(points, distance + 18), *look().problem);
    }
    if (look().isSelected) {
        painter.setPen(QPen(colors().accent, 2));
        painter.setBrush(colors().text);
        painter.drawEllipse(points.front(), 3.5, 3.5);
        painter.drawEllipse(points.back(), 3.5, 3.5);
    }
}

void CommentItem::setComment(const QString& text, const QRectF& box) {
    text_ = text;
    box_ = box;
    setBounds(box.adjusted(-3, -3, 3, 3));
}

void CommentItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const Colors& theme = colors();
    const QColor border = blended(theme.warning, theme.canvas, 0.45);
    painter->setPen(look().isSelected || look().isStressed ? QPen(theme.accent, 2.5)
                                                           : QPen(border));
    painter->setBrush(blended(theme.warning, theme.canvas, 0.12));
    painter->drawRoundedRect(box_, 3, 3);
    painter->setPen(QPen(border, 1.5));
    for (const double reach : {7, 12}) {
        painter->drawLine(box_.bottomRight() - QPointF(reach, 3),
                          box_.bottomRight() - QPointF(3, reach));
    }
    QFont font = fontFor(TextStyle::Detail);
    font.setPixelSize(14);
    painter->setFont(font);
    painter->setPen(theme.text);
    painter->drawText(box_.adjusted(8, 6, -8, -4), Qt::TextWordWrap, text_);
}

} // namespace waza::editor::graph
