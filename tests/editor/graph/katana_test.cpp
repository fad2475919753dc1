#include "core/compile/compile.h"
#include "core/io/json/json.h"
#include "core/recording/trace.h"
#include "editor/document/text.h"
#include "editor/inspector/inspector_panel.h"
#include "tests/editor/graph/graph_fixtures.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>

#include <cmath>
#include <numbers>

namespace waza::editor::graph {
namespace {

std::string traceOf(const model::Project& project, const model::Scenario& scenario) {
    const auto tables = compiled::compileProject(project);
    if (!tables) {
        return tables.diagnostics.front().toString();
    }
    std::string trace;
    recording::traceScenario(Bundle(*tables), scenario,
                             [&](const Value& line) { trace += io::formatJsonLine(line) + '\n'; });
    return trace;
}

model::Project katanaWithNoPlayerStates() {
    model::Project project = test::sampleProject("samples/katana");
    // The derived characters come back once there is a player to extend.
    std::erase_if(project.characters, [](const auto& each) { return !each->extends.empty(); });
    model::Character& player = project.characters.front().edit();
    player.entry.clear();
    player.states.clear();
    player.transitions.clear();
    player.layout = {};
    return project;
}

/// A designer at the graph and the inspector, who copies the sample by hand.
struct KatanaByHand : testing::Test, test::GraphBench {
    KatanaByHand() : GraphBench(katanaWithNoPlayerStates(), {1700, 900}) {
        auto* row = static_cast<QBoxLayout*>(window.layout());
        row->setDirection(QBoxLayout::LeftToRight);
        row->addWidget(&inspector);
        inspector.setFixedWidth(320);
        QCoreApplication::processEvents();
    }

    QWidget* shownRow(const QString& pointer) const {
        QCoreApplication::processEvents();
        const QList<QWidget*> rows = inspector.findChildren<QWidget*>(pointer);
        const auto shown = std::ranges::find_if(rows, &QWidget::isVisible);
        return shown == rows.end() ? nullptr : *shown;
    }

    QWidget& row(const QString& pointer) const {
        if (shownRow(pointer) == nullptr && shownRow("#more") != nullptr) {
            clickButton("#more", "heading");
        }
        if (shownRow(pointer) == nullptr) {
            throw std::out_of_range("the inspector has no row " + pointer.toStdString());
        }
        return *shownRow(pointer);
    }

    void clickButton(const QString& pointer, const QString& button) const {
        QTest::mouseClick(row(pointer).findChild<QAbstractButton*>(button), Qt::LeftButton);
    }

    void fill(const QString& pointer, const std::string& text) const {
        if (!text.empty()) {
            auto* field = row(pointer).findChild<QLineEdit*>();
            QTest::mouseClick(field, Qt::LeftButton);
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(field, fromUtf8(text));
            QWidget* list = QApplication::activePopupWidget();
            QTest::keyClick(list != nullptr ? list : field, Qt::Key_Return);
            takeKeyboardBack();
        }
    }

    void fillActions(const QString& list, const std::vector<Expression>& actions) const {
        for (std::size_t i = 0; i < actions.size(); ++i) {
            clickButton(list, "add");
            fill(list + u'/' + QString::number(i), actions[i].text);
        }
    }

    void build(const model::State& wanted, QPoint place) {
        doubleClick(place);
        enter(fromUtf8(wanted.name));
        ASSERT_NE(findState(character(), wanted.name), nullptr) << wanted.name;
        if (wanted.sealed) {
            press(Qt::Key_X);
        }
        for (std::size_t i = 0; i < wanted.play.size(); ++i) {
            clickButton("play", "add");
            fill(QStringLiteral("play/%1/when").arg(i), wanted.play[i].when.text);
            fill(QStringLiteral("play/%1/skill").arg(i), wanted.play[i].skill);
        }
        fillActions("enter", wanted.enter);
        fillActions("update", wanted.update);
        fillActions("exit", wanted.exit);
    }

    void build(const model::Transition& wanted) {
        click({2, 2});
        if (wanted.from.size() == 1) {
            test::dragMouse(canvas(), rim(wanted.from.front()), at(wanted.to));
        } else {
            for (const std::string& source : wanted.from) {
                click(at(source), Qt::ShiftModifier);
            }
            click(at(wanted.to), Qt::ShiftModifier);
            press(Qt::Key_T);
        }
        enter(triggerText(wanted));
        fill("skill", wanted.skill);
        fill("priority", wanted.priority == 0 ? "" : std::to_string(wanted.priority));
        fillActions("do", wanted.actions);
    }

    InspectorPanel inspector{workspace};
};

TEST_F(KatanaByHand, ThePlayerBuiltWithMouseAndKeysPlaysAsTheSampleDoes) {
    const model::Project sample = test::sampleProject("samples/katana");
    const model::Character& player = *sample.characters.front();
    ASSERT_EQ(player.states.size(), 7U);
    double angle = 0;
    for (const model::State& state : player.states) {
        const QPointF spoke(450 * std::cos(angle), 300 * std::sin(angle));
        build(state, canvas()->rect().center() + spoke.toPoint());
        angle += 2 * std::numbers::pi / 7;
    }
    select({player.entry});
    press(Qt::Key_E);
    for (const model::Transition& transition : player.transitions) {
        build(transition);
    }
    document().edit("Add the heirs", [&](model::Project& project, Selection&) {
        for (const auto& character : sample.characters) {
            if (!character->extends.empty()) {
                project.characters.push_back(character);
            }
        }
    });

    EXPECT_EQ(workspace.compiler.problems(), Diagnostics());
    ASSERT_GT(sample.scenarios.size(), 1U);
    for (const auto& scenario : sample.scenarios) {
        const std::string trace = traceOf(sample, *scenario);
        ASSERT_NE(trace.find("\"enter\""), std::string::npos);
        EXPECT_TRUE(traceOf(document().project(), *scenario) == trace) << scenario->name;
    }
}

} // namespace
} // namespace waza::editor::graph
