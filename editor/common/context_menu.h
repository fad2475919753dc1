#pragma once

#include <QMenu>

namespace waza::editor {

/// An empty menu to fill and pop up. It lives until `owner` asks for the next one.
///
/// One with Qt::WA_DeleteOnClose would be deleted under its own click as soon as the chosen command
/// runs the event queue, as any wait for a job does.
inline QMenu* newContextMenu(QWidget& owner) {
    constexpr const char* mark = "isContextMenu";
    for (QMenu* each : owner.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        if (each->property(mark).toBool()) {
            each->deleteLater();
        }
    }
    auto* menu = new QMenu(&owner);
    menu->setProperty(mark, true);
    return menu;
}

} // namespace waza::editor
