#pragma once

#include "editor/preview/preview_panel.h"
#include "editor/preview/preview_view.h"
#include "tests/editor/harness/panel_bench.h"
#include "tests/support/play.h"

namespace waza::test {

/// Two fencers, 40 pixels apart. `slash` hits on frames 4 to 7; `cast` fires on frame 2.
model::Project fencers();

struct PreviewBench : PanelBench<editor::PreviewPanel> {
    explicit PreviewBench(model::Project project = fencers());

    void click(const char* action);
    /// Shows a frame of the skill in Skill mode.
    void makeSkillPreview(const char* skill, int frame);
    /// Where a point of the arena is in the view.
    QPoint pixel(double x, double y);
    void drag(QPointF from, QPointF to, bool release = true);
    /// Moves the playhead on as play would, without waiting for it.
    void skip(int ticks);
    editor::preview::Figure figure(const char* name);
    Fixed variable(const char* unit, const char* name) const;
    std::vector<Event> eventsOf(const char* unit, EventType type) const;

    template <class Item> const std::vector<Item>& items(std::size_t track) {
        return std::get<std::vector<Item>>(document.skill()->tracks.at(track).items);
    }

    editor::Document& document = workspace.document;
    editor::Transport& transport = workspace.transport;
    editor::RunSource& runSource = workspace.runSource;
    editor::BranchStore& branches = workspace.branches;
    editor::WatchedUnit& watchedUnit = workspace.watchedUnit;
    editor::preview::PreviewView& view = *panel.findChild<editor::preview::PreviewView*>();
};

} // namespace waza::test
