#include "tests/editor/preview/preview_bench.h"

#include <algorithm>

namespace waza::test {

model::Project fencers() {
    return projectOf(R"json(
"controls": [
  {"key": "Left", "variable": "move_x", "value": -1}, {"key": "Right", "variable": "move_x"},
  {"key": "S", "variable": "ducking", "value": true}, {"key": "G", "send": "attack"},
  {"player": 2, "key": "L", "variable": "move_x"}, {"player": 3, "key": "B", "send": "attack"}],
"sounds": [{"name": "swish", "file": "swish.wav"}],
"sheets": [{"name": "fx", "image": "fx.png", "sprites": [
  {"name": "a", "rect": [0, 0, 4, 4]}, {"name": "b", "rect": [4, 0, 4, 4]}]}],
"effects": [{"name": "glow", "sheet": "fx", "sprites": ["a"], "loop": true},
            {"name": "puff", "sheet": "fx", "sprites": ["b", "b"], "hold": 5}],
"skills": [
  {"name": "slash", "length": 16, "tracks": [
    {"type": "HitBox", "clips": [{"start": 4, "end": 8, "box": [14, -40, 30, 20], "damage": 12, "stun": 20, "stop": 3}]},
    {"type": "Sound", "keyframes": [{"frame": 1, "sounds": "swish", "volume": 0.5}]},
    {"type": "Camera", "clips": [{"start": 0, "end": 4, "shake": 4, "flash": 0.8}]}]},
  {"name": "cast", "length": 20, "tracks": [
    {"type": "Effect", "clips": [{"start": 0, "end": 6, "effect": "glow", "origin": [0, -50]}]},
    {"type": "Projectile", "keyframes": [{"frame": 2, "origin": [20, -25], "vx": 1, "lifetime": 2, "circle": [0, 0, 3]}]},
    {"type": "Effect", "clips": [{"start": 0, "end": 1, "effect": "puff", "origin": [-20, 0], "attached": false}]},
    {"type": "Event", "keyframes": [{"frame": 3, "event": "step", "do": "x += 10"}]}]}],
"characters": [{
  "name": "fencer", "body": [-10, -44, 20, 44], "entry": "idle",
  "variables": {"hp": 80, "move_x": 0, "ducking": false},
  "states": [{"name": "idle", "update": "vx = move_x", "exit": "vx = 0"}, {"name": "hurt"},
             {"name": "attack", "play": "slash"}, {"name": "casting", "play": "cast"}],
  "transitions": [
    {"from": "*", "to": "hurt", "on": "hit"}, {"from": "hurt", "to": "idle", "when": "stun == 0"},
    {"from": "idle", "to": "attack", "on": "attack"}, {"from": "idle", "to": "casting", "on": "cast"},
    {"from": ["attack", "casting"], "to": "idle", "on": "end"}]}],
"scenarios": [
  {"name": "bout", "ticks": 200, "arena": {"platforms": [[60, -50, 40]]}, "units": [
    {"name": "left", "character": "fencer", "player": 1},
    {"name": "right", "character": "fencer", "player": 2, "variables": {"x": 40, "facing": -1, "hp": 50}}]},
  {"name": "alone", "units": [{"name": "solo", "character": "fencer"}]}])json");
}

PreviewBench::PreviewBench(model::Project project) : PanelBench(std::move(project), {760, 480}) {
    view.setFocus();
    click("preview.mute");
}

void PreviewBench::click(const char* action) {
    const QString id = QString::fromLatin1(action);
    if (auto* button = panel.findChild<QWidget*>(id + QStringLiteral(".button"))) {
        QTest::mouseClick(button, Qt::LeftButton);
    } else {
        workspace.actions.find(id)->trigger();
    }
}

void PreviewBench::makeSkillPreview(const char* skill, int frame) {
    document.select({findNamed(document.project().skills, skill)->id});
    click("preview.skill_mode");
    runSource.seekFrame(frame);
}

QPoint PreviewBench::pixel(double x, double y) {
    return view.camera().transform().map(QPointF(x, y)).toPoint();
}

void PreviewBench::drag(QPointF from, QPointF to, bool release) {
    dragMouse(&view, pixel(from.x(), from.y()), pixel(to.x(), to.y()), {}, release);
}

void PreviewBench::skip(int ticks) {
    transport.setPlaying(false);
    transport.seek(transport.tick() + ticks);
}

editor::preview::Figure PreviewBench::figure(const char* name) {
    return view.scene().figures.at(std::ranges::find(view.scene().figures,
                                                     QString::fromLatin1(name),
                                                     &editor::preview::Figure::name) -
                                   view.scene().figures.begin());
}

Fixed PreviewBench::variable(const char* unit, const char* name) const {
    return transport.world()->get(transport.world()->find(unit), name);
}

std::vector<Event> PreviewBench::eventsOf(const char* unit, EventType type) const {
    const UnitId id = transport.world()->find(unit);
    std::vector<Event> found;
    std::ranges::copy_if(transport.run()->events(0, transport.lastTick() + 1),
                         std::back_inserter(found),
                         [&](const Event& each) { return each.unit == id && each.type == type; });
    return found;
}

} // namespace waza::test
