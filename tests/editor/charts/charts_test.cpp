#include "editor/charts/bar_plot.h"
#include "editor/charts/charts_panel.h"
#include "editor/charts/line_plot.h"
#include "editor/common/style/theme.h"
#include "tests/editor/charts/analysis_bench.h"
#include "tests/editor/harness/panel_bench.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QLineSeries>
#include <QMenu>
#include <QToolButton>
#include <QToolTip>

namespace waza::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

struct Charts : AnalysisBench {
    editor::ChartsPanel& panel() { return find<editor::ChartsPanel>(); }
    editor::LinePlot& lines() { return dynamic_cast<editor::LinePlot&>(panel().plot()); }

    void settle() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !panel().isWorking(); }, 60'000));
        panel().plot().viewport()->repaint();
    }
    void showSlash() {
        openSlash();
        choose("view.charts");
        settle();
    }
    void pick(const char* list, int row) {
        find<QComboBox>(list).setFocus();
        press("Home");
        for (int i = 0; i < row; ++i) {
            press("Down");
        }
        settle();
    }
    void typeExpression(const char* text) {
        find<QLineEdit>("chartExpression").setFocus();
        test::type(QString::fromUtf8(text));
        press("Return");
        settle();
    }

    QPoint pointAt(int index) {
        return {qRound(lines().xOf(index)), qRound(lines().area().center().y())};
    }
    std::string tipAt(QPoint point) {
        QWidget* view = panel().plot().viewport();
        QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), {}, {}, {});
        QApplication::sendEvent(view, &move);
        return QToolTip::text().toStdString();
    }
    void turnWheel(QPoint point, int notches) {
        QWidget* view = panel().plot().viewport();
        QWheelEvent wheel(point, view->mapToGlobal(point), {}, {0, notches * 120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &wheel);
        settle();
    }

    std::vector<std::string> lineNames() {
        std::vector<std::string> names;
        for (const editor::LinePlot::Line& line : lines().lines()) {
            names.push_back(line.name.toStdString());
        }
        return names;
    }
    /// What Qt Charts was given to draw.
    QList<QPointF> drawn(int line) {
        return static_cast<QLineSeries*>(lines().chart()->series().at(line))->points();
    }
    std::vector<std::string> bars() {
        std::vector<std::string> rows;
        for (const auto& bar : dynamic_cast<editor::BarPlot&>(panel().plot()).bars()) {
            rows.push_back(QStringLiteral("%1: %2/%3")
                               .arg(bar.name)
                               .arg(bar.soFar)
                               .arg(bar.whole)
                               .toStdString());
        }
        return rows;
    }
};

TEST_F(Charts, PlotEveryUnitsHpWithNoSetUpAndFollowEditsAndInputs) {
    showSlash();
    EXPECT_THAT(lineNames(), ElementsAre("a · hp", "b · hp"));
    EXPECT_THAT(drawn(1),
                ElementsAre(QPointF(0, 100), QPointF(8, 100), QPointF(8, 88), QPointF(59, 88)));
    setSlashDamage("30");
    transport().seek(29);
    runSource().input({.unit = "a", .send = "attack"}, editor::LaterInputs::Keep);
    settle();
    EXPECT_THAT(drawn(1),
                AllOf(testing::Contains(QPointF(8, 70)), testing::Contains(QPointF(36, 40))));
}

TEST_F(Charts, TheCursorIsThePlayheadAndHoveringShowsValuesAndTheState) {
    showSlash();
    dragMouse(lines().viewport(), pointAt(40), pointAt(12));
    EXPECT_EQ(transport().tick(), 12);
    press("F10");
    EXPECT_EQ(lines().viewport()->grab().toImage().pixelColor(pointAt(13)), editor::colors().live);
    EXPECT_THAT(tipAt(pointAt(10)),
                AllOf(HasSubstr("Tick 10"), HasSubstr("a is in attack"), HasSubstr("b · hp: 88")));
    pick("chartUnit", 2);
    EXPECT_THAT(lineNames(), ElementsAre("hp"));
    EXPECT_THAT(tipAt(pointAt(11)), HasSubstr("b is in hurt"));
}

TEST_F(Charts, TheWheelZoomsAroundThePointerAndTheViewFollowsThePlayhead) {
    showSlash();
    const QPoint before = pointAt(8);
    const double tickWidth = lines().xOf(9) - lines().xOf(8);
    turnWheel(before, 4);
    EXPECT_GT(lines().xOf(9) - lines().xOf(8), tickWidth * 3);
    EXPECT_NEAR(pointAt(8).x(), before.x(), 12);
    transport().seek(50);
    settle();
    EXPECT_TRUE(lines().area().contains(pointAt(50)));
    lines().setFocus();
    press("0");
    settle();
    EXPECT_EQ(pointAt(8), before);
}

TEST_F(Charts, PlotVariablesWatchesAndExpressionsAndRefuseWhatIsNoNumber) {
    showSlash();
    window.workspace().breakpoints.setWatches({QStringLiteral("hp / 2")});
    pick("chartUnit", 2);
    QMenu& menu = *find<QToolButton>("chartSeries").menu();
    for (const char* text : {"hp", "stun", "hp / 2"}) {
        menu.popup({});
        const auto entries = menu.actions();
        const auto entry = std::ranges::find(entries, QString::fromUtf8(text), &QAction::text);
        ASSERT_NE(entry, entries.end()) << text;
        menu.setActiveAction(*entry);
        QTest::keyClick(&menu, Qt::Key_Return);
        QCoreApplication::processEvents();
    }
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    typeExpression("x + 1");
    typeExpression("(state)");
    EXPECT_THAT(lineNames(), ElementsAre("stun", "hp / 2", "x + 1"));
    EXPECT_THAT(tipAt(pointAt(8)),
                AllOf(HasSubstr("stun: 20"), HasSubstr("hp / 2: 44"), HasSubstr("x + 1: 41")));
}

TEST_F(Charts, BarsShowDamageAndTimeInStatesUpToThePlayhead) {
    showSlash();
    pick("chartKind", 1);
    EXPECT_THAT(bars(), ElementsAre("a · slash: 0/12"));
    transport().seek(9);
    EXPECT_THAT(bars(), ElementsAre("a · slash: 12/12"));
    EXPECT_THAT(tipAt(panel().plot().area().topLeft().toPoint() + QPoint(9, 9)),
                HasSubstr("Hits: 1"));
    pick("chartUnit", 2);
    EXPECT_THAT(panel().plot().advice().toStdString(), HasSubstr("No hit lands"));
    pick("chartKind", 2);
    EXPECT_THAT(bars(), ElementsAre("idle: 8/39", "hurt: 2/21"));
}

TEST_F(Charts, CompareSkillsByDamagePerSecondAndByLevel) {
    showSlash();
    pick("chartKind", 3);
    EXPECT_THAT(bars(), ElementsAre("hero · slash: 40/40"));
    pick("chartKind", 4);
    EXPECT_THAT(lines().advice().toStdString(), HasSubstr("changes with its level"));
    setSlashDamage("[12, 18, 30]");
    settle();
    EXPECT_THAT(drawn(0), ElementsAre(QPointF(1, 12), QPointF(2, 18), QPointF(3, 30)));
    pick("chartKind", 5);
    EXPECT_THAT(tipAt(pointAt(2)), AllOf(HasSubstr("Level 3"), HasSubstr("slash: 100")));
}

TEST_F(Charts, ExportAsPngInEitherTheme) {
    showSlash();
    for (const editor::Theme theme : {editor::Theme::Light, editor::Theme::Dark}) {
        editor::applyTheme(theme);
        const auto file = folder / (theme == editor::Theme::Dark ? "dark.png" : "light.png");
        chooseAndAnswer("charts.export", choosing(file));
        const QImage image(editor::fromPath(file));
        ASSERT_EQ(image.size(), lines().viewport()->size() * 2);
        EXPECT_EQ(image.pixelColor(0, 0), editor::colors().canvas);
        EXPECT_EQ(lines().viewport()->grab().toImage().pixelColor(0, 0), editor::colors().canvas);
        const QPointF onLine = lines().chart()->mapToPosition({40, 88}) * 2;
        EXPECT_EQ(image.pixelColor(onLine.toPoint()).rgb(), editor::Plot::seriesColor(1).rgb());
    }
}

TEST_F(Charts, ALongRunIsAFewPointsForEachPixelAndKeepsItsSpikes) {
    openSlash();
    document().edit({}, [](model::Project& project, editor::Selection&) {
        project.characters.front().edit().states.front().update = {{"hp = 50 + random * 10"}};
        model::Scenario& scenario = project.scenarios.front().edit();
        scenario.ticks = 10'000;
        scenario.script = {{.tick = 4'321, .unit = "b", .hit = model::ScriptedHit{.damage = 45}}};
    });
    transport().seek(9'999);
    document().jobs().finish();
    QCoreApplication::processEvents();
    EXPECT_TRUE(lines().lines().empty()) << "a hidden chart samples nothing";
    choose("view.charts");
    settle();
    const QList<QPointF> points = drawn(1);
    EXPECT_GE(points.back().x(), 9'999);
    EXPECT_LE(points.size(), lines().width() * 8);
    EXPECT_LT(std::ranges::min(points, {}, &QPointF::y).y(), 16);
}

TEST_F(Charts, OutliveTheirProject) {
    showSlash();
    for (int kind = 0; kind < 6; ++kind) {
        pick("chartKind", kind);
        document().reset({});
        settle();
        EXPECT_NE(panel().plot().advice().toStdString(), "");
        openSlash();
    }
}

} // namespace
} // namespace waza::test
