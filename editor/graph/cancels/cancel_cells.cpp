#include "editor/graph/cancels/cancel_cells.h"

#include "editor/common/style/theme.h"
#include "editor/document/text.h"
#include "editor/graph/layout/label.h"

#include <QPainter>
#include <QTableWidgetItem>

namespace waza::editor::graph {
namespace {

using PairOutcome = debug::FollowUpVerdict::Outcome;

/// The open frames, as rectangles in a bar that is 1 long.
constexpr int openFramesRole = Qt::UserRole + 2;
constexpr int toneRole = Qt::UserRole + 3;
constexpr int rangeRole = Qt::UserRole + 4;
/// A bool: the first skill also hits where the verdict does not hold.
constexpr int shortRangeRole = Qt::UserRole + 5;

/// Most links are far too late, and were never meant.
constexpr int framesOfNearLink = 3;

enum class Tone : std::uint8_t { Quiet, Good, Warning, Bad };
constexpr std::array toneColors{&Colors::dimText, &Colors::good, &Colors::warning, &Colors::error};

QString triggerText(const std::string& event, const std::string& condition) {
    QStringList parts{fromUtf8(event), shortCondition(fromUtf8(condition))};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString openFramesText(const debug::Cancel& cancel, int length) {
    QStringList frames;
    for (const auto& [first, last] : cancel.frames) {
        if (first == 0 && last == length - 1) {
            frames += CancelCells::tr("any");
        } else {
            frames += first == last ? QString::number(first)
                                    : QStringLiteral("%1–%2").arg(first).arg(last);
        }
    }
    return frames.join(QStringLiteral(", "));
}

struct VerdictWords {
    QString brief;
    QString whole;
    Tone tone = Tone::Quiet;
};

VerdictWords wordsOf(const debug::FollowUpVerdict& verdict, bool isPunish) {
    const int frames = verdict.frames;
    switch (verdict.outcome) {
    case PairOutcome::Untested:
        return {CancelCells::tr("not tried"), CancelCells::tr("It could not be tried.")};
    case PairOutcome::Refused:
        return {CancelCells::tr("refused"), CancelCells::tr("The second skill does not start."),
                isPunish ? Tone::Quiet : Tone::Warning};
    case PairOutcome::Starts:
        return {CancelCells::tr("starts"), CancelCells::tr("The second skill starts.")};
    case PairOutcome::Misses:
        return {CancelCells::tr("misses"), CancelCells::tr("The second skill misses.")};
    case PairOutcome::Late:
        return {CancelCells::tr("%1 late").arg(frames),
                CancelCells::tr("It hits %1 too late.").arg(fromUtf8(debug::framesText(frames))),
                !isPunish && (verdict.cancelFrame || frames <= framesOfNearLink) ? Tone::Warning
                                                                                 : Tone::Quiet};
    case PairOutcome::Guaranteed:
        if (isPunish) {
            return {CancelCells::tr("punishes +%1").arg(frames),
                    CancelCells::tr("It punishes. Frames to spare: %1.").arg(frames), Tone::Bad};
        }
        return {CancelCells::tr("lands +%1").arg(frames),
                CancelCells::tr("It lands before the opponent can act. Frames to spare: %1.")
                    .arg(frames),
                Tone::Good};
    case PairOutcome::Combos:
        break;
    }
    return {CancelCells::tr("combos +%1").arg(frames),
            CancelCells::tr("It combos. Frames to spare: %1.").arg(frames), Tone::Good};
}

void paintCellButton(QPainter& painter, const QStyleOptionViewItem& option, const QString& text) {
    QStyleOptionButton button;
    button.palette = option.palette;
    button.fontMetrics = option.fontMetrics;
    button.state = QStyle::State_Enabled | QStyle::State_Raised;
    button.state.setFlag(QStyle::State_MouseOver, option.state.testFlag(QStyle::State_MouseOver));
    if (option.state.testFlag(QStyle::State_Selected)) {
        button.state |= QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange;
    }
    button.text = text;
    button.rect = QStyle::alignedRect(option.direction, Qt::AlignCenter,
                                      {option.rect.width() - 12, option.fontMetrics.height() + 12},
                                      option.rect);
    option.widget->style()->drawControl(QStyle::CE_PushButton, &button, &painter);
}

void describeCell(QTableWidgetItem& cell, const QString& story) {
    cell.setData(Qt::AccessibleDescriptionRole, story);
    cell.setToolTip(plainToolTip(story));
}

} // namespace

QSize CancelCells::cellSize(const QFontMetrics& metrics) {
    return {26 * metrics.averageCharWidth(), 3 * metrics.height() + 11};
}

QTableWidgetItem* CancelCells::cellOf(const debug::SkillPair& pair, bool isPunish) {
    QStringList ways;
    QStringList story;
    QVariantList bar;
    const double length = pair.first->length;
    for (const debug::Cancel& cancel : pair.cancels) {
        const QString frames = openFramesText(cancel, pair.first->length);
        const QString trigger = triggerText(cancel.event, cancel.condition);
        ways += (frames + u' ' + trigger).trimmed();
        story += tr("cancel, frames: %1").arg(ways.back());
        for (const auto& [first, last] : cancel.frames) {
            bar += QRectF(first / length, 0, (last + 1 - first) / length, 1);
        }
    }
    for (const model::Transition* link : pair.links) {
        const QString trigger = triggerText(link->on, link->when.text);
        story += isPunish ? trigger : tr("link %1").arg(trigger).trimmed();
        if (pair.cancels.empty()) {
            ways += story.back();
        }
    }
    ways.removeDuplicates();
    story.removeDuplicates();
    auto* cell = new QTableWidgetItem(fromUtf8(pair.second->name));
    cell->setData(wayRole, ways.join(QStringLiteral("; ")));
    cell->setData(openFramesRole, bar);
    describeCell(*cell, QStringLiteral("%1 → %2 (%3)")
                            .arg(fromUtf8(pair.first->name), cell->text(),
                                 story.join(QStringLiteral("; "))));
    return cell;
}

QTableWidgetItem* CancelCells::addingCell() {
    auto* cell = new QTableWidgetItem;
    cell->setData(wayRole, tr("+ Add follow-up…"));
    describeCell(*cell, tr("Click to add a follow-up: a new move, or an attack that cannot follow "
                           "this skill yet."));
    return cell;
}

QTableWidgetItem* CancelCells::headerOf(const model::Skill& first, QFont font) {
    // A header cuts off what does not fit, and is bold while its row is chosen.
    constexpr int margins = 12;
    const int room = cellSize(QFontMetrics(font)).width() - margins;
    font.setBold(true);
    const QString name = fromUtf8(first.name);
    auto* header = new QTableWidgetItem(QFontMetrics(font).elidedText(name, Qt::ElideMiddle, room));
    header->setData(Qt::AccessibleTextRole, name);
    header->setToolTip(plainToolTip(name));
    return header;
}

void CancelCells::showVerdict(QTableWidgetItem& cell, const debug::FollowUpVerdict& verdict,
                              bool isPunish) {
    VerdictWords words = wordsOf(verdict, isPunish);
    if (const std::optional<debug::FollowUpVerdict::Range>& range = verdict.range) {
        const QString pixels = range->farthest
                                   ? tr("%1–%2 px").arg(range->nearest).arg(*range->farthest)
                                   : tr("%1+ px").arg(range->nearest);
        words.whole = tr("%1 This applies at a distance of %2.").arg(words.whole, pixels);
        // A range on every cell would hide those that matter.
        if (verdict.outcome >= PairOutcome::Guaranteed || !verdict.holdsInFullReach) {
            cell.setData(rangeRole, pixels);
        }
        cell.setData(shortRangeRole, words.tone == Tone::Good && !verdict.holdsInFullReach);
    }
    cell.setData(verdictRole, words.brief);
    cell.setData(toneRole, static_cast<int>(words.tone));
    QStringList story{cell.data(Qt::AccessibleDescriptionRole).toString(), words.whole};
    for (const debug::Phrase& reason : verdict.why) {
        story += QStringLiteral("• ") + fromUtf8(say(reason)).remove(u'`');
    }
    describeCell(cell, story.join(u'\n'));
}

void CancelCells::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    if (!index.data(wayRole).isValid()) {
        return;
    }
    if (!index.data().isValid()) {
        paintCellButton(*painter, option, index.data(wayRole).toString());
        return;
    }
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    const QRect card = option.rect.adjusted(1, 1, -2, -2);
    painter->save();
    painter->setPen(isChosen ? colors().accent : colors().line);
    painter->setBrush(colors().surface);
    painter->drawRect(card);

    const int height = option.fontMetrics.height();
    // `kept` is room at the left for another text.
    const auto write = [&](int line, const QString& text, const QColor& color, int kept = 0) {
        const QRect room(card.left() + 4 + kept, card.top() + 2 + line * height,
                         card.width() - 8 - kept, height);
        painter->setPen(color);
        // The names of a set of animations often differ only at their ends.
        painter->drawText(room, kept > 0 ? Qt::AlignRight : Qt::AlignLeft,
                          painter->fontMetrics().elidedText(
                              text, line == 0 ? Qt::ElideMiddle : Qt::ElideRight, room.width()));
    };
    const QString verdict = index.data(verdictRole).toString();
    write(1, index.data(wayRole).toString(), colors().dimText);
    write(2, verdict, colors().*toneColors.at(index.data(toneRole).toUInt()));
    write(2, index.data(rangeRole).toString(),
          index.data(shortRangeRole).toBool() ? colors().warning : colors().dimText,
          option.fontMetrics.horizontalAdvance(verdict) + 3);
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    write(0, index.data().toString(), colors().text);

    const QRectF bar(card.left() + 4, card.bottom() - 3, card.width() - 7, 3);
    const QVariantList parts = index.data(openFramesRole).toList();
    if (!parts.isEmpty()) {
        painter->fillRect(bar, colors().line);
    }
    for (const QVariant& part : parts) {
        const QRectF open = part.toRectF();
        painter->fillRect(QRectF(bar.left() + open.left() * bar.width(), bar.top(),
                                 std::max(open.width() * bar.width(), 2.0), bar.height()),
                          trackColor("Window"));
    }
    painter->restore();
}

} // namespace waza::editor::graph
