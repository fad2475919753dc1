#include "editor/inspector/scrubber.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace waza::editor {
namespace {

constexpr int pixelsInAStep = 4;

} // namespace

Scrubber::Scrubber(QLineEdit& field) : QObject(&field), field_(&field) {
    field.installEventFilter(this);
    connect(&field, &QLineEdit::textEdited, this, [this] { setTyping(true); });
}

void Scrubber::addHandle(QWidget& handle) {
    handle_ = &handle;
    handle.installEventFilter(this);
}

void Scrubber::setStep(std::optional<Fixed> step, bool isWhole) {
    step_ = step;
    isWhole_ = isWhole;
    setTyping(isTyping_);
}

void Scrubber::setTyping(bool isTyping) {
    isTyping_ = isTyping;
    field_->setCursor(step_ && !isTyping ? Qt::SizeHorCursor : Qt::IBeamCursor);
    if (handle_ != nullptr) {
        handle_->setCursor(step_ ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

Fixed Scrubber::scaled(Fixed step, Qt::KeyboardModifiers modifiers) const {
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        return step * 10;
    }
    return modifiers.testFlag(Qt::ControlModifier) && !isWhole_ ? step / 10 : step;
}

bool Scrubber::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return onMouse(watched, *static_cast<QMouseEvent*>(event));
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return onKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        setTyping(false);
        [[fallthrough]];
    case QEvent::Hide:
        if (std::exchange(drag_, std::nullopt)) {
            Q_EMIT dropped();
        }
        return false;
    default:
        return false;
    }
}

bool Scrubber::onMouse(const QObject* watched, const QMouseEvent& mouse) {
    const qreal x = mouse.globalPosition().x();
    if (mouse.type() == QEvent::MouseMove) {
        const int steps = drag_ ? static_cast<int>((x - drag_->x) / pixelsInAStep) : 0;
        if (steps != 0) {
            drag_->x += steps * pixelsInAStep;
            drag_->by += scaled(drag_->step, mouse.modifiers()) * steps;
            drag_->hasMoved = true;
            Q_EMIT dragged(drag_->by);
        }
        return drag_.has_value() || (step_ && !isTyping_);
    }
    if (mouse.button() != Qt::LeftButton) {
        return false;
    }
    if (mouse.type() != QEvent::MouseButtonRelease) {
        field_->setFocus(Qt::MouseFocusReason);
        if (step_ && (watched == handle_ || !isTyping_)) {
            drag_ = {*step_, x};
        }
        return drag_.has_value();
    }
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (ended) {
        setTyping(!ended->hasMoved);
        if (ended->hasMoved) {
            Q_EMIT dropped();
        }
        field_->selectAll();
    }
    return ended.has_value();
}

bool Scrubber::onKey(QKeyEvent& key) {
    const bool isArrow = key.key() == Qt::Key_Up || key.key() == Qt::Key_Down;
    const bool cancels = drag_ && key.key() == Qt::Key_Escape;
    const bool steps = isArrow && step_ && !drag_ && !key.modifiers().testFlag(Qt::AltModifier);
    if (!cancels && !steps) {
        return false;
    }
    key.accept();
    if (key.type() == QEvent::KeyPress && cancels) {
        drag_.reset();
        Q_EMIT cancelled();
    } else if (key.type() == QEvent::KeyPress) {
        Q_EMIT stepped(scaled(key.key() == Qt::Key_Up ? *step_ : -*step_, key.modifiers()));
    }
    return true;
}

} // namespace waza::editor
