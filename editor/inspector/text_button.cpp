#include "editor/inspector/text_button.h"

#include "editor/common/style/theme.h"
#include "editor/common/widgets/whole_text.h"

#include <QKeyEvent>
#include <QPainter>

namespace waza::editor {
namespace {

constexpr int buttonIconSize = 16;
constexpr int buttonPadding = 2;
constexpr int detailGap = 6;

} // namespace

TextButton::TextButton(Look look, QWidget* parent) : QAbstractButton(parent), look_(look) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    if (look == Look::Heading) {
        QFont bold;
        bold.setBold(true);
        setFont(bold);
    }
}

void TextButton::setLabel(const QString& label, const QString& detail) {
    if (label != label_ || detail != detail_) {
        label_ = label;
        detail_ = detail;
        setAccessibleName(label);
        // That lays out the whole window.
        if (sizePolicy().horizontalPolicy() != QSizePolicy::Ignored) {
            updateGeometry();
        }
        update();
    }
}

QSize TextButton::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    return {(icon().isNull() ? 0 : buttonIconSize) + metrics.horizontalAdvance(label_) +
                (detail_.isEmpty() ? 0 : detailGap + metrics.horizontalAdvance(detail_)) +
                2 * buttonPadding + 1,
            std::max(metrics.height(), buttonIconSize) + 2 * buttonPadding};
}

QSize TextButton::minimumSizeHint() const {
    return sizeHint().boundedTo({2 * buttonIconSize, QWIDGETSIZE_MAX});
}

bool TextButton::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && sizeHint().width() > width() &&
        toolTip() != plainToolTip(label_)) {
        showWholeText(*this, *event, detail_.isEmpty() ? label_ : label_ + u' ' + detail_);
        return true;
    }
    return QAbstractButton::event(event);
}

void TextButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setPen(showsFocus ? QPen(colors().accent) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? QBrush(colors().raised) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    QRect rest = rect().adjusted(icon().isNull() ? buttonPadding : 0, 0, -buttonPadding, 0);
    if (!icon().isNull()) {
        icon().paint(&painter, 0, (height() - buttonIconSize) / 2, buttonIconSize, buttonIconSize);
        rest.setLeft(buttonIconSize + buttonPadding);
    }
    const QColor plain = look_ == Look::Quiet ? colors().dimText : colors().text;
    const QString shown = fontMetrics().elidedText(label_, Qt::ElideRight, rest.width());
    painter.setPen(look_ == Look::Link ? colors().accent : plain);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(shown) + detailGap);
    QFont light = font();
    light.setBold(false);
    painter.setFont(light);
    painter.setPen(colors().dimText);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(detail_, Qt::ElideRight, rest.width()));
}

void TextButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace waza::editor
