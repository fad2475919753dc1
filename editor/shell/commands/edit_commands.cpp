#include "editor/shell/commands/edit_commands.h"

#include "editor/common/edit_entries.h"
#include "editor/shell/commands/menus.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>

namespace waza::editor {
namespace {

bool isTextField(const QObject& widget) {
    return std::ranges::any_of(
        std::array{"QLineEdit", "QAbstractSpinBox", "QComboBox", "QTextEdit", "QPlainTextEdit"},
        [&](const char* type) { return widget.inherits(type); });
}

} // namespace

EditCommands::EditCommands(QWidget& window, Workspace& workspace)
    : window_(&window), workspace_(&workspace) {
    addHistory();
    using enum EditCommand;
    for (const auto& [command, id] : {std::pair(Cut, "edit.cut"),
                                      {Copy, "edit.copy"},
                                      {Paste, "edit.paste"},
                                      {Duplicate, "edit.duplicate"},
                                      {Delete, "edit.delete"},
                                      {Rename, "edit.rename"},
                                      {SelectAll, "edit.select_all"}}) {
        add(command, {.id = id,
                      .text = textOf(command),
                      .shortcut = shortcutOf(command),
                      .startsSection = command == Cut || command == SelectAll});
    }
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*before*/, QWidget* now) { followFocus(now); });
    qApp->installEventFilter(this);
}

void EditCommands::addHistory() {
    Document& document = workspace_->document;
    QUndoStack& stack = document.undoStack();
    QAction* undo = workspace_->actions.add(
        {.id = "edit.undo", .shortcut = Qt::CTRL | Qt::Key_Z, .icon = "undo"},
        [&] { document.isDragging() ? document.cancelDrag() : stack.undo(); });
    QAction* redo =
        workspace_->actions.add({.id = "edit.redo", .icon = "redo"}, [&] { stack.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [=, &stack] {
        undo->setEnabled(stack.canUndo());
        undo->setText(tr("Undo %1").arg(literalInMenu(stack.undoText())).trimmed());
        redo->setEnabled(stack.canRedo());
        redo->setText(tr("Redo %1").arg(literalInMenu(stack.redoText())).trimmed());
    };
    connect(&stack, &QUndoStack::indexChanged, this, follow);
    follow();
}

void EditCommands::add(EditCommand command, const ActionSpec& spec) {
    commands_.emplace_back(command, workspace_->actions.add(spec, [this, command] {
        if (panel_ != nullptr && panel_->canDo(command)) {
            panel_->perform(command);
        }
    }));
}

void EditCommands::followFocus(QWidget* focus) {
    // Upward only: the focus also moves while the window deletes its children.
    Panel* panel = nullptr;
    for (QWidget* widget = focus; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* outer = qobject_cast<Panel*>(widget)) {
            panel = outer;
        } else if (widget == window_ && panel != nullptr) {
            panel_ = panel;
        }
    }
}

void EditCommands::refresh() {
    for (const auto& [command, action] : commands_) {
        action->setEnabled(panel_ != nullptr && panel_->canDo(command));
    }
}

// Qt sends ShortcutOverride just before it looks for a shortcut. Accepted, the key stays a key.
bool EditCommands::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const QKeySequence key(static_cast<QKeyEvent*>(event)->keyCombination());
    // On X11 a text field would take Export's key for "to the end of the line".
    if (key == QKeySequence(Qt::CTRL | Qt::Key_E) && isTextField(*watched)) {
        event->ignore();
        return true;
    }
    if (std::ranges::none_of(commands_, [&](auto& it) { return it.second->shortcut() == key; })) {
        return false;
    }
    if (isTextField(*watched)) {
        event->accept();
        return true;
    }
    refresh();
    return false;
}

} // namespace waza::editor
