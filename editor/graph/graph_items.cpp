#include "editor/graph/graph_items.h"

#include "editor/common/theme.h"
#include "editor/graph/graph_style.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace waza::editor::graph {
namespace {

constexpr double dimmedShare = 0.22;
/// Below this zoom small text is noise: it is left out, and names grow so as to stay legible.
constexpr double overviewZoom = 0.52;
/// The height on the screen that names then keep, as far as there is room for it.
constexpr double overviewNameHeight = 10;
constexpr double mostNameGrowth = 3.5;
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
    // Names that start alike mostly differ at the end.
    const QString shown =
        metrics.elidedText(text, font.bold() ? Qt::ElideMiddle : Qt::ElideRight, box.width() + 1);
    painter.setFont(font);
    painter.setPen(color);
    const int flags = static_cast<int>(alignment.toInt()) | Qt::AlignVCenter | Qt::TextSingleLine;
    painter.drawText(box, flags | Qt::TextDontClip, shown);
    return metrics.horizontalAdvance(shown);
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

/// How many times its usual size a name is drawn in the overview.
double nameGrowthOf(const Node& node, double zoom) {
    const double room = node.box.width() + (node.shape == Node::Shape::Frame ? 0 : 2 * node.room);
    const double wanted = overviewNameHeight / zoom / fontFor(TextStyle::Name).pixelSize();
    const double most = (room - nodeMargin) / widthOfText(node.title + u' ', TextStyle::Name);
    return std::clamp(std::min(wanted, most), 1.0, mostNameGrowth);
}

} // namespace

QRectF bodyOf(const Node& node, double zoom) {
    if (zoom >= overviewZoom || node.shape == Node::Shape::Frame) {
        return node.box;
    }
    const double growth = nameGrowthOf(node, zoom);
    const QSizeF name(
        std::min(widthOfText(node.title + u' ', TextStyle::Name) * growth + nodeMargin,
                 node.box.width() + 2 * node.room),
        20 * growth);
    QRectF body({}, node.box.size().expandedTo(name));
    body.moveCenter(node.box.center());
    return body;
}

QRectF headOf(const Node& node) {
    return node.shape == Node::Shape::Frame
               ? QRectF(node.box.topLeft(), QSizeF(node.box.width(), 2 * gridStep))
               : node.box;
}

QPointF handleOf(const Node& node) {
    return {node.box.right(), headOf(node).center().y()};
}

void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, const QColor& color,
                    double growth) {
    const QPointF back = toward(tip, from, arrowLength * growth) - tip;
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
    setBounds(node.box.adjusted(-node.room, 0, node.room, 0) + QMarginsF(40, 40, 40, 40));
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setOpacity(look().isDimmed ? 0.3 : 1);
    const double zoom = zoomOf(*painter);
    const QRectF body = bodyOf(node_, zoom);
    paintBody(*painter, body);
    zoom < overviewZoom ? paintLargeName(*painter, zoom) : paintText(*painter);
    painter->setOpacity(1);
    if (zoom < overviewZoom && node_.origin == model::Origin::Overridden) {
        paintOverride(*painter, body.bottomRight(), zoom);
    }
    if (look().hasBreakpoint) {
        paintBreakpoint(*painter, body.topLeft(), zoom);
    }
    if (look().problem) {
        paintProblem(*painter, body.topRight(), *look().problem, zoom);
    }
    if (look().isHovered) {
        painter->setPen(QPen(colors().canvas, 2));
        painter->setBrush(colors().accent);
        const QPointF handle(body.right(), handleOf(node_).y());
        painter->drawEllipse(handle, 8, 8);
        painter->drawLine(handle - QPointF(4, 0), handle + QPointF(4, 0));
        painter->drawLine(handle - QPointF(0, 4), handle + QPointF(0, 4));
    }
}

void NodeItem::paintBody(QPainter& painter, const QRectF& box) const {
    const Colors& theme = colors();
    const QColor color = colorOf(node_);
    const double boldness = std::max(1.0, 0.6 / std::max(zoomOf(painter), 0.2));
    const bool isFrame = node_.shape == Node::Shape::Frame;
    const double radius = node_.shape == Node::Shape::AnyState ? 16 : 7;
    const auto outline = [&](QPen pen, double out) {
        pen.setWidthF(pen.widthF() * boldness);
        out *= boldness;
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
    const double resting = node_.origin == model::Origin::Inherited ? 0.06 : 0.22;
    const double tint = look().isOpen ? 0.4 : resting;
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

void NodeItem::paintLargeName(QPainter& painter, double zoom) const {
    const bool isFrame = node_.shape == Node::Shape::Frame;
    const QRectF box = isFrame ? headOf(node_).adjusted(4, 0, 0, gridStep) : bodyOf(node_, zoom);
    QFont font = fontFor(TextStyle::Name);
    font.setPixelSize(static_cast<int>(font.pixelSize() * nameGrowthOf(node_, zoom)));
    // At this size the strokes of a bold Chinese character run together.
    font.setBold(
        std::ranges::none_of(node_.title, [](QChar c) { return c.script() == QChar::Script_Han; }));
    paintFitted(painter, box.adjusted(nodeMargin / 2.0, 0, -nodeMargin / 2.0, 0), node_.title, font,
                colors().text, isFrame ? Qt::AlignLeft : Qt::AlignHCenter);
}

void NodeItem::paintText(QPainter& painter) const {
    QRectF box = headOf(node_).adjusted(nodeMargin, 0, -nodeMargin, 0);
    const QString detail = look().skill.isEmpty() ? node_.detail : look().skill;
    const bool isFrame = node_.shape == Node::Shape::Frame;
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
    if (node_.origin != model::Origin::Own) {
        trail(node_.origin == model::Origin::Inherited ? Badge::Inherited : Badge::Overridden);
    }
    if (node_.isSealed) {
        trail(Badge::Sealed);
    }
    if (node_.isBridge) {
        trail(Badge::Bridge);
    }
    paintFitted(painter, box, node_.title, fontFor(TextStyle::Name), colors().text);
}

void EdgeItem::setEdge(const Edge& edge, const Node& target) {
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
    if (edge_.rank > 0) {
        paintNumber(along(points, 8), QString::number(edge_.rank), color());
    }
    if (look().timesTaken > 0) {
        paintNumber(along(points, 28), QStringLiteral("×%1").arg(look().timesTaken), colors().live);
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
