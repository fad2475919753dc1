#pragma once

#include "editor/common/widgets/place_list.h"
#include "editor/document/text.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/timeline/timeline_panel.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QTabBar>

namespace waza::test {

/// A designer at the Combo Lab.
struct LabBench : testing::Test, WindowBench {
    /// A jab of 4 that cancels into a cross of 6, and does not link into itself.
    static constexpr const char* boxers = R"json({
  "format": "waza", "version": 2,
  "controls": [{"key": "J", "send": "attack"}],
  "skills": [
    {"name": "jab", "length": 12, "tracks": [
      {"type": "HitBox", "clips": [{"start": 3, "end": 5, "box": [10, -40, 30, 30], "damage": 4, "stun": 8}]},
      {"type": "Window", "clips": [{"start": 4, "end": 8, "name": "cancel"}]}]},
    {"name": "cross", "length": 30, "tracks": [
      {"type": "HitBox", "clips": [{"start": 3, "end": 5, "box": [10, -40, 30, 30], "damage": 6, "stun": 8}]}]},
    {"name": "club", "length": 30, "tracks": [
      {"type": "HitBox", "clips": [{"start": 9, "end": 11, "box": [10, -40, 30, 30], "damage": 25, "stun": 5}]}]}],
  "characters": [
    {"name": "boxer", "body": [-10, -40, 20, 40], "entry": "idle",
     "states": [{"name": "idle"}, {"name": "jab", "play": "jab"}, {"name": "cross", "play": "cross"}, {"name": "hurt"}],
     "transitions": [
       {"from": "*", "to": "hurt", "on": "hit", "restart": true},
       {"from": "hurt", "to": "idle", "when": "stun == 0"},
       {"from": "idle", "to": "jab", "on": "attack"},
       {"from": "jab", "to": "cross", "on": "attack", "when": "window(cancel)"},
       {"from": ["jab", "cross"], "to": "idle", "on": "end"}]},
    {"name": "ogre", "body": [-10, -40, 20, 40], "entry": "idle",
     "states": [{"name": "idle"}, {"name": "club", "play": "club"}, {"name": "hurt"}],
     "transitions": [
       {"from": "*", "to": "hurt", "on": "hit", "restart": true},
       {"from": "hurt", "to": "idle", "when": "stun == 0"},
       {"from": "idle", "to": "club", "on": "attack"},
       {"from": "club", "to": "idle", "on": "end"}]}],
  "scenarios": [
    {"name": "ring", "ticks": 60, "arena": {"walls": [[-120, -100, 20, 100], [100, -100, 20, 100]]},
     "units": [{"name": "a", "character": "boxer", "player": 1, "target": "b"},
               {"name": "b", "character": "ogre", "player": 2, "variables": {"x": 30, "facing": -1}}]}]
})json";

    void openLab(const std::string& json) {
        writeFile(folder / "game.json", json);
        open(folder / "game.json");
        ASSERT_FALSE(hasErrors(compiler().problems())) << compiler().problems().front().message();
        press("Ctrl+7");
    }

    void click(const char* button) {
        QApplication::processEvents();
        auto& found = find<QAbstractButton>(button);
        ASSERT_TRUE(found.isVisible() && found.isEnabled()) << button;
        QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
    }

    editor::PlaceList& list(const char* name) { return find<editor::PlaceList>(name); }

    void clickRow(const char* name, int row) {
        editor::PlaceList& rows = list(name);
        ASSERT_LT(row, rows.count());
        rows.scrollToItem(rows.item(row));
        ASSERT_FALSE(rows.viewport()->visibleRegion().isEmpty()) << name;
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {},
                          rows.visualItemRect(rows.item(row)).center());
    }

    std::vector<std::string> columnOf(const char* name, QString editor::PlaceList::Row::* column) {
        std::vector<std::string> cells;
        for (const editor::PlaceList::Row& row : list(name).rows()) {
            cells.push_back((row.*column).toStdString());
        }
        return cells;
    }
    std::vector<std::string> textsOf(const char* name) {
        return columnOf(name, &editor::PlaceList::Row::text);
    }

    /// Empty for one that is hidden.
    std::string label(const char* name) {
        const auto& found = find<QLabel>(name);
        return found.isVisible() ? found.text().toStdString() : std::string();
    }
    std::string notice() { return window.statusBar()->currentMessage().toStdString(); }

    template <class Condition> static void await(const Condition& holds) {
        ASSERT_TRUE(QTest::qWaitFor(holds, 600'000));
    }
    void awaitSearch() {
        await([&] { return !window.workspace().actions.find(u"lab.stop")->isEnabled(); });
    }

    /// Clicks the skill's first hit in the timeline, and types into a field of the inspector.
    void editHit(const char* skill, const char* field, const char* text) {
        clickEntry(QString::fromLatin1(skill));
        const auto& view = find<editor::TimelinePanel>().view();
        for (const model::Track& track : document().skill()->tracks) {
            if (const auto* clips = std::get_if<std::vector<model::HitBoxClip>>(&track.items)) {
                const model::HitBoxClip& hit = clips->front();
                QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                                  view.places().pointAt(track.id, (hit.start + hit.end) / 2.0));
            }
        }
        // A new form gets its rows over some turns of the event loop.
        QWidget* row = nullptr;
        ASSERT_TRUE(QTest::qWaitFor([&] {
            row = find<editor::InspectorPanel>().findChild<QWidget*>(QString::fromLatin1(field));
            return row != nullptr && row->isVisible();
        })) << field;
        QTest::mouseClick(row->findChild<QLineEdit*>(), Qt::LeftButton);
        press("Ctrl+A");
        type(QString::fromLatin1(text));
        press("Return");
    }

    /// After the last tick of what is played.
    Fixed finalValue(const char* unit, const char* expression) {
        transport().setPlaying(false);
        transport().seek(transport().lastTick());
        watchedUnit().watch(unit);
        return watchedUnit().evaluate(expression)->value;
    }
};

} // namespace waza::test
