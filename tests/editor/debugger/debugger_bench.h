#pragma once

#include "editor/debugger/line_list.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QTableView>

namespace waza::test {

/// The whole window on a copy of `tests/core/debug/drill.json`, with the mouse in the debugger.
struct DebuggerBench : testing::Test, WindowBench {
    DebuggerBench();

    void showTab(const QString& title);
    void click(const char* button);
    /// Clicks the strip of the unit that has that place in the scenario.
    void scrubTo(int tick, int unit = 0);
    /// Replaces what a field holds.
    void fill(const char* field, const QString& text);
    /// Clicks the entry of the open menu.
    static void chooseInMenu(const QString& text);
    static void openMenu(QWidget* widget, QPoint point);
    /// After a menu or a dialog that does not block: waits until it is closed, and for the
    /// keyboard.
    void returnToWindow();
    /// Plays until something pauses.
    void playToAStop();

    QTableView& history() { return find<QTableView>("history"); }
    /// Each row as `5 | a | idle → slash | on attack`.
    std::vector<std::string> historyRows();
    void clickHistoryRow(const std::string& start);

    /// Each line of a list as `hp | 100`.
    std::vector<std::string> lines(const char* list);
    /// The middle of a cell of the line that starts so.
    QPoint cellOf(const char* list, const std::string& start, int column = 0);
    void clickLine(const char* list, const std::string& start);
    void doubleClickLine(const char* list, const std::string& start);

    std::string state(const char* unit = "a");
    Fixed variable(const char* unit, const char* name);
    std::string notice();
    editor::Breakpoints& breakpoints() { return window.workspace().breakpoints; }

    std::filesystem::path file = folder / "drill.json";
};

} // namespace waza::test
