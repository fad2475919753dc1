#pragma once

#include "tests/editor/window_bench/window_bench.h"

#include <QAbstractButton>
#include <QStatusBar>
#include <QTableView>

namespace waza::test {

/// The whole window, and what it says of a game.
struct GameBench : testing::Test, WindowBench {
    template <class Test> static bool eventually(const Test& holds) {
        return QTest::qWaitFor(holds, 60'000);
    }

    std::string status() { return find<QAbstractButton>("gameButton").text().toStdString(); }
    std::string notice() { return window.statusBar()->currentMessage().toStdString(); }
    /// Every cell of the debugger's history.
    std::string history() {
        const QAbstractItemModel& rows = *find<QTableView>("history").model();
        QString text;
        for (int row = 0; row < rows.rowCount(); ++row) {
            for (int column = 0; column < rows.columnCount(); ++column) {
                text += rows.index(row, column).data().toString().remove(u'`') + u' ';
            }
        }
        return text.toStdString();
    }
    Fixed variable(Key unit, Name name) {
        return transport().world()->get(transport().world()->find(unit), name);
    }
};

} // namespace waza::test
