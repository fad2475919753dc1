#include "editor/graph/layers/layer_tabs.h"

#include "core/io/json/values.h"
#include "editor/graph/cancels/cancel_cells.h"
#include "editor/graph/cancels/cancel_panel.h"
#include "editor/graph/order_list.h"
#include "tests/editor/graph/graph_fixtures.h"
#include "tests/editor/harness/keys.h"
#include "tests/support/play.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTableWidget>

#include <gmock/gmock.h>

namespace waza::editor::graph {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The script walks, casts on tick 2, and is hit on tick 6.
model::Project casterProject() {
    return test::projectOf(R"json(
      "skills": [
        {"name": "bolt", "length": 10, "tracks": [
          {"type": "Window", "clips": [{"name": "late", "start": 5, "end": 9}]}]},
        {"name": "flinch", "length": 6, "tracks": []}, {"name": "step", "length": 8, "loop": true, "tracks": []}],
      "characters": [
        {"name": "caster", "entry": "stand", "variables": {"go": true},
         "layers": [{"name": "arms", "entry": "ready"}],
         "states": [{"name": "ready", "layer": "arms"}, {"name": "stand"},
           {"name": "cast", "layer": "arms", "play": "bolt"}, {"name": "walk", "play": "step"},
           {"name": "hurt", "play": "flinch", "interrupts": "*", "blocks": "*"}],
         "transitions": [{"from": "stand", "to": "walk", "when": "go"},
           {"from": "walk", "to": "stand", "when": "!go"},
           {"from": "walk", "to": "hurt", "on": "trip", "when": "window(late)"},
           {"from": "*", "to": "hurt", "on": "hit"}, {"from": "hurt", "to": "stand", "on": "end"},
           {"from": "*", "to": "cast", "on": "fire", "restart": true},
           {"from": "cast", "to": "ready", "on": "end"}]},
        {"name": "novice", "extends": "caster", "states": [{"name": "wave", "layer": "arms"}],
         "transitions": [{"from": "ready", "to": "wave", "on": "greet"}, {"from": "wave", "to": "ready", "on": "stop"}]},
        {"name": "other", "entry": "idle", "layers": [{"name": "arms", "entry": "limp"}],
         "states": [{"name": "idle"}, {"name": "limp", "layer": "arms"}], "transitions": []}],
      "scenarios": [{"name": "main", "ticks": 30, "units": [{"name": "a", "character": "caster"}],
        "script": [{"tick": 2, "unit": "a", "send": "fire"}, {"tick": 6, "unit": "a", "hit": {"damage": 1}}]}])json");
}

void clickTabOf(LayerTabs& tabs, int index) {
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
}

struct GraphLayers : testing::Test, test::GraphBench {
    GraphLayers() : GraphBench(casterProject()) {
        QObject::connect(&panel, &Panel::noticed, &panel,
                         [this](const QString& text) { notice = text.toStdString(); });
    }

    void clickTab(int index) {
        QCoreApplication::processEvents();
        clickTabOf(tabs, index);
        document().jobs().finish();
    }
    void addLayer(const char* name) {
        press(Qt::Key_L);
        enter(QString::fromLatin1(name));
        document().jobs().finish();
        QCoreApplication::processEvents();
    }
    void openCharacter(int index) {
        document().select({document().project().characters[index]->id});
        document().jobs().finish();
    }
    /// It would be left with transitions from states that are gone.
    void dropDerivedCharacter() {
        model::Project project = casterProject();
        project.characters.erase(project.characters.begin() + 1);
        document().reset(std::move(project));
        document().jobs().finish();
    }
    std::vector<std::string> shown() const { return model::namesOf(panel.scene().diagram().nodes); }
    std::vector<std::string> layers() { return model::namesOf(character().layers); }
    std::vector<std::string> errors() {
        document().jobs().finish();
        std::vector<std::string> all;
        for (const Diagnostic& each : workspace.compiler.problems()) {
            if (each.severity == Severity::Error) {
                all.push_back(each.message());
            }
        }
        return all;
    }
    int steps() { return document().undoStack().count(); }

    LayerTabs& tabs = *panel.findChild<LayerTabs*>();
    std::string notice;
};

TEST(GraphWithOneLayer, LosesNoRoomUntilItGetsAnother) {
    test::GraphBench bench;
    const LayerTabs& tabs = *bench.panel.findChild<LayerTabs*>();
    EXPECT_FALSE(tabs.isVisible());
    bench.clickTool("graph.addLayer");
    test::GraphBench::enter("arms");
    EXPECT_TRUE(tabs.isVisible());
    bench.document().undoStack().undo();
    EXPECT_FALSE(tabs.isVisible());
    EXPECT_TRUE(bench.node("idle").isEntry);
}

TEST_F(GraphLayers, ATabShowsOnlyItsStatesItsEntryAndItsAnyState) {
    EXPECT_THAT(shown(), ElementsAre("stand", "walk", "hurt", "*"));
    EXPECT_TRUE(node("stand").isEntry && node("hurt").interrupts && node("hurt").blocks);
    clickTab(1);
    EXPECT_THAT(shown(), ElementsAre("ready", "cast", "*"));
    EXPECT_TRUE(node("ready").isEntry);
    EXPECT_EQ(panel.scene().diagram().edges.size(), 2U);
    EXPECT_EQ(edge("*", "cast").rank, 0) << "the other layer's are not tried before it";
    select({"*"});
    press(Qt::Key_R);
    EXPECT_EQ(panel.findChild<OrderList*>()->topLevelItemCount(), 1);
    press(Qt::Key_PageDown, Qt::ControlModifier);
    EXPECT_EQ(tabs.currentIndex(), 0);
    EXPECT_EQ(steps(), 0);
}

TEST_F(GraphLayers, ANewLayerHasAnEntryAndIsOneStep) {
    addLayer("face");
    EXPECT_EQ(steps(), 1);
    EXPECT_EQ(tabs.currentIndex(), 2);
    EXPECT_THAT(shown(), ElementsAre("face_idle", "*"));
    EXPECT_EQ(character().layers[1].entry, "face_idle");
    EXPECT_THAT(errors(), IsEmpty());
    for (const char* taken : {"main", "arms", "*"}) {
        addLayer(taken);
        EXPECT_THAT(notice, HasSubstr("is taken"));
    }
    EXPECT_EQ(steps(), 1);
    for (const char* name : {"d", "e", "f", "g", "h"}) {
        addLayer(name);
    }
    EXPECT_FALSE(workspace.actions.find(u"graph.addLayer")->isEnabled());
    EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(GraphLayers, RenamingFollowsItsStatesCommentsAndLayoutInThisFamilyOnly) {
    clickTab(1);
    press(Qt::Key_C);
    enter("Spells");
    clickTab(1);
    QTest::mouseDClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    QCoreApplication::processEvents();
    const int before = steps();
    enter("hands");
    EXPECT_EQ(steps(), before + 1);
    EXPECT_THAT(layers(), ElementsAre("hands"));
    EXPECT_THAT(shown(), ElementsAre("ready", "cast", "*"));
    EXPECT_TRUE(panel.scene().isComment(character().layout.comments.at(0).id));
    EXPECT_THAT(model::namesOf(character().layout.anyStates), ElementsAre("hands"));
    EXPECT_EQ(document().project().characters[1]->states[0].layer, "hands");
    EXPECT_EQ(document().project().characters[2]->layers[0].name, "arms");
    EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(GraphLayers, DraggingATabReordersAllButTheFirst) {
    addLayer("face");
    test::dragMouse(&tabs, tabs.tabRect(2).center(), tabs.tabRect(0).center());
    EXPECT_THAT(layers(), ElementsAre("face", "arms"));
    EXPECT_EQ(tabs.currentIndex(), 1);
    EXPECT_THAT(shown(), ElementsAre("face_idle", "*"));
    test::dragMouse(&tabs, tabs.tabRect(0).center(), tabs.tabRect(2).center());
    EXPECT_EQ(steps(), 2);
}

TEST_F(GraphLayers, DeletingALayerTakesAllThatLiesInItInDerivedCharactersToo) {
    choose(at("walk"), {"Blocks", "arms"});
    clickTab(1);
    panel.perform(EditCommand::Delete);
    EXPECT_THAT(layers(), IsEmpty());
    EXPECT_THAT(model::namesOf(character().states), ElementsAre("stand", "walk", "hurt"));
    EXPECT_THAT(state("walk").blocks, IsEmpty());
    EXPECT_THAT(document().project().characters[1]->states, IsEmpty());
    EXPECT_THAT(errors(), IsEmpty());
    document().undoStack().undo();
    document().jobs().finish();
    EXPECT_THAT(shown(), ElementsAre("ready", "cast", "*"));
}

TEST_F(GraphLayers, ADerivedCharacterAddsItsOwnAndLeavesTheBasesAlone) {
    const std::string base = io::toText(character());
    openCharacter(1);
    addLayer("face");
    addLayer("tail");
    test::dragMouse(&tabs, tabs.tabRect(3).center(), tabs.tabRect(2).center());
    EXPECT_THAT(layers(), ElementsAre("tail", "face"));
    test::dragMouse(&tabs, tabs.tabRect(3).center(), tabs.tabRect(1).center());
    EXPECT_THAT(notice, HasSubstr("arms is a layer of caster"));
    panel.perform(EditCommand::Delete);
    EXPECT_THAT(layers(), ElementsAre("tail"));
    clickTab(1);
    panel.perform(EditCommand::Delete);
    EXPECT_THAT(shown(), ElementsAre("ready", "cast", "wave", "*"));
    select({"wave"});
    press(Qt::Key_E);
    EXPECT_TRUE(node("wave").isEntry);
    EXPECT_EQ(tabs.currentIndex(), 1);
    choose(at("cast"), {"Move to Layer", "tail"});
    EXPECT_THAT(notice, HasSubstr("cast is a state of caster"));
    EXPECT_THAT(errors(), IsEmpty());
    EXPECT_EQ(io::toText(*document().project().characters[0]), base);
}

TEST_F(GraphLayers, NewPastedAndGroupedStatesStayInTheOpenLayer) {
    dropDerivedCharacter();
    select({"hurt"});
    panel.perform(EditCommand::Copy);
    clickTab(1);
    panel.perform(EditCommand::Paste);
    EXPECT_EQ(state("hurt_2").layer, "arms");
    press(Qt::Key_S);
    enter("aim");
    EXPECT_EQ(state("aim").layer, "arms");
    press(Qt::Key_F);
    select({"ready", "aim"});
    press(Qt::Key_G, Qt::ControlModifier);
    enter("free");
    EXPECT_EQ(state("free").layer, "arms");
    EXPECT_EQ(state("free").entry, "ready");
    EXPECT_THAT(errors(), IsEmpty());
    press(Qt::Key_F);
    select({"aim"});
    press(Qt::Key_G, Qt::ShiftModifier);
    press(Qt::Key_F);
    choose(at("free"), {"Blocks", "main"});
    press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_THAT(state("ready").blocks, ElementsAre("main"));
    EXPECT_THAT(shown(), ElementsAre("ready", "cast", "hurt_2", "aim", "*"));
    press(Qt::Key_F);
    select({"cast"});
    press(Qt::Key_X);
    EXPECT_TRUE(state("cast").sealed);
    select({"ready"});
    panel.perform(EditCommand::Delete);
    EXPECT_EQ(character().layers[0].entry, "cast");
    EXPECT_EQ(character().entry, "stand");
    EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(GraphLayers, MovingStatesCutsWhatWouldJoinLayersAndMendsTheEntry) {
    dropDerivedCharacter();
    select({"stand", "walk"});
    choose(at("walk"), {"Move to Layer", "arms"});
    document().jobs().finish();
    EXPECT_EQ(steps(), 1);
    EXPECT_THAT(shown(), ElementsAre("ready", "stand", "cast", "walk", "*"));
    EXPECT_THAT(notice, HasSubstr("deleted: 2"));
    EXPECT_EQ(transition("stand", "walk").when.text, "go");
    EXPECT_EQ(character().entry, "hurt");
    for (const char* other : {"ready", "cast", "*"}) {
        EXPECT_FALSE(node(other).box.intersects(node("stand").box | node("walk").box)) << other;
    }
    panel.perform(EditCommand::SelectAll);
    press(Qt::Key_M);
    test::clickKey(QApplication::activePopupWidget(), Qt::Key_Return);
    takeKeyboardBack();
    EXPECT_EQ(tabs.currentIndex(), 0);
    EXPECT_EQ(character().layers[0].entry, "arms_idle");
    EXPECT_THAT(errors(), IsEmpty());
}

TEST_F(GraphLayers, TheMenuSetsWhatAStateInterruptsAndBlocks) {
    addLayer("face");
    clickTab(0);
    choose(at("walk"), {"Interrupts", "All Other Layers"});
    EXPECT_THAT(state("walk").interrupts, ElementsAre("*"));
    EXPECT_TRUE(node("walk").interrupts && !node("walk").blocks);
    press(Qt::Key_F);
    choose(at("hurt"), {"Blocks", "arms"});
    EXPECT_THAT(state("hurt").blocks, ElementsAre("face"));
    EXPECT_THAT(
        panel.scene().toolTipOf(panel.scene().hitAt(node("hurt").box.center(), 1)).toStdString(),
        HasSubstr("Interrupts all other layers\nBlocks face"));
}

TEST_F(GraphLayers, EachLayerKeepsItsAnyStateItsCommentsAndItsView) {
    press(Qt::Key_C);
    enter("Legs");
    const QRectF any = node("*").box;
    press(Qt::Key_Minus);
    const double zoom = panel.view().zoom();
    clickTab(1);
    EXPECT_NE(panel.view().zoom(), zoom);
    EXPECT_FALSE(panel.scene().isComment(character().layout.comments.at(0).id));
    const QRectF own = node("*").box;
    select({"*"});
    press(Qt::Key_Up, Qt::ControlModifier);
    clickTab(0);
    EXPECT_EQ(node("*").box, any);
    EXPECT_EQ(panel.view().zoom(), zoom);
    EXPECT_TRUE(panel.scene().isComment(character().layout.comments.at(0).id));
    clickTab(1);
    EXPECT_EQ(node("*").box, own.translated(0, -gridStep));
}

TEST_F(GraphLayers, TheTabsShowEachLayersStateAndWhatBlocksIt) {
    workspace.runSource.setMode(PreviewMode::Play);
    workspace.transport.seek(4);
    const QRect tab = tabs.tabRect(1);
    EXPECT_EQ(tabs.tabs()[0].state, u"walk");
    EXPECT_EQ(tabs.tabs()[1].state, u"cast");
    EXPECT_TRUE(tabs.tabs()[1].blocker.isEmpty());
    clickTab(1);
    EXPECT_TRUE(look("cast").isCurrent);
    EXPECT_DOUBLE_EQ(look("cast").progress, 0.3);
    EXPECT_GT(panel.scene().lookOf(edge("*", "cast").id).flash, 0);
    workspace.transport.seek(7);
    EXPECT_EQ(tabs.tabs()[1].state, u"ready");
    EXPECT_EQ(tabs.tabs()[1].blocker, u"hurt");
    EXPECT_TRUE(look("ready").isCurrent);
    EXPECT_FALSE(look("cast").isOpen);
    EXPECT_EQ(tabs.tabRect(1), tab);
}

TEST_F(GraphLayers, GoingToAProblemOrAMatchOpensItsTab) {
    document().edit({}, [](model::Project& project, Selection&) {
        project.characters[0].edit().states[2].play[0].when = {"nonsense"};
    });
    ASSERT_THAT(errors(), testing::Not(IsEmpty()));
    EXPECT_EQ(tabs.tabs()[1].problem, Severity::Error);
    EXPECT_EQ(tabs.tabs()[0].problem, std::nullopt);
    document().reveal(workspace.compiler.problems().front().place);
    EXPECT_EQ(tabs.currentIndex(), 1);
    document().reveal(placeOf(character().transitions[0].id));
    EXPECT_EQ(tabs.currentIndex(), 0);

    press(Qt::Key_F, Qt::ControlModifier);
    enter("end");
    EXPECT_EQ(tabs.tabs()[1].matches, 1);
    EXPECT_EQ(tabs.currentIndex(), 0);
    press(Qt::Key_Return);
    EXPECT_EQ(tabs.currentIndex(), 1);
    EXPECT_THAT(document().selection().objects, ElementsAre(character().transitions[6].id));
}

TEST_F(GraphLayers, AnotherLayersKeyframeIsDrawnFromAnyState) {
    document().edit({}, [](model::Project& project, Selection&) {
        model::StateKey key;
        key.frame = 2;
        key.state = "cast";
        project.skills[2].edit().tracks.push_back({.items = std::vector{key}});
    });
    clickTab(1);
    const Edge& last = panel.scene().diagram().edges.back();
    EXPECT_EQ(last.condition, u"◆ step, frame 2");
    EXPECT_EQ(panel.scene().diagram().nodes[last.from].name, "*");
}

TEST(CancelsByLayer, EachTabHasItsOwnAndKeepsAnotherLayersWindowAsACondition) {
    test::PanelBench<CancelPanel> bench(casterProject());
    const QTableWidget& table = *bench.panel.findChild<QTableWidget*>();
    ASSERT_EQ(table.rowCount(), 1);
    EXPECT_EQ(table.verticalHeaderItem(0)->text(), u"step");
    EXPECT_THAT(table.item(0, 0)->data(CancelCells::wayRole).toString().toStdString(),
                HasSubstr("any trip · [late]"));
    clickTabOf(*bench.panel.findChild<LayerTabs*>(), 1);
    ASSERT_EQ(table.rowCount(), 1);
    EXPECT_EQ(table.verticalHeaderItem(0)->text(), u"bolt");
    ASSERT_EQ(table.columnCount(), 3);
    EXPECT_EQ(table.item(0, 1)->text(), u"flinch") << "the other layer interrupts it";
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualItemRect(table.item(0, 1)).center());
    EXPECT_EQ(table.verticalHeaderItem(0)->text(), u"bolt");
    Document& document = bench.workspace.document;
    document.select({document.character()->transitions[0].id});
    EXPECT_EQ(table.verticalHeaderItem(0)->text(), u"step");
}

} // namespace
} // namespace waza::editor::graph
