#pragma once

#include "core/edit/symbols/completion.h"
#include "editor/common/widgets/line_field.h"
#include "editor/common/workspace.h"

namespace waza::editor {

/// `typed` in full, where it is in the short form that the graph shows for the open character.
QString fullExpression(const Document& document, const QString& typed);

/// A field for an expression or an action: highlighted, completed as it is typed (or on
/// Ctrl+Space), with its error underlined and its value at the playhead beside it.
class ExpressionEdit : public LineField, WorkspaceUser {
    Q_OBJECT

public:
    explicit ExpressionEdit(Workspace& workspace, QWidget* parent = nullptr);

    /// The names on offer are those of `object`; 0 stands for the open character.
    void setContext(ObjectId object, Role role);
    /// Shown while there is no live value to show, as with a plain number.
    void setUnit(const QString& unit);
    /// What the compiler finds in the committed text. Its place gives the bytes to underline.
    void setProblem(std::optional<Diagnostic> problem);

    /// That of the pending text, or else the one that was set.
    const std::optional<Diagnostic>& problem() const {
        return isPending() ? typedProblem_ : problem_;
    }
    /// The characters that are underlined: their start and their number.
    std::pair<int, int> underlined() const;
    /// Selects a span of the UTF-8 text, as a Place gives it.
    void selectBytes(int start, int length);

Q_SIGNALS:
    /// The problem of the pending text came, changed or went.
    void typedProblemChanged();

protected:
    void takeSuggestion(int index) override;
    bool suggestsWords() const override { return true; }
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// What holds the object; kept, as finding it walks the project.
    struct Owners {
        Name skill;
        std::vector<Name> characters;
        /// Otherwise it is read at another tick, or on another unit, than the playhead shows.
        bool isOfUnit = false;
    };

    void offerCompletions(bool isAskedFor);
    Result<debug::WatchValue> liveValue(const std::string& source);
    void evaluate();
    void highlight();

    ObjectId object_ = 0;
    Role role_ = Role::AnyValue;
    std::optional<Owners> owners_;
    QString unit_;
    std::optional<Diagnostic> problem_;
    std::optional<Diagnostic> typedProblem_;
    edit::Completions offered_;
    QTimer evaluation_;
    bool isComposing_ = false;
};

} // namespace waza::editor
