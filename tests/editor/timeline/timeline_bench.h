#pragma once

#include "editor/timeline/timeline_panel.h"
#include "tests/editor/harness/panel_bench.h"

namespace waza::test {

/// A skill of 30 frames. Its tracks: 0 State (0, 20), 1 Event (6), 2 HitBox (6-9),
/// 3 Animation (0-4, 4-8, 8-12), 4 Window (none). A second skill, `other`, has no tracks.
model::Project slashProject();

/// The timeline in a window, with the mouse and the keys in terms of tracks and frames.
struct TimelineBench : PanelBench<editor::TimelinePanel> {
    using Part = editor::TimelineGeometry::Part;

    explicit TimelineBench(model::Project project = slashProject());

    editor::Document& document = workspace.document;
    editor::Transport& transport = workspace.transport;
    editor::RunSource& runSource = workspace.runSource;
    editor::WatchedUnit& watchedUnit = workspace.watchedUnit;
    editor::ProjectCompiler& compiler = workspace.compiler;
    QWidget* canvas = panel.view().viewport();
    const editor::TimelineGeometry& places = panel.view().places();
    QStringList notices;

    const model::Skill& skill() const { return *document.skill(); }
    /// As `0 20` for keyframes and `0-4 4-8` for clips.
    std::string times(std::size_t track) const;
    std::size_t selectedCount() const { return document.selection().objects.size(); }
    int steps() const { return document.undoStack().index(); }

    QPoint at(std::size_t track, double frame) const;
    QPoint onRuler(double frame) const { return places.pointAt(0, frame); }
    QPoint onHeader(std::size_t track, Part part = Part::Header) const;

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(QPoint point) const;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    /// Go to whatever has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void enter(const QString& text);
    /// Clicks an entry of the menu that is open.
    static void choose(const QString& text);
    void openMenu(QPoint point) const;
};

} // namespace waza::test
