#include "editor/debugger/phrase_list.h"

#include "editor/common/theme.h"
#include "editor/document/text.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace waza::editor {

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
    const QStyle* style = item.widget == nullptr ? QApplication::style() : item.widget->style();
    QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget)
                     .adjusted(3, 0, -2, 0);
    const QString text = std::exchange(item.text, {});
    if (item.state.testFlag(QStyle::State_Selected)) {
        QColor tint = colors().accent;
        tint.setAlpha(70);
        item.backgroundBrush = tint;
    }
    item.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const QVariant own = index.data(Qt::ForegroundRole);
    const QStringList parts = text.split(u'`');
    const QColor strong = own.isValid() ? own.value<QBrush>().color() : colors().text;
    const QColor weak = own.isValid() || parts.size() == 1 ? strong : colors().dimText;
    painter->save();
    painter->setOpacity(index.data(faintRole).toBool() ? 0.7 : 1);
    for (qsizetype i = 0; i < parts.size() && room.width() > 0; ++i) {
        const bool isName = i % 2 == 1;
        QFont font = item.font;
        font.setBold(font.bold() || (isName && own.isValid()));
        const QFontMetrics metrics(font);
        painter->setFont(font);
        painter->setPen(isName ? strong : weak);
        painter->drawText(room, static_cast<int>(item.displayAlignment) | Qt::TextSingleLine,
                          metrics.elidedText(parts[i], Qt::ElideRight, room.width()));
        room.setLeft(room.left() + metrics.horizontalAdvance(parts[i]));
    }
    painter->restore();
}

QSize PhraseDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width() + 6,
            rowHeight(option.fontMetrics)};
}

QToolButton* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + QStringLiteral(".button"));
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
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
