#include "core/io/save/save.h"
#include "editor/preview/preview_view.h"
#include "tests/editor/lab/lab_bench.h"

#include <QComboBox>
#include <QMenu>
#include <QSettings>

namespace waza::test {
namespace {

using Row = editor::PlaceList::Row;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

struct ComboLab : LabBench {
    void searchBoxers() {
        openLab(boxers);
        click("searchAfterEdits");
        awaitSearch();
    }
    std::string picked(const char* name) {
        return find<QComboBox>(name).currentText().toStdString();
    }
    std::string bestDamage() { return columnOf("comboList", &Row::figure).at(0); }
};

TEST_F(ComboLab, FromTheEditThatMakesAnInfiniteThroughTheWarningToWatchingIt) {
    ASSERT_TRUE(window.files().openCopy(sourcePath("samples/duel")));
    command("search after each edit");
    awaitSearch();
    EXPECT_THAT(textsOf("problemList"), IsEmpty());

    editHit("jab", "stun", "17");
    awaitSearch();
    EXPECT_FALSE(list("comboList").isVisible());
    EXPECT_THAT(notice(), StartsWith("New infinite: [jab"));
    ASSERT_THAT(textsOf("problemList"),
                testing::Contains(StartsWith("'ember' has an infinite on 'frost': ")));
    EXPECT_EQ(list("problemList").rows().front().where.toStdString(), "jab");

    const std::string before = io::projectText(project());
    click("problemCount");
    clickRow("problemList", 0);
    await([&] { return transport().isPlaying(); });
    EXPECT_EQ(document().skill()->name, "jab");
    EXPECT_EQ(watchedUnit().name(), "attacker");
    transport().setPlaying(false);
    transport().seek(transport().lastTick());
    const World& world = *transport().world();
    const auto hits = std::ranges::count(transport().run()->events(0, transport().tick() + 1),
                                         EventType::Hit, &Event::type);
    EXPECT_GE(hits, 3);
    EXPECT_EQ(world.combo(world.find("victim")), hits);
    EXPECT_EQ(io::projectText(project()), before);
}

TEST_F(ComboLab, ItListsTheCombosOfWhatIsOpenAndSaysWhatAnEditChanged) {
    searchBoxers();
    EXPECT_EQ(picked("comboAttacker"), "boxer (auto)");
    EXPECT_EQ(picked("comboVictim"), "ogre (auto)");
    EXPECT_EQ(picked("comboArena"), "ring (auto)");
    EXPECT_EQ(textsOf("comboList").at(0), "jab, cross");
    EXPECT_EQ(bestDamage(), "10");
    EXPECT_THAT(columnOf("comboList", &Row::where).at(0),
                testing::MatchesRegex("2 hits · .* frames · mid-screen · hardest press: the cancel "
                                      "into cross, with . frames of leeway, buffer included"));
    EXPECT_THAT(label("comboStatus"), StartsWith("No infinite found. The search tried"));
    EXPECT_EQ(label("comboChange"), "");

    editHit("cross", "damage", "13");
    EXPECT_THAT(label("comboStatus"), StartsWith("Searching…"));
    awaitSearch();
    EXPECT_EQ(label("comboChange"), "Best combo 10 → 17");
    EXPECT_EQ(bestDamage(), "17");

    clickEntry("club");
    awaitSearch();
    EXPECT_EQ(picked("comboAttacker"), "ogre (auto)");
    EXPECT_EQ(picked("comboVictim"), "boxer (auto)");
    EXPECT_THAT(textsOf("comboList"), ElementsAre("club"));
}

TEST_F(ComboLab, APickedAttackerStaysWhateverIsOpen) {
    searchBoxers();
    find<QComboBox>("comboAttacker").setFocus();
    press("End");
    clickEntry("cross");
    awaitSearch();
    EXPECT_EQ(picked("comboAttacker"), "ogre");
    EXPECT_EQ(bestDamage(), "25");
    find<QComboBox>("comboAttacker").setFocus();
    press("Home");
    EXPECT_EQ(bestDamage(), "10");
    EXPECT_THAT(label("comboStatus"), StartsWith("No infinite found. The search tried"));
}

TEST_F(ComboLab, TheWarningOutlastsAnotherMatchupAndGoesWithTheFix) {
    searchBoxers();
    editHit("jab", "stun", "14");
    awaitSearch();
    EXPECT_EQ(label("comboChange"), "New infinite: [jab]");
    EXPECT_EQ(bestDamage(), "∞");
    EXPECT_THAT(label("comboStatus"), StartsWith("The search tried"));
    EXPECT_EQ(textsOf("comboList").at(0), "[jab] …");
    const auto warned = ElementsAre("'boxer' has an infinite on 'ogre': [jab] …");
    EXPECT_THAT(textsOf("problemList"), warned);

    clickEntry("club");
    awaitSearch();
    EXPECT_EQ(bestDamage(), "25");
    EXPECT_THAT(textsOf("problemList"), warned);
    document().edit({}, [](model::Project& project, editor::Selection&) {
        project.skills.front().edit().length = 30;
    });
    await([&] { return list("problemList").count() == 0; });
    EXPECT_EQ(picked("comboAttacker"), "ogre (auto)");
    clickEntry("jab");
    EXPECT_EQ(label("comboChange"), "The infinite is gone: [jab]");
}

TEST_F(ComboLab, AClickReplaysAComboAndEachWayBackLeadsToTheScenario) {
    searchBoxers();
    const std::vector<std::function<void()>> waysBack{
        [&] { click("preview.leave_replay.button"); }, [&] { press("F7"); },
        [&] { clickEntry("ring"); },
        [&] {
            document().edit({}, [](model::Project& project, editor::Selection&) {
                project.skills.front().edit().length = 13;
            });
        }};
    for (const auto& goBack : waysBack) {
        clickRow("comboList", 0);
        EXPECT_TRUE(transport().isPlaying());
        EXPECT_FALSE(document().undoStack().canUndo());
        EXPECT_EQ(finalValue("victim", "hp"), 90);
        EXPECT_FALSE(find<QComboBox>("previewScenario").isVisible());
        goBack();
        EXPECT_EQ(transport().scenario()->name, "ring");
        EXPECT_TRUE(find<QComboBox>("previewScenario").isVisible());
        EXPECT_FALSE(find<QWidget>("preview.leave_replay.button").isVisible());
    }
}

TEST_F(ComboLab, AGameKeyLeavesTheReplayAndPlays) {
    searchBoxers();
    clickRow("comboList", 0);
    find<editor::preview::PreviewView>().setFocus();
    press("J");
    EXPECT_EQ(transport().scenario()->name, "ring");
    EXPECT_EQ(finalValue("b", "hp"), 96);
}

TEST_F(ComboLab, AKillIsMarkedAndItsReplayEmptiesTheHealthBar) {
    searchBoxers();
    editHit("cross", "damage", "130");
    awaitSearch();
    EXPECT_EQ(bestDamage(), "134");
    EXPECT_THAT(columnOf("comboList", &Row::where).at(0),
                StartsWith("Kills from full health on hit 2 · "));
    clickRow("comboList", 0);
    EXPECT_LE(finalValue("victim", "hp"), 0);
}

TEST_F(ComboLab, ThePaletteChecksForInfinitesAlsoWhenTheAnswerIsKnown) {
    openLab(boxers);
    for (int turn = 0; turn < 2; ++turn) {
        press("Ctrl+3");
        command("infinite");
        awaitSearch();
        EXPECT_THAT(label("comboStatus"), StartsWith("No infinite found."));
    }
}

TEST_F(ComboLab, ADeeperSearchSaysWhatCameOfIt) {
    ASSERT_TRUE(window.files().openCopy(sourcePath("samples/tutorial")));
    command("search for combos");
    awaitSearch();
    click("lab.deeper.button");
    awaitSearch();
    EXPECT_THAT(label("comboStatus"),
                testing::EndsWith("With 4 times the usual budget, it found nothing new."));
}

TEST_F(ComboLab, APlayedComboGivesWayWhenItsCharacterIsRenamed) {
    openLab(boxers);
    click("lab.search.button");
    awaitSearch();
    clickRow("comboList", 0);
    clickEntry("ogre");
    press("F2, Ctrl+A");
    type("troll");
    press("Return");
    EXPECT_EQ(transport().scenario()->name, "ring");
    clickRow("comboList", 0);
    EXPECT_THAT(notice(), HasSubstr("no longer fits"));
    EXPECT_EQ(transport().scenario()->name, "ring");
}

TEST_F(ComboLab, OneMoreClickSavesATestThatAnEditBreaks) {
    searchBoxers();
    clickRow("comboList", 0);
    click("lab.save_combo.button");
    EXPECT_THAT(namesOf(project().scenarios), ElementsAre("ring", "combo_jab"));
    EXPECT_EQ(document().undoStack().count(), 1);
    // No fight has changed, so nothing is searched again.
    EXPECT_THAT(label("comboStatus"), StartsWith("No infinite found. The search tried"));

    QWidget* rows = list("comboList").viewport();
    QContextMenuEvent asked(QContextMenuEvent::Mouse, {60, 8}, rows->mapToGlobal(QPoint(60, 8)));
    QApplication::sendEvent(rows, &asked);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->actions().back()).center());
    EXPECT_EQ(project().scenarios.back()->name, "combo_jab_2");
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    press("Ctrl+Z");
    EXPECT_EQ(project().scenarios.back()->name, "combo_jab");

    const auto saveAndTest = [&] {
        press("Ctrl+S");
        return runProgram("waza", {"test", (folder / "game.json").string()});
    };
    EXPECT_THAT(saveAndTest().output, HasSubstr("pass  combo_jab: 1 expectation"));
    editHit("cross", "damage", "7");
    EXPECT_EQ(saveAndTest().status, 1);
}

TEST_F(ComboLab, WithoutTheCheckBoxItSearchesOnlyWhenAsked) {
    openLab(boxers);
    EXPECT_EQ(label("comboStatus"), "Not searched yet.");
    editHit("jab", "stun", "14");
    click("lab.search.button");
    awaitSearch();
    EXPECT_EQ(list("problemList").count(), 1);
    clickRow("comboList", 0);

    press("Ctrl+Z");
    EXPECT_EQ(label("comboStatus"), "These are from before the last edit.");
    EXPECT_EQ(list("problemList").count(), 0);
    EXPECT_FALSE(find<QAbstractButton>("lab.save_combo.button").isEnabled());
}

TEST_F(ComboLab, ItWaitsWhileTheProjectHasErrors) {
    searchBoxers();
    clickEntry("cross");
    press("Del", {clicking("Delete Anyway")});
    EXPECT_THAT(label("comboStatus"), StartsWith("The project has errors"));
    clickRow("comboList", 0);
    EXPECT_EQ(runSource().draft(), nullptr);
    press("Ctrl+Z");
    EXPECT_THAT(label("comboStatus"), StartsWith("No infinite found. The search tried"));
}

TEST_F(ComboLab, ADeeperSearchKeepsTheListWhenItIsStopped) {
    ASSERT_TRUE(window.files().openCopy(sourcePath("samples/duel")));
    command("search for combos");
    await([&] { return list("comboList").count() > 0; });
    awaitSearch();
    const std::vector<Row> found = list("comboList").rows();
    const std::string extent = label("comboStatus");
    EXPECT_THAT(extent, HasSubstr("positions every"));
    click("lab.deeper.button");
    EXPECT_THAT(label("comboStatus"), StartsWith("Searching…"));
    click("lab.stop.button");
    EXPECT_EQ(label("comboStatus"), extent);
    EXPECT_EQ(list("comboList").rows(), found);
    // The window closes under this one.
    click("lab.deeper.button");
}

TEST(ComboLabSettings, ItSearchesAfterEachEditUntilThatIsTurnedOff) {
    const TempFolder home;
    QSettings settings(editor::fromPath(home / "settings.ini"), QSettings::IniFormat);
    for (const bool isOn : {true, false}) {
        WindowBench bench(&settings);
        EXPECT_EQ(bench.find<QCheckBox>("searchAfterEdits").isChecked(), isOn);
        bench.command("search after each edit");
    }
}

} // namespace
} // namespace waza::test
