#include "tests/editor/charts/analysis_bench.h"

#include <QLineEdit>
#include <QMenu>
#include <QStatusBar>

#include <algorithm>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct FightToTest : AnalysisBench {
    void SetUp() override {
        openSlash();
        choose("debug.show_test");
        watchedUnit().watch("b");
        transport().seek(10);
    }

    QTreeWidget& expectations() { return find<QTreeWidget>("expectations"); }
    void clickFact(const std::string& condition) {
        QTreeWidget& facts = find<QTreeWidget>("facts");
        const std::vector<std::string> all = columnOf(facts, 0);
        clickRow(facts, static_cast<int>(std::ranges::find(all, condition) - all.begin()));
    }
    void typeCondition(const char* text) {
        find<QLineEdit>("newExpectation").setFocus();
        test::type(QString::fromUtf8(text));
        press("Return");
    }
    void saveRunAs(const char* name) {
        chooseAndAnswer("debug.save_run", [name](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->selectAll();
            QTest::keyClicks(field, QString::fromUtf8(name));
            QTest::keyClick(field, Qt::Key_Return);
        });
    }
    ProgramRun saveAndTest() {
        press("Ctrl+S");
        return runProgram("waza", {"test", (folder / "game.json").string()});
    }
};

TEST_F(FightToTest, AClickAddsAnExpectationThatAnEditBreaksHereAndOnTheCommandLine) {
    clickFact("hp == 88");
    clickFact("hp == 88");
    clickFact("state == hurt");
    EXPECT_THAT(columnOf(expectations(), 0), ElementsAre("pass tick `10` b", "pass tick `10` b"));
    EXPECT_THAT(saveAndTest().output, HasSubstr("pass  main: 2 expectations"));

    setSlashDamage("20");
    EXPECT_THAT(columnOf(expectations(), 1), ElementsAre("hp == 88, but hp = 80", "state == hurt"));
    const ProgramRun failed = saveAndTest();
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.errors, HasSubstr("hp = 80"));
}

TEST_F(FightToTest, AProblemInPlayFailsHereAndOnTheCommandLineUntilItIsCorrected) {
    clickFact("state == hurt");
    setSlashDamage("min(hp * 1e14, 12)");
    EXPECT_THAT(columnOf(expectations(), 0), ElementsAre("pass tick `10` b", "FAIL tick `8` a"));
    EXPECT_THAT(columnOf(expectations(), 1).back(), HasSubstr("overflowed on tick 8"));
    EXPECT_THAT(saveAndTest().output, HasSubstr("FAIL  main: 1 problem in play"));
    clickRow(expectations(), 1);
    EXPECT_EQ(transport().tick(), 8);
    EXPECT_EQ(watchedUnit().id(), transport().world()->find("a"));

    setSlashDamage("12");
    EXPECT_THAT(columnOf(expectations(), 0), ElementsAre("pass tick `10` b"));
    EXPECT_EQ(saveAndTest().status, 0);
}

TEST_F(FightToTest, AnExpectationIsTypedVisitedDeletedAndUndone) {
    typeCondition("hp < 90");
    typeCondition("hq < 90");
    EXPECT_THAT(window.statusBar()->currentMessage().toStdString(), HasSubstr("did you mean 'hp'"));
    press("Esc");
    ASSERT_EQ(document().scenario()->expect.size(), 1U);

    watchedUnit().watch("a");
    transport().seek(30);
    clickRow(expectations(), 0);
    EXPECT_EQ(transport().tick(), 10);
    EXPECT_EQ(watchedUnit().id(), transport().world()->find("b"));
    press("Del");
    EXPECT_THAT(document().scenario()->expect, testing::IsEmpty());
    press("Ctrl+Z");
    EXPECT_THAT(columnOf(expectations(), 1), ElementsAre("hp < 90"));
}

TEST_F(FightToTest, ASavedRunIsTheSameFightWithTheExpectationsThatStillHold) {
    clickFact("hp == 88");
    transport().seek(50);
    clickFact("hp == 88");
    transport().seek(29);
    runSource().input({.unit = "a", .send = "attack"});
    transport().seek(80);
    const std::uint64_t played = transport().world()->hash();

    saveRunAs("twice");
    EXPECT_THAT(namesOf(project().scenarios), ElementsAre("main", "twice"));
    EXPECT_EQ(document().scenario()->name, "twice");
    EXPECT_THAT(branches().current().inputs, testing::IsEmpty());
    EXPECT_EQ(transport().world()->hash(), played);
    clickFact("hp == 76");
    EXPECT_THAT(columnOf(expectations(), 0), ElementsAre("pass tick `10` b", "pass tick `80` b"));
    EXPECT_THAT(saveAndTest().output, HasSubstr("2 passed, 0 failed"));
}

TEST_F(FightToTest, ExpectingSomethingOfAnUnsavedRunSavesItFirst) {
    runSource().input({.unit = "b", .set = {{"hp", Fixed(5)}}});
    transport().seek(12);
    choose("debug.show_variables");
    QTreeWidget& variables = find<QTreeWidget>("variables");
    const QPoint hp = variables.visualItemRect(variables.topLevelItem(0)).center();
    QContextMenuEvent asked(QContextMenuEvent::Mouse, hp, variables.viewport()->mapToGlobal(hp));
    QCoreApplication::sendEvent(variables.viewport(), &asked);
    QMenu& menu = find<QMenu>("variableMenu");
    QTest::mouseClick(&menu, Qt::LeftButton, {},
                      menu.actionGeometry(menu.actions().back()).center());
    choose("debug.show_test");

    EXPECT_THAT(project().scenarios.front()->expect, testing::IsEmpty());
    EXPECT_EQ(document().scenario()->name, "main_test");
    EXPECT_THAT(columnOf(expectations(), 1), ElementsAre("hp == 5"));
    EXPECT_THAT(columnOf(expectations(), 0), ElementsAre("pass tick `12` b"));
}

TEST_F(FightToTest, ASkillPreviewIsSavedWithTheProjectsOwnCharacters) {
    runSource().setMode(editor::PreviewMode::Skill);
    watchedUnit().watch("dummy");
    transport().seek(6);
    clickFact("hp == 88");
    EXPECT_THAT(namesOf(project().characters), ElementsAre("hero"));
    EXPECT_THAT(saveAndTest().output, HasSubstr("pass  slash_test: 1 expectation"));
}

} // namespace
} // namespace waza::test
