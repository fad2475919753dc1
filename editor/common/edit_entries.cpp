#include "editor/common/edit_entries.h"

#include <QMenu>

#include <array>

namespace waza::editor {

QString textOf(EditCommand command) {
    return std::array{Panel::tr("Cut"),       Panel::tr("Copy"),   Panel::tr("Paste"),
                      Panel::tr("Duplicate"), Panel::tr("Delete"), Panel::tr("Select All"),
                      Panel::tr("Rename")}
        .at(static_cast<std::size_t>(command));
}

QKeySequence shortcutOf(EditCommand command) {
    return std::to_array<QKeySequence>({QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste,
                                        Qt::CTRL | Qt::Key_D, Qt::Key_Delete,
                                        QKeySequence::SelectAll, Qt::Key_F2})
        .at(static_cast<std::size_t>(command));
}

QAction* addEditEntry(QMenu& menu, Panel& panel, EditCommand command, const QString& text) {
    QAction* entry = menu.addAction(text.isEmpty() ? textOf(command) : text, &panel,
                                    [&panel, command] { panel.perform(command); });
    entry->setEnabled(panel.canDo(command));
    // Only for show: the window's own command has these keys.
    entry->setShortcut(shortcutOf(command));
    entry->setShortcutContext(Qt::WidgetShortcut);
    return entry;
}

} // namespace waza::editor
