#include "core/debug/history/unit_properties.h"
#include "core/debug/replay/expectations.h"
#include "core/debug/replay/saved_fight.h"
#include "core/edit/objects.h"
#include "core/recording/trace.h"
#include "editor/common/style/theme.h"
#include "editor/common/widgets/controls.h"
#include "editor/common/widgets/expression_edit.h"
#include "editor/common/widgets/failure_dialog.h"
#include "editor/debugger/line_list.h"
#include "editor/debugger/phrase_list.h"
#include "editor/debugger/tabs/tabs.h"
#include "editor/document/text.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace waza::editor {
namespace {

/// Makes a test of the run: saves it as a scenario, and adds and checks expectations.
class TestTab : public RunView {
    Q_DECLARE_TR_FUNCTIONS(waza::editor::TestTab)

public:
    explicit TestTab(Workspace& workspace)
        : RunView(workspace, Pace::Readable),
          facts_(new LineList(workspace.document, "facts", tr("Suggested expectations"), 100)),
          expectations_(new LineList(workspace.document, "expectations", tr("Expectations"), 40)),
          newCondition_(new ExpressionEdit(workspace)) {
        QHBoxLayout* lists = tightRow(this);
        lists->addWidget(facts_, 1);
        lists->addWidget(expectations_, 2);
        setFocusProxy(facts_);
        newCondition_->setPlaceholderText(tr("Expect that…"));
        identify(*newCondition_, "newExpectation", tr("New expectation"));
        QHBoxLayout* row = addToolRow();
        row->addWidget(newCondition_, 1);
        row->addWidget(toolButton(workspace.actions.add(
            {"debug.save_run", Menu::Debug, tr("Save Run as Scenario…"), {}, "file-save"},
            [this] { askToSave(); })));

        const auto expectFact = [this](const QModelIndex& index) {
            if (const QString condition = conditions_.value(index.row()); !condition.isEmpty()) {
                expect(condition);
            }
        };
        connect(facts_, &LineList::pressed, this, [this] { transport().setPlaying(false); });
        connect(facts_, &LineList::clicked, this, expectFact);
        connect(facts_, &LineList::activated, this, expectFact);
        connect(expectations_, &LineList::clicked, this,
                [this](const QModelIndex& index) { goToLine(index.row()); });
        connect(expectations_, &LineList::edited, this, &TestTab::reword, Qt::QueuedConnection);
        connect(newCondition_, &LineField::committed, this, [this](const QString& text) {
            if (!text.trimmed().isEmpty() && expect(fullExpression(document(), text))) {
                newCondition_->setValue({});
                newCondition_->revert();
            }
        });
        const auto judgeAgain = [this] {
            areJudged_ = false;
            invalidate();
        };
        connect(&workspace.document, &Document::changed, this, judgeAgain);
        connect(&transport(), &Transport::settled, this, judgeAgain);
    }

    bool canDelete() const override {
        return !facts_->hasFocus() && expectationAt(expectations_->chosen()) != nullptr;
    }

    void deleteChosen() override { reword(expectations_->chosen(), {}); }

    /// Expects `condition` of the watched unit at the playhead. A run that is not the open
    /// scenario's own is saved first. Returns whether it was added.
    bool expect(const QString& condition) {
        transport().setPlaying(false);
        const model::Expectation wanted{.tick = transport().tick(),
                                        .unit = watchedUnit().name(),
                                        .that = {condition.toStdString()}};
        if (!canKeepRun() || !isCondition(wanted.unit, condition) ||
            (!isOpenScenario() && !saveRun(suggestedName()))) {
            return false;
        }
        if (std::ranges::any_of(document().scenario()->expect, [&](const model::Expectation& each) {
                return each.tick == wanted.tick && each.unit == wanted.unit &&
                       each.that == wanted.that;
            })) {
            return true;
        }
        int line = 0;
        document().edit(tr("Add Expectation"), [&](model::Project& project, Selection& selection) {
            model::Scenario& scenario = *edit::open<model::Scenario>(project, selection.scenario);
            scenario.ticks = std::max(scenario.ticks, wanted.tick + 1);
            const auto later = std::ranges::find_if(
                scenario.expect, [&](const auto& each) { return each.tick > wanted.tick; });
            line = static_cast<int>(later - scenario.expect.begin());
            scenario.expect.insert(later, wanted);
        });
        expectations_->scrollToItem(expectations_->topLevelItem(line));
        Q_EMIT noticed(tr("The scenario %1 now expects %2 of %3 after tick %4.")
                           .arg(fromUtf8(document().scenario()->name), condition,
                                fromUtf8(wanted.unit), QString::number(wanted.tick)));
        return true;
    }

protected:
    void forget(int tick) override {
        areJudged_ = false;
        if (tick < searched_) {
            searched_ = tick;
            std::erase_if(problems_, [&](const Problem& each) { return each.event.tick >= tick; });
            distinct_ = {};
            for (const Problem& kept : problems_) {
                distinct_.isNew(kept.event);
            }
        }
    }

    void refresh() override {
        listFacts();
        if (!std::exchange(areJudged_, true)) {
            listExpectations();
        }
    }

    void changeEvent(QEvent* event) override {
        // The verdicts hold the theme's colours.
        areJudged_ = false;
        RunView::changeEvent(event);
    }

private:
    using Line = LineList::Line; // lupdate would take a qualified return type for the context.

    static QString headingOf(const QString& mark, int tick, const std::string& unit) {
        return tr("%1 tick `%2` %3").arg(mark, QString::number(tick), fromUtf8(unit));
    }

    void listFacts() {
        conditions_.clear();
        std::vector<LineList::Line> lines;
        if (const UnitId unit = watchedUnit().id()) {
            conditions_.append(QString());
            lines.push_back({.cells = {tr("Click to expect:")}, .isFaint = true});
            if (const int combo = transport().world()->combo(unit); combo > 0) {
                conditions_.append(QStringLiteral("combo == %1").arg(combo));
                lines.push_back({{conditions_.back()}});
            }
            for (const debug::UnitProperty& property :
                 debug::propertiesOf(*transport().world(), unit)) {
                const QString condition =
                    fromUtf8(conditionFor(transport().run()->bundle(), property));
                if (!condition.isEmpty()) {
                    conditions_.append(condition);
                    lines.push_back({{condition}});
                }
            }
        }
        facts_->setLines(std::move(lines));
    }

    void listExpectations() {
        std::vector<LineList::Line> lines;
        const model::Scenario* scenario = testedScenario();
        recording::Run* run =
            runSource().isStale() || runSource().isBehind() ? nullptr : transport().run();
        int end = scenario == nullptr ? 0 : scenario->ticks;
        if (run != nullptr && end > run->length()) {
            if (transport().isWithinReach(end - 1)) {
                run->extendTo(end);
            } else {
                transport().workOutTo(end - 1);
                end = run->length();
            }
        }
        while (const model::Expectation* each = expectationAt(static_cast<int>(lines.size()))) {
            lines.push_back(lineOf(*each, each->tick < end ? run : nullptr));
        }
        if (run != nullptr) {
            findProblems(*run, end);
            for (const Problem& each : problems_) {
                if (each.event.tick < end) {
                    lines.push_back(
                        {.cells = {headingOf(tr("FAIL"), each.event.tick, each.unit), each.message},
                         .color = colors().error,
                         .source = each.event.source,
                         .help = tr("A problem in play fails the test. Click to go there.")});
                }
            }
        }
        expectations_->setLines(
            std::move(lines), transport().run() == nullptr
                                  ? idleAdvice()
                                  : tr("No expectations yet. Go to a tick, and click what must be "
                                       "true there. Then “waza test” checks it."));
    }

    Line lineOf(const model::Expectation& expectation, recording::Run* run) const {
        const QString condition = fromUtf8(expectation.that.text);
        LineList::Line line{.cells = {{}, condition},
                            .isFaint = run == nullptr,
                            .help = tr("Click to go there, and double-click to change it."),
                            .editedCell = 1,
                            .editedText = condition};
        QString mark;
        if (run != nullptr) {
            const Result<debug::ExpectationResult> result = debug::judge(
                run->worldAfter(expectation.tick), expectation.unit, expectation.that.text);
            const bool holds = result && result->holds;
            mark = holds ? tr("pass") : tr("FAIL");
            line.color = holds ? colors().good : colors().error;
            if (!result) {
                line.cells[1] = tr("%1, but the unit is not there").arg(condition);
            } else if (result->problem != Reason::None) {
                line.cells[1] =
                    (result->problem == Reason::Overflow ? tr("%1, but that overflows")
                                                         : tr("%1, but that divides by zero"))
                        .arg(condition);
            } else if (!holds && !result->values.empty()) {
                line.cells[1] = tr("%1, but %2").arg(condition, fromUtf8(result->values));
            }
        }
        line.cells[0] = headingOf(mark, expectation.tick, expectation.unit);
        return line;
    }

    /// Adds those of the run's ticks before `end` that it has yet to look through.
    void findProblems(const recording::Run& run, int end) {
        if (end <= searched_) {
            return;
        }
        for (const Event& event : run.events(searched_, end)) {
            if (distinct_.isNew(event)) {
                const Diagnostic cause = run.bundle().explain(event, run.history().payload(event));
                problems_.push_back(
                    {event, run.units()[event.unit].name, fromUtf8(cause.message())});
            }
        }
        searched_ = end;
    }

    /// Null where the run is not of the open scenario.
    const model::Scenario* testedScenario() const {
        const bool isTested =
            transport().kind() == RunKind::Scenario && runSource().draft() == nullptr;
        return isTested ? document().scenario() : nullptr;
    }

    void goToLine(int line) {
        const model::Scenario* scenario = testedScenario();
        if (const model::Expectation* chosen = expectationAt(line)) {
            travel(workspace(), chosen->tick, std::string(chosen->unit));
        } else if (scenario != nullptr && line - scenario->expect.size() < problems_.size()) {
            const Problem problem = problems_[line - scenario->expect.size()];
            travel(workspace(), problem.event.tick, problem.unit);
        }
    }

    const model::Expectation* expectationAt(int line) const {
        const model::Scenario* scenario = testedScenario();
        const bool isListed =
            scenario != nullptr && line >= 0 && line < std::ssize(scenario->expect);
        return isListed ? &scenario->expect[line] : nullptr;
    }

    void reword(int line, const QString& typed) {
        const QString condition = fullExpression(document(), typed);
        const model::Expectation* chosen = expectationAt(line);
        if (chosen == nullptr) {
            return;
        }
        const ObjectId id = chosen->id;
        if (condition.isEmpty()) {
            document().edit(tr("Delete Expectation"), [id](model::Project& project, Selection&) {
                edit::removeObjects(project, std::span(&id, 1));
            });
        } else if (runSource().isStale() || isCondition(chosen->unit, condition)) {
            document().edit(tr("Change Expectation"), [&](model::Project& project, Selection&) {
                edit::open<model::Expectation>(project, id)->that = {condition.toStdString()};
            });
        }
    }

    /// Each says why not, where it returns false.
    bool canKeepRun() {
        QString obstacle;
        if (runSource().isStale()) {
            obstacle = tr("The project has errors, so this run is out of date. Fix them first.");
        } else if (runSource().isBehind()) {
            obstacle = tr("This run is from before the last change.");
        } else if (transport().run() == nullptr) {
            obstacle = idleAdvice();
        } else if (transport().showsGame()) {
            obstacle = tr("A game's run cannot be saved as a scenario. Record it in the game with "
                          "waza::Recorder.");
        } else if (!runSource().mutedTracks().empty()) {
            obstacle = tr("A test plays every track. Unmute the tracks first.");
        } else {
            return true;
        }
        Q_EMIT noticed(obstacle);
        return false;
    }

    bool isCondition(const std::string& unit, const QString& text) {
        const auto result = debug::judge(*transport().world(), unit, text.toStdString());
        if (!result) {
            Q_EMIT noticed(tr("%1 is not a valid expectation: %2")
                               .arg(text, firstMessage(result.diagnostics)));
        }
        return bool(result);
    }

    bool isOpenScenario() const {
        return testedScenario() != nullptr && branches().current().inputs.empty();
    }

    QString suggestedName() const {
        const bool isSkillPreview = runSource().mode() == PreviewMode::Skill;
        const std::string& played =
            isSkillPreview ? document().skill()->name : transport().scenario()->name;
        return fromUtf8(edit::freeName(played.ends_with("_test") ? played : played + "_test",
                                       namesOf(document().project().scenarios)));
    }

    void askToSave() {
        transport().setPlaying(false);
        if (!canKeepRun()) {
            return;
        }
        auto* dialog = new QInputDialog(window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Save Run as Scenario"));
        dialog->setLabelText(tr("Name of the new scenario:"));
        dialog->setTextValue(suggestedName());
        dialog->resize(420, 0);
        connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
            if (canKeepRun()) {
                saveRun(name.trimmed().isEmpty() ? suggestedName() : name.trimmed());
            }
        });
        dialog->open();
    }

    /// Opens the new scenario at the same tick.
    bool saveRun(const QString& name) {
        const int tick = transport().tick();
        const std::string unit = watchedUnit().name();
        const bool isSkillPreview = runSource().mode() == PreviewMode::Skill;
        model::Scenario played = branches().playedScenario(*transport().run());
        played.ticks = transport().lastTick() + 1;
        if (!isSkillPreview && transport().scenario()->script.empty() && !played.script.empty()) {
            // A fight by hand ends where the player stopped.
            played.ticks =
                std::max({branches().current().reached, tick, played.script.back().tick}) + 1;
        }
        model::Project grown = document().project();
        const Bundle staged = transport().run()->bundle();
        const auto checked =
            document().jobs().await(tr("Checking the new scenario"), [&](ProgressToken&) {
                return debug::saveFight(grown, staged.tables().source, played, name.toStdString());
            });
        if (!checked) {
            return false;
        }
        const Result<ObjectId>& saved = *checked;
        if (!saved) {
            showFailure(*this, tr("The run cannot be saved as a scenario."), saved.diagnostics);
            return false;
        }
        document().edit(tr("Save Run as Scenario"),
                        [&](model::Project& project, Selection& selection) {
                            project = grown;
                            selection.scenario = *saved;
                            selection.objects = {*saved};
                        });
        runSource().setMode(PreviewMode::Play);
        travel(workspace(), tick, unit);
        Q_EMIT noticed((isSkillPreview
                            ? tr("Saved as the scenario %1, in which the dummy acts as its "
                                 "character does.")
                            : tr("Saved as the scenario %1."))
                           .arg(fromUtf8(document().scenario()->name)));
        return true;
    }

    LineList* facts_;
    LineList* expectations_;

    ExpressionEdit* newCondition_;
    QStringList conditions_; ///< By line of facts_.
    bool areJudged_ = false;

    struct Problem {
        Event event;
        std::string unit;
        QString message;
    };
    std::vector<Problem> problems_; ///< Their lines follow those of the expectations.
    recording::DistinctProblems distinct_;
    int searched_ = 0; ///< The first tick that findProblems() has not looked through.
};

} // namespace

RunView* newTestTab(Workspace& workspace, const RunView& variables) {
    auto* tab = new TestTab(workspace);
    QObject::connect(&variables, &RunView::expectationWanted, tab, &TestTab::expect);
    return tab;
}

} // namespace waza::editor
