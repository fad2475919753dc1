#include "tests/editor/inspector/inspector_bench.h"

#include "core/io/project_file.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>

namespace waza::test {

model::Project heroProject() {
    return io::parseProject(R"json({"format": "waza", "version": 2,
      "statuses": [{"name": "Ghost"}],
      "skills": [{"name": "slash", "length": 30, "cost": {"mp": 10}, "data": {"damage": [40, 60, 80]},
        "tracks": [
          {"type": "HitBox", "clips": [
            {"start": 6, "end": 9, "box": [10, -40, 40, 30], "damage": 12, "stun": 20},
            {"start": 14, "end": 18, "box": [10, -40, 50, 30], "damage": 30, "stun": 20}]},
          {"type": "Strike", "keyframes": [{"frame": 20, "range": 50, "damage": "skill.damage"}]}]}],
      "characters": [{"name": "hero", "variables": {"mp": 30}, "entry": "idle",
        "states": [{"name": "idle", "enter": ["mp += 1", "mp += 2"]}, {"name": "attack", "play": "slash"}],
        "transitions": [{"from": "idle", "to": "attack", "on": "attack", "when": "mp >= 10"}]}],
      "scenarios": [{"name": "main", "units": [{"name": "a", "character": "hero"}]}]})json",
                            "project.json")
        ->project;
}

InspectorBench::InspectorBench(model::Project project)
    : PanelBench(std::move(project), {290, 600}) {
    window.layout()->setContentsMargins({});
}

const model::HitBoxClip& InspectorBench::hit(std::size_t index) const {
    return std::get<std::vector<model::HitBoxClip>>(slash().tracks.front().items).at(index);
}

editor::RowWidget* InspectorBench::row(const QString& pointer) const {
    form().finishRows();
    QApplication::processEvents();
    return panel.findChild<editor::RowWidget*>(pointer);
}

void InspectorBench::click(const QString& pointer, const QString& button) const {
    ASSERT_NE(row(pointer), nullptr);
    QTest::mouseClick(row(pointer)->findChild<QAbstractButton*>(button), Qt::LeftButton);
}

QString InspectorBench::note(const QString& pointer) const {
    const auto* label = row(pointer)->findChild<QLabel*>("note");
    return label != nullptr && label->isVisible() ? label->text() : QString();
}

void typeIn(QLineEdit* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
}

void enterIn(QLineEdit* field, const QString& text) {
    typeIn(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

QStringList offered() {
    QStringList entries;
    const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
    for (int row = 0; list != nullptr && row < list->model()->rowCount(); ++row) {
        entries.append(list->model()->index(row, 0).data().toString());
    }
    return entries;
}

} // namespace waza::test
