#include "editor/common/actions.h"

#include "editor/common/style/icons.h"

#include <QWidget>

namespace waza::editor {

Actions::Actions(QWidget& window) : window_(&window) {}

QAction* Actions::add(const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = create(spec);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* Actions::addToggle(const ActionSpec& spec, bool checked,
                            const std::function<void(bool)>& run) {
    QAction* action = create(spec);
    action->setCheckable(true);
    action->setChecked(checked);
    // Its tick box would give way to its icon.
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* Actions::find(QStringView id) const {
    for (const Entry& entry : entries_) {
        if (entry.action->objectName() == id) {
            return entry.action;
        }
    }
    return nullptr;
}

QAction* Actions::create(const ActionSpec& spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(QString::fromLatin1(spec.id));
    action->setShortcut(spec.shortcut);
    if (*spec.icon != '\0') {
        action->setIcon(icon(QString::fromLatin1(spec.icon)));
    }
    if (!spec.shortcut.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->toolTip(), spec.shortcut.toString(QKeySequence::NativeText)));
    }
    if (spec.scope != nullptr) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
    (spec.scope != nullptr ? spec.scope : window_)->addAction(action);
    entries_.push_back({action, spec.menu, spec.startsSection});
    return action;
}

} // namespace waza::editor
