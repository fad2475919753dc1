#include "editor/graph/graph_panel.h"
#include "editor/graph/scene/graph_scene.h"
#include "editor/graph/scene/graph_view.h"
#include "editor/inspector/inspector_panel.h"
#include "editor/timeline/timeline_panel.h"
#include "tests/editor/harness/panel_bench.h"
#include "tests/editor/window_bench/simulated_trace.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace waza::test {
namespace {

using testing::ElementsAre;

/// A designer, who has a mouse and a keyboard and nothing else.
struct Authoring : testing::Test, WindowBench {
    void enter(const QString& text) {
        press("Ctrl+A");
        type(text);
        press("Return");
    }

    /// Adds a track, and drags a clip onto it, or double-clicks a keyframe where `end` is 0.
    void addToTimeline(const QString& trackType, int start, int end = 0) {
        press("Ctrl+T");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        QAction* entry = menu->findChild<QAction*>("timeline.add_track." + trackType);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
        const auto& view = find<editor::TimelinePanel>().view();
        const auto at = [&](int frame) {
            return view.places().pointAt(document().selection().objects.at(0), frame);
        };
        if (end == 0) {
            QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, at(start));
        } else {
            dragMouse(view.viewport(), at(start), at(end));
        }
    }

    QWidget& inspectorRow(const QString& pointer) {
        // A new kind of form takes a few turns to appear.
        document().jobs().finish();
        QApplication::processEvents();
        auto* row = find<editor::InspectorPanel>().findChild<QWidget*>(pointer);
        return row != nullptr ? *row : throw std::runtime_error("no row " + pointer.toStdString());
    }

    void setField(const QString& pointer, const QString& text) {
        QTest::mouseClick(inspectorRow(pointer).findChild<QLineEdit*>(), Qt::LeftButton);
        enter(text);
    }

    void clickInRow(const QString& pointer, const QString& button) {
        QTest::mouseClick(inspectorRow(pointer).findChild<QAbstractButton*>(button),
                          Qt::LeftButton);
    }

    void clickState(std::string_view name, Qt::KeyboardModifiers modifiers = {}) {
        const auto& graph = find<editor::GraphPanel>();
        const QRectF box = graph.scene().boxOf(model::findState(*document().character(), name)->id);
        QTest::mouseClick(graph.view().viewport(), Qt::LeftButton, modifiers,
                          graph.view().mapFromScene(box.center()));
    }

    void connectStates(std::string_view from, std::string_view to, const QString& trigger) {
        clickState(from);
        clickState(to, Qt::ShiftModifier);
        press("T");
        enter(trigger);
    }
};

TEST_F(Authoring, FromNewProjectToATwoHitCombo) {
    press("Ctrl+N");
    command("import art", {choosing(sourcePath("samples/duel/sounds/swing_1.wav"))});
    clickEntry("attack");
    addToTimeline("Window", 9, 20);

    command("new empty skill");
    enter("finisher");
    addToTimeline("Motion", 0, 4);
    setField("x", "12");
    addToTimeline("HitBox", 5, 8);
    setField("damage", "25");
    addToTimeline("Sound", 3);
    addToTimeline("Event", 4);
    setField("event", "shout");

    clickState("attack");
    press("S");
    enter("follow_up");
    clickInRow("play", "add");
    setField("play/0/skill", "finisher");
    connectStates("attack", "follow_up", "attack [window(cancel)]");
    connectStates("follow_up", "idle", "end");

    clickEntry("main");
    clickInRow("script", "add");
    clickInRow("script/1", "heading");
    setField("tick", "20");
    setField("unit", "player");
    setField("send", "attack");
    press("Ctrl+E", {choosing(folder / "combo.json")});

    const SimulatedTrace trace(folder / "combo.json");
    EXPECT_THAT(trace.column("hit", "damage"), ElementsAre("10", "25"));
    // The window opens on frame 9, after four ticks of hit-stop: 10 + 9 + 4.
    EXPECT_THAT(trace.column("hit", "tick"), ElementsAre("16", "28"));
    EXPECT_THAT(trace.column("event", "event"), ElementsAre("shout"));
    EXPECT_THAT(trace.column("sound", "sound"), ElementsAre("swing_1"));
    EXPECT_EQ(trace.finalValue("player", "x"), "12");
    EXPECT_EQ(trace.finalValue("opponent", "hp"), "65");
    // The opponent never gets out of the first hit's stun in between.
    EXPECT_THAT(trace.column("enter", "state", "opponent"),
                ElementsAre("idle", "hurt", "hurt", "idle"));
}

} // namespace
} // namespace waza::test
