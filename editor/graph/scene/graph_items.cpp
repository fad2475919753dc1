#include "editor/graph/scene/graph_items.h"

#include "editor/common/style/theme.h"
#include "editor/graph/scene/graph_style.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace waza::editor::graph {

double zoomOf(const QPainter& painter) {
    return QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter.worldTransform());
}

void paintHatching(QPainter& painter, const QRectF& box, double radius) {
    QColor color = colors().error;
    painter.setPen(QPen(color, std::max(2.0, 1.2 / zoomOf(painter)), Qt::DashLine));
    color.setAlpha(120);
    painter.setBrush(QBrush(color, Qt::BDiagPattern));
    painter.drawRoundedRect(box, radius, radius);
}

double paintFitted(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                   const QColor& color, Qt::Alignment alignment) {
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
