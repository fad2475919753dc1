#pragma once

#include "editor/document/text.h"
#include "tests/editor/window_bench/window_bench.h"

#include <QTreeWidget>

namespace waza::test {

struct AnalysisBench : testing::Test, WindowBench {
    /// A copy of the case in which `a` attacks on tick 2, and hits `b` for 12 on tick 8.
    void openSlash() {
        writeFile(folder / "game.json",
                  readFile(sourcePath("tests/cases/hit-once-per-swing.json")));
        open(folder / "game.json");
    }

    /// Takes its entry in the menus.
    void choose(const char* action) {
        QAction* found = window.workspace().actions.find(QString::fromLatin1(action));
        ASSERT_NE(found, nullptr) << action;
        found->trigger();
        QCoreApplication::processEvents();
    }

    /// For an action that opens a dialog and returns at once.
    void chooseAndAnswer(const char* action, const Answer& answer) {
        bool isAnswered = false;
        answering({[&](QWidget& dialog) {
                      answer(dialog);
                      isAnswered = true;
                  }},
                  [&] {
                      choose(action);
                      EXPECT_TRUE(QTest::qWaitFor([&] { return isAnswered; }, 60'000));
                  });
    }

    void setSlashDamage(const std::string& damage) {
        document().edit({}, [&](model::Project& project, editor::Selection&) {
            project.skills.front().edit().data.front().value.text = damage;
        });
    }

    void clickRow(QTreeWidget& list, int row) {
        ASSERT_LT(row, list.topLevelItemCount());
        list.scrollToItem(list.topLevelItem(row));
        const QRect place = list.visualItemRect(list.topLevelItem(row));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {20, place.center().y()});
    }

    static std::vector<std::string> columnOf(const QTreeWidget& list, int column) {
        std::vector<std::string> cells;
        cells.reserve(list.topLevelItemCount());
        for (int row = 0; row < list.topLevelItemCount(); ++row) {
            cells.push_back(list.topLevelItem(row)->text(column).toStdString());
        }
        return cells;
    }
};

} // namespace waza::test
