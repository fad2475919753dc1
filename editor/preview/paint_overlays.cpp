#include "editor/common/assets.h"
#include "editor/common/theme.h"
#include "editor/document/text.h"
#include "editor/preview/pad_layout.h"
#include "editor/preview/painting.h"

#include <QCoreApplication>
#include <QKeySequence>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace waza::editor::preview {
namespace {

struct Overlay {
    Q_DECLARE_TR_FUNCTIONS(Overlay)
};

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

constexpr double keysScale = 0.85;

QFont scaledFont(QFont font, double scale, bool isBold = false) {
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * scale));
    font.setBold(isBold);
    return font;
}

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
    const QRectF body = canvas.fromArena.mapRect(figure.bounds());
    return {std::round(body.center().x()), std::round(body.top() - 6 * canvas.zoom() - 8)};
}

std::pair<QString, QColor> wordsOf(const DamageNumber& number) {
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

QString keyCap(int key) {
    if (key < 0) {
        return Overlay::tr("(%1)").arg(
            fromUtf8(padButtonNames.at(static_cast<std::size_t>(buttonOfPadKey(key)))));
    }
    static const std::map<int, QString> arrows{{Qt::Key_Left, QStringLiteral("←")},
                                               {Qt::Key_Right, QStringLiteral("→")},
                                               {Qt::Key_Up, QStringLiteral("↑")},
                                               {Qt::Key_Down, QStringLiteral("↓")}};
    const auto arrow = arrows.find(key);
    return arrow == arrows.end() ? QKeySequence(key).toString(QKeySequence::NativeText)
                                 : arrow->second;
}

/// A key cap, or with no `key` the words after some, laid out from the left of its row.
struct KeyLabel {
    QString text;
    int key = 0;
    int row = 0;
    double left = 0;
    double width = 0;
};

double pitchOfKeys(const QFontMetricsF& metrics) {
    return std::ceil(metrics.height()) + 3;
}

std::vector<KeyLabel> layOutKeys(const std::vector<GameKeys::Hint>& hints,
                                 const QFontMetricsF& metrics, double room) {
    std::vector<KeyLabel> labels;
    const bool hasPlayers = hints.front().player != hints.back().player;
    int row = -1;
    int player = 0;
    double left = 0;
    double indent = 0;
    for (const GameKeys::Hint& hint : hints) {
        std::vector<KeyLabel> group;
        double width = 0;
        const auto add = [&](const QString& text, int key) {
            const double wide = std::max(std::ceil(metrics.horizontalAdvance(text)) + 6, 14.0);
            group.push_back({text, key, 0, width, wide});
            width += wide + (key == 0 ? 3 : 1);
        };
        if (hasPlayers && hint.player != player) {
            add(Overlay::tr("P%1").arg(hint.player), 0);
        }
        for (const int key : hint.keys) {
            add(keyCap(key), key);
        }
        add(hint.does, 0);
        if (std::exchange(player, hint.player) != hint.player) {
            ++row;
            left = 0;
            indent = hasPlayers ? group[1].left : 0;
        } else if (left + width > room) {
            ++row;
            left = indent;
        }
        for (const KeyLabel& label : group) {
            labels.push_back({label.text, label.key, row, left + label.left, label.width});
        }
        left += width;
    }
    return labels;
}

} // namespace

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
    for (const LiveShape& shape : scene.shapes) {
        const bool isHurt = shape.use == LiveShape::Use::Hurt;
        const QColor color = trackColor(isHurt ? "HurtBox" : "HitBox");
        canvas.painter.setRenderHint(QPainter::Antialiasing,
                                     shape.form != LiveShape::Form::Box || shape.direction != 0);
        // The light theme's grass is as green as a hurt box.
        const QColor hurtLine =
            currentTheme() == Theme::Dark ? faded(color, 190) : color.darker(190);
        canvas.painter.setPen(QPen(isHurt ? hurtLine : color, 1));
        canvas.painter.setBrush(faded(color, isHurt ? 18 : 70));
        canvas.painter.drawPath(canvas.fromArena.map(outlineOf(shape)));
    }
    canvas.painter.setRenderHint(QPainter::Antialiasing);
}

void paintHealth(const Canvas& canvas, const Figure& figure) {
    if (figure.fullHp <= 0 || (figure.hp <= 0 && figure.lostLately <= 0)) {
        return;
    }
    QPainter& painter = canvas.painter;
    const double half =
        std::round(std::clamp((figure.body.width() / 2 + 4) * canvas.zoom(), 14.0, 48.0));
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
        const QString text = Overlay::tr("%1 hits").arg(figure.combo);
        const double aside = half + 5 + painter.fontMetrics().horizontalAdvance(text) / 2.0;
        const double behind = canvas.fromArena.m11() * figure.facing < 0 ? aside : -aside;
        paintLoudText(painter, bar.center() + QPointF(behind, 4), text, QColor(0xffb340));
        painter.restore();
    }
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
    const QPointF corner = overhead(canvas, figure) - QPointF(size.width() / 2, size.height() + 4);
    const QColor color = nameColor(figure.state.toStdString());
    paintPlate(painter, {corner, size}, text,
               currentTheme() == Theme::Dark ? color.lighter(125) : color.darker(135));
    painter.restore();
}

void paintPointer(const Canvas& canvas, const Figure& figure) {
    const QRectF body = canvas.fromArena.mapRect(figure.bounds());
    if (body.intersects(canvas.rect) || figure.hp <= 0) {
        return;
    }
    const QRectF inside = canvas.rect.adjusted(10, 10, -10, -10);
    const QPointF at(qBound(inside.left(), body.center().x(), std::max(inside.right(), 10.0)),
                     qBound(inside.top(), body.center().y(), std::max(inside.bottom(), 10.0)));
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
        QPointF foot = canvas.fromArena.map(number.at);
        if (const Figure* figure = scene.figureOf(number.unit)) {
            foot = overhead(canvas, *figure) - QPointF(0, lift);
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

double heightOfKeys(const GameKeys& keys, const QFont& font, double width) {
    const std::vector<GameKeys::Hint> hints = keys.hints();
    if (hints.empty()) {
        return 0;
    }
    const QFontMetricsF metrics(scaledFont(font, keysScale));
    return (layOutKeys(hints, metrics, width - 8).back().row + 1) * pitchOfKeys(metrics) + 4;
}

void paintKeys(const Canvas& canvas, const GameKeys& keys, bool isListening) {
    const std::vector<GameKeys::Hint> hints = keys.hints();
    if (hints.empty()) {
        return;
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), keysScale));
    const QFontMetricsF metrics(painter.font());
    const std::vector<KeyLabel> labels = layOutKeys(hints, metrics, canvas.rect.width() - 8);
    const double pitch = pitchOfKeys(metrics);
    const double top = canvas.rect.bottom() - (labels.back().row + 1) * pitch - 1;
    painter.fillRect(QRectF(QPointF(0, top - 3), canvas.rect.bottomRight()),
                     faded(colors().canvas, 215));
    painter.setOpacity(isListening ? 1 : 0.85);
    for (const KeyLabel& label : labels) {
        const QRectF place(6 + label.left, top + label.row * pitch, label.width, pitch - 2);
        if (label.key != 0) {
            // The light theme's raised colour is that of the strip.
            const QColor cap = currentTheme() == Theme::Dark ? colors().raised : colors().line;
            painter.fillRect(place, keys.isDown(label.key) ? colors().accent : cap);
        }
        painter.setPen(label.key != 0 ? colors().text : colors().dimText);
        painter.drawText(place, Qt::AlignCenter, label.text);
    }
    painter.restore();
}

void paintInputs(const Canvas& canvas, const std::vector<InputRow>& rows, double bottom) {
    constexpr int mostRows = 12;
    constexpr int mostTicksTold = 99;
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), keysScale));
    const QFontMetricsF metrics(painter.font());
    const double pitch = pitchOfKeys(metrics);
    const double counter = metrics.horizontalAdvance(QStringLiteral("99")) + 4;
    for (int index = 0; index < std::min<qsizetype>(std::ssize(rows), mostRows); ++index) {
        const double top = (index + 2) * pitch + 4;
        if (top + pitch >= bottom) {
            break;
        }
        const InputRow& row = rows[index];
        QString released;
        for (const QString& button : row.released) {
            released += Overlay::tr("%1 up").arg(button) + u' ';
        }
        const std::array words{std::pair(row.pressed.join(u' '), colors().text),
                               std::pair(released.trimmed(), colors().dimText),
                               std::pair(row.commands.join(u' '), colors().live)};
        double left = 6 + counter + pitch + 4;
        double right = left;
        for (const auto& [text, color] : words) {
            right += text.isEmpty() ? 0 : metrics.horizontalAdvance(text) + 6;
        }
        painter.fillRect(QRectF(6, top, right - 6, pitch - 1), faded(colors().canvas, 205));
        painter.setPen(colors().dimText);
        painter.drawText(QRectF(6, top, counter, pitch - 1), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(std::min(row.ticks, mostTicksTold)));
        painter.setPen(colors().text);
        const QStringView arrows = u"↖↑↗←·→↙↓↘";
        painter.drawText(QRectF(8 + counter, top, pitch, pitch - 1), Qt::AlignCenter,
                         arrows[(row.stick.y() + 1) * 3 + row.stick.x() + 1]);
        for (const auto& [text, color] : words) {
            painter.setPen(color);
            painter.drawText(QRectF(left, top, right - left, pitch - 1),
                             Qt::AlignVCenter | Qt::TextSingleLine, text);
            left += text.isEmpty() ? 0 : metrics.horizontalAdvance(text) + 6;
        }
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
