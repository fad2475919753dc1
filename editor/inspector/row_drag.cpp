#include "editor/inspector/row_drag.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMouseEvent>

#include <utility>

namespace waza::editor {

RowDrag::RowDrag(QAbstractButton& grip) : QObject(&grip), grip_(&grip) {
    grip.setCursor(Qt::OpenHandCursor);
    grip.installEventFilter(this);
}

bool RowDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return onMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        // No command may change the list under the drag.
        if (!hasMoved_) {
            return false;
        }
        if (event->type() == QEvent::KeyPress &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            end(std::nullopt);
        }
        event->accept();
        return true;
    case QEvent::FocusOut:
    case QEvent::Hide:
        end(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool RowDrag::onMouse(const QMouseEvent& mouse) {
    constexpr int slack = 4;
    const QPoint at = mouse.globalPosition().toPoint();
    if (mouse.type() == QEvent::MouseMove) {
        hasMoved_ = pressedAt_ && (hasMoved_ || (at - *pressedAt_).manhattanLength() > slack);
        if (hasMoved_) {
            grip_->setDown(false);
            Q_EMIT moved(at);
        }
        // The button would go down again under the pointer, and click after a cancelled drag.
        return true;
    }
    if (mouse.button() == Qt::LeftButton) {
        if (mouse.type() == QEvent::MouseButtonPress) {
            pressedAt_ = at;
        } else {
            end(at);
        }
    }
    return false;
}

void RowDrag::end(std::optional<QPoint> at) {
    pressedAt_.reset();
    if (std::exchange(hasMoved_, false)) {
        Q_EMIT ended(at);
    }
}

} // namespace waza::editor
