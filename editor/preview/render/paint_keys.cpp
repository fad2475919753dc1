#include "editor/common/style/theme.h"
#include "editor/document/text.h"
#include "editor/preview/input/pad_layout.h"
#include "editor/preview/render/painting.h"

#include <QCoreApplication>
#include <QKeySequence>

#include <algorithm>
#include <cmath>

namespace waza::editor::preview {
namespace {

struct KeyStrip {
    Q_DECLARE_TR_FUNCTIONS(KeyStrip)
};

constexpr double keysScale = 0.85;

QString keyCap(int key) {
    if (key < 0) {
        return KeyStrip::tr("(%1)").arg(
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

enum class KeyLayout : std::uint8_t { Line, ShortLine, Rows };

/// A line may run past `room`. A short one has no spare keys, and counts the controls that it cuts.
std::vector<KeyLabel> layOutKeys(const std::vector<GameKeys::Hint>& hints,
                                 const QFontMetricsF& metrics, double room, KeyLayout layout) {
    std::vector<KeyLabel> labels;
    const bool hasPlayers = hints.front().player != hints.back().player;
    const auto widthOf = [&](const QString& text) {
        return std::max(std::ceil(metrics.horizontalAdvance(text)) + 6, 14.0);
    };
    int row = 0;
    int player = hasPlayers ? 0 : hints.front().player;
    double left = 0;
    double indent = 0;
    for (std::size_t rest = hints.size(); const GameKeys::Hint& hint : hints) {
        std::vector<KeyLabel> group;
        double width = 0;
        const auto add = [&](const QString& text, int key) {
            group.push_back({text, key, 0, width, widthOf(text)});
            width += widthOf(text) + (key == 0 ? 3 : 1);
        };
        const bool isNextPlayer = std::exchange(player, hint.player) != hint.player;
        if (isNextPlayer) {
            add(KeyStrip::tr("P%1").arg(hint.player), 0);
            indent = width;
        }
        for (const int key : hint.keys) {
            if (layout != KeyLayout::ShortLine || !hint.spares.contains(key)) {
                add(keyCap(key), key);
            }
        }
        add(hint.does, 0);
        const QString more = KeyStrip::tr("%1 more").arg(rest--);
        if (layout == KeyLayout::ShortLine &&
            left + width + (rest > 0 ? widthOf(more) : 0) > room) {
            labels.push_back({more, 0, 0, std::max(left, room - widthOf(more)), widthOf(more)});
            break;
        }
        if (layout == KeyLayout::Rows && left > 0 && (isNextPlayer || left + width > room)) {
            ++row;
            left = isNextPlayer ? 0 : indent;
        }
        for (const KeyLabel& label : group) {
            labels.push_back({label.text, label.key, row, left + label.left, label.width});
        }
        left += width;
    }
    return labels;
}

} // namespace

double heightOfKeys(const GameKeys& keys, const QFont& font) {
    return keys.hints().empty() ? 0 : pitchOfKeys(QFontMetricsF(scaledFont(font, keysScale))) + 4;
}

void paintKeys(const Canvas& canvas, const GameKeys& keys, bool isListening,
               std::optional<QPointF> pointer) {
    const std::vector<GameKeys::Hint> hints = keys.hints();
    if (hints.empty()) {
        return;
    }
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), keysScale));
    const QFontMetricsF metrics(painter.font());
    const double pitch = pitchOfKeys(metrics);
    const double room = canvas.rect.width() - 8;
    std::vector<KeyLabel> labels = layOutKeys(hints, metrics, room, KeyLayout::Line);
    if (labels.back().left + labels.back().width > room) {
        const bool isPointedAt = pointer && pointer->y() >= canvas.rect.bottom() - pitch - 4;
        labels =
            layOutKeys(hints, metrics, room, isPointedAt ? KeyLayout::Rows : KeyLayout::ShortLine);
    }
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

void paintInputs(const Canvas& canvas, const std::vector<InputRow>& rows) {
    constexpr int mostTicksTold = 99;
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setFont(scaledFont(painter.font(), keysScale));
    const QFontMetricsF metrics(painter.font());
    const double pitch = pitchOfKeys(metrics);
    const double counter = metrics.horizontalAdvance(QStringLiteral("99")) + 6;
    // The camera keeps the units, and so their health bars, in the middle.
    const double rightmost = std::max(0.28 * canvas.rect.width(), 100.0);
    const QColor plate = faded(colors().canvas, 205);
    const QString heading = KeyStrip::tr("Inputs");
    QRectF line(6, 2 * pitch + 2, std::max(counter + pitch, metrics.horizontalAdvance(heading) + 8),
                pitch);
    painter.fillRect(line, plate);
    painter.setPen(colors().dimText);
    painter.drawText(line, Qt::AlignCenter, heading);
    for (const InputRow& row : rows) {
        line.translate(0, pitch);
        if (line.bottom() + 2 * pitch >= canvas.rect.bottom()) {
            break;
        }
        painter.fillRect(line, plate);
        painter.setPen(colors().dimText);
        painter.drawText(QRectF(line.topLeft(), QSizeF(counter, pitch)),
                         Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(std::min(row.ticks, mostTicksTold)));
        painter.setPen(colors().text);
        const QStringView arrows = u"↖↑↗←·→↙↓↘";
        painter.drawText(line.adjusted(counter, 0, 0, 0), Qt::AlignCenter,
                         arrows[(row.stick.y() + 1) * 3 + row.stick.x() + 1]);
        double left = line.right() + 1;
        for (const auto& [names, fill, ink] :
             {std::tuple(row.pressed, colors().accent, colors().canvas),
              std::tuple(row.commands, colors().live, colors().canvas),
              std::tuple(row.held, plate, colors().text)}) {
            for (const QString& name : names) {
                const QString text = metrics.elidedText(name, Qt::ElideRight, rightmost - left - 6);
                const QRectF cap(left, line.top() + 1, metrics.horizontalAdvance(text) + 6,
                                 pitch - 2);
                if (!text.isEmpty() && cap.right() <= rightmost) {
                    painter.fillRect(cap, fill);
                    painter.setPen(ink);
                    painter.drawText(cap, Qt::AlignCenter, text);
                    left = cap.right() + 1;
                }
            }
        }
    }
    painter.restore();
}

} // namespace waza::editor::preview
