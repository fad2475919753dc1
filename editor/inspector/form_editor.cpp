#include "editor/inspector/form_editor.h"

#include "core/edit/inheritance/override_origins.h"
#include "editor/common/advantage.h"
#include "editor/document/text.h"

namespace waza::editor {

FormEditor::FormEditor(Workspace& workspace)
    : workspace_(&workspace),
      advantage_(std::make_unique<OpenSkillAdvantage>(workspace.document, workspace.compiler)) {
    connect(&workspace.document, &Document::changed, this, &FormEditor::forgetAnswer);
    connect(&workspace.document, &Document::selectionChanged, this, &FormEditor::forgetAnswer);
    connect(&workspace.document, &Document::replaced, this, [this] { ++projectNumber_; });
}

FormEditor::~FormEditor() = default;

void FormEditor::show(const std::vector<ObjectId>& objects) {
    const Document& document = workspace_->document;
    // The debugger can open another character than the one whose parts are selected.
    const model::Character* open = document.character();
    const auto* owner = edit::findOwner<model::Character>(document.project(), objects.front());
    const bool isAnothers = owner != nullptr && open != nullptr && owner != open &&
                            !edit::inherits(document.project(), *open, objects.front());
    lastView_ =
        std::exchange(view_, {isAnothers ? owner->id : document.selection().character, objects});
    whole_ = edit::withInherited(document.project(), view_);
}

void FormEditor::markOrigins(std::vector<edit::FormRow>& rows) const {
    if (!whole_ || view_.objects.size() != 1) {
        return;
    }
    const edit::OverrideOrigins origins(workspace_->document.project(), view_.character);
    for (edit::FormRow& row : rows) {
        if (row.origin == model::Origin::Own) {
            row.origin = origins.of(view_.objects.front(), row.pointer);
        }
        if (row.origin == model::Origin::Own && row.object != 0 &&
            view_.objects.front() == view_.character) {
            row.origin = origins.of(row.object);
        }
    }
}

void FormEditor::revert(const edit::FormRow& row) {
    Document& document = workspace_->document;
    document.edit(tr("Revert"), [&](model::Project& project, Selection&) {
        const edit::OverrideOrigins origins(document.project(), view_.character);
        if (row.form == edit::FormRow::Form::Link) {
            origins.revert(project, row.object);
        } else {
            origins.revert(project, view_.objects.front(), row.pointer);
        }
    });
}

void FormEditor::rename(const edit::Symbol& symbol, const QString& name,
                        const std::string& pointer) {
    const Change change = [&](model::Project& project) {
        return edit::rename(project, symbol, name.toStdString());
    };
    apply(tr("Rename to “%1”").arg(name), pointer, change, {});
}

bool FormEditor::apply(const QString& name, const std::string& pointer, const Change& change) {
    return apply(name, pointer, change, view_);
}

bool FormEditor::apply(const QString& name, const std::string& pointer, const Change& change,
                       const edit::Viewpoint& view) {
    Diagnostics diagnostics;
    workspace_->document.edit(name, [&](model::Project& project, Selection&) {
        diagnostics = edit::editInherited(project, view, change);
    });
    keepAnswer(pointer, diagnostics);
    return !hasErrors(diagnostics);
}

void FormEditor::applyLater(const QString& name, Change change) {
    QTimer::singleShot(
        0, this,
        [this, name, change = std::move(change), number = projectNumber_, view = lastView_] {
            if (number == projectNumber_) {
                apply(name, {}, change, view);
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
    workspace_->document.drag([&](model::Project& project, Selection&) {
        diagnostics = edit::editInherited(project, view_, change);
    });
    keepAnswer(pointer, diagnostics);
}

void FormEditor::forgetAnswer() {
    if (std::exchange(answer_, std::nullopt)) {
        Q_EMIT notesChanged();
    }
}

void FormEditor::refuse(const std::string& pointer, const QString& why) {
    keepAnswer(
        pointer,
        {{.severity = Severity::Warning, .pattern = "{0}", .arguments = {why.toStdString()}}});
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
