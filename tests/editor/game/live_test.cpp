#include "editor/document/text.h"
#include "editor/game/game_commands.h"
#include "editor/graph/scene/live_view.h"
#include "editor/inspector/inspector_panel.h"
#include "tests/editor/game/game_bench.h"
#include "tests/support/play.h"
#include "tests/support/swordsman.h"
#include "waza/link.h"

#include <QLineEdit>
#include <QProcess>

namespace waza::test {
namespace {

using testing::HasSubstr;

/// The SDL game, with no display, playing by itself beside the editor on its project.
struct LiveGame : GameBench {
    void SetUp() override {
        std::filesystem::copy(sourcePath("samples/katana"), folder / "katana",
                              std::filesystem::copy_options::recursive);
        ASSERT_EQ(
            runProgram("waza", {"export", folder / "katana", "-o", folder / "out.json"}).status, 0);
        open(folder / "katana" / "project.json");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_VIDEODRIVER", "dummy");
        environment.insert("SDL_AUDIODRIVER", "dummy");
        game.setProcessEnvironment(environment);
        game.start(QCoreApplication::applicationDirPath() + "/../bin/katana-game",
                   {editor::fromPath(folder / "out.json"), "--demo", "--link"});
        ASSERT_TRUE(eventually([] { return !link::runningGames()->empty(); }));
    }
    void TearDown() override {
        game.kill();
        game.waitForFinished();
    }

    void attach() {
        press("Ctrl+F7");
        ASSERT_TRUE(eventually([&] { return transport().showsGame(); })) << notice();
    }
    void stopOnTheSwing() {
        window.workspace().breakpoints.add(
            {.kind = debug::Breakpoint::Kind::Hit, .name = "attack"});
        attach();
        ASSERT_TRUE(eventually([&] { return status() == "katana-game is paused"; })) << status();
    }
    void saveDamage(const QString& damage) {
        clickEntry("attack");
        QApplication::processEvents();
        auto* row = find<editor::InspectorPanel>().findChild<QWidget*>("data/damage");
        ASSERT_NE(row, nullptr);
        QTest::mouseClick(row->findChildren<QLineEdit*>().back(), Qt::LeftButton);
        press("Ctrl+A");
        type(damage);
        press("Return, Ctrl+S");
    }
    bool gameSays(const char* words) {
        said.clear();
        return eventually([&] { return (said += game.readAllStandardOutput()).contains(words); });
    }

    QProcess game;
    QByteArray said;
};

TEST_F(LiveGame, StopsAtABreakpointAndTakesANewDamageValue) {
    stopOnTheSwing();
    EXPECT_FALSE(runSource().game()->isOfOtherData);
    EXPECT_THAT(notice(), HasSubstr("player stopped on tick"));
    const int stop = transport().tick();
    ASSERT_TRUE(gameSays(("tick " + std::to_string(stop) + ": player deals 12").c_str()));
    EXPECT_TRUE(eventually([&] { return history().find("hits boss for 12") != std::string::npos; }))
        << history();
    EXPECT_EQ(
        editor::graph::liveViewOf(transport(), watchedUnit().id(), "player", "main", false).state,
        "attack");

    // Time travel is the editor's alone.
    const Fixed hurt = variable("boss", "hp");
    press("Shift+F10");
    EXPECT_EQ(variable("boss", "hp"), hurt + 12);
    press("F10");
    EXPECT_EQ(transport().tick(), stop);
    press("Shift+F10, Shift+F10, F5");
    ASSERT_TRUE(eventually([&] { return !transport().isPlaying(); }));
    press("F6, F7");
    EXPECT_EQ(transport().tick(), stop);
    EXPECT_EQ(status(), "katana-game is paused");

    saveDamage("31");
    ASSERT_TRUE(eventually([&] { return notice() == "katana-game now plays the saved project."; }))
        << notice();
    press("F8");
    EXPECT_TRUE(gameSays("player deals 31")) << said.toStdString();
    ASSERT_TRUE(eventually([&] { return !transport().isPlaying(); }));
    EXPECT_FALSE(runSource().game()->isOfOtherData);
    EXPECT_EQ(variable("boss", "hp"), hurt - 31);
    EXPECT_EQ(game.readAllStandardError().toStdString(), "");
}

TEST_F(LiveGame, StepsATickAtATimeAndSaysWhileItHasOtherData) {
    stopOnTheSwing();
    const int stop = transport().tick();
    for (const int tick : {stop + 1, stop + 2}) {
        press("F10");
        ASSERT_TRUE(eventually([&] { return transport().tick() == tick; }));
        EXPECT_EQ(transport().lastTick(), tick);
    }
    EXPECT_EQ(status(), "katana-game is paused");

    editor::Document& document = window.workspace().document;
    document.edit("Lengthen", [](model::Project& project, editor::Selection&) {
        ++project.skills.front().edit().length;
    });
    document.jobs().finish();
    EXPECT_EQ(status(), "katana-game is paused (different data)");
    document.undoStack().undo();
    document.jobs().finish();
    EXPECT_EQ(status(), "katana-game is paused");
}

TEST_F(LiveGame, PlaysOnThroughASaveWithErrors) {
    attach();
    saveDamage("no_such");
    ASSERT_TRUE(eventually([&] { return notice().find("refused") != std::string::npos; }));
    EXPECT_THAT(notice(), HasSubstr("no_such"));
    const int tick = transport().lastTick();
    EXPECT_TRUE(eventually([&] { return transport().lastTick() > tick + 5; }));
    EXPECT_EQ(status(), "katana-game is running");
}

TEST_F(LiveGame, GoesOnWhenTheEditorLeavesItPaused) {
    stopOnTheSwing();
    ASSERT_TRUE(gameSays("player deals"));
    command("Leave Game");
    EXPECT_EQ(status(), "No game");
    EXPECT_EQ(transport().firstTick(), 0);
    EXPECT_TRUE(gameSays("deals"));
}

TEST_F(LiveGame, LeavesItsHistoryInTheEditorWhenItIsKilled) {
    attach();
    ASSERT_TRUE(eventually([&] { return transport().tick() > transport().firstTick() + 5; }));
    game.kill();
    ASSERT_TRUE(eventually([&] { return status() == "Recording: katana-game"; }));
    EXPECT_THAT(notice(), HasSubstr("katana-game has closed"));
    press("Shift+F8");
    EXPECT_EQ(transport().tick(), transport().firstTick());
    EXPECT_TRUE(transport().world()->find("boss"));
    press("Ctrl+F7", {clicking("OK", "No game is running")});
}

using LinkedGame = GameBench;

TEST_F(LinkedGame, OneThatTheReplayLeavesIsMarkedWithTheTick) {
    writeFile(folder / "game.json", swordsmanText());
    open(folder / "game.json");
    World world = twoSwordsmen();
    const Link link(world, "duel");
    press("Ctrl+F7");
    ASSERT_TRUE(eventually([&] { return world.step(), transport().showsGame(); }));
    EXPECT_EQ(status(), "duel is running");
    const std::string tick = std::to_string(world.tick());
    unrecorded(world, [](World& it) { it.set(it.find("b"), "hp", 99); });
    ASSERT_TRUE(eventually([&] { return world.step(), status() != "duel is running"; }));
    EXPECT_EQ(status(), "duel is running (replay differs from tick " + tick + " on)");
    EXPECT_THAT(notice(), HasSubstr("From tick " + tick + " on"));
}

TEST_F(LinkedGame, OneOfEarlierRulesIsNotShown) {
    auto door = link::Socket::listenAt(link::socketPathFor(*link::privateFolder(), "old"));
    ASSERT_TRUE(door);
    press("Ctrl+F7");
    // As the first release answers: with its own number, and then it hangs up.
    ASSERT_TRUE(eventually([&] {
        link::Channel visitor(door->accept());
        if (visitor.receive()) {
            visitor.send({.kind = link::LinkMessage::Kind::Hello, .number = 1});
        }
        return status() == "No game";
    }));
    EXPECT_THAT(notice(), HasSubstr("old was built with an earlier Waza, whose rules differ"));
    EXPECT_EQ(runSource().game(), nullptr);
}

} // namespace
} // namespace waza::test
