#include "editor/common/lazy_panel.h"

#include <QDockWidget>
#include <QEvent>

#include <utility>

namespace waza::editor {

bool LazyPanel::event(QEvent* event) {
    const auto* dock = qobject_cast<QDockWidget*>(parentWidget());
    if (event->type() == QEvent::ParentChange && dock != nullptr) {
        isInFront_ = false;
        connect(dock, &QDockWidget::visibilityChanged, this, [this](bool isInFront) {
            isInFront_ = isInFront;
            checkSeen();
        });
    } else if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        checkSeen();
    }
    return Panel::event(event);
}

void LazyPanel::checkSeen() {
    if (const bool seen = isInFront_ && isVisible(); std::exchange(isSeen_, seen) != seen) {
        seenChanged();
    }
}

} // namespace waza::editor
