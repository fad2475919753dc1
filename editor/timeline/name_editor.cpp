#include "editor/timeline/name_editor.h"

#include "editor/common/widgets/completer_input.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

#include <utility>

namespace waza::editor {

NameEditor::NameEditor(QWidget& parent, const QString& name, const QStringList& choices,
                       std::function<void(const QString&)> commit)
    : QLineEdit(name, &parent), commit_(std::move(commit)) {
    setObjectName(QStringLiteral("timelineName"));
    selectAll();
    if (!choices.isEmpty()) {
        setCompleter(new QCompleter(choices, this));
        keepInputMethod(*completer());
        completer()->setCaseSensitivity(Qt::CaseInsensitive);
        completer()->setFilterMode(Qt::MatchContains);
        connect(completer(), qOverload<const QString&>(&QCompleter::activated), this,
                [this](const QString& choice) {
                    setText(choice);
                    finish(true);
                });
    }
}

void NameEditor::finish(bool commits) {
    const auto commit = std::exchange(commit_, nullptr);
    if (!commit) {
        return;
    }
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
    deleteLater();
    if (commits) {
        commit(text().trimmed());
    }
}

bool NameEditor::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return QLineEdit::event(event);
    }
    // The timeline's own keys must not act under the typing; a save takes the name along.
    if (static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        finish(true);
    } else {
        event->accept();
    }
    return true;
}

void NameEditor::keyPressEvent(QKeyEvent* event) {
    const bool isListing = completer() != nullptr && completer()->popup()->isVisible();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter || event->key() == Qt::Key_Escape) {
        if (isListing) {
            completer()->popup()->hide();
        }
        finish(isEnter);
    } else if (event->key() == Qt::Key_Down && completer() != nullptr && !isListing) {
        completer()->setCompletionPrefix({});
        completer()->complete();
    } else {
        QLineEdit::keyPressEvent(event);
    }
    event->accept();
}

void NameEditor::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        finish(true);
    }
}

} // namespace waza::editor
