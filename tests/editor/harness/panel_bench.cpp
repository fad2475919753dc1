#include "tests/editor/harness/panel_bench.h"

#include <QApplication>
#include <QMouseEvent>

namespace waza::test {

void dragMouse(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
               bool release, Qt::MouseButton button) {
    constexpr int steps = 4;
    QTest::mousePress(widget, button, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        // QTest::mouseMove cannot carry modifiers.
        const QPointF at = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, button,
                         modifiers);
        QApplication::sendEvent(widget, &move);
    }
    if (release) {
        QTest::mouseRelease(widget, button, modifiers, to);
    }
}

} // namespace waza::test
