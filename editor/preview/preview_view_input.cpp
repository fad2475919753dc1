#include "editor/preview/preview_view.h"

#include <QKeyEvent>

namespace waza::editor::preview {

bool PreviewView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        if (auto* key = static_cast<QKeyEvent*>(event); keys_.isBound(*key)) {
            // Ahead of the shortcuts, and of the Tab key's usual job.
            if (event->type() == QEvent::KeyPress && !key->isAutoRepeat()) {
                camera_.unpin();
                keys_.press(key->key());
            }
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void PreviewView::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (isPlain && event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        playback().setPlaying(!playback().isPlaying());
    } else if (isPlain && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        playback().setPlaying(false);
        playback().seek(playback().tick() + (event->key() == Qt::Key_Left ? -1 : 1));
    } else if (event->key() == Qt::Key_Escape && (tool_.isPressed() || !tool_.drawing().empty())) {
        tool_.cancel();
        followTool();
    } else if (event->key() == Qt::Key_Escape) {
        playback().setPlaying(false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PreviewView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        keys_.release(event->key());
        update();
    }
}

void PreviewView::focusOutEvent(QFocusEvent* event) {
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
        tool_.hover(event->position(), scene(), layers_.shapes);
        tool_.press(event->position(), event->button() != Qt::LeftButton);
    }
    followTool();
}

void PreviewView::mouseMoveEvent(QMouseEvent* event) {
    if (tool_.isPressed()) {
        tool_.move(event->position());
    } else {
        tool_.hover(event->position(), scene(), layers_.shapes);
    }
    followTool();
}

void PreviewView::mouseReleaseEvent(QMouseEvent* event) {
    if (tool_.isPressed()) {
        tool_.release();
        tool_.hover(event->position(), scene(), layers_.shapes);
        followTool();
    }
}

void PreviewView::leaveEvent(QEvent* /*event*/) {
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
        const bool follows = playback().mode() == Playback::Mode::Play && playback().isPlaying();
        camera_.zoomBy(steps, follows ? std::nullopt : std::optional(event->position()));
        invalidate();
    }
}

} // namespace waza::editor::preview
