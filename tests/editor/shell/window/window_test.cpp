#include "editor/common/style/theme.h"
#include "editor/common/widgets/tool_row.h"
#include "editor/document/text.h"
#include "editor/shell/window/panels.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QSettings>

namespace waza::test {
namespace {

struct Window : testing::Test, WindowBench {};

bool isInFront(const QWidget& dock) {
    return !dock.visibleRegion().isEmpty();
}

TEST_F(Window, APanelIsMaximizedUntilTheKeyOrAnotherPanelBringsTheRestBack) {
    window.openLatest();
    const auto& graph = find<QDockWidget>("graphDock");
    const QSize usual = graph.size();
    for (const char* back : {"Ctrl+M", "Ctrl+5"}) {
        press("Ctrl+3, Ctrl+M");
        EXPECT_EQ(graph.width(), window.width());
        EXPECT_FALSE(isInFront(find<QDockWidget>("timelineDock")));
        press(back);
        EXPECT_EQ(graph.size(), usual) << back;
        EXPECT_EQ(graph.isAncestorOf(QApplication::focusWidget()), back == std::string("Ctrl+M"));
        EXPECT_TRUE(isInFront(find<QDockWidget>("timelineDock")));
    }
}

TEST_F(Window, EachWorkspaceHasAKeyAndRoomForItsPanels) {
    window.openLatest();
    const std::vector<std::pair<const char*, std::set<std::string>>> workspaces{
        {"Alt+2", {"browser", "preview", "graph", "inspector"}},
        {"Alt+3", {"preview", "graph", "timeline", "debugger"}},
        {"Alt+4", {"browser", "frames", "preview", "charts", "inspector"}},
        {"Alt+1", {"browser", "preview", "graph", "timeline", "inspector"}}};
    for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
        window.resize(size);
        for (const auto& [key, inFront] : workspaces) {
            press(key);
            command("reset layout");
            EXPECT_EQ(window.size(), size);
            for (const editor::PanelSpec& spec : editor::panelSpecs()) {
                const auto& dock = find<QDockWidget>((spec.id + std::string("Dock")).c_str());
                EXPECT_EQ(isInFront(dock), inFront.contains(spec.id)) << key << spec.id;
                if (isInFront(dock)) {
                    EXPECT_GE(dock.width(), spec.id == std::string("browser") ? 160 : 280)
                        << key << spec.id;
                    EXPECT_GE(dock.height(), 280) << key << spec.id;
                }
            }
        }
        for (const auto* bar : window.findChildren<editor::ToolRow*>()) {
            // The graph's has two buttons with text, which take a second line on a laptop.
            const bool isOfGraph = bar->findChild<QWidget*>("graph.addMove.button") != nullptr;
            const int lines = isOfGraph && size.width() == 1366 ? 2 : 1;
            EXPECT_TRUE(!bar->isVisible() ||
                        bar->height() <= lines * bar->minimumSizeHint().height())
                << bar->objectName().toStdString();
        }
        EXPECT_GT(find<QDockWidget>("timelineDock").width(), size.width() / 2);
        EXPECT_GT(find<QDockWidget>("inspectorDock").height(), size.height() - 70);
    }
}

TEST_F(Window, AWorkspaceKeepsWhatWasChangedInIt) {
    const auto& debugger = find<QDockWidget>("debuggerDock");
    const auto& browser = find<QDockWidget>("browserDock");
    const int browserWidth = browser.width();
    press("Ctrl+6");
    EXPECT_GE(debugger.width(), 300);
    EXPECT_NEAR(browser.width(), browserWidth, 4);
    EXPECT_TRUE(isInFront(find<QDockWidget>("timelineDock")));
    const QRect beside = debugger.geometry();
    QTest::mouseClick(&find<QWidget>("view.workspace_graph.button"), Qt::LeftButton);
    EXPECT_FALSE(isInFront(debugger));
    EXPECT_TRUE(find<QDockWidget>("graphDock").isAncestorOf(QApplication::focusWidget()));
    press("Ctrl+M, Alt+1");
    EXPECT_EQ(debugger.geometry(), beside);
    press("Alt+2");
    EXPECT_TRUE(isInFront(browser));
    EXPECT_FALSE(document().undoStack().canUndo());
}

TEST_F(Window, ToolBarsWrapInASmallWindow) {
    window.resize(960, 520);
    command("reset layout");
    int wrapped = 0;
    for (const auto* bar : window.findChildren<editor::ToolRow*>()) {
        wrapped += bar->height() > bar->minimumSizeHint().height() ? 1 : 0;
        QRegion taken;
        for (const QWidget* tool : bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (tool->isVisible()) {
                EXPECT_TRUE(bar->rect().contains(tool->geometry()))
                    << tool->objectName().toStdString();
                EXPECT_FALSE(taken.intersects(tool->geometry()))
                    << tool->objectName().toStdString();
                taken += tool->geometry();
            }
        }
    }
    EXPECT_GE(wrapped, 2);
    EXPECT_TRUE(find<QWidget>("timelineLength").isVisible());
}

TEST_F(Window, TheKeyboardReachesEveryPanelEvenAClosedOne) {
    for (const editor::PanelSpec& spec : editor::panelSpecs()) {
        auto& dock = find<QDockWidget>((spec.id + std::string("Dock")).c_str());
        dock.close();
        command("view " + spec.title);
        EXPECT_TRUE(isInFront(dock)) << spec.id;
        EXPECT_TRUE(dock.isAncestorOf(QApplication::focusWidget())) << spec.id;
    }
}

TEST_F(Window, TheFirstLaunchPlaysACopyOfASample) {
    const std::string installed = readFile(sourcePath("samples/katana/project.json"));
    window.openLatest();
    EXPECT_NE(transport().run(), nullptr);
    EXPECT_NE(window.workspace().assets.sprite("player", "idle_0"), nullptr);
    EXPECT_EQ(document().skill()->name, "attack");
    command("mute sound");
    press("J");
    EXPECT_THAT(branches().current().inputs.at(0).press, testing::ElementsAre("attack"));
    press("Esc");
    command("new status");
    press("Return");
    press("Ctrl+S", {choosing(folder / "mine")});
    EXPECT_EQ(readFile(sourcePath("samples/katana/project.json")), installed);
    EXPECT_EQ(readFile(folder / "mine/sounds/hit.wav"),
              readFile(sourcePath("samples/katana/sounds/hit.wav")));
}

TEST_F(Window, NoTwoCommandsCompeteForAKey) {
    const auto& entries = window.workspace().actions.all();
    for (const auto& a : entries) {
        for (const auto& b : entries) {
            const bool meet =
                a.action->shortcutContext() == Qt::WindowShortcut ||
                a.action->associatedObjects().front() == b.action->associatedObjects().front();
            for (const QKeySequence& key : a.action->shortcuts()) {
                EXPECT_FALSE(&a != &b && meet && b.action->shortcuts().contains(key))
                    << a.action->objectName().toStdString() << " and "
                    << b.action->objectName().toStdString();
            }
        }
    }
}

TEST_F(Window, ThePaletteRunsCommandsAndOpensEntries) {
    command("dash new");
    press("Return");
    EXPECT_EQ(document().skill()->name, "dash");
    command("idle");
    EXPECT_EQ(document().skill()->name, "idle");

    const QWidget* focus = QApplication::focusWidget();
    command("no such thing");
    press("Esc");
    EXPECT_FALSE(find<QWidget>("commandPalette").isVisible());
    EXPECT_EQ(QApplication::focusWidget(), focus);
}

TEST_F(Window, ATextFieldKeepsTheEditKeys) {
    clickEntry("idle");
    press("Ctrl+P");
    type("idl");
    press("Ctrl+D, F2, Ctrl+A, Ctrl+C, Del, Ctrl+V, Ctrl+V");
    EXPECT_EQ(find<QLineEdit>("browserSearch").text().toStdString(), "idlidl");
    EXPECT_FALSE(document().undoStack().canUndo());
}

TEST_F(Window, EditCommandsGoToThePanelThatHadTheFocusLast) {
    clickEntry("idle");
    command("view problems");
    press("Ctrl+D");
    EXPECT_EQ(project().skills.size(), 2U);
    press("Ctrl+1");
    command("duplicate edit");
    EXPECT_EQ(project().skills.size(), 3U);
}

TEST(Settings, EachPanelReopensAtItsSize) {
    const TempFolder home;
    QSettings settings(editor::fromPath(home / "settings.ini"), QSettings::IniFormat);
    std::vector<std::map<std::string, QSize>> sizes;
    for (int start = 0; start < 3; ++start) {
        WindowBench bench(&settings);
        if (start == 0) {
            bench.window.resizeDocks({&bench.find<QDockWidget>("inspectorDock")}, {400},
                                     Qt::Horizontal);
        }
        QApplication::processEvents();
        sizes.emplace_back();
        for (const char* dock : {"browserDock", "previewDock", "timelineDock", "inspectorDock"}) {
            sizes.back()[dock] = bench.find<QDockWidget>(dock).size();
        }
        bench.press("Ctrl+Q");
        EXPECT_EQ(sizes.back(), sizes.front());
    }
}

TEST(Settings, TheLayoutTheThemeAndRecentProjectsOutlastTheWindow) {
    const TempFolder home;
    QSettings settings(editor::fromPath(home / "settings.ini"), QSettings::IniFormat);
    {
        WindowBench first(&settings);
        first.press("Ctrl+S", {choosing(home / "game")});
        first.find<QDockWidget>("browserDock").close();
        first.press("Alt+3");
        first.command("light theme");
        EXPECT_EQ(editor::currentTheme(), editor::Theme::Light);
        first.press("Ctrl+Q");
    }
    editor::applyTheme(editor::Theme::Dark);
    EXPECT_EQ(settings.value("theme").toString().toStdString(), "light");

    WindowBench second(&settings);
    EXPECT_TRUE(isInFront(second.find<QDockWidget>("debuggerDock")));
    second.press("Alt+1");
    EXPECT_FALSE(isInFront(second.find<QDockWidget>("browserDock")));
    second.command("reset layout");
    EXPECT_TRUE(isInFront(second.find<QDockWidget>("browserDock")));
    second.command("recent game");
    EXPECT_EQ(second.document().path(), home / "game/project.json");
    second.press("Ctrl+N");
    second.window.openLatest();
    EXPECT_EQ(second.document().path(), home / "game/project.json");
}

} // namespace
} // namespace waza::test
