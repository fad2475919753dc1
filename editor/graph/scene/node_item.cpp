#include "editor/common/style/theme.h"
#include "editor/graph/scene/graph_items.h"
#include "editor/graph/scene/graph_style.h"

#include <QFontMetricsF>
#include <QPainter>

namespace waza::editor::graph {
namespace {

/// The height on the screen that names keep in the overview, as far as there is room for it.
constexpr double overviewNameHeight = 10;
constexpr double mostNameGrowth = 3.5;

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
    if (look().isUnreached) {
        paintHatching(painter, isFrame ? headOf(node_) : box, radius);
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
    if (node_.blocks) {
        trail(Badge::Blocks);
    }
    if (node_.interrupts) {
        trail(Badge::Interrupts);
    }
    if (node_.isBridge) {
        trail(Badge::Bridge);
    }
    paintFitted(painter, box, node_.title, fontFor(TextStyle::Name), colors().text);
}

} // namespace waza::editor::graph
