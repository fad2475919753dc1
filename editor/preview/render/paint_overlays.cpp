#include "editor/common/assets.h"
#include "editor/common/style/theme.h"
#include "editor/document/text.h"
#include "editor/preview/render/painting.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace waza::editor::preview {
namespace {

struct Overlay {
    Q_DECLARE_TR_FUNCTIONS(Overlay)
};

constexpr double badgeSize = 18;

void paintPlate(QPainter& painter, const QRectF& plate, const QString& text, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors().canvas, 205));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintLoudText(QPainter& painter, QPointF middle, const QString& text, const QColor& color) {
    const QPointF start(
        std::round(middle.x() - painter.fontMetrics().horizontalAdvance(text) / 2.0),
        std::round(middle.y()));
    painter.setPen(QColor(0x14161f));
    for (const QPoint offset :
         {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1), QPoint(1, 2)}) {
        painter.drawText(start + offset, text);
    }
    painter.setPen(color);
    painter.drawText(start, text);
}

/// The middle of the top of its health bar.
QPointF overhead(const Canvas& canvas, const Figure& figure) {
    const QRectF body = figure.pixelsIn(canvas.lens);
    const double clearance = (figure.model ? 16 : 6) * canvas.scaleAt(figure);
    return {std::round(body.center().x()), std::round(body.top() - clearance - 8)};
}

/// What its row of statuses takes above the health bar.
double heightOfStatuses(const Figure& figure) {
    return figure.statuses.empty() ? 0 : badgeSize + 4;
}

QString labelOf(const StatusBadge& badge) {
    QStringList parts;
    if (badge.stacks > 1) {
        parts << QStringLiteral("×%1").arg(badge.stacks);
    }
    if (badge.secondsLeft) {
        // Rounded up, so that a status that is still there never shows 0.
        parts << Overlay::tr("%1 s").arg(std::ceil(*badge.secondsLeft * 10 - 1e-6) / 10, 0, 'f', 1);
    }
    return parts.join(u' ');
}

/// With no picture, the first letter of its name.
void paintIcon(const Canvas& canvas, const StatusBadge& badge, const QRectF& square) {
    QPainter& painter = canvas.painter;
    if (const Assets::Picture* picture =
            canvas.assets.sprite(badge.icon.sheet, badge.icon.sprite)) {
        QRectF place({}, QSizeF(picture->pixmap.size()).scaled(square.size(), Qt::KeepAspectRatio));
        place.moveCenter(square.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              picture->pixmap.width() > place.width());
        painter.drawPixmap(place.toRect(), picture->pixmap);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(nameColor(badge.name.toStdString()));
    painter.drawRoundedRect(square, 3, 3);
    painter.setPen(colors().canvas);
    painter.drawText(square, Qt::AlignCenter, badge.name.left(1).toUpper());
}

/// Empty for a hit or a heal.
QString noticeOf(const DamageNumber& number) {
    switch (number.type) {
    case EventType::Bounce:
        return Overlay::tr("bounce");
    case EventType::Clash:
        return Overlay::tr("clash");
    case EventType::StatusResisted:
        return Overlay::tr("immune to %1").arg(number.word);
    case EventType::CornerPush:
        return Overlay::tr("corner push");
    default:
        return number.result == Reason::GrabBroken ? Overlay::tr("grab broken") : QString();
    }
}

std::pair<QString, QColor> wordsOf(const DamageNumber& number) {
    if (const QString notice = noticeOf(number); !notice.isEmpty()) {
        return {notice, QColor(0xbfeaff)};
    }
    QString text = fromUtf8(number.damage.toString());
    QColor color(0xffe27a);
    if (number.type == EventType::Heal) {
        text.prepend(u'+');
        color = QColor(0x7df0a0);
    } else if (number.type == EventType::HitCancelled) {
        text = number.word.isEmpty() ? Overlay::tr("cancelled") : number.word;
        color = QColor(0xe2c4ff);
    } else if (number.result == Reason::Guard) {
        text = number.damage == 0 ? Overlay::tr("guard") : Overlay::tr("%1 guard").arg(text);
        color = QColor(0x9fd4ff);
    } else if (number.result == Reason::Armor) {
        text = Overlay::tr("%1 armour").arg(text);
        color = QColor(0xffb066);
    }
    return {text, color};
}

} // namespace

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QFont scaledFont(QFont font, double scale, bool isBold) {
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * scale));
    font.setBold(isBold);
    return font;
}

QPainterPath outlineOf(const LiveShape& shape) {
    const QRectF box = toQt(shape.box);
    QPainterPath path;
    if (shape.form == LiveShape::Form::Box) {
        path.addRect(box);
        if (shape.direction != 0) {
            const QPointF middle = box.center();
            return QTransform::fromTranslate(middle.x(), middle.y())
                .rotate(shape.direction.toDouble())
                .map(path.translated(-middle));
        }
    } else if (shape.form == LiveShape::Form::Circle) {
        path.addEllipse(box);
    } else {
        // Qt's angles run anticlockwise.
        path.moveTo(box.center());
        path.arcTo(box, -(shape.direction + shape.spread / 2).toDouble(), shape.spread.toDouble());
        path.closeSubpath();
    }
    return path;
}

void paintShapes(const Canvas& canvas, const Scene& scene) {
    const auto chooseColors = [&](LiveShape::Use use, std::int64_t id) {
        const bool isHurt = use == LiveShape::Use::Hurt;
        const QColor color = trackColor(isHurt ? "HurtBox" : "HitBox");
        // The light theme's grass is as green as a hurt box.
        const QColor hurtLine =
            currentTheme() == Theme::Dark ? faded(color, 190) : color.darker(190);
        canvas.painter.setPen(QPen(isHurt ? hurtLine : color, 1));
        canvas.painter.setBrush(faded(color, isHurt || scene.areas.contains(id) ? 18 : 70));
    };
    for (const LiveShape& shape : scene.shapes) {
        canvas.painter.setRenderHint(QPainter::Antialiasing,
                                     shape.form != LiveShape::Form::Box || shape.direction != 0);
        chooseColors(shape.use, shape.id);
        canvas.painter.drawPath(canvas.fromArena.map(outlineOf(shape)));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    for (const LiveSolid& solid : scene.solids) {
        chooseColors(solid.use, solid.id);
        // A body stands round its model all the time, and must not veil it.
        if (solid.source == 0) {
            canvas.painter.setPen(faded(canvas.painter.pen().color(), 110));
            canvas.painter.setBrush(Qt::NoBrush);
        }
        paintVolume(canvas.painter, canvas.lens, volumeOf(scene.arena.kind, solid));
    }
}

void paintHealth(const Canvas& canvas, const Figure& figure) {
    if (figure.fullHp <= 0 || (figure.hp <= 0 && figure.lostLately <= 0)) {
        return;
    }
    QPainter& painter = canvas.painter;
    const double half =
        std::round(std::clamp((figure.body.width() / 2 + 4) * canvas.scaleAt(figure), 14.0, 48.0));
    const QRectF bar(overhead(canvas, figure) - QPointF(half, 0), QSizeF(2 * half, 4));
    const auto fillTo = [&](double hp, const QColor& color) {
        const double width = std::ceil(bar.width() * std::clamp(hp / figure.fullHp, 0.0, 1.0));
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(width, bar.height())), color);
    };
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(0x14161f));
    fillTo(figure.hp + figure.lostLately, QColor(0xfff1d6));
    fillTo(figure.hp, QColor(figure.hp > figure.fullHp * 0.3 ? 0x5fcf8a : 0xff6b5e));
    if (figure.combo > 1) {
        painter.save();
        painter.setFont(scaledFont(painter.font(), 0.95, true));
        const QString text =
            figure.comboDamage
                ? Overlay::tr("%1 hits, %2 damage")
                      .arg(figure.combo)
                      .arg(std::round(figure.comboDamage->toDouble() * 10) / 10, 0, 'g', 12)
                : Overlay::tr("%1 hits").arg(figure.combo);
        const double reach = 5 + painter.fontMetrics().horizontalAdvance(text) / 2.0;
        const double aside = half + reach;
        const QTransform own = figure.footing().toArena() * canvas.fromArena;
        const bool facesLeft = own.map(QLineF(0, 0, 1, 0)).dx() < 0;
        QPointF behind(facesLeft ? aside : -aside, 4);
        // A cornered victim stands at the edge of the view, with no room behind it. In front, the
        // text must clear the attacker's bar.
        const double middle = bar.center().x() + behind.x();
        if (middle - reach < canvas.rect.left() || middle + reach > canvas.rect.right()) {
            behind = {-behind.x(), -9};
        }
        paintLoudText(painter, bar.center() + behind, text, QColor(0xffb340));
        painter.restore();
    }
}

void paintStatuses(const Canvas& canvas, const Figure& figure) {
    if (figure.statuses.empty()) {
        return;
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.8));
    const auto widthOf = [&](const StatusBadge& badge) {
        const int text = painter.fontMetrics().horizontalAdvance(labelOf(badge));
        return badgeSize + (text == 0 ? 0 : text + 5);
    };
    double whole = -2;
    for (const StatusBadge& badge : figure.statuses) {
        whole += widthOf(badge) + 2;
    }
    QPointF corner = overhead(canvas, figure) - QPointF(std::round(whole / 2), badgeSize + 4);
    for (const StatusBadge& badge : figure.statuses) {
        const QRectF plate(corner, QSizeF(widthOf(badge), badgeSize));
        paintPlate(painter, plate, {}, colors().text);
        painter.drawText(plate.adjusted(badgeSize, 0, 0, 0), Qt::AlignCenter, labelOf(badge));
        paintIcon(canvas, badge, {corner + QPointF(1, 1), QSizeF(badgeSize - 2, badgeSize - 2)});
        corner.rx() += plate.width() + 2;
    }
    painter.restore();
}

void paintStateName(const Canvas& canvas, const Figure& figure) {
    if (figure.state.isEmpty()) {
        return;
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.9));
    const QString text = painter.fontMetrics().elidedText(figure.state, Qt::ElideRight, 180);
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 2);
    const QPointF corner = overhead(canvas, figure) -
                           QPointF(size.width() / 2, size.height() + 4 + heightOfStatuses(figure));
    const QColor color = nameColor(figure.state.toStdString());
    paintPlate(painter, {corner, size}, text,
               currentTheme() == Theme::Dark ? color.lighter(125) : color.darker(135));
    painter.restore();
}

void paintPointer(const Canvas& canvas, const Figure& figure) {
    const QRectF body = figure.pixelsIn(canvas.lens);
    if (body.intersects(canvas.rect) || figure.hp <= 0) {
        return;
    }
    const double captions = canvas.painter.fontMetrics().height() + 18;
    const QRectF inside = canvas.rect.adjusted(10, captions, -10, -captions);
    const QPointF at(std::max(inside.left(), std::min(body.center().x(), inside.right())),
                     std::max(inside.top(), std::min(body.center().y(), inside.bottom())));
    QPainter& painter = canvas.painter;
    painter.save();
    painter.translate(at);
    painter.rotate(-QLineF(at, body.center()).angle());
    painter.setPen(colors().canvas);
    painter.setBrush(colors().live);
    painter.drawPolygon(QPolygonF{{6, 0}, {-4, -6}, {-4, 6}});
    painter.restore();
}

void paintNumbers(const Canvas& canvas, const Scene& scene, bool clearsStateNames) {
    QPainter& painter = canvas.painter;
    const QFont plain = painter.font();
    const double lift = 6 + (clearsStateNames ? painter.fontMetrics().height() + 4 : 0);
    painter.save();
    std::vector<QRectF> taken;
    // The newest lies lowest, and pushes the older ones up.
    for (const DamageNumber& number : scene.numbers | std::views::reverse) {
        const auto [text, color] = wordsOf(number);
        const double left = 1 - number.progress;
        painter.setFont(scaledFont(plain, number.progress < 0.1 ? 1.6 : 1.3, true));
        const QFontMetricsF metrics(painter.font());
        QRectF place(0, 0, metrics.horizontalAdvance(text) + 4, metrics.capHeight() + 5);
        QPointF foot = canvas.lens.pixelOf(number.at, number.height);
        if (const Figure* figure = scene.figureOf(number.unit)) {
            foot = overhead(canvas, *figure) - QPointF(0, lift + heightOfStatuses(*figure));
        } else if (!number.unit) {
            const double radius = 22 - 16 * left * left;
            painter.setOpacity(left);
            painter.setPen(QPen(color, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(foot, radius, radius);
            foot.ry() -= 14;
        }
        place.moveCenter(foot);
        place.moveBottom(std::max(foot.y() - (1 - left * left) * 18, place.height()));
        for (const QRectF& other : taken) {
            place.moveBottom(other.intersects(place) ? other.top() : place.bottom());
        }
        taken.push_back(place);
        painter.setOpacity(std::min(1.0, 4 * left));
        paintLoudText(painter, {place.center().x(), place.bottom() - 2}, text, color);
    }
    painter.restore();
}

void paintCaption(const Canvas& canvas, const QString& text, Qt::Alignment where,
                  const QColor& color) {
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), 0.9));
    const QRect room = canvas.rect.toRect().adjusted(12, 8, -12, -8);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    paintPlate(painter,
               painter.boundingRect(room, static_cast<int>(where), shown).adjusted(-6, -2, 6, 2),
               shown, color);
    painter.restore();
}

} // namespace waza::editor::preview
