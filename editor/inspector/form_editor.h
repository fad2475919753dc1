#pragma once

#include "core/edit/form/field_edits.h"
#include "core/edit/inheritance/overrides.h"
#include "core/edit/symbols/references.h"
#include "editor/common/panel.h"

namespace waza::editor {

class OpenSkillAdvantage;

/// The way from the inspector's controls to the document. It keeps the answer to the last edit.
class FormEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<Diagnostics(model::Project&)>;

    /// Why an edit was refused, or came out otherwise than it was asked for.
    struct Answer {
        std::string pointer; ///< Of the row that asked.
        Diagnostic diagnostic;
    };

    explicit FormEditor(Workspace& workspace);
    ~FormEditor() override;

    Workspace& workspace() const { return *workspace_; }
    OpenSkillAdvantage& advantage() const { return *advantage_; }
    /// With what the shown objects inherit.
    const model::Project& project() const {
        return whole_ ? *whole_ : workspace_->document.project();
    }
    /// Call it after each change of the project too.
    void show(const std::vector<ObjectId>& objects);
    /// Fills in FormRow::origin.
    void markOrigins(std::vector<edit::FormRow>& rows) const;
    /// Gives a field back to the base or the preset.
    void revert(const edit::FormRow& row);

    /// Renames it where it is defined, so this never makes an override.
    void rename(const edit::Symbol& symbol, const QString& name, const std::string& pointer);

    /// One undo step. False where it was refused.
    bool apply(const QString& name, const std::string& pointer, const Change& change);
    /// As apply(), once the change that the document is announcing is over.
    void applyLater(const QString& name, Change change);
    /// One step of a drag.
    void drag(const std::string& pointer, const Change& change);

    const std::optional<Answer>& answer() const { return answer_; }
    /// Says under a row why what was asked of it was not done.
    void refuse(const std::string& pointer, const QString& why);
    void forgetAnswer();

Q_SIGNALS:
    void notesChanged();
    /// An edit that has no row any more was refused.
    void refused(const QString& text);

private:
    bool apply(const QString& name, const std::string& pointer, const Change& change,
               const edit::Viewpoint& view);
    void keepAnswer(const std::string& pointer, const Diagnostics& diagnostics);

    Workspace* workspace_;
    std::unique_ptr<OpenSkillAdvantage> advantage_;
    edit::Viewpoint view_;
    edit::Viewpoint lastView_; ///< For text that was being typed as the view changed.
    std::optional<model::Project> whole_;
    std::optional<Answer> answer_;
    int projectNumber_ = 0; ///< Counts the projects opened, as each gives ids anew.
};

} // namespace waza::editor
