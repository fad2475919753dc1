#include "editor/common/widgets/line_field.h"

#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/whole_text.h"
#include "editor/document/text.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>

namespace waza::editor {
namespace {

constexpr int affixPadding = 4;
constexpr int suggestionIconSize = 32;
constexpr int suggestionHelpWidth = 380;

/// Writes each suggestion's help, dimly, after it.
class SuggestionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect rest =
            option.rect.adjusted(sizeHint(option, index).width() + affixPadding, 0, 0, 0);
        const bool isMarked = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(isMarked ? option.palette.highlightedText().color() : colors().dimText);
        painter->drawText(rest, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data(Qt::StatusTipRole).toString(),
                                                        Qt::ElideRight, rest.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, affixPadding);
    }
};

/// From where to where across the field its actions' buttons leave room.
std::pair<int, int> spanBetweenButtons(const QLineEdit& field) {
    int start = 0;
    int end = field.width();
    for (const auto* button : field.findChildren<QToolButton*>(Qt::FindDirectChildrenOnly)) {
        if (button->isVisible() && button->x() < button->width() / 2) {
            start = button->geometry().right() + 1;
        } else if (button->isVisible()) {
            end = std::min(end, button->x());
        }
    }
    return {start, end};
}

/// `wholeWidth` is what the field's prefix and text take.
bool cutsText(const QLineEdit& field, int wholeWidth) {
    const auto [start, end] = spanBetweenButtons(field);
    return wholeWidth > end - start;
}

/// Selecting all puts the cursor at the end, which scrolls the start of a long text out of view.
void keepStartInView(QLineEdit& field) {
    const auto size = static_cast<int>(field.text().size());
    if (field.selectionLength() == size && field.cursorPosition() > 0) {
        field.setSelection(size, -size);
    }
}

} // namespace

LineField::LineField(QWidget* parent) : QLineEdit(parent) {
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, [this] { isPending_ = true; });
    connect(this, &QLineEdit::textChanged, this, &LineField::fitMargins);
    connect(this, &QLineEdit::selectionChanged, this, [this] {
        // A selection that the user is still extending keeps its anchor.
        if (QApplication::mouseButtons() == Qt::NoButton &&
            !QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) &&
            cutsText(*this, wholeWidth_)) {
            keepStartInView(*this);
        }
    });
}

void LineField::setValue(const QString& value) {
    value_ = value;
    if (!isPending_) {
        showValue();
    }
}

void LineField::setPending(const QString& text) {
    isPending_ = true;
    if (text != this->text()) {
        setText(text);
    }
}

void LineField::commit() {
    if (std::exchange(isPending_, false)) {
        // The answer comes as setValue(), or as setPending() if the text is refused.
        Q_EMIT committed(text());
        setValue(value_);
    }
}

void LineField::revert() {
    isPending_ = false;
    suggest({});
    showValue();
}

void LineField::showValue() {
    if (text() != value_) {
        const bool wasAllSelected = hasFocus() && selectionLength() == text().size();
        setText(value_);
        setCursorPosition(
            hasFocus() && !cutsText(*this, wholeWidth_) ? static_cast<int>(value_.size()) : 0);
        if (wasAllSelected) {
            selectAll();
        }
    }
}

void LineField::setPrefix(const QString& prefix) {
    if (std::exchange(prefix_, prefix) != prefix) {
        fitMargins();
    }
}

void LineField::setSuffix(const QString& suffix, bool stays) {
    suffixStays_ = stays;
    if (std::exchange(suffix_, suffix) != suffix) {
        fitMargins();
    }
}

void LineField::setOutline(const QColor& color) {
    if (std::exchange(outline_, color) != color) {
        update();
    }
}

QSize LineField::sizeHint() const {
    return {fontMetrics().height() * 2, QLineEdit::sizeHint().height()};
}

void LineField::fitMargins() {
    const auto room = [&](const QString& affix) {
        return affix.isEmpty() ? 0 : fontMetrics().horizontalAdvance(affix) + affixPadding + 1;
    };
    wholeWidth_ = room(prefix_) + room(text().left(width()));
    const int needed = wholeWidth_ + room(suffix_) + 2 * affixPadding;
    // A suffix that stays never cuts a text that would be whole without it.
    const bool showsSuffix = needed <= width() || (suffixStays_ && wholeWidth_ > width() &&
                                                   room(prefix_) + room(suffix_) < width() / 2);
    const QMargins margins(room(prefix_), 0, showsSuffix ? room(suffix_) : 0, 0);
    if (margins != textMargins()) {
        setTextMargins(margins);
    }
    update();
}

void LineField::suggest(const std::vector<Suggestion>& suggestions, int marked) {
    // The list would stand where an input method shows its candidates.
    if (suggestions.empty() || hasPreedit_) {
        if (isSuggesting()) {
            list_->popup()->hide();
        }
        return;
    }
    if (list_ == nullptr) {
        suggestions_ = new QStandardItemModel(this);
        list_ = new QCompleter(suggestions_, this);
        list_->setWidget(this);
        keepInputMethod(*list_);
        list_->setMaxVisibleItems(10);
        list_->popup()->setItemDelegate(new SuggestionDelegate(list_));
        list_->popup()->setFrameStyle(QFrame::Box | QFrame::Plain);
        list_->popup()->setIconSize({suggestionIconSize, suggestionIconSize});
        connect(list_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
                [this](const QModelIndex& index) { takeSuggestion(index.row()); });
    }
    QList<QStandardItem*> items;
    bool hasHelp = false;
    for (const Suggestion& suggestion : suggestions) {
        items.append(new QStandardItem(suggestion.label));
        if (!suggestion.icon.isNull()) {
            items.back()->setIcon(suggestion.icon);
        }
        if (!suggestion.help.isEmpty()) {
            items.back()->setStatusTip(suggestion.help);
            items.back()->setToolTip(plainToolTip(suggestion.help));
            hasHelp = true;
        }
    }
    QPalette raised;
    raised.setColor(QPalette::Base, colors().raised);
    raised.setColor(QPalette::WindowText, colors().line);
    raised.setColor(QPalette::Text, colors().text);
    list_->popup()->setPalette(raised);
    suggestions_->clear();
    suggestions_->appendColumn(items);
    listWidth_ = suggestionHelpWidth / (hasHelp ? 1 : 2);
    placeList();
    if (marked >= 0) {
        list_->popup()->setCurrentIndex(list_->completionModel()->index(marked, 0));
    }
}

void LineField::placeList() {
    QRect clear(0, 0, std::max(width(), listWidth_), height());
    if (note_ != nullptr && note_->isVisible()) {
        const QPoint under = mapFromGlobal(note_->mapToGlobal(note_->rect().bottomLeft()));
        clear.setBottom(std::max(clear.bottom(), under.y()));
    }
    list_->complete(clear);
}

void LineField::keepInView(QWidget& note) {
    if (std::exchange(note_, &note) != &note) {
        note.installEventFilter(this);
    }
}

bool LineField::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == note_ && isSuggesting() &&
        (type == QEvent::Show || type == QEvent::Hide || type == QEvent::Move ||
         type == QEvent::Resize)) {
        placeList();
    }
    return QLineEdit::eventFilter(watched, event);
}

bool LineField::isSuggesting() const {
    return list_ != nullptr && list_->popup()->isVisible();
}

bool LineField::takeFromList(bool orFirst) {
    if (!isSuggesting()) {
        return false;
    }
    const int marked = list_->popup()->currentIndex().row();
    list_->popup()->hide();
    if (marked < 0 && !orFirst) {
        return false;
    }
    takeSuggestion(std::max(marked, 0));
    return true;
}

bool LineField::event(QEvent* event) {
    if (event->type() == QEvent::InputMethod) {
        hasPreedit_ = !static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty();
        if (hasPreedit_) {
            suggest({});
        }
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab) {
        if (takeFromList(suggestsWords()) && suggestsWords()) {
            event->accept();
            return true;
        }
        // Before the focus moves, since the value may bring new fields that come next.
        commit();
    }
    if (event->type() == QEvent::ShortcutOverride) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Save) || key->matches(QKeySequence::SaveAs) ||
            key->matches(QKeySequence::Quit)) {
            commit();
        } else if (!isPending_ &&
                   (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            // With nothing typed, these are the document's.
            event->ignore();
            return true;
        } else if (isPending_ && key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::ToolTip && cutsText(*this, wholeWidth_)) {
        showWholeText(*this, *event, text());
        return true;
    }
    const bool isHandled = QLineEdit::event(event);
    // Shift+Tab selects all too.
    if (event->type() == QEvent::FocusIn && cutsText(*this, wholeWidth_)) {
        keepStartInView(*this);
    }
    return isHandled;
}

void LineField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (!takeFromList(false)) {
            commit();
            // Refused text is there to be mended, not replaced.
            if (!isPending_) {
                selectAll();
            }
        }
        event->accept();
    } else if (event->key() == Qt::Key_Escape && isSuggesting()) {
        suggest({});
        event->accept();
    } else if (event->key() == Qt::Key_Escape && isPending_) {
        revert();
        selectAll();
        event->accept();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void LineField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    hasPreedit_ = false;
    // Its own list or menu, or a look at another window, leaves the text half typed. Another menu
    // may be about to save.
    const QWidget* popup = QApplication::activePopupWidget();
    const bool isOwnPopup = popup != nullptr && (popup->parent() == this ||
                                                 (list_ != nullptr && popup == list_->popup()));
    if (!isOwnPopup && event->reason() != Qt::ActiveWindowFocusReason) {
        commit();
        setCursorPosition(0);
    }
}

void LineField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    const QRect inside = rect().adjusted(affixPadding + 1, 0, -affixPadding - 1, 0);
    painter.setPen(colors().dimText);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignLeft, prefix_);
    if (textMargins().right() > 0) {
        painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, suffix_);
    }
    if (cutsText(*this, wholeWidth_) && (!hasFocus() || cursorPosition() == 0)) {
        const int end = spanBetweenButtons(*this).second;
        const QString dots = QStringLiteral("…");
        const int wide = fontMetrics().horizontalAdvance(dots) + affixPadding;
        // Text stops short of the frame, but runs right up to a button.
        const int textEnd = std::min(end, width() - 1) - textMargins().right();
        const QRect cut(textEnd - wide, 2, wide, height() - 4);
        painter.fillRect(cut, palette().base());
        painter.drawText(cut, Qt::AlignVCenter | Qt::AlignLeft, dots);
    }
    if (outline_.isValid()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(outline_);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    }
}

void LineField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    fitMargins();
}

} // namespace waza::editor
