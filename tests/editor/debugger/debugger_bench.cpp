#include "tests/editor/debugger/debugger_bench.h"

#include "editor/debugger/state_strips.h"

#include <QAbstractButton>
#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QStatusBar>
#include <QTabBar>

#include <algorithm>

namespace waza::test {
namespace {

std::vector<std::string> rowsOf(const QAbstractItemModel& model) {
    std::vector<std::string> rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells.append(model.index(row, column).data().toString().remove(u'`'));
        }
        cells.removeAll(QString());
        rows.push_back(cells.join(QStringLiteral(" | ")).toStdString());
    }
    return rows;
}

QPoint middleOf(QAbstractItemView& view, const std::string& start, int column) {
    const std::vector<std::string> rows = rowsOf(*view.model());
    const auto row = std::ranges::find_if(
        rows, [&](const std::string& text) { return text.starts_with(start); });
    if (row == rows.end()) {
        throw std::runtime_error("no row starts with " + start + " in " +
                                 testing::PrintToString(rows));
    }
    const QModelIndex index = view.model()->index(static_cast<int>(row - rows.begin()), column);
    view.scrollTo(index);
    return view.visualRect(index).center();
}

} // namespace

DebuggerBench::DebuggerBench() {
    std::filesystem::copy_file(sourcePath("tests/core/debug/drill.json"), file);
    open(file);
    press("Ctrl+6");
    document().jobs().finish();
}

void DebuggerBench::showTab(const QString& title) {
    auto& tabs = find<QTabBar>("debuggerTabs");
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == title) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        }
    }
    QApplication::processEvents();
    ASSERT_EQ(tabs.tabText(tabs.currentIndex()), title);
}

void DebuggerBench::click(const char* button) {
    auto& found = find<QAbstractButton>(button);
    ASSERT_TRUE(found.isVisible()) << button;
    QTest::mouseClick(&found, Qt::LeftButton);
    QApplication::processEvents();
}

void DebuggerBench::scrubTo(int tick, int unit) {
    auto& strips = find<editor::StateStrips>();
    QTest::mouseClick(&strips, Qt::LeftButton, {}, strips.pointOf(tick, unit));
    QApplication::processEvents();
    ASSERT_EQ(transport().tick(), tick);
}

void DebuggerBench::fill(const char* field, const QString& text) {
    auto& found = find<QWidget>(field);
    ASSERT_TRUE(found.isVisible()) << field;
    found.setFocus();
    test::press("Ctrl+A, Backspace");
    type(text);
}

void DebuggerBench::chooseInMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    EXPECT_NE(action, actions.end()) << text.toStdString();
    if (action == actions.end()) {
        menu->close();
    } else {
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    }
}

void DebuggerBench::openMenu(QWidget* widget, QPoint point) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
    QApplication::sendEvent(widget, &event);
}

void DebuggerBench::returnToWindow() {
    ASSERT_TRUE(
        QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; }, 60'000));
    QApplication::processEvents();
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
}

void DebuggerBench::playToAStop() {
    press("F5");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !transport().isPlaying(); }, 60'000));
}

std::vector<std::string> DebuggerBench::historyRows() {
    return rowsOf(*history().model());
}

void DebuggerBench::clickHistoryRow(const std::string& start) {
    QTest::mouseClick(history().viewport(), Qt::LeftButton, {}, middleOf(history(), start, 2));
    QApplication::processEvents();
}

std::vector<std::string> DebuggerBench::lines(const char* list) {
    QApplication::processEvents();
    EXPECT_TRUE(find<editor::LineList>(list).isVisible()) << list;
    return rowsOf(*find<editor::LineList>(list).model());
}

QPoint DebuggerBench::cellOf(const char* list, const std::string& start, int column) {
    return middleOf(find<editor::LineList>(list), start, column);
}

void DebuggerBench::clickLine(const char* list, const std::string& start) {
    QTest::mouseClick(find<editor::LineList>(list).viewport(), Qt::LeftButton, {},
                      cellOf(list, start));
}

void DebuggerBench::doubleClickLine(const char* list, const std::string& start) {
    clickLine(list, start);
    QTest::mouseDClick(find<editor::LineList>(list).viewport(), Qt::LeftButton, {},
                       cellOf(list, start));
    QApplication::processEvents();
}

std::string DebuggerBench::state(const char* unit) {
    const World& world = *transport().world();
    return std::string(world.bundle().text(world.state(world.find(unit))));
}

Fixed DebuggerBench::variable(const char* unit, const char* name) {
    return transport().world()->get(transport().world()->find(unit), Name(std::string_view(name)));
}

std::string DebuggerBench::notice() {
    QApplication::processEvents();
    return window.statusBar()->currentMessage().toStdString();
}

} // namespace waza::test
