#include "editor/debugger/phrase_list.h"

#include "editor/common/style/theme.h"
#include "editor/document/text.h"

#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

const QStyle& styleOf(const QStyleOptionViewItem& item) {
    return item.widget == nullptr ? *QApplication::style() : *item.widget->style();
}

QRect roomForText(const QStyleOptionViewItem& item) {
    return styleOf(item)
        .subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget)
        .adjusted(4, 0, -3, 0);
}

QColor tintOf(const QStyleOptionViewItem& item) {
    QColor tint = colors().accent;
    tint.setAlpha(item.state.testFlag(QStyle::State_Selected) ? 60 : 0);
    return tint;
}

void layOutPhrase(QTextLayout& layout, const QString& text, const QStyleOptionViewItem& item,
                  const QModelIndex& index, int width, bool wraps) {
    const QVariant own = index.data(Qt::ForegroundRole);
    const QStringList parts = text.split(u'`');
    const QColor strong = own.isValid() ? own.value<QBrush>().color() : colors().text;
    const QColor weak = own.isValid() || parts.size() == 1 ? strong : colors().dimText;
    QList<QTextLayout::FormatRange> ranges;
    int start = 0;
    for (const QString& part : parts) {
        const bool isName = ranges.size() % 2 == 1;
        QTextCharFormat format;
        format.setForeground(isName ? strong : weak);
        format.setFontWeight(isName && own.isValid() ? QFont::Bold : QFont::Normal);
        ranges.append({start, static_cast<int>(part.size()), format});
        start += ranges.back().length;
    }
    QTextOption option(item.displayAlignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    layout.setText(parts.join(QString()));
    layout.setFont(item.font);
    layout.setCacheEnabled(true);
    layout.setTextOption(option);
    layout.setFormats(ranges);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, 20));
        line.setPosition(QPoint(0, line.lineNumber() * item.fontMetrics.height()));
    }
    layout.endLayout();
}

} // namespace

QString textOf(const debug::Phrase& phrase) {
    return fromUtf8(say(phrase));
}

QString textOf(const debug::Phrases& phrases) {
    return fromUtf8(say(phrases));
}

QString firstMessage(const Diagnostics& diagnostics) {
    return diagnostics.empty() ? QString() : fromUtf8(diagnostics.front().message());
}

void PhraseDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    // The style would shape the text only to say where it goes.
    const QString text = std::exchange(item.text, {});
    const QRect room = roomForText(item);
    painter->fillRect(item.rect, colors().canvas);
    painter->fillRect(item.rect, tintOf(option));
    item.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
    styleOf(item).drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    if (text.isEmpty()) {
        return;
    }
    QTextLayout layout;
    const bool wraps = overflow_ == Overflow::Wrap || index.data(wrapsRole).toBool();
    layOutPhrase(layout, text, item, index, room.width(), wraps);
    painter->save();
    painter->setClipRect(room, Qt::IntersectClip);
    painter->setOpacity(index.data(faintRole).toBool() ? 0.78 : 1);
    const double excess =
        wraps || layout.lineCount() == 0 ? 0 : layout.lineAt(0).naturalTextWidth() - room.width();
    const bool keepsEnd = excess > 0 && index.data(keepsEndRole).toBool();
    layout.draw(painter, room.topLeft() + QPointF(keepsEnd ? -excess : 0, 1));
    if (excess > 0) {
        const QString dots = QStringLiteral("…");
        const int width = item.fontMetrics.horizontalAdvance(dots) + 1;
        // It ends between two letters.
        const QTextLine line = layout.lineAt(0);
        const double shift = keepsEnd ? -excess : 0;
        const int letter = line.xToCursor((keepsEnd ? width : room.width() - width) - shift,
                                          QTextLine::CursorOnCharacter);
        const int edge = room.left() + qRound(line.cursorToX(letter + (keepsEnd ? 1 : 0)) + shift);
        QRect cut = room;
        keepsEnd ? cut.setRight(edge - 1) : cut.setLeft(edge);
        painter->setOpacity(1);
        painter->fillRect(cut, colors().canvas);
        painter->fillRect(cut, tintOf(option));
        painter->setPen(colors().dimText);
        painter->drawText(cut, dots,
                          Qt::AlignVCenter | (keepsEnd ? Qt::AlignRight : Qt::AlignLeft));
    }
    painter->restore();
}

int PhraseDelegate::wrappedHeight(const QStyleOptionViewItem& option, const QModelIndex& index,
                                  int width) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.rect = {0, 0, width, rowHeight(item.fontMetrics)};
    QTextLayout layout;
    layOutPhrase(layout, item.text, item, index, roomForText(item).width(), true);
    return rowHeight(item.fontMetrics) +
           std::max(layout.lineCount() - 1, 0) * item.fontMetrics.height();
}

QSize PhraseDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width() + 6,
            rowHeight(option.fontMetrics)};
}

void offerChoices(QComboBox& box, const QStringList& choices) {
    bool isSame = choices.size() == box.count();
    for (int i = 0; isSame && i < box.count(); ++i) {
        isSame = choices[i] == box.itemText(i);
    }
    if (!isSame) {
        const QString chosen = box.currentText();
        box.clear();
        box.addItems(choices);
        box.setCurrentIndex(std::max(box.findText(chosen), 0));
    }
}

QHBoxLayout* tightRow(QWidget* owner) {
    auto* row = new QHBoxLayout(owner);
    row->setContentsMargins({});
    row->setSpacing(2);
    return row;
}

} // namespace waza::editor
