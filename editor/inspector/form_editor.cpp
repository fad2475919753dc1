#include "editor/inspector/form_editor.h"

#include "editor/document/text.h"

namespace waza::editor {

FormEditor::FormEditor(Workspace& workspace) : workspace_(&workspace) {
    connect(&workspace.document, &Document::changed, this, &FormEditor::forgetAnswer);
    connect(&workspace.document, &Document::selectionChanged, this, &FormEditor::forgetAnswer);
    connect(&workspace.document, &Document::replaced, this, [this] { ++projectNumber_; });
}

bool FormEditor::apply(const QString& name, const std::string& pointer, const Change& change) {
    Diagnostics diagnostics;
    workspace_->document.edit(
        name, [&](model::Project& project, Selection&) { diagnostics = change(project); });
    keepAnswer(pointer, diagnostics);
    return !hasErrors(diagnostics);
}

void FormEditor::applyLater(const QString& name, Change change) {
    QTimer::singleShot(0, this, [this, name, change = std::move(change), number = projectNumber_] {
        if (number == projectNumber_) {
            apply(name, {}, change);
        }
        if (answer_) {
            Q_EMIT refused(
                QStringLiteral("%1: %2").arg(name, fromUtf8(answer_->diagnostic.message())));
            forgetAnswer();
        }
    });
}

void FormEditor::drag(const std::string& pointer, const Change& change) {
    Diagnostics diagnostics;
    workspace_->document.drag(
        [&](model::Project& project, Selection&) { diagnostics = change(project); });
    keepAnswer(pointer, diagnostics);
}

void FormEditor::forgetAnswer() {
    if (std::exchange(answer_, std::nullopt)) {
        Q_EMIT notesChanged();
    }
}

void FormEditor::keepAnswer(const std::string& pointer, const Diagnostics& diagnostics) {
    if (diagnostics.empty()) {
        forgetAnswer();
    } else {
        answer_ = {pointer, diagnostics.front()};
        Q_EMIT notesChanged();
    }
}

} // namespace waza::editor
