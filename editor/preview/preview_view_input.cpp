#include "editor/preview/input/pad_layout.h"
#include "editor/preview/preview_view.h"

#include <QKeyEvent>

namespace waza::editor::preview {

void PreviewView::connectPlayer() {
    connect(&runSource(), &RunSource::changed, this,
            [this] { pads_.setListening(hasFocus() && runSource().mode() == PreviewMode::Play); });
    connect(&pads_, &Gamepads::plugged, this, &PreviewView::invalidate);
    connect(&pads_, &Gamepads::changed, this, [this](int player, PadButton button, bool isDown) {
        if (!isDown) {
            keys_.release(padKey(player, button));
        } else if (button == PadButton::Start) {
            transport().setPlaying(!transport().isPlaying());
        } else {
            pressGameKey(padKey(player, button));
        }
        update();
    });
    // The arena moves under a pointer that is still.
    connect(&transport(), &Transport::moved, this, &PreviewView::followPointer,
            Qt::QueuedConnection);
}

void PreviewView::pressGameKey(int key) {
    if (pointer_ && key > 0) {
        aim_.aimAt(camera().toArena(*pointer_));
    }
    camera_.unpin();
    turnKeys();
    keys_.press(key);
}

void PreviewView::turnKeys() {
    keys_.setTurn(camera().is3d() ? camera_.orbit().yaw : 0);
}

void PreviewView::hoverAt(QPointF pixel) {
    tool_.hover(pixel, scene(), {layers_.shapes, showsSkeleton()});
}

void PreviewView::followPointer() {
    if (pointer_ && hasFocus() && aim_.isLive()) {
        aim_.follow(camera().toArena(*pointer_));
    }
}

void PreviewView::pickAt(QPointF pixel) {
    const QPointF point = camera().toArena(pixel);
    if (runSource().mode() == PreviewMode::Play) {
        aim_.pick(pixel, scene(), camera_);
        return;
    }
    debug::Dummy dummy = runSource().dummy();
    const bool isOnIt =
        dummy.aim && QLineF(camera_.transform().map(toQt(*dummy.aim)), pixel).length() < 10;
    dummy.aim = isOnIt ? std::nullopt : std::optional(wholePixels(point));
    camera_.pin();
    runSource().setDummy(std::move(dummy));
}

void PreviewView::focusInEvent(QFocusEvent* event) {
    pads_.setListening(runSource().mode() == PreviewMode::Play);
    QWidget::focusInEvent(event);
}

bool PreviewView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto& stroke = *static_cast<QKeyEvent*>(event);
        if (const int key = keys_.boundKey(stroke)) {
            // Ahead of the shortcuts, and of the Tab key's usual job.
            if (event->type() == QEvent::KeyPress && releases_.takePress(stroke, key)) {
                pressGameKey(key);
            }
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void PreviewView::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (isPlain && event->key() == Qt::Key_Space && releases_.takePress(*event, Qt::Key_Space)) {
        transport().setPlaying(!transport().isPlaying());
    } else if (isPlain && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        transport().setPlaying(false);
        transport().seek(transport().tick() + (event->key() == Qt::Key_Left ? -1 : 1));
    } else if (event->key() == Qt::Key_Escape && (tool_.isPressed() || !tool_.drawing().empty())) {
        tool_.cancel();
        followTool();
    } else if (event->key() == Qt::Key_Escape) {
        transport().setPlaying(false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PreviewView::keyReleaseEvent(QKeyEvent* event) {
    releases_.takeRelease(*event);
}

void PreviewView::focusOutEvent(QFocusEvent* event) {
    pads_.setListening(false);
    keys_.releaseAll();
    if (tool_.isPressed()) {
        tool_.cancel();
        followTool();
    }
    QWidget::focusOutEvent(event);
}

void PreviewView::mousePressEvent(QMouseEvent* event) {
    if (tool_.isPressed()) {
        tool_.cancel();
    } else {
        hoverAt(event->position());
        using Drag = MouseTool::Drag;
        const bool pans = event->button() == Qt::MiddleButton ||
                          (camera_.is3d() && event->modifiers().testFlag(Qt::ShiftModifier));
        const Drag plain = event->button() == Qt::LeftButton ? Drag::Target : Drag::Orbit;
        tool_.press(event->position(), pans ? Drag::Pan : plain);
    }
    followTool();
}

void PreviewView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    followPointer();
    if (tool_.isPressed()) {
        tool_.move(event->position());
        turnKeys();
    } else {
        hoverAt(event->position());
    }
    followTool();
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event) {
    if (tool_.isPressed()) {
        const bool picks =
            !tool_.isDragging() && (event->button() == Qt::RightButton ||
                                    (event->button() == Qt::LeftButton && aim_.isLive()));
        tool_.release();
        if (picks) {
            pickAt(event->position());
        }
        hoverAt(event->position());
        followTool();
    }
}

void PreviewView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    tool_.leave();
    update();
}

void PreviewView::setDrawing(std::string_view type) {
    tool_.setDrawing(type);
    followTool();
}

void PreviewView::followTool() {
    setCursor(tool_.cursor());
    update();
    Q_EMIT drawingChanged(tool_.drawing());
}

void PreviewView::wheelEvent(QWheelEvent* event) {
    refresh();
    wheelOwed_ += event->angleDelta().y();
    if (const int steps = wheelOwed_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelOwed_ %= QWheelEvent::DefaultDeltasPerStep;
        const bool follows = runSource().mode() == PreviewMode::Play && transport().isPlaying();
        camera_.zoomBy(steps, follows ? std::nullopt : std::optional(event->position()));
        invalidate();
    }
}

} // namespace waza::editor::preview
