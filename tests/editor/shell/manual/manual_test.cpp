#include "editor/shell/manual/manual_view.h"
#include "editor/shell/window/panels.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QMenuBar>
#include <QTabBar>
#include <QTextBlock>

namespace waza::test {
namespace {

QString lineAtTop(const QTextBrowser& view) {
    return view.cursorForPosition({40, 26}).block().text();
}

void returnTo(QWidget& window) {
    press("Esc");
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
}

TEST(Manual, F1OpensThePageOfThePanelThatHasTheKeyboard) {
    WindowBench bench;
    const std::map<std::string, QString> headings{
        {"browser", "Browser"},   {"preview", "preview"},   {"graph", "graph"},
        {"cancels", "cancel"},    {"timeline", "timeline"}, {"inspector", "inspector"},
        {"frames", "Frame data"}, {"debugger", "debugger"}, {"charts", "Charts"},
        {"problems", "Problems"}, {"lab", "In the editor"}};
    for (const editor::PanelSpec& panel : editor::panelSpecs()) {
        bench.window.workspace().actions.find(QString("view.") + panel.id)->trigger();
        bench.press("F1");
        const auto& view = bench.find<editor::ManualView>();
        ASSERT_TRUE(QTest::qWaitForWindowActive(view.window()));
        bool isInView = false;
        for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
            isInView |= block.blockFormat().headingLevel() > 0 &&
                        block.text().contains(headings.at(panel.id), Qt::CaseInsensitive) &&
                        view.viewport()->rect().contains(view.cursorRect(QTextCursor(block)));
        }
        EXPECT_TRUE(isInView) << panel.id << " shows " << lineAtTop(view).toStdString();
        returnTo(bench.window);
        EXPECT_FALSE(view.isVisible());
    }
}

TEST(Manual, AClickOnADebuggerTabMakesF1OpenTheDebuggersPage) {
    WindowBench bench;
    bench.press("Ctrl+1");
    auto* tabs = bench.find<QWidget>("stateStrips").parentWidget()->findChild<QTabBar*>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
    bench.press("F1");
    EXPECT_EQ(bench.find<editor::ManualView>().source().fileName(), "debugger.md");
}

TEST(Manual, APictureShrinksToThePage) {
    WindowBench bench;
    bench.press("Ctrl+6, F1");
    const auto& view = bench.find<editor::ManualView>();
    ASSERT_TRUE(QTest::qWaitForWindowActive(view.window()));
    const QTextCursor picture = view.document()->find(QString(QChar::ObjectReplacementCharacter));
    ASSERT_FALSE(picture.isNull());
    const double width = picture.charFormat().toImageFormat().width();
    EXPECT_GT(width, view.viewport()->width() / 2);
    EXPECT_LT(width, view.viewport()->width());
}

TEST(Menus, EachFitsASmallScreenAndLeadsWithItsOwnCommands) {
    WindowBench bench;
    for (const QAction* title : bench.window.menuBar()->actions()) {
        const QMenu* menu = title->menu();
        EXPECT_LT(menu->sizeHint().height(), 700) << title->text().toStdString();
        if (title->text() == "P&lay") {
            EXPECT_EQ(menu->actions().value(menu->actions().front()->isSeparator())->text(),
                      "Play");
        }
    }
}

TEST(Manual, ALinkLeadsToItsPageAndBack) {
    WindowBench bench;
    bench.window.workspace().actions.find(u"help.manual")->trigger();
    auto& view = bench.find<editor::ManualView>();
    ASSERT_TRUE(QTest::qWaitForWindowActive(view.window()));
    press("Ctrl+F");
    type("The rules of a tick");
    press("Return");
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.cursorRect().center() - QPoint(20, 0));
    EXPECT_EQ(view.source().fileName(), "rules.md");
    press("Alt+Left");
    EXPECT_TRUE(QTest::qWaitFor([&] { return view.source().fileName() == "README.md"; }));
}

} // namespace
} // namespace waza::test
