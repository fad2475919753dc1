#pragma once

#include "editor/inspector/form_editor.h"

#include <memory>

namespace waza::editor {

/// Joins one cell of a form to the widget that edits it.
class CellControl : public QObject {
    Q_OBJECT

public:
    /// Where a cell stands.
    struct Setting {
        std::string pointer; ///< Its row's.
        QString title;       ///< What an undo step calls it.
        QString prefix;      ///< Tells it from the other parts of a tuple.
    };

    /// The right control for the cell. Its widget needs a parent.
    static std::unique_ptr<CellControl> create(FormEditor& editor, const edit::Cell& cell);

    virtual QWidget* widget() const = 0;
    const edit::Cell& cell() const { return cell_; }
    /// Shows the cell, which may now be another object's. Half-typed text stays, or goes to the
    /// object that it was typed for.
    void show(const edit::Cell& cell, Setting setting);

    /// Hands half-typed text to the document, as the control is about to go or to show another.
    virtual void release() {}
    /// Lets a drag on `label` change the number.
    virtual void addHandle(QWidget& /*label*/) {}
    virtual void setProblem(const std::optional<Diagnostic>& /*problem*/) {}
    /// What is wrong with half-typed text. It stands in for the problem that was set.
    virtual std::optional<Diagnostic> typedProblem() const { return std::nullopt; }
    virtual bool isPending() const { return false; }

    /// Adds what a reference names, and refers to it.
    void createReferent(const QString& name);

protected:
    explicit CellControl(FormEditor& editor) : editor_(&editor) {}

    virtual void showCell() = 0;
    FormEditor& editor() const { return *editor_; }
    const Setting& setting() const { return setting_; }
    QString stepName() const;
    FormEditor::Change changeTo(const std::string& text) const;
    /// False where it was refused.
    bool set(const std::string& text);
    void toggle();

private:
    FormEditor* editor_;
    edit::Cell cell_;
    Setting setting_;
};

} // namespace waza::editor
