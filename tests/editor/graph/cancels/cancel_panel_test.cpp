#include "editor/graph/cancels/cancel_panel.h"

#include "core/edit/objects.h"
#include "editor/graph/cancels/cancel_cells.h"
#include "tests/editor/graph/graph_fixtures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QTableWidget>

#include <gmock/gmock.h>

namespace waza::editor::graph {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct CancelBench : test::PanelBench<CancelPanel> {
    using PanelBench::PanelBench;

    /// Each cell as `cross | 5–15 attack | combos +8`, once those in view are measured.
    std::vector<std::string> row(int number) {
        workspace.document.jobs().finish();
        std::vector<std::string> cells;
        for (int column = 0; const QTableWidgetItem* cell = table.item(number, column); ++column) {
            QStringList texts{cell->text(), cell->data(CancelCells::wayRole).toString(),
                              cell->data(CancelCells::verdictRole).toString()};
            texts.removeAll(QString());
            cells.push_back(texts.join(QStringLiteral(" | ")).toStdString());
        }
        return cells;
    }
    int rowOf(const char* skill) const {
        int number = 0;
        while (table.verticalHeaderItem(number)->text() != QLatin1StringView(skill)) {
            ++number;
        }
        return number;
    }
    void click(int number, int column) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(number, column)).center());
    }
    std::string detail() {
        workspace.document.jobs().finish();
        return panel.findChild<QLabel*>("cancelDetail")->text().toStdString();
    }

    QTableWidget& table = *panel.findChild<QTableWidget*>();
};

TEST(CancelPanel, ACellShowsItsFramesAndSelectsItsTransitions) {
    CancelBench bench(test::fighterProject());
    // Nothing cancels the second skill, so it has no row.
    ASSERT_EQ(bench.table.rowCount(), 1);
    EXPECT_THAT(bench.row(0), ElementsAre("slash | 15–19 again | starts",
                                          "smash | 8–13 attack · connected; 8–13 special | starts",
                                          "+ Add follow-up…"));
    bench.click(0, 1);
    Document& document = bench.workspace.document;
    const auto& transitions = document.character()->transitions;
    EXPECT_THAT(document.selection().objects, ElementsAre(transitions[4].id, transitions[5].id));
    document.edit(
        {}, [](model::Project& project, Selection&) { project.skills[0].edit().length = 40; });
    EXPECT_THAT(bench.row(0).front(), HasSubstr("15–39 again"));
}

TEST(CancelPanel, SaysWhyAPairDoesNotComboAndFollowsEdits) {
    CancelBench bench(test::sampleProject("samples/tutorial"));
    Document& document = bench.workspace.document;
    bench.click(bench.rowOf("cross"), 0);
    EXPECT_THAT(bench.detail(), HasSubstr("It combos."));
    EXPECT_THAT(bench.detail(), HasSubstr("cancelled on frame 12"));
    document.edit("Open Later", [](model::Project& project, Selection&) {
        const ObjectId cross = findNamed(project.skills, "cross")->id;
        for (model::Track& track : edit::open<model::Skill>(project, cross)->tracks) {
            if (auto* windows = std::get_if<std::vector<model::WindowClip>>(&track.items)) {
                windows->front().start = 19;
            }
        }
    });
    EXPECT_THAT(bench.detail(), HasSubstr("too late")) << "the cell stays chosen";
    EXPECT_THAT(bench.detail(), HasSubstr("cancelled on frame 19"));
    QTest::keyClick(&bench.table, Qt::Key_Right);
    EXPECT_THAT(bench.detail(), HasSubstr("cross → jab (link attack)"));

    document.edit({}, [](model::Project& project, Selection&) {
        project.skills[0].edit().cooldown = {"oops"};
    });
    EXPECT_THAT(bench.detail(), HasSubstr("once the project has no errors"));
}

TEST(CancelPanel, PacksEachRowAndKeepsThePairsWithNoWayInReach) {
    CancelBench bench(test::sampleProject("samples/tutorial"));
    const int jab = bench.rowOf("jab");
    EXPECT_THAT(bench.row(jab),
                ElementsAre(testing::StartsWith("cross | "),
                            testing::StartsWith("jab | link attack | "),
                            testing::StartsWith("heavy | link heavy | "), "+ Add follow-up…"));
    bench.click(jab, 3);
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    EXPECT_TRUE(std::ranges::any_of(
        menu->actions(), [](const QAction* each) { return each->text() == u"Follow with kick…"; }));
}

TEST(CancelPanel, ShowsThePunishesOfTheChosenOpponentAndMeasuresOnlyWhatIsInView) {
    CancelBench bench(test::sampleProject("samples/duel"), {500, 330});
    QTest::mouseClick(bench.panel.findChild<QAbstractButton*>("cancelsOnGuard"), Qt::LeftButton, {},
                      {8, 10});
    const int last = bench.table.rowCount() - 1;
    EXPECT_THAT(bench.row(last), testing::IsEmpty());
    int launcher = 0;
    while (bench.table.verticalHeaderItem(launcher)->text() != u"launcher") {
        ++launcher;
    }
    bench.table.setCurrentCell(launcher, 0);
    EXPECT_THAT(bench.row(launcher).front(), HasSubstr("jab | attack | punishes +"));
    EXPECT_THAT(bench.row(launcher), testing::IsSupersetOf({"heavy | heavy"}))
        << "it is out of view";
    EXPECT_THAT(bench.row(launcher), testing::Contains(HasSubstr("ice_ball")));
    auto* opponents = bench.panel.findChild<QComboBox*>("cancelOpponent");
    EXPECT_EQ(opponents->currentText(), u"against frost");
    QTest::keyClick(opponents, Qt::Key_Down);
    EXPECT_THAT(bench.row(launcher), testing::Contains(HasSubstr("sweep")));
}

} // namespace
} // namespace waza::editor::graph
