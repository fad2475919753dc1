#include "tests/editor/timeline/timeline_bench.h"

#include "core/io/project_file.h"
#include "tests/editor/harness/keys.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

namespace waza::test {

model::Project slashProject() {
    return io::parseProject(R"({"format": "waza", "version": 2,
      "sheets": [{"name": "hero", "image": "hero.png", "sprites": [
        {"name": "a", "rect": [0, 0, 8, 8]}, {"name": "b", "rect": [8, 0, 8, 8]},
        {"name": "c", "rect": [16, 0, 8, 8]}, {"name": "d", "rect": [24, 0, 8, 8]}]}],
      "skills": [{"name": "slash", "length": 30, "tracks": [
        {"type": "State", "keyframes": [{"frame": 0, "state": "attack"}, {"frame": 20, "state": "idle"}]},
        {"type": "Event", "keyframes": [{"frame": 6, "event": "swing"}]},
        {"type": "HitBox", "clips": [{"start": 6, "end": 9, "box": [10, -40, 40, 30], "damage": 12}]},
        {"type": "Animation", "clips": [{"start": 0, "end": 4, "sprite": "a"},
          {"start": 4, "end": 8, "sprite": "b"}, {"start": 8, "end": 12, "sprite": "c"}]},
        {"type": "Window", "clips": []}]},
        {"name": "other", "length": 10, "tracks": []}],
      "characters": [{"name": "hero", "sheet": "hero", "body": [-10, -40, 20, 40], "entry": "idle",
        "skills": ["other"],
        "states": [{"name": "idle"}, {"name": "attack", "play": "slash"}],
        "transitions": [{"from": "idle", "to": "attack", "on": "attack"},
          {"from": "*", "to": "idle", "on": "hit"},
          {"from": "*", "to": "idle", "on": "end", "restart": true}]}]})",
                            "project.json")
        ->project;
}

TimelineBench::TimelineBench(model::Project project) : PanelBench(std::move(project), {1100, 600}) {
    QObject::connect(&panel, &editor::Panel::noticed,
                     [this](const QString& text) { notices << text; });
    panel.setFocus();
}

std::string TimelineBench::times(std::size_t track) const {
    std::string text;
    model::forEachItem(skill().tracks.at(track), [&](const auto& item) {
        const edit::Span span = edit::spanOf(item);
        text += (text.empty() ? "" : " ") + std::to_string(span.start);
        text += span.length() == 0 ? "" : '-' + std::to_string(span.end);
    });
    return text;
}

QPoint TimelineBench::at(std::size_t track, double frame) const {
    return places.pointAt(skill().tracks.at(track).id, frame);
}

QPoint TimelineBench::onHeader(std::size_t track, Part part) const {
    return places.headerRect(places.rows().at(track), part).center().toPoint();
}

void TimelineBench::click(QPoint point, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(canvas, Qt::LeftButton, modifiers, point);
}

void TimelineBench::doubleClick(QPoint point) const {
    click(point);
    QTest::mouseDClick(canvas, Qt::LeftButton, {}, point);
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, point);
}

void TimelineBench::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const {
    dragMouse(canvas, from, to, modifiers);
}

void TimelineBench::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    clickKey(QApplication::focusWidget(), key, modifiers);
}

void TimelineBench::enter(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void TimelineBench::choose(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    for (QAction* action : menu->actions()) {
        if (action->text() == text) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
    }
    FAIL() << "No entry " << text.toStdString();
}

void TimelineBench::openMenu(QPoint point) const {
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas->mapToGlobal(point));
    QApplication::sendEvent(canvas, &event);
}

} // namespace waza::test
