#pragma once

#include "editor/common/widgets/line_field.h"
#include "editor/inspector/form_view.h"
#include "editor/inspector/inspector_panel.h"
#include "tests/editor/harness/panel_bench.h"

namespace waza::test {

/// A hero with a two-hit skill, `slash`, and a scenario.
model::Project heroProject();

/// The inspector, as wide as its dock.
struct InspectorBench : PanelBench<editor::InspectorPanel> {
    explicit InspectorBench(model::Project project = heroProject());

    editor::Document& document() { return workspace.document; }
    const model::Project& project() const { return workspace.document.project(); }
    editor::FormView& form() const { return *panel.findChild<editor::FormView*>(); }
    const model::Skill& slash() const { return *project().skills.front(); }
    const model::Character& hero() const { return *project().characters.front(); }
    const model::HitBoxClip& hit(std::size_t index = 0) const;

    /// Null where there is none.
    editor::RowWidget* row(const QString& pointer) const;
    /// Throws where there is none, which fails the test.
    template <class Widget = editor::LineField>
    Widget* part(const QString& pointer, int index = 0) const {
        const editor::RowWidget* found = row(pointer);
        if (found == nullptr || found->findChildren<Widget*>().size() <= index) {
            throw std::out_of_range("no such control in " + pointer.toStdString());
        }
        return found->findChildren<Widget*>()[index];
    }
    void click(const QString& pointer, const QString& button) const;
    QString note(const QString& pointer) const;
    QString lastStep() { return document().undoStack().undoText(); }
    int steps() { return document().undoStack().index(); }
};

/// Replaces the field's text by key presses, and leaves it half typed.
void typeIn(QLineEdit* field, const QString& text);
/// As typeIn(), then Enter.
void enterIn(QLineEdit* field, const QString& text);
/// The entries of the list that is open; none where no list is.
QStringList offered();

} // namespace waza::test
