#include "editor/timeline/timeline_panel.h"
#include "tests/editor/debugger/debugger_bench.h"
#include "tests/support/play.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QStatusBar>

namespace waza::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Stopping : DebuggerBench {
    struct Form {
        QString kind;
        QString which; ///< The start of an entry of the list, or the expression.
        QString condition;
        int hitCount = 1;
    };

    static Answer filling(const Form& form) {
        return [form](QWidget& dialog) {
            const auto choose = [&](const char* name, const QString& start) {
                auto* box = dialog.findChild<QComboBox*>(name);
                QTest::keyClick(box, Qt::Key_Home);
                for (int i = 0; i < box->count() && !box->currentText().startsWith(start); ++i) {
                    QTest::keyClick(box, Qt::Key_Down);
                }
            };
            choose("breakKind", form.kind);
            if (auto* expression = dialog.findChild<QLineEdit*>("breakExpression");
                expression->isVisible()) {
                QTest::keyClicks(expression, form.which + u' ');
            } else {
                choose("breakSubject", form.which);
            }
            QTest::keyClicks(dialog.findChild<QLineEdit*>("breakCondition"), form.condition + u' ');
            for (int count = 1; count < form.hitCount; ++count) {
                QTest::keyClick(dialog.findChild<QSpinBox*>("breakFromHit"), Qt::Key_Up);
            }
            clicking("OK")(dialog);
        };
    }

    void addBreakpoint(const Form& form) {
        answering({filling(form)}, [&] {
            test::press("Shift+F9");
            returnToWindow();
        });
    }

    /// The ticks on which Continue stops, from the start, with only this breakpoint.
    std::vector<int> stopsWith(const Form& form) {
        command("Remove All Breakpoints");
        addBreakpoint(form);
        scrubTo(1);
        std::vector<int> ticks;
        for (press("F8"); !transport().isPlaying() && ticks.size() < 10; press("F8")) {
            ticks.push_back(transport().tick());
        }
        press("F5");
        return ticks;
    }
};

TEST_F(Stopping, EveryKindIsSetInTheDialog) {
    EXPECT_THAT(stopsWith({"Entering", "hero: slash"}), ElementsAre(5, 30, 45));
    EXPECT_THAT(stopsWith({"Leaving", "hero: slash", "", 2}), ElementsAre(44, 59));
    EXPECT_THAT(stopsWith({"A transition", "hero: idle → spell"}), ElementsAre(70));
    EXPECT_THAT(stopsWith({"A frame", "pose"}), ElementsAre(100));
    EXPECT_THAT(stopsWith({"A hit", "slash"}), ElementsAre(8, 33, 48));
    EXPECT_THAT(stopsWith({"A change", "hp", "hp < 90"}), ElementsAre(48, 110));
    EXPECT_THAT(stopsWith({"An expression", "has(Haste)"}), ElementsAre(80));
}

TEST_F(Stopping, OneSetInTheTimelineStopsPlayAndContinuesBothWays) {
    clickHistoryRow("5 | a");
    const auto& timeline = find<editor::TimelinePanel>().view();
    openMenu(timeline.viewport(),
             timeline.places().pointAt(document().skill()->tracks.at(2).id, 2));
    chooseInMenu("Break at Frame 2");
    returnToWindow();
    playToAStop();
    EXPECT_EQ(transport().tick(), 7);
    EXPECT_THAT(notice(), HasSubstr("a stopped on tick 7: frame 2 of slash"));
    playToAStop();
    EXPECT_EQ(transport().tick(), 32);
    click("debug.continue.button");
    EXPECT_EQ(transport().tick(), 47);
    click("debug.continue_back.button");
    EXPECT_EQ(transport().tick(), 32);
    showTab("Breakpoints");
    EXPECT_THAT(lines("breakpoints"), ElementsAre("frame 2 of slash | triggered 2× so far"));
    press("Shift+F8, Shift+F8");
    EXPECT_EQ(transport().tick(), 0);

    clickLine("breakpoints", "frame 2");
    press("Space");
    EXPECT_FALSE(breakpoints().all().at(0).isEnabled);
    press("Del");
    EXPECT_THAT(lines("breakpoints"), ElementsAre());
}

TEST_F(Stopping, OneSetBeforeARunStopsOnTickZero) {
    document().select({findState(*document().character(), "idle")->id});
    press("F9, F8");
    EXPECT_THAT(notice(), HasSubstr("stopped on tick 0: entering idle"));
    press("F8");
    EXPECT_GT(transport().tick(), 0);
    press("Ctrl+R");
    window.statusBar()->clearMessage();
    playToAStop();
    EXPECT_THAT(notice(), HasSubstr("stopped on tick 0"));
    playToAStop();
    EXPECT_GT(transport().tick(), 0);
}

TEST_F(Stopping, AVariablesMenuBreaksOnItsChange) {
    showTab("Variables");
    openMenu(find<editor::LineList>("variables").viewport(), cellOf("variables", "hp"));
    chooseInMenu("Break When It Changes");
    returnToWindow();
    press("F8");
    EXPECT_EQ(transport().tick(), 110) << "only the watched unit's hp counts";
}

TEST_F(Stopping, APauseLosesNoBufferedInputAndChangesNoOutcome) {
    scrubTo(13);
    showTab("Send");
    fill("sentEvent", "attack");
    click("sendEvent");
    recording::Run unpaused(transport().run()->bundle(),
                            branches().playedScenario(*transport().run()));
    addBreakpoint({"A change", "frame"});
    scrubTo(12);
    for (int tick = 13; tick <= 20; ++tick) {
        playToAStop();
        for (const char* tab : {"Why not?", "Variables", "State", "History"}) {
            showTab(tab);
        }
        ASSERT_EQ(transport().world()->hash(), unpaused.worldAfter(transport().tick()).hash());
    }
    EXPECT_THAT(historyRows(),
                testing::Contains(
                    "15 | a | slash → finish | on attack when window(combo); sent on tick 14"));
}

TEST_F(Stopping, TheyOutlastARestartInAFileOfTheUsersOwn) {
    const std::string project = readFile(file);
    addBreakpoint({"A hit", "slash", "min(hp, mp) > 0", 2});
    EXPECT_EQ(readFile(file), project);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_THAT(breakpoints().file().string(),
                testing::StartsWith(qgetenv("XDG_CONFIG_HOME").toStdString()));
    open(sourcePath("samples/state-track.json"));
    EXPECT_TRUE(breakpoints().all().empty());

    QWidget laterWindow;
    editor::Workspace later(laterWindow);
    later.document.reset(loadProject("tests/core/debug/drill.json"), file);
    ASSERT_TRUE(later.breakpoints.continueTo(true));
    EXPECT_EQ(later.transport.tick(), 33);
}

TEST_F(Stopping, TheyFollowARenameAndSaveAs) {
    addBreakpoint({"Entering", "hero: dizzy"});
    document().edit("Rename", [](model::Project& project, editor::Selection&) {
        model::Character& hero = project.characters.front().edit();
        hero.states.at(6).name = hero.states.at(5).redirect.at(0).to = "reeling";
        hero.transitions.back().from.back() = "reeling";
    });
    press("Ctrl+S");
    std::filesystem::create_directory(folder / "copy");
    press("Ctrl+Shift+S", {choosing(folder / "copy/other.json")});
    for (const std::filesystem::path& saved : {file, folder / "copy/other.json"}) {
        open(saved);
        press("F8");
        EXPECT_EQ(state("b"), "reeling") << saved;
    }
}

TEST_F(Stopping, ADamagedFileIsReportedAndKept) {
    const std::string damaged = R"({"breakpoints": [{"on": "entre"}]})";
    writeFile(breakpoints().file(), damaged);
    open(sourcePath("samples/state-track.json"));
    open(file);
    EXPECT_THAT(notice(), HasSubstr("breakpoints file"));
    showTab("Breakpoints");
    EXPECT_THAT(lines("breakpoints"), ElementsAre(testing::ContainsRegex("json:1:.*entre")));
    addBreakpoint({"A hit", "Any"});
    EXPECT_THAT(lines("breakpoints"), ElementsAre("any hit | triggered 0× so far"));
    EXPECT_EQ(readFile(breakpoints().file() += ".bak"), damaged);
}

} // namespace
} // namespace waza::test
