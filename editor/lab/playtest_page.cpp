#include "editor/lab/playtest_page.h"

#include "editor/common/travel.h"
#include "editor/common/widgets/controls.h"
#include "editor/document/text.h"

#include <QCheckBox>
#include <QToolButton>

namespace waza::editor::lab {
namespace {

/// The graph marks them all.
constexpr std::size_t mostUnreachedRows = 300;

FightRules rulesWithFirst(std::size_t scenarios, const compiled::Project& tables) {
    std::vector<Shared<model::Scenario>> first = tables.source.scenarios;
    first.resize(std::min(scenarios, first.size()));
    return {tables, std::move(first)};
}

QString textOf(const search::Unreached& unreached) {
    const QString name = fromUtf8(unreached.name);
    switch (unreached.kind) {
    case search::Unreached::Kind::State:
        return PlaytestPage::tr("Never entered: %1").arg(name);
    case search::Unreached::Kind::Transition:
        return PlaytestPage::tr("Never taken: %1").arg(name);
    case search::Unreached::Kind::Hit:
        break;
    }
    return PlaytestPage::tr("Never landed: %1").arg(name);
}

} // namespace

PlaytestPage::PlaytestPage(Workspace& workspace)
    : LabPage(workspace, "finding", tr("Findings"), tr("Save as Scenario")),
      run_(workspace.actions.add({"lab.playtest", Menu::Play, tr("Run the Playtester"), {}, "play"},
                                 [this] { start(); })),
      stop_(workspace.actions.add(
          {"lab.stop_playtest", Menu::Play, tr("Stop the Playtester"), {}, "pause"},
          [this] { job_.cancel(); })),
      runButton_(textButton(run_)), stopButton_(textButton(stop_)),
      coverage_(new QCheckBox(tr("Mark in the graph"))),
      job_(workspace.document.jobs(), tr("Playtesting")) {
    run_->setIconText(tr("Playtest"));
    stop_->setIconText(tr("Stop"));
    identify(*coverage_, "showCoverage", coverage_->text());
    coverage_->setToolTip(tr("Hatch the states and transitions that were never reached"));
    coverage_->setMinimumWidth(28);
    layOut({}, {runButton_, stopButton_, coverage_});

    connect(coverage_, &QCheckBox::clicked, &labResults(), &LabResults::setCoverageShown);
    connect(&labResults(), &LabResults::coverageChanged, this, &PlaytestPage::invalidate);
    connect(&job_, &Job::cancelled, this, &PlaytestPage::followJob);
    connect(&compiler(), &ProjectCompiler::finished, this, &PlaytestPage::checkStale);
    connect(&document(), &Document::replaced, this, [this] {
        job_.drop();
        report_.reset();
        list().setRows({});
        labResults().setCoverage(std::nullopt);
        followJob();
    });
    followJob();
}

void PlaytestPage::start() {
    Q_EMIT attentionWanted();
    if (!mayUseProject()) {
        return;
    }
    job_.startAside([this, tables = compiler().tables()](ProgressToken& progress) {
        const std::vector<Shared<model::Scenario>>& scenarios = tables->source.scenarios;
        return [this, rules = FightRules(*tables, scenarios), count = scenarios.size(),
                report = search::playtest(Bundle(tables), {.threads = searchThreads()}, progress)] {
            take(report, rules, count);
        };
    });
    followJob();
}

void PlaytestPage::take(search::PlaytestReport report, FightRules rules, std::size_t scenarios) {
    report_ = std::move(report);
    rules_ = std::move(rules);
    scenarios_ = scenarios;
    list().setRows(rowsOfReport());
    Coverage coverage;
    for (const search::Unreached& each : report_->unreached) {
        coverage.unreached.insert(each.object);
    }
    labResults().setCoverage(std::move(coverage));
    checkStale();
    followJob();
    if (!isVisible()) {
        Q_EMIT noticed(statusText());
    }
}

void PlaytestPage::checkStale() {
    if (!report_) {
        return;
    }
    const bool isStale = hasErrors(compiler().problems()) ||
                         rulesWithFirst(scenarios_, *compiler().tables()) != rules_;
    if (isStale != labResults().coverage()->isStale) {
        labResults().setCoverage(Coverage{labResults().coverage()->unreached, isStale});
    }
}

void PlaytestPage::followJob() {
    const bool isRunning = job_.isRunning();
    run_->setEnabled(!isRunning);
    stop_->setEnabled(isRunning);
    runButton_->setVisible(!isRunning);
    stopButton_->setVisible(isRunning);
    invalidate();
}

std::vector<PlaceList::Row> PlaytestPage::rowsOfReport() const {
    std::vector<PlaceList::Row> rows;
    for (const search::Finding& each : report_->findings) {
        const QString place = describePlace(document().project(), each.diagnostic.place);
        const QString tick = tr("tick %1").arg(each.tick);
        rows.push_back({.text = fromUtf8(each.diagnostic.message()),
                        .where = place.isEmpty() ? tick : place + QStringLiteral(" · ") + tick,
                        .severity = each.diagnostic.severity});
    }
    const std::size_t count = report_->unreached.size();
    for (const search::Unreached& each :
         std::span(report_->unreached).first(std::min(count, mostUnreachedRows))) {
        rows.push_back({textOf(each), fromUtf8(each.owner), {.object = each.object}});
    }
    if (count > mostUnreachedRows) {
        rows.push_back({.text = tr("And %1 more.").arg(count - mostUnreachedRows)});
    }
    return rows;
}

void PlaytestPage::refresh() {
    list().setEmptyText(
        report_ ? tr("It found nothing wrong, and reached every state, transition and hit.")
                : tr("The playtester plays many fights. It looks for soft-locks, runtime problems "
                     "and ways out of the arena, and lists what it never reached."));
    setStatus(statusText());
    coverage_->setEnabled(report_.has_value());
    coverage_->setChecked(labResults().isCoverageShown());
}

QString PlaytestPage::statusText() const {
    if (job_.isRunning()) {
        return tr("Playtesting…");
    }
    if (!report_) {
        return {};
    }
    if (labResults().coverage()->isStale) {
        return tr("These are from before the last edit.");
    }
    return tr("Fights played: %1. Findings: %2. Never reached: %3.")
        .arg(report_->fights)
        .arg(report_->findings.size())
        .arg(report_->unreached.size());
}

const model::Scenario* PlaytestPage::scenarioToSave(int row) const {
    const bool isFinding = report_ && row >= 0 && row < std::ssize(report_->findings);
    return isFinding ? &report_->findings[row].scenario : nullptr;
}

void PlaytestPage::playRow(int row) {
    if (const model::Scenario* scenario = scenarioToSave(row)) {
        const search::Finding& finding = report_->findings[row];
        play(*scenario,
             [this, tick = finding.tick, unit = finding.unit] { travel(workspace(), tick, unit); });
    }
}

} // namespace waza::editor::lab
