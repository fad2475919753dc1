#include "editor/lab/combo_searcher.h"

#include "core/search/messages.h"

namespace waza::editor::lab {
namespace {

constexpr std::chrono::milliseconds calmBeforeSearching(300);
constexpr std::int64_t deepening = 4;
constexpr std::int64_t largestBudget = search::ComboQuery::usualBudget * 256;

ComboSummary summaryOf(const search::ComboReport& report) {
    ComboSummary summary;
    for (const search::Combo& combo : report.combos) {
        if (combo.isInfinite()) {
            summary.infinites.insert(combo.loop());
        } else {
            summary.best = std::max(summary.best, combo.damage);
        }
    }
    return summary;
}

std::vector<search::Combo> infinitesOf(const search::ComboReport& report) {
    return {report.combos.begin(),
            std::ranges::find_if_not(report.combos, &search::Combo::isInfinite)};
}

bool haveSameCombos(const search::ComboReport& one, const search::ComboReport& other) {
    const auto gistOf = [](const search::Combo& combo) {
        return combo.isInfinite() ? std::pair(Fixed(), combo.loop())
                                  : std::pair(combo.damage, Loop{combo.starter});
    };
    return std::ranges::equal(one.combos, other.combos, {}, gistOf, gistOf);
}

/// What only a deeper search has found would seem fixed to a usual one.
std::int64_t nextBudgetOf(const ComboResults& results) {
    return results.infinites.empty() ? search::ComboQuery::usualBudget : results.budget;
}

} // namespace

ComboSearcher::ComboSearcher(Document& document, ProjectCompiler& compiler)
    : document_(&document), compiler_(&compiler) {
    calm_.setSingleShot(true);
    connect(&calm_, &QTimer::timeout, this, &ComboSearcher::searchNext);
    connect(&asked_, &Job::cancelled, this, &ComboSearcher::stop);
    connect(&compiler, &ProjectCompiler::finished, this, &ComboSearcher::follow);
    connect(&document, &Document::replaced, this, [this] {
        drop();
        results_.clear();
        shown_ = {};
        Q_EMIT changed();
    });
}

void ComboSearcher::show(const Matchup& matchup) {
    if (std::exchange(shown_, matchup) != matchup) {
        follow();
    }
}

void ComboSearcher::setAutomatic(bool automatic) {
    isAutomatic_ = automatic;
    if (!automatic && afterEdit_.isRunning()) {
        drop();
    }
    follow();
}

const ComboResults* ComboSearcher::results() const {
    const auto found = results_.find(shown_);
    return found == results_.end() ? nullptr : &found->second;
}

bool ComboSearcher::isCurrent() const {
    const ComboResults* known = results();
    return known != nullptr && known->reportedOn && known->reportedOn == rulesOf(shown_);
}

bool ComboSearcher::isSearching() const {
    return running_ ? running_->matchup == shown_ : calm_.isActive() && isDue(shown_);
}

bool ComboSearcher::canSearchDeeper() const {
    if (!isCurrent() || results()->isPartial) {
        return false;
    }
    const search::ComboReport& report = results()->report;
    return !(report.isComplete && report.grid == 0) && results()->budget < largestBudget;
}

std::vector<ComboSearcher::Infinite> ComboSearcher::infinites() const {
    std::vector<Infinite> all;
    std::set<std::tuple<ObjectId, ObjectId, Loop>> told;
    for (const auto& [matchup, known] : results_) {
        const std::optional<FightRules> rules = rulesOf(matchup);
        // With no search to come, nothing would take a warning back.
        if (!rules || (!isAutomatic_ && known.reportedOn != rules)) {
            continue;
        }
        const model::Project& project = compiler_->tables()->source;
        for (const search::Combo& combo : known.infinites) {
            if (!told.emplace(matchup.attacker, matchup.victim, combo.loop()).second) {
                continue;
            }
            const model::Skill* skill = model::findNamed(
                project.skills, combo.loopMoves == 0 ? combo.starter : combo.route.back());
            all.push_back(
                {search::infiniteCombo.at(placeOf(skill == nullptr ? matchup.attacker : skill->id),
                                          {edit::findIn(project.characters, matchup.attacker)->name,
                                           edit::findIn(project.characters, matchup.victim)->name,
                                           combo.routeText()}),
                 &combo});
        }
    }
    return all;
}

void ComboSearcher::search() {
    if (canSearch()) {
        start(shown_, nextBudgetOf(results_[shown_]), asked_);
    }
}

void ComboSearcher::searchDeeper() {
    if (canSearchDeeper()) {
        start(shown_, results()->budget * deepening, asked_);
    }
}

void ComboSearcher::stop() {
    results_[shown_].settledOn = rulesOf(shown_);
    drop();
    follow();
}

std::optional<FightRules> ComboSearcher::rulesOf(const Matchup& matchup) const {
    const compiled::Project* tables = compiler_->tables().get();
    if (tables == nullptr || hasErrors(compiler_->problems()) ||
        edit::findIn(tables->source.characters, matchup.attacker) == nullptr ||
        edit::findIn(tables->source.characters, matchup.victim) == nullptr) {
        return std::nullopt;
    }
    for (const Shared<model::Scenario>& arena : tables->source.scenarios) {
        if (arena->id == matchup.arena) {
            return FightRules(*tables, {arena});
        }
    }
    return tables->source.scenarios.empty() ? std::optional(FightRules(*tables, {})) : std::nullopt;
}

bool ComboSearcher::isDue(const Matchup& matchup) const {
    const std::optional<FightRules> rules = rulesOf(matchup);
    const auto known = results_.find(matchup);
    return rules && (known == results_.end() || known->second.settledOn != rules);
}

std::optional<Matchup> ComboSearcher::nextDue() const {
    if (isDue(shown_)) {
        return shown_;
    }
    for (const auto& [matchup, known] : results_) {
        if (!known.infinites.empty() && isDue(matchup)) {
            return matchup;
        }
    }
    return std::nullopt;
}

void ComboSearcher::follow() {
    if (running_ && (rulesOf(running_->matchup) != running_->rules ||
                     (running_->matchup != shown_ && isDue(shown_)))) {
        drop();
    }
    std::erase_if(results_, [&](const auto& each) {
        return each.first != shown_ && each.second.infinites.empty() && isDue(each.first);
    });
    if (isAutomatic_ && !running_ && nextDue()) {
        calm_.start(calmBeforeSearching);
    } else {
        calm_.stop();
    }
    Q_EMIT changed();
}

void ComboSearcher::searchNext() {
    if (document_->isDragging() || compiler_->freshness() == Freshness::Behind) {
        calm_.start(calmBeforeSearching);
    } else if (const std::optional<Matchup> next = nextDue()) {
        start(*next, nextBudgetOf(results_[*next]), afterEdit_);
    }
}

void ComboSearcher::start(const Matchup& matchup, std::int64_t budget, Job& job) {
    drop();
    running_ = Search{matchup, *rulesOf(matchup), budget, ++searches_};
    const model::Project& project = compiler_->tables()->source;
    const auto* arena = edit::findIn(project.scenarios, matchup.arena);
    const search::ComboQuery query{.attacker =
                                       edit::findIn(project.characters, matchup.attacker)->name,
                                   .victim = edit::findIn(project.characters, matchup.victim)->name,
                                   .scenario = arena == nullptr ? std::string() : arena->name,
                                   .budget = budget,
                                   .threads = searchThreads()};
    const auto tell = [this, number = searches_](const search::ComboReport& report) {
        QMetaObject::invokeMethod(
            this,
            [this, number, report] {
                if (running_ && running_->number == number) {
                    takePartial(report);
                }
            },
            Qt::QueuedConnection);
    };
    job.startAside([this, tables = compiler_->tables(), query, tell](ProgressToken& progress) {
        return [this, found = search::findCombos(Bundle(tables), query, progress, tell).value] {
            take(found.value_or(search::ComboReport()));
        };
    });
    Q_EMIT changed();
}

void ComboSearcher::drop() {
    calm_.stop();
    afterEdit_.drop();
    asked_.drop();
    running_.reset();
}

void ComboSearcher::takePartial(search::ComboReport report) {
    ComboResults& known = results_[running_->matchup];
    // A deeper search begins with less than is known.
    if (known.reportedOn == running_->rules && !known.isPartial) {
        return;
    }
    if (std::vector<search::Combo> infinites = infinitesOf(report); !infinites.empty()) {
        known.infinites = std::move(infinites);
    }
    known.report = std::move(report);
    known.reportedOn = running_->rules;
    known.settledOn.reset();
    known.isPartial = true;
    known.change.reset();
    Q_EMIT changed();
}

void ComboSearcher::take(search::ComboReport report) {
    const Search done = *std::exchange(running_, std::nullopt);
    ComboResults& known = results_[done.matchup];
    const bool followsEdit = known.isPartial || known.reportedOn != done.rules;
    const ComboSummary summary = summaryOf(report);
    if (followsEdit) {
        known.change.reset();
        if (const auto before = known.summaries.find(done.budget);
            before != known.summaries.end()) {
            known.change = {before->second, summary};
        }
        known.summaries.clear();
    }
    known.summaries[done.budget] = summary;
    known.hasDeeperFoundMore = !followsEdit && done.budget > known.budget
                                   ? std::optional(!haveSameCombos(known.report, report))
                                   : std::nullopt;
    known.infinites = infinitesOf(report);
    known.report = std::move(report);
    known.reportedOn = known.settledOn = done.rules;
    known.isPartial = false;
    known.budget = done.budget;
    const bool isNews = followsEdit && known.change && done.matchup == shown_;
    follow();
    if (isNews) {
        Q_EMIT editJudged();
    }
}

} // namespace waza::editor::lab
