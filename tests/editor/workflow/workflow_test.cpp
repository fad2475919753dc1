#include "core/edit/symbols/references.h"
#include "editor/graph/graph_panel.h"
#include "editor/graph/scene/graph_scene.h"
#include "editor/preview/preview_view.h"
#include "tests/editor/import/import_bench.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>
#include <QTreeWidget>

// How few gestures the first things take. A click, a drop, a shortcut or a typed entry is one.
namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Workflow : testing::Test, ImportBench {
    void shortcut(const char* keys, std::deque<Answer> answers = {}) {
        ++gestures;
        press(keys, std::move(answers));
    }

    void click(QWidget& widget, QPoint at = {}, std::deque<Answer> answers = {}) {
        ++gestures;
        answering(std::move(answers), [&] { QTest::mouseClick(&widget, Qt::LeftButton, {}, at); });
    }

    /// An answer of one gesture.
    Answer clickOn(const char* button) {
        return [this, button](QWidget& dialog) {
            ++gestures;
            clicking(button)(dialog);
        };
    }

    void dropFile(const char* file) {
        ++gestures;
        drop({sourcePath(file)}, {clickOn("Import")}, "Imported");
    }

    void rightClickState(std::string_view name) {
        ++gestures;
        document().jobs().finish();
        const auto& graph = find<editor::GraphPanel>();
        QWidget* viewport = graph.view().viewport();
        const QPoint at = graph.view().mapFromScene(
            graph.scene().boxOf(findState(*document().character(), name)->id).center());
        QTest::mouseClick(viewport, Qt::RightButton, {}, at);
        if (QApplication::activePopupWidget() == nullptr) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, at, viewport->mapToGlobal(at));
            QApplication::sendEvent(viewport, &event);
        }
    }

    void chooseInMenu(const char* id, std::deque<Answer> answers) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_NE(menu, nullptr);
        QAction* action = window.workspace().actions.find(QString::fromLatin1(id));
        ASSERT_TRUE(menu->actions().contains(action));
        click(*menu, menu->actionGeometry(action).center(), std::move(answers));
    }

    void startPlaying() {
        shortcut("F7");
        document().jobs().finish();
        click(preview(), {30, preview().height() / 3});
    }

    // Playing the result is no part of making it.

    /// Time passes by the tick, whatever the clock says.
    void wait(int ticks) {
        transport().setPlaying(false);
        document().jobs().finish();
        transport().seek(transport().tick() + ticks);
        document().jobs().finish();
    }

    void hold(Qt::Key key, int ticks) {
        ASSERT_TRUE(preview().hasFocus());
        QTest::keyPress(&preview(), key);
        wait(ticks);
        QTest::keyRelease(&preview(), key);
        wait(1);
    }

    /// Taps a key six times a second, and gives the highest combo that the opponent took.
    int comboOfTaps(Qt::Key key, int taps) {
        int most = 0;
        for (int tick = 0; tick < 10 * taps + 60; tick += 2) {
            tick % 10 == 0 && tick < 10 * taps ? hold(key, 1) : wait(2);
            most = std::max(most, world().combo(world().find("opponent")));
        }
        return most;
    }

    QWidget& preview() { return *window.findChild<editor::preview::PreviewView*>(); }
    const World& world() { return *transport().world(); }
    Fixed value(const char* unit, Name variable) {
        return world().get(world().find(unit), variable);
    }
    std::string state() {
        return std::string(world().bundle().text(world().state(world().find("player"))));
    }

    std::vector<std::string> problems() {
        document().jobs().finish();
        std::vector<std::string> texts;
        for (const Diagnostic& problem : compiler().problems()) {
            texts.push_back(problem.message());
        }
        return texts;
    }

    void expectItAttacksJumpsAndRuns() {
        hold(Qt::Key_J, 2);
        EXPECT_EQ(state(), "attack");
        wait(80);
        EXPECT_EQ(value("opponent", "hp"), 90);
        EXPECT_EQ(state(), "idle");

        hold(Qt::Key_Space, 8);
        EXPECT_EQ(state(), "jump");
        EXPECT_EQ(value("player", "on_floor"), 0);
        wait(60);
        EXPECT_EQ(state(), "idle");
        EXPECT_EQ(value("player", "on_floor"), 1);

        const auto place = [&] {
            return QPointF(value("player", "x").toDouble(), value("player", "y").toDouble());
        };
        const QPointF before = place();
        QTest::keyPress(&preview(), Qt::Key_Left);
        wait(40);
        EXPECT_EQ(state(), "run");
        EXPECT_GT(QLineF(before, place()).length(),
                  document().character()->body->height.toDouble() / 2);
        QTest::keyRelease(&preview(), Qt::Key_Left);
        wait(2);
        EXPECT_EQ(state(), "idle");
    }

    int gestures = 0;
};

TEST_F(Workflow, FromNewProjectToATwoHitComboInEightGestures) {
    shortcut("Ctrl+N");
    rightClickState("attack");
    chooseInMenu("graph.addFollowUp", {clickOn("Add")});
    EXPECT_TRUE(says("J cancels attack into attack_2. It combos."));
    startPlaying();
    EXPECT_LE(gestures, 8);

    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_EQ(comboOfTaps(Qt::Key_J, 1), 1);
    EXPECT_EQ(comboOfTaps(Qt::Key_J, 2), 2);
    EXPECT_EQ(value("opponent", "hp"), 70);
    EXPECT_EQ(state(), "idle");

    press("Ctrl+Z");
    EXPECT_THAT(model::namesOf(project().skills), ElementsAre("attack", "idle"));
    EXPECT_FALSE(document().undoStack().canUndo());
}

TEST_F(Workflow, FromADroppedSheetToACharacterThatRunsJumpsAndAttacksInTenGestures) {
    shortcut("Ctrl+N");
    dropFile("samples/duel/sheets/ember.json");
    startPlaying();
    EXPECT_LE(gestures, 10);

    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_EQ(document().undoStack().count(), 1);
    EXPECT_EQ(document().character()->sheet, "ember");
    expectItAttacksJumpsAndRuns();
}

TEST_F(Workflow, FromADroppedModelToACharacterThatRunsJumpsAndAttacksInTenGestures) {
    shortcut("Ctrl+N");
    dropFile("samples/arena3d/models/hero.glb");
    startPlaying();
    EXPECT_LE(gestures, 10);

    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_EQ(document().undoStack().count(), 1);
    EXPECT_EQ(document().character()->model, "hero");
    EXPECT_THAT(document().selection().objects, ElementsAre(document().skill()->id));
    expectItAttacksJumpsAndRuns();
}

TEST_F(Workflow, AModelsNumberedSlashesAreOfferedInTurnAndCombo) {
    dropFile("samples/arena3d/models/hero.glb");
    shortcut("Ctrl+J", {clickOn("Add")});
    EXPECT_TRUE(says("J cancels slash_1 into slash_2. It combos."));
    shortcut("Ctrl+J", {clickOn("Add")});
    EXPECT_TRUE(says("J cancels slash_2 into slash_3. It combos."));
    startPlaying();
    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_EQ(comboOfTaps(Qt::Key_J, 8), 3);

    press("Ctrl+P");
    type("slash_1");
    press("Return");
    press("Ctrl+J", {clicking("Add")});
    EXPECT_TRUE(says("cancels slash_1 into slash_4."));
    EXPECT_THAT(problems(), IsEmpty());
}

std::string outcomeIn(const QWidget& dialog) {
    return dialog.findChild<QLabel*>("moveOutcome")->text().toStdString();
}

TEST_F(Workflow, TheFollowUpDialogIsFilteredByTypingAndSaysWhatWillHappen) {
    clickEntry("attack");
    EXPECT_EQ(find<QToolButton>("graph.addFollowUp.button").toolButtonStyle(),
              Qt::ToolButtonTextBesideIcon);
    press("Ctrl+J", {[](QWidget& dialog) {
              EXPECT_THAT(outcomeIn(dialog), HasSubstr("a separate skill"));
              EXPECT_THAT(outcomeIn(dialog), HasSubstr("To make the two combo"));
              test::press("Down");
              EXPECT_THAT(outcomeIn(dialog), HasSubstr("restarts the same one"));
              type("i-fr");
              EXPECT_EQ(outcomeIn(dialog), "J will cancel attack into dash.");
              type("x");
              EXPECT_FALSE(buttonOf(dialog, "Add")->isEnabled());
              test::press("Ctrl+A");
              type("launch");
              test::press("Return");
          }});
    const char* report = "J cancels attack into launcher. It combos.";
    EXPECT_TRUE(says(report));
    EXPECT_TRUE(says("Added a step of 6 px."));

    // The Combo Lab has its say a moment later.
    Q_EMIT find<editor::Panel>("labPanel").noticed(QStringLiteral("Best combo 10 → 22"));
    EXPECT_TRUE(says(report));
    EXPECT_TRUE(says("Best combo"));

    startPlaying();
    press("Ctrl+Shift+J", {clicking("Add")});
    EXPECT_TRUE(says("K starts melee. Click the preview to try it."));
}

TEST_F(Workflow, TheInspectorPointsOutADatumThatNothingReads) {
    const auto notes = [&] {
        document().jobs().finish();
        QStringList shown;
        for (const QLabel* note : window.findChildren<QLabel*>("note")) {
            shown += note->isHidden() ? QString() : note->text();
        }
        return shown.join(QString()).toStdString();
    };
    clickEntry("attack");
    EXPECT_EQ(notes(), "");
    document().edit("Damage", [](model::Project& it, editor::Selection&) {
        auto& items = it.skills[0].edit().tracks[0].items;
        std::get<std::vector<model::HitBoxClip>>(items)[0].hit.damage = {"18"};
    });
    EXPECT_THAT(notes(), HasSubstr("No expression reads skill.damage"));
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(Workflow, LongNamesKeepTheirEnds) {
    document().edit("Rename", [](model::Project& it, editor::Selection&) {
        edit::rename(it, it.skills[0]->id, "1H_Melee_Attack_Slice_Diagonal_Left");
    });
    EXPECT_EQ(find<QTreeWidget>("browserTree").textElideMode(), Qt::ElideMiddle);
    window.workspace().actions.find(u"view.cancels")->trigger();
    const auto& table = find<QTableWidget>("cancelTable");
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.isVisible() && table.rowCount() > 0; }));
    EXPECT_THAT(table.verticalHeaderItem(0)->text().toStdString(),
                testing::MatchesRegex("1H_M.*….*_Left"));
    EXPECT_LE(table.verticalHeader()->sizeHint().width(), table.verticalHeader()->maximumWidth());
}

TEST_F(Workflow, AddMoveTakesATemplateAndAFreeKey) {
    const Answer choose = [](QWidget& dialog) {
        test::press("Down, Down");
        QTest::mouseClick(dialog.findChild<QWidget*>("moveKey"), Qt::LeftButton);
        test::press("J");
        EXPECT_THAT(dialog.findChild<QLabel*>("moveOutcome")->text().toStdString(),
                    HasSubstr("J already leads from 'idle' to 'attack'"));
        EXPECT_FALSE(buttonOf(dialog, "Add")->isEnabled());
        test::press("U");
        QTest::mouseClick(dialog.findChild<QWidget*>("moveName"), Qt::LeftButton);
        type("fireball");
        test::press("Return");
    };
    click(find<QToolButton>("graph.addMove.button"), {}, {choose});
    EXPECT_TRUE(says("U starts fireball."));
    EXPECT_EQ(document().undoStack().count(), 1);
    EXPECT_THAT(problems(), IsEmpty());
    startPlaying();
    hold(Qt::Key_U, 2);
    EXPECT_EQ(state(), "fireball");
    wait(50);
    EXPECT_EQ(value("opponent", "hp"), 92);
    EXPECT_EQ(state(), "idle");
}

TEST_F(Workflow, AFollowUpIsAddedToTheChosenSkillUnlessItLoops) {
    clickEntry("idle");
    press("Ctrl+J");
    EXPECT_TRUE(says("the skill 'idle' loops"));
    clickEntry("attack");
    press("Ctrl+J", {clicking("Add")});
    press("Ctrl+J", {clicking("Add")});
    EXPECT_THAT(model::namesOf(project().skills),
                ElementsAre("attack", "attack_2", "attack_3", "idle"));
    startPlaying();
    EXPECT_EQ(comboOfTaps(Qt::Key_J, 3), 3);
}

TEST_F(Workflow, AnEmptyCellOfTheCancelTableAddsAFollowUp) {
    command("new melee skill");
    press("Return");
    window.workspace().actions.find(u"view.cancels")->trigger();
    document().jobs().finish();
    const auto& table = find<QTableWidget>("cancelTable");
    ASSERT_TRUE(QTest::qWaitFor([&] { return table.isVisible() && table.item(0, 1) != nullptr; }));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualItemRect(table.item(0, 1)).center());
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    click(*menu, menu->actionGeometry(menu->actions().back()).center(), {[](QWidget&) {
        type("melee");
        test::press("Return");
    }});
    EXPECT_TRUE(says("J cancels attack into melee. It combos."));
    EXPECT_THAT(problems(), IsEmpty());
    startPlaying();
    EXPECT_EQ(comboOfTaps(Qt::Key_J, 2), 2);
}

TEST_F(Workflow, AStateWithNoArtShowsTheRestPoseAndIsListed) {
    // This sheet has no flinch.
    drop({sourcePath("samples/katana/sheets/player.json")}, {[](QWidget& dialog) {
             EXPECT_THAT(notesOf(dialog), HasSubstr("which show the rest pose: hurt\n"));
             confirm(dialog);
         }},
         "Imported");
    EXPECT_THAT(problems(), ElementsAre(HasSubstr("the state 'hurt' has no animation")));
    // As a character is that was put together by hand.
    document().edit("No rest sprite", [](model::Project& it, editor::Selection&) {
        it.characters.front().edit().sprite.clear();
    });
    startPlaying();
    hold(Qt::Key_J, 1);
    for (int tick = 0; tick < 40 && value("opponent", "stun") == 0; ++tick) {
        wait(1);
    }
    const auto* figure = window.findChild<editor::preview::PreviewView*>()->scene().figureOf(
        world().find("opponent"));
    EXPECT_EQ(figure->state, u"hurt");
    EXPECT_EQ(figure->layers.front().pose.sprite, Name("idle_0"));
}

} // namespace
} // namespace waza::test
